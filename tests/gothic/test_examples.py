"""The rulebook's short worked examples of dice, range, attack craft and renown."""

import pytest

from highorbit.gothic.positions import outcome
from highorbit.gothic.schema.shooting import FireOption
from tests.gothic.craft_helpers import B, craft, scramble, wave
from tests.gothic.helpers import a, b, order, play, refused
from tests.gothic.modules.sub_plots import renown


@pytest.mark.parametrize(("leadership", "result"), [(8, "lock-on"), (7, "")])
def test_example_a_5_and_a_3_on_2d6_score_8(leadership, result):
    ship = a()
    ship["leadership"] = leadership
    game = play("movement", [ship, b()], order("lock-on"), leadership=[5, 3])
    assert (outcome(game)["ships"]["a"]["order"] or "") == result


@pytest.mark.parametrize(("distance", "firepower"), [(34, [10]), (46, [])])
def test_example_the_uncleans_45_cm_batteries_reach_the_agrippa_at_34_cm(distance, firepower):
    game = play("shooting", [a("Murder"), b("Lunar", (60 + distance, 60))])
    assert [option.batteries for option in game.options("a") if isinstance(option, FireOption)] == firepower


def test_example_a_dictator_with_four_bays_launches_four_squadrons():
    ships = [a("Dictator"), b(at=(170, 110))]
    assert craft(play("shooting", ships, scramble(*[B] * 4))) == [[B] * 4]
    with refused("Attack Craft Rules"):
        play("shooting", ships, scramble(*[B] * 5))


def test_example_a_wave_of_eight_is_a_block_and_not_a_line():
    battle = play("ordnance", [a(), b()], ordnance=[wave("aw", (20, 20), *[B] * 8)]).state
    # Markers are 2 cm square: three rows of three are 6 cm across, and a line of eight would be 16.
    assert 4 < 2 * battle.piece("aw").radius <= 6


def test_example_extended_duty_gains_one_renown_and_loses_none():
    assert renown("extended-duty", [a(), b(damage=4)]) == 1
    assert renown("extended-duty", [a(damage=4), b()]) == 0
