import pytest

from highorbit import build_info
from tests.server.seat import FIRE, Seat, ahead, ok


def test_health(client):
    expected = {"status": "ok", "version": build_info.VERSION, "compiled": build_info.compiled()}
    assert ok(client.get("/api/health")) == expected


def test_the_catalogue_offers_only_what_starts(client):
    catalogue = ok(client.get("/api/catalogue"))
    assert catalogue["players"][0]["id"] == "person"
    assert {"random", "captain"} <= {player["id"] for player in catalogue["players"]}
    clash = next(card for card in catalogue["scenarios"] if card["id"] == "cruiser-clash")
    assert "Lunar" in clash["classes"] and "Retribution" not in clash["classes"]
    for name in clash["classes"]:
        # A hive ship may come only at the head of three cruisers.
        names = [name, *["Tyranid Cruiser"] * 3] if "Hive Ship" in name else [name]
        fleet = {"ships": [{"class": each} for each in names]}
        ok(client.post("/api/games", json={"fleets": {"a": fleet, "b": fleet}}))


@pytest.mark.parametrize("body", [b"{}", b""])
def test_an_empty_body_is_a_quick_battle(client, body):
    game = ok(client.post("/api/games", content=body))
    assert game["players"] == {"a": "person", "b": "captain"}
    assert ok(client.get("/api/games")) == [game]
    table = Seat(client, game["id"]).table
    assert (table["seat"], table["waiting"], table["running"]) == ("a", ["a"], False)
    assert table["standing_orders"] == {"blast-marker": 0}


