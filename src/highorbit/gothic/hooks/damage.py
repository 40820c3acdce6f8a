"""Hooks on damage and boarding."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks.shooting import ShootingHooks
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.boarding import Party
from highorbit.gothic.schema.data import CriticalHit


@mypyc_attr(allow_interpreted_subclasses=True)
class DamageHooks(ShootingHooks):
    def critical_table(self, battle: Battle, ship: Ship, table: list[CriticalHit]) -> list[CriticalHit]:
        """The rows for 2 to 12."""
        return table

    def critical_need(self, battle: Battle, ship: Ship, need: int) -> int:
        """The roll on which a point of damage is a critical hit."""
        return need

    def attacked(self, battle: Battle, run: Run, ship: Ship, attacker: Piece | None) -> None:
        """Something is about to harm the ship. One attack may call this again, the last time without its attacker."""

    def shields_struck(self, battle: Battle, run: Run, ship: Ship, left: int) -> None:
        """Its shields have stopped some hits, and `left` of them are still up."""

    def damaged(self, battle: Battle, run: Run, ship: Ship, hits_before: int) -> None:
        """The ship has lost hits, and any critical hits have been applied."""

    def boarding_value(self, battle: Battle, ship: Ship, value: int) -> int:
        """Before a defender adds its turrets."""
        return value

    def boarding_bonus(self, battle: Battle, ship: Ship) -> Modifier | None:
        """For the kind of crew. Only the highest on a side counts."""
        return None

    def boarding_modifiers(
        self, battle: Battle, ships: list[Ship], enemies: list[Ship], modifiers: list[Modifier]
    ) -> None:
        """Adds to the modifiers of one side in a boarding action."""

    def boards_with_two_dice(self, battle: Battle, ship: Ship) -> bool:
        """Whether its side takes the higher of two dice in a boarding action."""
        return False

    def rerolls_boarding(self, battle: Battle, ship: Ship) -> bool:
        """Whether its side may roll again in a boarding action."""
        return False

    def boarding_critical_bonus(self, battle: Battle, ship: Ship) -> int:
        return 0

    def may_be_rammed(self, battle: Battle, ship: Ship) -> bool:
        return True

    def why_not_boarded(self, battle: Battle, ship: Ship) -> Ban | None:
        return None

    def why_not_boarded_by(self, battle: Battle, ship: Ship, boarder: Ship) -> Ban | None:
        return None

    def carries_an_army(self, battle: Battle, ship: Ship) -> bool:
        """Whether it has the troops of a space hulk, which can storm what no ship can."""
        return False

    def boarders(self, battle: Battle, ship: Ship, crews: list[Ship]) -> list[Ship]:
        """The crews that fight when the ship boards: its own, or those of some of its quadrants."""
        return crews

    def boarded(self, battle: Battle, run: Run, attackers: list[Ship], target: Ship) -> None:
        """A boarding action is about to be rolled."""

    def boarding_won(self, battle: Battle, run: Run, attackers: list[Ship], target: Ship) -> None:
        """The attackers have won a boarding action, and its damage has been done."""

    def overwhelmed(self, battle: Battle, run: Run, attackers: list[Ship], target: Ship) -> bool:
        """The attackers have won a boarding action by 5 or more. True if this replaces its damage and critical hits."""
        return False

    def repair_dice(self, battle: Battle, ship: Ship, changes: list[Modifier]) -> None:
        """Adds or removes dice for damage control, after any halving."""

    def rerolls_repairs(self, battle: Battle, ship: Ship) -> bool:
        """Whether the dice that fail in damage control are rolled again."""
        return False

    def raid_modifiers(self, battle: Battle, raider: Ship | None, target: Ship, modifiers: list[Modifier]) -> None:
        """Adds modifiers to a hit-and-run attack."""

    def raids_roll_twice(self, battle: Battle, target: Ship) -> bool:
        """Whether each hit-and-run attack on the ship takes the lower of two rolls."""
        return False

    def diverts_raids(self, battle: Battle, run: Run, raider: Ship | None, target: Ship, attacks: int) -> int:
        """Hit-and-run attacks are about to be rolled. Returns how many are left, if this dealt with some."""
        return attacks

    def raided(self, battle: Battle, run: Run, side: str, target: Ship) -> None:
        """The side has made a hit-and-run attack, whatever comes of it."""

    def teleport_parties(self, battle: Battle, ship: Ship, parties: list[Party]) -> None:
        """Adds to the parties that the ship can teleport each turn, or changes them."""

    def disengage_modifiers(self, battle: Battle, ships: list[Ship], modifiers: list[Modifier]) -> None:
        """Adds modifiers to the test by which a ship, or an escort squadron, disengages."""

    def takes_critical(self, battle: Battle, run: Run, ship: Ship) -> bool:
        """The ship is due a critical hit from any cause, a raid included. True if this dealt with it."""
        return False

    def takes_catastrophe(self, battle: Battle, run: Run, wreck: Ship) -> bool:
        """The wreck is due a roll for catastrophic damage. True if this dealt with it."""
        return False

    def critical_suffered(self, battle: Battle, run: Run, ship: Ship, row: CriticalHit) -> None:
        """That row of its table has just been applied. Further damage is simply taken off `ship.hits`."""

    def replaces_explosion(self, battle: Battle, run: Run, wreck: Ship, roll: int) -> bool:
        """The wreck has rolled 9 or more on the Catastrophic Damage table. True if this dealt with it."""
        return False

    def has_crew(self, battle: Battle, ship: Ship) -> bool:
        """A ship without one adds no D6 to its score in a boarding action."""
        return True
