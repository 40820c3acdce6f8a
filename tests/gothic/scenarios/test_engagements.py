"""Escalating Engagement and Fleet Engagement."""

import pytest

from highorbit.core.documents import plain
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.setup import FleetShip
from highorbit.gothic.table.board import board
from tests.gothic.helpers import END, a, b, play, refused, rolls, ship, then
from tests.gothic.scenarios.staging import begin, mark, put, special


def escalating(seed=0, **dice):
    return begin("escalating-engagement", ["Lunar"] * 5, ["Murder"] * 5, seed=seed, **dice)


def test_five_divisions_each_need_a_ship():
    with pytest.raises(BadInput, match="the fleet has 4"):
        begin("escalating-engagement", ["Lunar"] * 4, ["Murder"] * 5, {"points": "1000"})
    game = escalating()
    special(game, "assign", ship="a1", target="contact-a2")
    with refused("Escalating Engagement"):
        special(game, "confirm")


def test_the_divisions_are_secret():
    plain_game, shuffled = escalating(), escalating()
    special(shuffled, "assign", ship="a1", target="contact-a2")
    special(shuffled, "assign", ship="a2", target="contact-a1")
    seen = []
    for game in (plain_game, shuffled):
        special(game, "confirm")
        view = game.view("b")
        seen.append((RULES.dump(view), plain(board(view)), game.events("b"), game.commands("b"), game.options("b")))
    assert plain_game.state.staging != shuffled.state.staging
    assert seen[0] == seen[1]
    firsts = set()
    for seed in range(5):
        game = escalating(seed)
        special(game, "confirm")
        firsts.add(game.state.staging.contacts[0].units)
    assert len(firsts) > 1


def test_the_first_divisions_deploy_around_their_markers():
    game = escalating(deployment=[1, 6])
    special(game, "confirm")
    special(game, "confirm")
    mark(game, game.options("a")[0].contact, 40, 60)
    with refused("Set-up"):
        mark(game, game.options("b")[0].contact, 99, 60)
    mark(game, game.options("b")[0].contact, 100, 60)
    id = game.options("a")[0].ship
    with refused("Set-up"):
        put(game, (id, 51, 60, 0))
    put(game, (id, 50, 60, 0))
    assert put(game, (game.options("b")[0].ship, 100, 55, 0)).kind == "first-turn"


def approaching(phase, side, ships, marker, dice, ship_class="Lunar"):
    contacts = [{"id": "contact-a1", "side": "a", "holds": "ships", "units": ["a2"], **marker}]
    ships = [*ships, ship("a2", ship_class, (0, 0), status="reserve")]
    game = play(phase, ships, scenario="escalating-engagement", side=side, staging={"contacts": contacts})
    game.state.dice.script.update(dice)
    return then(game, END)


def test_the_next_marker_keeps_from_enemies_and_near_friends():
    game = approaching("ordnance", "a", [a(at=(120, 20)), b(at=(50, 10))], {}, {"edge": [4]})
    for at in [(120, 120), (100, 0), (150, 0)]:
        with refused("Set-up"):
            mark(game, "contact-a1", *at)
    mark(game, "contact-a1", 130, 0)


WAITING = {"state": "face-down", "at": [0, 60], "edge": "west"}


@pytest.mark.parametrize(("ship_class", "x", "need"), [("Lunar", 31, 5), ("Sword", 31, 4), ("Cobra", 30, 1)])
def test_a_division_arrives_by_speed_and_sooner_beside_friends(ship_class, x, need):
    game = approaching("end", "b", [a(at=(x, 60)), b()], WAITING, {"arrival": [need]}, ship_class)
    assert [roll.need for event in game.events("a") for roll in event.rolls if roll.purpose == "arrival"] == [need]
    with refused("Set-up"):
        put(game, ("a2", 0, 71, 90))
    put(game, ("a2", 0, 70, 90))
    assert game.state.staging.contacts == ()


def test_a_late_division_can_shift_and_does_not_show_its_speed():
    game = approaching("end", "b", [a(), b()], WAITING, {"arrival": [4]})
    assert not [roll for event in game.events("b") for roll in event.rolls if roll.purpose == "arrival"]
    with refused("Set-up"):
        mark(game, "contact-a1", 0, 81)
    mark(game, "contact-a1", 0, 80)
    with refused("Set-up"):
        mark(game, "contact-a1", 0, 90)


def engagement(first, second, ships=("Lunar",) * 3, **dice):
    game = begin("fleet-engagement", ships, ["Gothic"] * 3, {"points": "1000"}, **dice)
    special(game, first)
    return game, special(game, second)


def test_formations_are_chosen_in_secret():
    seen = []
    for formation in ("sphere", "wedge"):
        game = begin("fleet-engagement", ["Lunar"], ["Murder"])
        special(game, formation)
        seen.append((RULES.dump(game.view("b")), game.events("b"), game.commands("b"), game.options("b")))
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("first", "second", "maps"),
    [
        ("sphere", "sphere", []),
        ("wedge", "cross", []),
        ("cross", "wedge", []),
        ("cross", "cross", []),
        ("sphere", "wedge", ["a-grey", "c-grey"]),
        ("wedge", "sphere", ["a-white", "c-white"]),
        ("sphere", "cross", ["a-grey", "d-grey"]),
        ("cross", "sphere", ["a-white", "d-white"]),
        ("wedge", "wedge", ["d-grey", "d-white"]),
    ],
)
def test_the_formation_table(first, second, maps):
    game, question = engagement(first, second)
    if maps:
        assert [choice.id for choice in question.choices] == maps
    else:
        assert (question, game.state.notes["set-up"]) == (None, "b-white")


def test_speed_admirals_and_escorts_help_to_win_the_choice():
    ships = [FleetShip("Lunar", commander="fleet-admiral"), "Sword"]
    game, question = engagement("wedge", "wedge", ships, formation=[1, 3])
    assert [len(roll.modifiers) for roll in rolls(game, "formation")] == [3, 0]
    assert question.seat == "a"


def test_sides_alternate_face_their_arrows_and_man_every_division():
    game, _ = engagement("sphere", "wedge", formation=[6, 1], deployment=[1, 2])
    then(game, {"do": "answer", "choice": "a-grey"})
    with refused("Set-up"):
        put(game, ("a1", 10, 60, 0))
    put(game, ("a1", 10, 60, 45))
    put(game, ("b1", 60, 90, 180))
    with refused("Set-up"):
        put(game, ("a2", 10, 80, 45))
    put(game, ("a2", 170, 60, 315))
    assert game.waiting() == ["b"]
