import pytest

from highorbit.core.dice import Dice
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.scenarios import choosing
from highorbit.gothic.sequence import score
from tests.gothic.helpers import END, a, b, play, ship
from tests.gothic.scenarios.staging import begin

KEEPER = ship("b9", "Murder", (9, 9))


def points(*ships):
    return score(play("end", [a(), *ships], scenario="fleet-engagement").state, "a")


def swords(*statuses):
    return [ship(f"b{n}", "Sword", (20 + 5 * n, 20), squadron="Red", status=each) for n, each in enumerate(statuses)]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"damage": 3}, 0),
        ({"damage": 4}, 43),
        ({"damage": 8}, 170),
        ({"status": "destroyed"}, 170),
        ({"status": "disengaged"}, 17),
        ({"status": "lost", "notes": {"lost-forever": False}}, 17),
        ({"status": "lost", "notes": {"lost-forever": True}}, 170),
        ({"status": "disengaged", "damage": 4}, 43),
    ],
)
def test_a_170_point_cruiser(fields, expected):
    assert points(b(**fields), KEEPER) == expected


def test_a_commander_counts_with_his_ship():
    assert points(b("Lunar", status="destroyed", options=["fleet-admiral"]), KEEPER) == 180 + 50


@pytest.mark.parametrize(
    ("statuses", "expected"),
    [
        (["destroyed", "destroyed", "active"], 0),
        (["destroyed"] * 3, 105),
        (["destroyed", "disengaged", "disengaged"], 11),
        (["destroyed", "destroyed", "disengaged"], 27),
        (["destroyed", "destroyed", "disengaged", "disengaged"], 35),
    ],
)
def test_escorts_score_by_the_squadron(statuses, expected):
    assert points(*swords(*statuses), KEEPER) == expected


def test_holding_the_field_scores_half_of_every_hulk():
    assert points(b(damage=8), ship("a2", "Lunar", (9, 9), damage=8)) == 170 + 85 + 90


def test_the_field_is_not_held_while_enemies_may_yet_arrive():
    assert points(b(damage=8), ship("b2", "Murder", (0, 0), status="reserve")) == 170


def test_a_turn_limit_ends_an_open_battle():
    fields = {"scenario": "fleet-engagement", "turn": 3, "side": "b"}
    assert play("end", [a(), b(damage=4)], END, **fields).result is None
    assert play("end", [a(), b(damage=4)], END, options={"turn-limit": " 3 "}, **fields).result.winner == "a"


@pytest.mark.parametrize("options", [{"turn-limit": "soon"}, {"points": "-5"}, {"scoring": "style"}])
def test_a_bad_option_is_named(options):
    with pytest.raises(BadInput, match=f"options.{next(iter(options))}"):
        begin("skirmish", ["Lunar"], ["Murder"], options)


def test_cruiser_clash_can_use_victory_points_formations_and_phenomena():
    options = {"scoring": "Victory Points"}
    assert score(play("end", [a(), b(damage=4)], scenario="cruiser-clash", options=options).state, "a") == 43
    options = {"set-up": "formations", "phenomena": "rolled", "battlezone": ""}
    game = begin("cruiser-clash", ["Lunar"], ["Murder"], options, battlezone=[4])
    assert game.state.terrain.battlezone == "deep-space"
    assert [option.command.action for option in game.options("a")] == ["sphere", "wedge", "cross"]


@pytest.mark.parametrize(
    ("dice", "expected"),
    [([3, 1], "cruiser-clash"), ([1, 4], "blockade-run"), ([2, 5], "convoy"), ([4, 1], "exterminatus")],
)
def test_random_scenarios(dice, expected):
    assert choosing.random_scenario(Dice(script={"scenario": dice})) == expected


def test_attack_ratings_compare_the_best_single_die():
    ratings = choosing.attack_rating("Imperial"), choosing.attack_rating("Space Marines")
    assert ratings == (2, 3)
    assert choosing.roll_to_choose(Dice(script={"attack-rating": [1, 6, 5, 5, 5]}), *ratings) == 0
    assert choosing.roll_to_choose(Dice(script={"attack-rating": [1, 5, 5, 2, 2]}), *ratings) is None
    assert choosing.roll_for_attacker(Dice(script={"attack-rating": [4, 4, 1, 2]}), 1, 1) == 1
