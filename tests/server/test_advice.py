from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from highorbit.bots.roster import make_bot
from highorbit.core.bot import Bot
from highorbit.server import advice, tables
from tests.server.seat import Seat, ok

DUEL = {"a": {"ships": [{"class": "Lunar"}]}, "b": {"ships": [{"class": "Murder"}]}}


def test_the_catalogue_offers_three_levels(client):
    names = [player["name"] for player in ok(client.get("/api/catalogue"))["players"]]
    assert names[1:4] == ["Ensign (easy bot)", "Captain (normal bot)", "Admiral (hard bot)"]


def test_a_battle_played_by_hints_and_its_chances(client):
    seat = Seat.new(client, fleets=DUEL, options={"turn-limit": "3"}, players={"a": "person", "b": "admiral"})
    kinds = set()
    while not seat.table["result"]:
        hint = ok(seat.send("hint"))
        assert hint["text"]
        assert bool(hint["ghosts"]) == (hint["command"]["do"] in ("move", "deploy"))
        kinds.add(hint["command"]["do"])
        seat.play(hint["command"])
    assert kinds >= {"deploy", "move", "fire", "end-phase"}
    assert seat.send("hint").status_code == 422

    points = ok(client.get(f"{seat.url}/chances"))["points"]
    assert points[0] == {"events": 0, "chance": pytest.approx(0.5, abs=0.1)}
    assert points[-1] == {
        "events": len(seat.events),
        "chance": {"a": 1, "b": 0, "": 0.5}[seat.table["result"]["winner"]],
    }


def test_a_hint_changes_nothing_and_is_only_for_a_persons_seat(client):
    seat = Seat.new(client, fleets=DUEL)
    before = seat.stored()
    assert ok(seat.send("hint")) == ok(seat.send("hint"))
    assert seat.stored() == before
    assert client.post(f"{seat.url}/hint", json={"seat": "b"}).status_code == 400
    assert client.get(f"{seat.url}/chances?seat=b").status_code == 400
    assert seat.send("hint", version=999).status_code == 409


def test_a_crippling_volley_is_a_turning_point(client):
    position = """
    phase = "shooting"
    ships = [
      {id = "one", class = "Gothic", side = "a", at = [60, 60], heading = 0},
      {id = "two", class = "Gothic", side = "b", at = [80, 60], heading = 0, criticals = ["shields"]},
    ]
    dice = {hit = [6, 6, 6, 6], critical = [1, 1, 1, 1]}
    """
    seat = Seat.opened(client, position)
    seat.play({"do": "fire", "ship": "one", "target": "two"})
    seat.play({"do": "answer", "choice": "no"})
    [point] = ok(client.get(f"{seat.url}/chances?seat={seat.table['seat']}"))["turning_points"]
    assert point["swing"] > 0.1
    assert point["text"] == seat.events[point["events"] - 1]["text"]


@pytest.mark.parametrize(("module", "route"), [(advice, "hint"), (tables, "delegate")])
def test_other_games_go_on_while_a_bot_thinks(client, monkeypatch, module, route):
    thinking, done = Event(), Event()

    class Slow(Bot):
        def decide(self, view, seat, options):
            thinking.set()
            assert done.wait(60)
            return make_bot("captain", 1).decide(view, seat, options)

    busy, other = Seat.new(client, fleets=DUEL), Seat.new(client, fleets=DUEL)
    with ThreadPoolExecutor(1) as pool, monkeypatch.context() as patch:
        patch.setattr(module, "make_live_bot", lambda name, seed: Slow())
        reply = pool.submit(busy.send, route, **({"task": "phase"} if route == "delegate" else {}))
        assert thinking.wait(60)
        patch.undo()
        other.deploy()
        if route == "hint":
            assert busy.stored()["version"] == busy.table["version"]
        done.set()
        ok(reply.result())
