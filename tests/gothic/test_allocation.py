"""Shooting at squadrons."""

from collections import Counter
from itertools import product

import pytest

from highorbit.gothic.odds import fire_odds
from highorbit.gothic.positions import read_position
from highorbit.gothic.schema.shooting import Fire
from highorbit.lab.odds import exact_odds
from tests.gothic.helpers import BRACE, a, fire, markers, play, rolls, thrown, two_dice
from tests.gothic.squadron_helpers import each, line

COLUMN = [(78, 60), (83, 60), (88, 60)]


def shoot(ships, target="b1", **dice):
    return play("shooting", ships, fire(target=target), **dice)


def test_example_three_hits_destroy_the_nearest_frigate_in_arc_and_drop_the_next_ones_shield():
    frigates = line("b", "Sword", [(70, 73), (78, 66), (84, 60), (88, 54)], 270)
    game = shoot([a("Murder"), *frigates], "b3", hit=[1, 1, 6, 6, 6])
    # The Murder's lances bear on b1, and miss. Its broadside cannot reach b1, though that is the closest.
    assert each(game, "hits", "b") == [1, 0, 1, 1]
    assert [event.target for event in game.events("") if event.kind == "shields"] == ["b2", "b3"]
    assert thrown(game, "leadership") == []


def test_example_ten_hits_destroy_only_the_three_escorts_that_took_fire():
    frigates = line("b", "Sword", [*COLUMN, (95, 60)], 270, moved=0)
    game = play(
        "shooting", [*line("a", "Lunar", [(60, 60), (60, 64)]), *frigates], fire(target="b1", id="a1"), hit=[6] * 10
    )
    assert thrown(game) == [11]
    assert each(game, "hits", "b") == [0, 0, 0, 1]


def test_example_firing_at_the_closing_ships_cannot_hit_those_abeam():
    frigates = line("b", "Sword", [(77, 60), (81, 60), (85, 60), (89, 60)], 270)
    frigates[0]["heading"] = frigates[2]["heading"] = 0
    closing = shoot([a("Murder"), *frigates], "b2", hit=[6] * 5)
    assert (thrown(closing), each(closing, "hits", "b")) == ([5], [1, 0, 1, 0])
    abeam = shoot([a("Murder"), *frigates], "b3", hit=[6] * 2)
    assert (thrown(abeam), each(abeam, "hits", "b")) == ([2], [0, 1, 1, 1])


def test_example_the_4_goes_to_the_cobra_and_the_5_and_6_to_the_nearer_sword():
    escorts = line("b", ["Sword", "Cobra"], COLUMN[:2], 270)
    game = play("shooting", [a(), *escorts], fire("batteries", "b1"), hit=[6, 4, 5])
    assert [(len(roll.dice), roll.need) for roll in rolls(game, "hit")] == [(3, 4)]
    assert [event.target for event in game.events("") if event.kind == "shields"] == ["b2", "b1"]
    assert each(game, "hits", "b") == [0, 1]


def test_lances_cannot_pick_out_a_farther_or_weaker_ship():
    game = shoot([a("Gothic"), *line("b", ["Sword", "Cobra"], COLUMN[:2], 270)], "b2", hit=[4, 4])
    assert (each(game, "hits", "b"), thrown(game, "leadership")) == ([0, 1], [])


def test_example_13_hits_on_three_dauntless_with_two_criticals_reach_the_third():
    ships = [*line("a", "Carnage", [(60, 60), (60, 64), (60, 56)]), *line("b", "Dauntless", COLUMN, 270)]
    table = two_dice(8) + two_dice(6)
    game = play(
        "shooting", ships, fire(target="b1", id="a1"), hit=[5] * 13 + [1] * 30, critical=[6, 6], critical_table=table
    )
    assert each(game, "hits", "b") == [0, 0, 6]
    assert [event.target for event in game.events("") if event.kind == "shields"] == ["b1", "b2", "b3"]
    assert set(thrown(game, "critical")) == {1}


def test_a_ship_out_of_formation_is_a_target_of_its_own():
    game = shoot([a("Gothic"), *line("b", "Sword", [(70, 60), (88, 60)], 270)], hit=[6] * 4)
    assert (each(game, "hits", "b"), len(markers(game))) == ([0, 1], 2)


def test_the_odds_match_every_roll_of_the_dice_against_mixed_armour():
    ships = [a(), *line("b", ["Sword", "Cobra"], COLUMN[:2], 270)]
    start = play("shooting", ships).copy()
    command = Fire("a", "b1")
    lost = Counter()
    # Three battery dice, then two lances. A 5 stands for the 6 too, and a 1 for all that miss.
    for dice in product(*[[(1, 3), (4, 1), (5, 2)]] * 3, *[[(1, 3), (4, 3)]] * 2):
        game = start.copy()
        game.state.dice.script = {"hit": [die for die, _ in dice]}
        game.responders["b"] = lambda view, question: "no"
        game.play("a", command)
        weight = 1
        for _, faces in dice:
            weight *= faces / 6
        lost[2 - sum(each(game, "hits", "b"))] += weight
    assert fire_odds(start.state, command).damage == pytest.approx([lost[0], lost[1], lost[2]])


def test_the_odds_follow_saves_from_one_braced_escort_to_the_next():
    ships = [a("Gothic"), *line("b", "Sword", COLUMN[:2], 270, order=BRACE)]
    damage = fire_odds(play("shooting", ships).state, Fire("a", "b1")).damage
    # Both die only to four hits and two failed saves; neither if every hit after the first is saved.
    assert damage[2] == pytest.approx(1 / 16 / 4)
    assert damage[0] == pytest.approx((1 + 4 + 6 / 2 + 4 / 4 + 1 / 8) / 16)


@pytest.mark.parametrize(("ship_class", "exact"), [("Sword", True), ("Dauntless", False)])
def test_the_lab_samples_a_shot_whose_criticals_could_move_hits_along(ship_class, exact):
    ships = [a("Gothic"), *line("b", ship_class, COLUMN[:2], 270)]
    position = read_position({"phase": "shooting", "ships": ships, "commands": [fire(target="b1")]})
    assert (exact_odds(position) is not None) == exact
