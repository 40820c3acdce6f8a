"""Holofields, critical hits and ordnance. `holofields` has the saving roll, and `volleys` the guns' patterns."""

from typing import ClassVar, Final

from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.criticals import OTHER_TABLES
from highorbit.gothic.holofields import HOLOFIELD_NEED
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.data import CriticalHit

ELDAR_ORDNANCE: Final = "eldar-ordnance"
_CRITICAL_NEED: Final = 4
_TURRET_NEED: Final = 6


class Holofields(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("gunnery_shifts",)

    def __init__(self, id: str) -> None:
        summary = (
            f"Batteries shift one column right. Any other attack is saved on {HOLOFIELD_NEED}+, "
            "leaving a blast marker. No use against debris, explosions or celestial phenomena."
        )
        super().__init__(id, id.capitalize(), summary)
        self.shift = Modifier(1, id)

    def gunnery_shifts(self, battle: Battle, ship: Ship, target: Piece, shifts: list[Modifier]) -> None:
        if isinstance(target, Ship) and target.profile.holofields == self.id and target.veiled:
            shifts.append(self.shift)


class Wraithbone(Module):
    def __init__(self) -> None:
        summary = f"Each point of damage is a critical hit on {_CRITICAL_NEED}+, on the Eldar table."
        super().__init__("wraithbone", "Delicate hull", summary)

    def critical_need(self, battle: Battle, ship: Ship, need: int) -> int:
        return min(need, _CRITICAL_NEED + int(ship.has("bonesinger"))) if ship.has(self.id) else need

    def critical_table(self, battle: Battle, ship: Ship, table: list[CriticalHit]) -> list[CriticalHit]:
        return OTHER_TABLES["eldar"] if ship.has(self.id) else table


class EldarOrdnance(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("load_salvo",)

    def __init__(self) -> None:
        summary = (
            "Its batteries count every ship as closing. Turrets hit its ordnance only on a 6, "
            "and its torpedoes re-roll their misses."
        )
        super().__init__(ELDAR_ORDNANCE, "Eldar targeting", summary)

    def load_salvo(self, battle: Battle, ship: Ship, salvo: Marker) -> None:
        if ship.has(ELDAR_ORDNANCE):
            salvo.carrier = ship.id

    def turret_need(self, battle: Battle, salvo: Marker, need: int) -> int:
        return _TURRET_NEED if _is_eldar(battle, salvo) else need

    def rerolls_misses(self, battle: Battle, salvo: Marker) -> bool:
        return not salvo.is_mine and _is_eldar(battle, salvo)


def _is_eldar(battle: Battle, salvo: Marker) -> bool:
    """A mine names no ship, so it is its fleet's."""
    if salvo.is_mine:
        return any(ship.side == salvo.side and ship.has(ELDAR_ORDNANCE) for ship in battle.ships)
    return salvo.carrier != "" and battle.ship(salvo.carrier).has(ELDAR_ORDNANCE)
