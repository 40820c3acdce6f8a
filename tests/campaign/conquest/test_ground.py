from collections import Counter
from math import sqrt

import pytest

from highorbit.campaign.conquest.ground import fight_on_the_ground, fight_round, ground_odds, throws
from highorbit.campaign.conquest.schema import Terms
from highorbit.core.dice import Dice
from highorbit.core.run import Run


def rolling(dice):
    return Run(dice, lambda question: None, [], None)


def one_round(attack, defence, guns, **terms):
    dice = Dice(script={"ground-attack": attack, "ground-defence": defence})
    return fight_round(rolling(dice), Terms((), **terms), 10, 10, guns)


def test_example_a_six_kills_a_defender_and_the_tie_kills_nobody():
    assert one_round([6, 5, 2], [5, 5], guns=False) == (10, 9)
    assert one_round([6, 5, 2], [5, 5], guns=True) == (9, 9)
    assert one_round([6, 5, 2], [5, 5], guns=False, defender_wins_ties=True) == (9, 9)


def test_example_two_fives_kill_two_attackers():
    assert one_round([4, 3, 3], [5, 5], guns=False) == (8, 10)
    assert one_round([4, 3, 3], [5, 5], guns=True) == (7, 10)


def test_with_ties_to_the_defender_three_dice_against_two_give_the_known_counts():
    assert throws(3, 2, True) == {(0, 2): 2890, (1, 1): 2611, (2, 0): 2275}


@pytest.mark.parametrize(("attackers", "defenders", "dice"), [(9, 9, 5), (2, 9, 4), (9, 1, 4), (1, 1, 2)])
def test_a_small_army_rolls_a_die_for_each_unit(attackers, defenders, dice):
    stream = Dice()
    fight_round(rolling(stream), Terms(()), attackers, defenders, False)
    assert stream.rolled == dice


def test_odds_that_can_be_worked_by_hand():
    assert ground_odds(Terms(()), 1, 1, False).chance == pytest.approx(1 / 2)
    assert ground_odds(Terms((), defender_wins_ties=True), 1, 1, False).chance == pytest.approx(15 / 36)
    # The installation kills the only attacker even if it wins its throw, but an empty planet has no round to fight.
    assert ground_odds(Terms(()), 1, 1, True).chance == 0
    assert ground_odds(Terms(()), 1, 0, True).survivors == [0, 1]
    assert ground_odds(Terms(()), 0, 0, False).chance == 0


@pytest.mark.parametrize(
    ("attackers", "defenders", "guns", "terms"),
    [
        (4, 5, False, {}),
        (6, 5, False, {"defender_wins_ties": True}),
        (12, 6, True, {}),
        (6, 6, True, {"installation_kills_once": True}),
    ],
)
def test_exact_odds_agree_with_rolled_ones(attackers, defenders, guns, terms):
    terms, run, fights = Terms((), **terms), rolling(Dice(7)), 2000
    rolled = Counter(fight_on_the_ground(run, terms, attackers, defenders, guns)[0] for _ in range(fights))
    odds = ground_odds(terms, attackers, defenders, guns)
    assert 0.1 < odds.chance < 0.9
    for left, chance in enumerate([1 - odds.chance, *odds.survivors[1:]]):
        assert abs(rolled[left] / fights - chance) <= 4 * sqrt(chance * (1 - chance) / fights) + 1e-9
    assert odds.losses == pytest.approx(attackers - sum(rolled.elements()) / fights, abs=0.2)
