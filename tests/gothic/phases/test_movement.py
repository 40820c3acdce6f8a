from math import dist

import pytest

from highorbit.core.schema.errors import Refused
from tests.gothic.helpers import (
    BRACE,
    END,
    a,
    b,
    markers,
    move,
    order,
    play,
    refused,
    salvo,
    state,
    thrown,
    turn,
    two_dice,
)


@pytest.mark.parametrize(
    ("fields", "blast", "least", "most"),
    [
        ({}, [], 10, 20),
        ({"damage": 3}, [], 10, 20),
        ({"damage": 4}, [], 10, 15),
        ({"criticals": ["thrusters", "thrusters"]}, [], 10, 10),
        ({"damage": 4, "criticals": ["thrusters"]}, [], 5, 5),
        ({}, [[60, 57.5]], 10, 15),
        ({}, [[60, 65], [60, 70]], 10, 15),
        ({}, [[62.9, 70]], 10, 20),
        ({"order": "burn-retros"}, [], 0, 10),
        ({"order": "burn-retros", "damage": 4}, [], 0, 10),
        ({"order": "lock-on"}, [], 10, 20),
        ({"order": BRACE}, [], 10, 20),
        ({"order": "all-ahead-full"}, [], 30, 30),
        ({"order": "all-ahead-full"}, [[60, 70]], 25, 25),
        ({"order": "all-ahead-full"}, [[60, 90]], 27.15, 27.15),
    ],
)
def test_least_and_most_distance(fields, blast, least, most):
    def moved(distance):
        return play("movement", [a(**fields)], move(distance), blast_markers=blast, speed=[1, 2, 3, 4])

    for distance in (least, most):
        assert state(moved(distance), "a")["at"] == pytest.approx([60, 60 + distance])
    for distance in [most + 0.1, *([least - 0.1] if least else [])]:
        with pytest.raises(Refused):
            moved(distance)


def test_example_a_lunar_moves_twenty_and_turns_forty_five():
    result = state(play("movement", [a()], move(10, turn(45), 10)), "a")
    assert (result["at"], result["heading"]) == (pytest.approx([60 + 50**0.5, 70 + 50**0.5]), 45)


@pytest.mark.parametrize(
    ("mover", "path", "heading"),
    [
        (a(), [10, turn(-45)], 315),
        (a("Retribution"), [15, turn(45)], 45),
        (a("Sword"), [turn(90), 15], 90),
        (a("Dauntless"), [10, turn(90), 5], 90),
        (a(order="come-to-new-heading"), [10, turn(45), 10, turn(45)], 90),
        (a(order="burn-retros"), [turn(45)], 45),
        (a(order="reload-ordnance"), [10, turn(45)], 45),
        (a(order=BRACE), [10, turn(45)], 45),
    ],
)
def test_legal_turns(mover, path, heading):
    assert state(play("movement", [mover], move(*path)), "a")["heading"] == heading


@pytest.mark.parametrize(
    ("mover", "path", "rule"),
    [
        (a(), [9.9, turn(45), 5], "Turning"),
        (a(), [10, turn(-46)], "Turning"),
        (a(), [10, turn(20), 10, turn(20)], "Turning"),
        (a("Retribution"), [14.9, turn(45)], "Turning"),
        (a(order="come-to-new-heading"), [10, turn(45), 9, turn(45)], "Turning"),
        (a("Sword", order="come-to-new-heading"), [turn(9), 5, turn(9), 5, turn(9), 5], "Turning"),
        (a(order="burn-retros"), [turn(20), turn(20)], "Turning"),
        (a(order="lock-on"), [10, turn(5)], "Lock On"),
        (a(order="all-ahead-full"), [24, turn(5)], "All Ahead Full"),
        (a(order="burn-retros", criticals=["engine-room"]), [turn(5)], "Critical Hits"),
        (a(), [5], "Minimum Move Distance"),
        (a(), [21], "Move Distance"),
    ],
)
def test_illegal_paths_name_their_rule(mover, path, rule):
    with refused(rule):
        play("movement", [mover], move(*path))


def test_every_ship_moves_once_unless_it_burns_retros():
    with refused("Minimum Move Distance"):
        play("movement", [a()], END)
    with refused("Basic Moves"):
        play("movement", [a()], move(10), move(10))
    assert play("movement", [a()], order("burn-retros"), END).state.phase == "shooting"


def test_ships_pass_through_each_other():
    assert state(play("movement", [a(), b(at=(60, 70))], move(20)), "a")["at"] == [60, 80]


@pytest.mark.parametrize(("distance", "expected"), [(15, "active"), (15.1, "disengaged")])
def test_a_ship_disengages_when_its_stem_leaves_the_table(distance, expected):
    assert state(play("movement", [a(at=(60, 105))], move(distance)), "a")["state"] == expected


@pytest.mark.parametrize(("criticals", "die", "hits"), [(["shields"], 6, 7), (["shields"], 5, 8), ([], 6, 8)])
def test_only_a_ship_without_shields_risks_damage_from_blast_markers_and_once(criticals, die, hits):
    blast = [[60, 57.5], [62.5, 60], [60, 70]]
    game = play("movement", [a(criticals=criticals)], move(15), blast_markers=blast, blast_damage=[die, 6])
    assert state(game, "a")["hits"] == hits


def test_a_ship_crippled_by_running_into_a_salvo_finishes_its_path():
    game = play("movement", [a()], move(20), ordnance=[salvo("bs", (60, 70), 180)], hit=[6] * 4)
    assert (state(game, "a")["state"], state(game, "a")["at"]) == ("crippled", [60, 80])


def test_a_hulk_drifts_unslowed_in_its_own_phase_and_leaves_a_marker():
    game = play("movement", [a(damage=8), b(damage=8)], END, speed=[1, 2, 3, 4], blast_markers=[[60, 64]])
    assert (state(game, "a")["at"], state(game)["at"], thrown(game, "catastrophe")) == ([60, 70], [80, 60], [])
    assert [dist(at, (60, 70)) for at in markers(game)[1:]] == pytest.approx([2.85])


@pytest.mark.parametrize(
    ("roll", "status", "number"), [(6, "drifting-hulk", 1), (7, "blazing-hulk", 1), (9, "destroyed", 5)]
)
def test_a_blazing_hulk_rolls_again_after_its_move(roll, status, number):
    game = play("movement", [a(status="blazing-hulk")], END, catastrophe=two_dice(roll))
    assert (state(game, "a")["status"], len(markers(game))) == (status, number)


def test_a_hulk_that_drifts_off_the_table_is_destroyed():
    assert state(play("movement", [a(at=(60, 118), damage=8)], END), "a")["state"] == "destroyed"
