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
