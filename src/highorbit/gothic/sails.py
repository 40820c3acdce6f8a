"""The sun's bearing, and the speed that it gives a ship with sails."""

from typing import Final

from highorbit.core.geometry import TOLERANCE, direction, turn_between
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import FRONT, LEFT, REAR, RIGHT

# Where the sun lies from the ship, in the order of a data sheet's speeds.
POINTS_OF_SAIL: Final = ["ahead", "astern", "abeam"]
_ARCS: Final = [FRONT, REAR, LEFT | RIGHT]
_BEARINGS: Final = {"north": 0.0, "east": 90.0, "south": 180.0, "west": 270.0}


def sun_bearing(battle: Battle) -> float:
    """North, in a position that names no sunward edge."""
    return _BEARINGS[battle.terrain.sunward or "north"]


def point_of_sail(battle: Battle, ship: Ship) -> int:
    """Which of its speeds applies on its heading. On the line between two arcs it takes the faster."""
    ux, uy = direction(sun_bearing(battle))
    arcs = ship.arcs_to(ship.x + ux, ship.y + uy)
    return max([index for index in range(3) if arcs & _ARCS[index]], key=lambda index: ship.profile.sails[index])


def tacks(battle: Battle, ship: Ship, limit: float) -> list[float]:
    """The turns, within the limit, that put the sun on the line between two arcs."""
    turns = [turn_between(ship.heading, sun_bearing(battle) + off) for off in (45.0, -45.0, 135.0, -135.0)]
    return [turn for turn in turns if abs(turn) <= limit + TOLERANCE]


def turned(ship: Ship, degrees: float) -> Ship:
    """A stand-in for the ship after a turn on the spot."""
    ghost = ship.copy()
    ghost.place(ship.x, ship.y, ship.heading + degrees)
    return ghost
