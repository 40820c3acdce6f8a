"""Hooks on direct fire."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks.movement import MovementHooks
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import Weapon


@mypyc_attr(allow_interpreted_subclasses=True)
class ShootingHooks(MovementHooks):
    def blocks_fire(self, battle: Battle, ship: Ship, x: float, y: float) -> Ban | None:
        """Why the ship has no line of fire to that point."""
        return None

    def gunnery_shifts(self, battle: Battle, ship: Ship, target: Piece, shifts: list[Modifier]) -> None:
        """Adds or removes column shifts; a positive one is to the right."""

    def need_to_fire(self, battle: Battle, ship: Ship, weapon: str) -> int:
        """What the ship must roll on a D6 for that kind of weapon to fire at all, or 0."""
        return 0

    def rerolls_strength(self, battle: Battle, ship: Ship, weapon: Weapon) -> bool:
        """Whether a low roll for the weapon's strength would be rolled again."""
        return False

    def always_a_target(self, battle: Battle, ship: Ship, target: Piece) -> bool:
        """Whether the ship may fire at the target without a test, even past a closer one."""
        return False

    def why_no_priority_test(self, battle: Battle, ship: Ship) -> Ban | None:
        """Why the ship may not test to pick its targets. It then ignores ordnance too, unless `always_a_target`."""
        return None

    def priority_modifiers(self, battle: Battle, ship: Ship, target: Piece, modifiers: list[Modifier]) -> None:
        """Adds modifiers to the test to fire at that target past a closer one."""

    def other_ordnance(self, battle: Battle, ship: Ship) -> list[Piece]:
        """Stand-ins for whatever else counts as enemy ordnance in the ship's target priority."""
        return []

    def before_fire(self, battle: Battle, run: Run, ship: Ship, target: Piece) -> None:
        """The ship is about to fire at the target."""