def test_games_are_listed_latest_first_until_deleted(client):
    old, new = Seat.new(client, name="Old"), Seat.new(client, name="New'); DROP TABLE games; --")
    old.play_phase()
    assert [game["name"] for game in ok(client.get("/api/games"))] == ["Old", "New'); DROP TABLE games; --"]
    assert client.delete(new.url).status_code == 204
    assert [game["name"] for game in ok(client.get("/api/games"))] == ["Old"]
    assert client.get(new.url).status_code == client.delete(new.url).status_code == 404
    assert new.send("undo").status_code == 404


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({"scenario": "cruiser-crash"}, "cruiser-clash"),
        ({"players": {"b": "nobody"}}, "players.b"),
        ({"players": {"c": "person"}}, "players"),
        ({"fleets": {"a": {"ships": [{"class": "Lunarr"}]}}}, "Lunarr"),
        ({"fleets": {"a": {"ships": []}}}, "ships"),
        ({"rules": ["no-such-rule"]}, "no-such-rule"),
        ({"seed": -1}, "seed"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_bad_new_game_names_the_field(client, body, named):
    response = client.post("/api/games", json=body)
    assert response.status_code == 400
    assert named in response.json()["message"]
    assert ok(client.get("/api/games")) == []


def test_a_seed_repeats_a_game_and_without_one_the_dice_are_secret(client):
    first, second = Seat.new(client, seed=5), Seat.new(client, seed=5)
    for seat in (first, second):
        for _ in range(4):
            seat.play_phase()
    assert first.events == second.events
    saves = [ok(client.get(f"{Seat.new(client, seed=None).url}/save")) for _ in range(2)]
    secrets = [save["state"]["dice"]["secret"] for save in saves]
    assert len(secrets[0]) == 64 and secrets[0] != secrets[1]


def test_a_bots_seat_is_never_given(client):
    seat = Seat.new(client, players={"a": "captain", "b": "Person"})
    assert seat.table["seat"] == "b"
    assert client.get(seat.url, params={"seat": "a"}).status_code == 400
    assert seat.send("commands", seat="a", command={"do": "end-phase"}).status_code == 400
    aim = {"aim": "move", "ship": "x", "to": [1, 1]}
    assert client.post(f"{seat.url}/preview", json={"seat": "a", "aim": aim}).status_code == 400
    watched = ok(client.get(seat.url, params={"seat": ""}))
    assert (watched["seat"], watched["controls"]["ready"]) == ("", [])


def test_since_skips_the_events_that_the_client_holds(client):
    seat = Seat.duel(client, "movement")
    held, before = len(seat.events), seat.board
    seat.play(ahead("one"))
    table = ok(client.get(seat.url, params={"since": held}))
    assert (table["since"], table["before"]) == (held, before)
    assert [frame["event"] for frame in table["frames"]] == seat.events[held:] != []
    assert ok(client.get(seat.url, params={"since": 9999}))["since"] == len(seat.events)
    assert "since" in client.get(seat.url, params={"since": "-1"}).json()["message"]


def test_a_refused_command_names_the_rule_and_changes_nothing(client):
    seat = Seat.duel(client, "movement")
    before = seat.stored()
    response = seat.send("commands", command=ahead("one", 26))
    assert response.status_code == 422
    assert response.json()["rule"]
    assert seat.stored() == before


def test_a_repeated_request_is_stale(client):
    seat = Seat.duel(client, "movement")
    ok(seat.send("commands", command=ahead("one")))
    assert seat.send("commands", command=ahead("three")).status_code == 409
    assert seat.stored()["board"]["ships"]["three"]["at"] == [90, 60]


def test_a_question_goes_to_the_other_person_alone(client):
    seat = Seat.duel(client, "shooting")
    table = seat.play(FIRE)
    assert (table["seat"], table["question"]["kind"]) == ("b", "brace")
    assert ok(client.get(seat.url, params={"seat": "a"}))["question"] is None


def test_a_standing_order_answers_the_open_question(client):
    seat = Seat.duel(client, "shooting")
    seat.play(FIRE)
    assert seat.send("standing-orders", kind="dance", threshold=1).status_code == 400
    table = seat.do("standing-orders", kind="brace", threshold=99)
    # Four hits, less two shields, with no brace.
    assert (table["question"], table["board"]["ships"]["two"]["hits"]) == (None, 6)
    assert ok(client.get(seat.url, params={"seat": "b"}))["standing_orders"]["brace"] == 99
    seat.do("standing-orders", seat="b", version=None, kind="brace", threshold=None)
    assert "brace" not in ok(client.get(seat.url, params={"seat": "b"}))["standing_orders"]


def test_a_preview_gives_a_legal_command_and_changes_nothing(client):
    seat = Seat.duel(client, "movement")
    before = seat.stored()
    aim = {"aim": "move", "ship": "one", "to": [60, 119]}
    preview = ok(client.post(f"{seat.url}/preview", json={"seat": "a", "aim": aim}))
    assert preview["at"] == pytest.approx([60, 85], abs=0.01)
    assert seat.stored() == before
    assert seat.play(preview["command"])["board"]["ships"]["one"]["at"] == pytest.approx(preview["at"])


def test_undo_restores_the_board_and_voids_the_events(client):
    seat = Seat.duel(client, "movement")
    board, events = seat.board, list(seat.events)
    assert seat.send("undo").status_code == 422
    seat.play(ahead("one"))
    table = seat.do("undo")
    assert (table["board"], seat.events, table["frames"]) == (board, events, [])


def test_undo_goes_back_over_a_forced_step_and_stays_there(client):
    seat = Seat.duel(client, "shooting")
    before = seat.board
    # With no ordnance and no damage, the last two phases take themselves.
    assert seat.play({"do": "end-phase"})["board"]["side"] == "b"
    ok(client.post(f"{seat.url}/undo", json={"seat": "a"}))
    assert seat.stored()["board"] == before
    assert ok(client.post(f"{seat.url}/advance", json={}))["board"] == before


def test_undo_does_not_replay_the_only_command_that_there_was(client):
    seat = Seat.duel(client, "shooting")
    seat.play({"do": "end-phase"})
    save = ok(client.get(f"{seat.url}/save"))
    assert (save["commands"][-1]["command"], save["commands"][-1]["forced"]) == ({"do": "end-phase"}, True)
    save["commands"][-1]["forced"] = False
    url = f"/api/games/{ok(client.post('/api/games/import', json=save))['id']}"
    assert ok(client.post(f"{url}/undo", json={"seat": "a"}))["board"]["phase"] == "end"
    ended = ok(client.post(f"{url}/commands", json={"seat": "a", "command": {"do": "end-phase"}}))
    assert ended["board"]["side"] == "b"


def test_a_roll_cannot_be_undone(client):
    seat = Seat.duel(client, "movement")
    table = seat.play({"do": "order", "ship": "one", "order": "lock-on"})
    assert table["undo_ban"]["rule"] == "Undo"
    assert seat.send("undo").status_code == 422


def test_a_whole_battle_builds_the_same_log_piece_by_piece(client):
    seat = Seat.new(client, fleets={side: {"ships": [{"class": "Lunar"}] * 2} for side in "ab"})
    for _ in range(500):
        if seat.play_phase()["result"]:
            break
    assert ok(client.get("/api/games"))[0]["result"] == seat.table["result"] is not None
    assert seat.events == Seat(client, seat.table["id"]).events
    assert seat.send("commands", command={"do": "end-phase"}).status_code == 422


def test_bots_alone_play_a_player_turn_at_each_advance(client):
    fleets = {side: {"ships": [{"class": "Murder"}]} for side in "ab"}
    seat = Seat.new(client, players={"a": "random", "b": "captain"}, fleets=fleets)
    assert (seat.table["seat"], seat.table["running"], seat.board["phase"]) == ("", True, "deployment")
    turns = []
    while seat.do("advance")["running"]:
        turns.append(seat.board["turn"])
        assert len(turns) < 100
    assert turns[:3] == [1, 1, 2]
    assert seat.table["result"]


def test_answering_what_a_secret_command_asks_moves_the_version_on(client):
    seat = Seat.new(client, scenario="fleet-engagement", seed=5, points=1500)
    asked = seat.do("delegate", task="phase")
    assert asked["question"]["kind"] == "set-up"
    assert seat.play_phase()["version"] != asked["version"]
