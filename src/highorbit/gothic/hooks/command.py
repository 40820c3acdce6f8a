"""Hooks on leadership and special orders."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship


@mypyc_attr(allow_interpreted_subclasses=True)
class CommandHooks:
    def starting_leadership(self, battle: Battle, ship: Ship, table: list[int]) -> list[int]:
        """The values for a roll of 1 to 6."""
        return table

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        """Adds modifiers that count in every test that the ship takes."""

    def command_check(self, battle: Battle, ship: Ship, order: str, modifiers: list[Modifier]) -> None:
        """Adds modifiers that count only in a command check."""

    def passes_every_test(self, battle: Battle, ship: Ship) -> bool:
        return False

    def passes_unrolled(self, battle: Battle, run: Run, ship: Ship, check: str, chance: float) -> bool:
        """A test with that chance is about to be rolled. True if it is passed without the dice."""
        return False

    def discards_highest(self, battle: Battle, ship: Ship, check: str) -> bool:
        """Whether a test takes one more die and drops the highest. `check` names the order of a command check."""
        return False

    def rerolls_test(self, battle: Battle, run: Run, ship: Ship, check: str, chance: float) -> bool:
        """A test with that chance has failed. True if it is rolled again, at no cost to a commander."""
        return False

    def outlasts_failed_check(self, battle: Battle, ship: Ship) -> bool:
        """Whether it may take an order after a command check has failed in this turn."""
        return False

    def hides_orders(self, battle: Battle, ship: Ship) -> bool:
        """Whether the enemy gains no leadership from its being on special orders."""
        return False

    def navigation_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        """Adds modifiers that count only in a test to navigate celestial phenomena."""

    def lends_rerolls(self, battle: Battle, ship: Ship) -> bool:
        """Whether its re-rolls serve the whole fleet, as a flagship's do."""
        return False

    def waives_command_check(self, battle: Battle, ship: Ship, order: str) -> bool:
        return False

    def may_reroll(self, battle: Battle, commander: Ship, ship: Ship, command_check: bool) -> bool:
        """Whether the commander aboard one ship may spend a re-roll on the other's failed test."""
        return True

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return None

    def order_given(self, battle: Battle, run: Run, ship: Ship, order: str) -> None:
        """The command check has just been passed. All Ahead Full's dice are yet to be rolled."""

    def order_checked(self, battle: Battle, run: Run, ship: Ship, order: str, dice: list[int], passed: bool) -> None:
        """The outcome of a command check for any order but bracing has been told. `dice` is the roll that stood."""

    def brace_checked(self, battle: Battle, run: Run, ship: Ship) -> None:
        """The ship has tried to brace, and the outcome has been told."""

    def all_ahead_full_dice(self, battle: Battle, ship: Ship, dice: int) -> int:
        return dice
