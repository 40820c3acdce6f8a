"""The bots' knowledge of one chapter of the rules."""

from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship


class Specialist:
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        """Any legal command within an option of this chapter's, for `random`; None for another chapter's."""
        return None

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        """What `captain` should do before it moves or fires its next ship, if anything."""
        return None

    def last(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        """What `captain` should do once its ships have moved or fired, before it ends the phase."""
        return None

    def answer(self, view: Battle, question: Question) -> str | None:
        return None

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        """What ending a move there is worth, in hits dealt. Every candidate path asks, so it must be quick."""
        return 0.0


def between(dice: Dice, low: float, high: float) -> float:
    """The ends come up often, since that is where limits go wrong."""
    return low + (high - low) * dice.below(17) / 16
