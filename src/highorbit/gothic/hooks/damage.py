"""Hooks on damage and boarding."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks.shooting import ShootingHooks
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.data import CriticalHit


@mypyc_attr(allow_interpreted_subclasses=True)
class DamageHooks(ShootingHooks):
    def critical_table(self, battle: Battle, ship: Ship, table: list[CriticalHit]) -> list[CriticalHit]:
        """The rows for 2 to 12."""
        return table

    def damaged(self, battle: Battle, run: Run, ship: Ship, hits_before: int) -> None:
        """The ship has lost hits, and any critical hits have been applied."""

    def takes_critical(self, battle: Battle, run: Run, ship: Ship) -> bool:
        """The ship is due a critical hit from any cause, a raid included. True if this dealt with it."""
        return False

    def replaces_explosion(self, battle: Battle, run: Run, wreck: Ship, roll: int) -> bool:
        """The wreck has rolled 9 or more on the Catastrophic Damage table. True if this dealt with it."""
        return False

    def has_crew(self, battle: Battle, ship: Ship) -> bool:
        """A ship without one adds no D6 to its score in a boarding action."""
        return True
