"""The orders of planetary defences. Their leadership is on their data sheets."""

from typing import ClassVar, Final

from highorbit.core.geometry import NEVER
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.hooks import Module
from highorbit.gothic.orders import why_not_order
from highorbit.gothic.pieces import Ship

DEFENCE_CREW: Final = "defence-crew"

_RULE: Final = "Planetary Defences Leadership"
_NO_ORDERS: Final = Ban(_RULE, "A planetary defence can only Reload Ordnance or Brace for Impact.")


class DefenceCrew(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_order",)

    def __init__(self) -> None:
        summary = "Takes every test on leadership 7. Its only orders are Reload Ordnance and Brace for Impact."
        super().__init__(DEFENCE_CREW, "Defence crew", summary)

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        allowed = order == "reload-ordnance" or order == "brace-for-impact"
        return _NO_ORDERS if not allowed and ship.has(DEFENCE_CREW) else None


def needs_reloading(ship: Ship) -> bool:
    return (not ship.loaded and len(ship.profile.tubes) > 0) or not ship.craft_loaded


def empty_installations(battle: Battle, side: str) -> list[Ship]:
    """The stationary defences that could be ordered to reload now, the nearest to the enemy first."""
    empty = [
        ship
        for ship in battle.ships
        if ship.profile.stationary
        and ship.side == side
        and ship.active
        and needs_reloading(ship)
        and why_not_order(battle, ship, "reload-ordnance") is None
    ]
    return sorted(empty, key=lambda ship: range_to_enemy(battle, ship))


def range_to_enemy(battle: Battle, ship: Ship) -> float:
    return min([ship.range_to(enemy) for enemy in battle.fleet(other_side(ship.side))], default=NEVER)
