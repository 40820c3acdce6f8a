"""Hooks on ordnance."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks.damage import DamageHooks
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Ship


@mypyc_attr(allow_interpreted_subclasses=True)
class OrdnanceHooks(DamageHooks):
    def craft_limit(self, battle: Battle, ship: Ship, squadrons: int) -> int:
        """What the ship's launch bays add to the number of squadrons that its fleet may have in play."""
        return squadrons

    def may_combine(self, battle: Battle, ship: Ship) -> bool:
        """Whether the ship may join in a combined salvo or wave."""
        return True

    def turret_dice(self, battle: Battle, ship: Ship, attacker: Marker, dice: int) -> int:
        """The dice that defend the ship, massed turrets included."""
        return dice

    def rerolls_misses(self, battle: Battle, salvo: Marker) -> bool:
        return False
