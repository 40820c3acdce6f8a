"""Hooks on ordnance."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks.damage import DamageHooks
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Piece, Ship


@mypyc_attr(allow_interpreted_subclasses=True)
class OrdnanceHooks(DamageHooks):
    def craft_limit(self, battle: Battle, ship: Ship, squadrons: int) -> int:
        """What the ship's launch bays add to the number of squadrons that its fleet may have in play."""
        return squadrons

    def may_combine(self, battle: Battle, ship: Ship) -> bool:
        """Whether the ship may join in a combined salvo or wave."""
        return True

    def may_combine_torpedoes(self, battle: Battle, ship: Ship) -> bool:
        """The same, for a salvo alone."""
        return True

    def turret_dice(self, battle: Battle, ship: Ship, attacker: Marker, dice: int) -> int:
        """The dice that defend the ship, massed turrets included."""
        return dice

    def turret_need(self, battle: Battle, salvo: Marker, need: int) -> int:
        """What turrets must roll against a salvo or a mine. That for attack craft is in their data."""
        return need

    def load_salvo(self, battle: Battle, ship: Ship, salvo: Marker) -> None:
        """Alters a salvo or a mine that the ship would launch. It changes nothing else, as previews call it."""

    def replaces_boats(self, battle: Battle, run: Run, wave: Marker, ship: Ship, craft: list[str]) -> bool:
        """Those of the wave's craft are past the ship's turrets. True if this dealt with its assault boats."""
        return False

    def passes_for_a_friend(self, battle: Battle, piece: Piece) -> bool:
        """Whether enemy attack craft must leave the ship or marker alone."""
        return False

    def intercepts(self, battle: Battle, run: Run, attacker: Marker, defender: Marker) -> None:
        """One marker has run into another, and they are about to fight."""

    def rerolls_misses(self, battle: Battle, salvo: Marker) -> bool:
        return False

    def set_course(self, battle: Battle, salvo: Marker) -> None:
        """Turns a salvo that steers itself, just before it moves. It changes nothing else, as previews call it."""

    def turn_taken(self, battle: Battle, run: Run, salvo: Marker, turn: float) -> float:
        """The salvo has been told to turn by that many degrees. Returns the turn that it really makes."""
        return turn

    def replaces_attack(self, battle: Battle, run: Run, salvo: Marker, ship: Ship, under_way: bool) -> bool:
        """The salvo is past the ship's patrol and blast markers. True if this dealt with its attack."""
        return False

    def lands_hits(self, battle: Battle, run: Run, salvo: Marker, ship: Ship, hits: int) -> bool:
        """The salvo has scored those hits. True if this dealt with them."""
        return False

    def after_run(self, battle: Battle, run: Run, salvo: Marker) -> None:
        """The salvo has finished its move and is still in play."""

    def strikes_planet(self, battle: Battle, run: Run, salvo: Marker) -> None:
        """The salvo has reached the planet, from high orbit or low, and is about to be removed."""
