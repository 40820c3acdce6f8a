"""A gas cloud never clears, so a ship that it slows to nothing stays there for good."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE, direction, heading_of, length
from highorbit.gothic.battle import Battle
from highorbit.gothic.helm import distances, speed
from highorbit.gothic.pieces import Ship
from highorbit.gothic.terrain.features import chart

_BERTH: Final = 0.5
_LOOK_AHEAD: Final = 40.0


def would_stall(view: Battle, ship: Ship) -> bool:
    return len(chart(view).clouds) > 0 and speed(view, ship) > 0.0 and distances(view, ship, 0.0)[1] <= TOLERANCE


def is_becalmed(view: Battle, ship: Ship) -> bool:
    return would_stall(view, ship) and any(cloud.touches(ship.x, ship.y, ship.radius) for cloud in chart(view).clouds)


def way_round(view: Battle, ship: Ship, x: float, y: float) -> tuple[float, float]:
    """A point as far off as (x, y), on the nearest bearing to it that is clear of clouds."""
    distance, straight = length(x - ship.x, y - ship.y), heading_of(x - ship.x, y - ship.y)
    ahead, radius = min(distance, _LOOK_AHEAD), ship.radius + _BERTH
    for index in range(24):
        ux, uy = direction(straight + 15.0 * ((index + 1) // 2) * (1.0 if index % 2 else -1.0))
        if all(cloud.reached(ship.x, ship.y, ux, uy, ahead, radius) >= NEVER for cloud in chart(view).clouds):
            return ship.x + ux * distance, ship.y + uy * distance
    return x, y


def stall_risk(view: Battle, ghost: Ship) -> float:
    """For a move that ends there. `way_round` needs its berth kept."""
    close = any(cloud.touches(ghost.x, ghost.y, ghost.radius + _BERTH) for cloud in chart(view).clouds)
    return 0.0 if not close or not would_stall(view, ghost) else 20.0 if is_becalmed(view, ghost) else 5.0
