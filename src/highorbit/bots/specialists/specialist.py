"""The bots' knowledge of one chapter of the rules."""

from typing import TypeVar, cast

from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship

T = TypeVar("T")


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


def of_kind(options: list[Option], kind: type[T]) -> list[T]:
    """Every decision sifts the options many times, and `isinstance` is slow on a Struct."""
    return [cast("T", option) for option in options if type(option) is kind]


def ready_commands(options: list[Option]) -> list[Command]:
    return [option.command for option in of_kind(options, Ready)]


def between(dice: Dice, low: float, high: float) -> float:
    """The ends come up often, since that is where limits go wrong."""
    return low + (high - low) * dice.below(17) / 16
