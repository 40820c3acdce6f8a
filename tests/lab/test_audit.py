import json
from hashlib import sha256

import pytest

from highorbit.bots.roster import make_bot
from highorbit.cli import main
from highorbit.core.bot import drive
from highorbit.core.saves import save_game
from highorbit.core.schema.messages import Event, Roll
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.lab.audit import luck

SECRET = "ab" * 32
PROMISE = sha256(SECRET.encode()).hexdigest()


def played(limit=10_000, skip=0):
    fleets = {"a": Fleet(ships=[FleetShip("Lunar")]), "b": Fleet(ships=[FleetShip("Murder")])}
    game = new_game(Setup("cruiser-clash", fleets, secret=SECRET))
    bots = {side: make_bot("captain", 1) for side in "ab"}
    drive(game, bots, 4)
    game.state.dice.rolled += skip
    drive(game, bots, limit)
    return save_game(game).decode()


@pytest.fixture(scope="module")
def save():
    return played()


@pytest.fixture
def verify(tmp_path, capsys):
    def run(text, *flags):
        (tmp_path / "game.json").write_text(text)
        with pytest.raises(SystemExit) as stop:
            main(["verify", str(tmp_path / "game.json"), *flags])
        shown = capsys.readouterr()
        return stop.value.code, " ".join((shown.out + shown.err).split())

    return run


def rolls(document):
    return [roll for entry in document["entries"] for roll in entry["event"]["rolls"]]


def test_every_die_of_an_honest_game_is_checked(save, verify):
    status, shown = verify(save, "--commitment", f" {PROMISE.upper()}", "--json")
    dice = sum(len(roll["dice"]) for roll in rolls(json.loads(save)))
    assert dice > 20
    assert (status, json.loads(shown)) == (0, {"commitment": PROMISE, "checked": dice, "supplied": 0, "problems": []})


def test_another_secret_is_found_out(save, verify):
    status, shown = verify(save, "--commitment", "0" * 64)
    assert status == 1
    assert "not the one that was committed to" in shown


@pytest.mark.parametrize(("fields", "finding"), [({}, "the stream gives"), ({"drawn": 0, "typed": True}, "altered")])
def test_a_changed_die_is_found_out(save, verify, fields, finding):
    document = json.loads(save)
    roll = rolls(document)[-1]
    roll.update(dice=[die % 6 + 1 for die in roll["dice"]], **fields)
    status, shown = verify(json.dumps(document))
    assert status == 1
    assert finding in shown


def test_a_host_who_skips_a_die_is_found_out(verify):
    status, shown = verify(played(skip=1))
    assert status == 1
    assert "altered" in shown


def test_a_running_game_keeps_its_secret(verify):
    status, shown = verify(played(limit=1))
    assert status == 2
    assert "still running" in shown


def test_luck_compares_passes_with_their_chances():
    events = [
        Event("", "", "a", rolls=[Roll("hit", [6, 5, 1], "each", 5), Roll("leadership", [4, 4], "at-most", 7)]),
        Event("", "", "", rolls=[Roll("critical", [6])]),
    ]
    a, b = luck(events, ["a", "b"]).values()
    assert (a.faces, a.tests, a.successes, b.tests) == ([1, 0, 0, 2, 1, 1], 4, 2, 0)
    assert a.expected == pytest.approx(3 / 3 + 21 / 36)
    assert a.spread**2 == pytest.approx(3 * 2 / 9 + 21 * 15 / 36**2)
