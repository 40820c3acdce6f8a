from itertools import combinations
from math import dist

import pytest

from highorbit.gothic.table.board import board
from tests.gothic.helpers import END, a, b, fire, markers, move, play, ship, state, then, thrown


def shields(game):
    return {id: card.shields for id, card in board(game.view("a")).ships.items() if id != "a"}


def test_example_iron_duke_stops_two_of_three_hits_and_no_more():
    ships = [a("Murder"), b("Lunar"), ship("a2", "Gothic", (100, 60))]
    game = play("shooting", ships, fire(), hit=[6, 6, 6, 1, 1, 1, 1, 4])
    assert (state(game)["hits"], len(markers(game))) == (7, 2)
    assert (state(then(game, fire(id="a2")))["hits"], len(markers(game))) == (6, 2)


def test_example_each_marker_faces_the_cruiser_that_caused_it():
    ships = [a(), b(), ship("a2", "Lunar", (80, 40), 90)]
    game = play("shooting", ships, fire("lances"), fire("lances", id="a2"), hit=[4, 1, 4, 1])
    assert markers(game) == [pytest.approx([77.15, 60]), pytest.approx([80, 57.15])]


@pytest.mark.parametrize(("name", "reach", "number"), [("Murder", 2.85, 2), ("Desolator", 4.25, 4)])
def test_markers_fan_around_the_base_without_stacking(name, reach, number):
    placed = markers(play("shooting", [a("Gothic"), b(name)], fire(), hit=[6] * 4))
    assert [dist(at, (80, 60)) for at in placed] == pytest.approx([reach] * number)
    assert min(dist(*pair) for pair in combinations(placed, 2)) >= 2.49


def test_a_marker_in_contact_takes_a_shield_down():
    assert state(play("shooting", [a(), b()], fire("lances"), hit=[6, 6], blast_markers=[[82.5, 60]]))["hits"] == 7


def test_a_new_marker_slows_the_aim_of_the_next_ship():
    ships = [a(), b(), ship("a2", "Murder", (100, 60))]
    assert thrown(play("shooting", ships, fire("lances"), fire(id="a2"), hit=[6])) == [2, 4]


def test_shields_return_when_the_ship_moves_clear():
    game = play("shooting", [a(), b(heading=0)], fire("lances"), END, END, END, hit=[6, 6])
    assert shields(game) == {"b": 0}
    assert shields(then(game, move(20, id="b"))) == {"b": 2}


def test_example_overlapping_bases_share_a_marker_but_do_not_pass_it_on():
    ships = [b(), ship("b2", "Murder", (83, 60)), ship("b3", "Murder", (86, 60))]
    assert shields(play("shooting", ships, blast_markers=[[77.15, 60]])) == {"b": 1, "b2": 1, "b3": 2}


def test_merely_touching_bases_do_not_share_a_marker():
    ships = [b(), ship("b2", "Murder", (83.2, 60))]
    assert shields(play("shooting", ships, blast_markers=[[77.15, 60]])) == {"b": 1, "b2": 2}


def test_the_marker_goes_between_the_target_and_the_touching_ship_nearest_the_firer():
    ships = [a(), b(), ship("b2", "Murder", (80, 63.2)), ship("b3", "Murder", (83.2, 60))]
    assert shields(play("shooting", ships, fire("lances"), hit=[6])) == {"b": 1, "b2": 1, "b3": 2}


def test_markers_keep_off_a_ship_that_is_only_near():
    ships = [a(), b(), ship("a2", "Lunar", (76, 61))]
    assert shields(play("shooting", ships, fire("lances"), hit=[6, 6])) == {"b": 0, "a2": 2}
