"""How far a ship is from its enemies."""

from typing import Final

from highorbit.core.geometry import NEVER, length
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.pieces import Ship

_SAFE_DISTANCE: Final = 75.0


def nearest_enemy(view: Battle, ship: Ship) -> float:
    return min([ship.range_to(enemy) for enemy in view.fleet(other_side(ship.side))], default=NEVER)


def keeping_clear(view: Battle, ghost: Ship) -> float:
    x, y = ghost.x + ghost.ux * 10.0, ghost.y + ghost.uy * 10.0
    gaps = [length(enemy.x - x, enemy.y - y) for enemy in view.fleet(other_side(ghost.side))]
    return 0.12 * min([_SAFE_DISTANCE, *gaps])
