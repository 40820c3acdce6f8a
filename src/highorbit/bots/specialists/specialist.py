"""The bots' knowledge of one chapter of the rules."""

from typing import TypeVar, cast

from highorbit.bots.specialists.menu import Menu
from highorbit.core.dice import Dice
from highorbit.core.geometry import within
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.pieces import Ship

T = TypeVar("T")


class Specialist:
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        """Any legal command within an option of this chapter's, for `random`; None for another chapter's."""
        return None

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        """What `captain` should do before it moves or fires its next ship, if anything."""
        return None

    def first_from(self, view: Battle, seat: str, menu: Menu, dice: Dice) -> Command | None:
        """As `first`, with the options already sorted."""
        return self.first(view, seat, menu.options, dice)

    def last(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        """What `captain` should do once its ships have moved or fired, before it ends the phase."""
        return None

    def answer(self, view: Battle, question: Question) -> str | None:
        return None

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        """What ending a move there is worth, in hits dealt. Every candidate path asks, so it must be quick."""
        return 0.0

    def minds(self, view: Battle, ship: Ship, most: float) -> list[Ship]:
        """The ships that `appraise_among` must look at, for any move of up to `most` by that one."""
        return []

    def appraise_among(self, view: Battle, ghost: Ship, track: Track, ships: list[Ship]) -> float:
        """As `appraise`, given at least the ships that it `minds`."""
        return self.appraise(view, ghost, track)

    def own(self) -> "Specialist":
        """The one that a new captain consults. Those that remember nothing are shared."""
        return self


def of_kind(options: list[Option], kind: type[T]) -> list[T]:
    """Every decision sifts the options many times, and `isinstance` is slow on a Struct."""
    return [cast("T", option) for option in options if type(option) is kind]


def ready_commands(options: list[Option]) -> list[Command]:
    return [option.command for option in of_kind(options, Ready)]


def ready_of_kind(options: list[Option], kind: type[T]) -> list[T]:
    return [cast("T", command) for command in ready_commands(options) if type(command) is kind]


def enemies_within(view: Battle, ship: Ship, reach: float) -> list[Ship]:
    """The active ones that have some of their base that near to the ship's stem."""
    return [
        other
        for other in view.ships_of(other_side(ship.side))
        if within(other.x - ship.x, other.y - ship.y, reach + other.radius) and other.active
    ]


def between(dice: Dice, low: float, high: float) -> float:
    """The ends come up often, since that is where limits go wrong."""
    return low + (high - low) * dice.below(17) / 16
