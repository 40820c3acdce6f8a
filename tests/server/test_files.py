import json
import tomllib

import pytest

from tests.server.seat import DUEL, FIRE, Seat, ahead, ok


def refusal(client, content):
    games = ok(client.get("/api/games"))
    response = client.post("/api/games/import", content=content)
    assert response.status_code == 400, response.text
    assert ok(client.get("/api/games")) == games
    return response.json()["message"]


def test_a_save_reopens_with_its_name_and_players(client):
    seat = Seat.new(client, name="Orar", players={"a": "random", "b": "person"})
    seat.deploy()
    copy = Seat.opened(client, client.get(f"{seat.url}/save").content)
    assert copy.url != seat.url
    assert copy.stored() | {"id": ""} == seat.stored() | {"id": ""}


def test_a_save_reopens_at_its_question(client):
    seat = Seat.duel(client, "shooting")
    question = seat.play(FIRE)["question"]
    assert Seat.opened(client, client.get(f"{seat.url}/save").content).table["question"] == question is not None


def test_a_position_reopens_with_the_same_ships(client):
    seat = Seat.duel(client, "movement")
    seat.play(ahead("one"))
    text = client.get(f"{seat.url}/position").text
    assert [ship["at"] for ship in tomllib.loads(text)["ships"]] == [[60, 75], [74, 60], [90, 60]]
    copy = Seat.opened(client, text)
    assert copy.table["players"] == {"a": "person", "b": "person"}
    assert copy.board["ships"] == seat.board["ships"]


def test_a_position_exported_at_a_question_is_the_moment_before_the_command(client):
    seat = Seat.duel(client, "shooting")
    before = client.get(f"{seat.url}/position").text
    assert seat.play(FIRE)["question"]
    assert client.get(f"{seat.url}/position").text == before


@pytest.mark.parametrize(
    ("name", "file"), [('../"Ærø"; x=1', "%C3%A6r%C3%B8-x-1.json"), ("!!!", "game.json"), ("A B", "a-b.json")]
)
def test_a_games_name_stays_text_in_the_header(client, name, file):
    response = client.get(f"{Seat.new(client, name=name).url}/save")
    assert response.headers["content-disposition"] == f"attachment; filename*=UTF-8''{file}"


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("[60, 60]", '"here"', "ships[0].at"),
        ('"Lunar"', '"Lunarr"', "Lunarr"),
        ('"movement"', '"lunch"', "phase"),
        ("ships = [", "ships = [[", "TOML"),
    ],
)
def test_a_malformed_position_names_the_field(client, old, new, named):
    assert named in refusal(client, DUEL.format(phase="movement").replace(old, new))


@pytest.mark.parametrize("content", [b"", b"\xff\xfe\x00", b"{", b"[1]"])
def test_a_file_of_another_kind_is_refused(client, content):
    assert refusal(client, content)


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda save: save.pop("format"), "format"),
        (lambda save: save.pop("entries"), "entries"),
        (lambda save: save.update(version=99), "version"),
        (lambda save: save["commands"][0].update(first_entry="x"), "commands[0].first_entry"),
        (lambda save: save["entries"].clear(), "entries"),
        (lambda save: save["state"].update(ships=3), "ships"),
        (lambda save: save["seating"]["players"].update(b="nobody"), "seating.players.b"),
        # The last state is sound, so only a replay finds this.
        (lambda save: save["entries"].__setitem__(slice(0, 0), detour(save["opening"], "phase", "lunch")), "phase"),
    ],
)
def test_a_damaged_save_names_the_field(client, damage, named):
    seat = Seat.duel(client, "movement")
    seat.play(ahead("one"))
    save = ok(client.get(f"{seat.url}/save"))
    damage(save)
    assert named in refusal(client, json.dumps(save))


def detour(opening, key, value):
    return [{"event": {"kind": "notice", "text": ""}, "changes": {key: step}} for step in (value, opening[key])]
