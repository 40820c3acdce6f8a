"""Choosing a scenario: at random, or by attack ratings."""

from typing import Final

from highorbit.core.dice import Dice
from highorbit.core.names import look_up

RAIDS: Final = ["cruiser-clash", "the-bait", "the-raiders", "blockade-run", "convoy", "convoy"]
BATTLES: Final = [
    "exterminatus",
    "surprise-attack",
    "planetary-assault",
    "escalating-engagement",
    "fleet-engagement",
    "fleet-engagement",
]
ATTACK_RATINGS: Final = {
    "imperial": 2,
    "chaos": 2,
    "tau": 2,
    "orks": 3,
    "craftworld-eldar": 3,
    "space-marines": 3,
    "tyranids": 3,
    "corsair-eldar": 4,
    "dark-eldar": 4,
    "necrons": 4,
}


def attack_rating(faction: str) -> int:
    return look_up(faction, ATTACK_RATINGS, "faction")


def random_scenario(dice: Dice, table: list[str] | None = None) -> str:
    """The id of a scenario from `RAIDS` or `BATTLES`, or from whichever of them is rolled."""
    table = table or (RAIDS if dice.roll("scenario", 1)[0] <= 3 else BATTLES)
    return table[dice.roll("scenario", 1)[0] - 1]


def roll_to_choose(dice: Dice, first: int, second: int) -> int | None:
    """Which of two fleets with those ratings, 0 or 1, attacks and chooses. On a draw the scenario is random."""
    one, other = max(dice.roll("attack-rating", first)), max(dice.roll("attack-rating", second))
    return None if one == other else 0 if one > other else 1


def roll_for_attacker(dice: Dice, first: int, second: int) -> int:
    """Which of the two attacks in a scenario that is already chosen. Draws are rolled again."""
    while True:
        attacker = roll_to_choose(dice, first, second)
        if attacker is not None:
            return attacker
