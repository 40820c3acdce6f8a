"""The ships on the table by place, for trying many points while none of them moves."""

from math import floor
from typing import Final

from highorbit.core.geometry import TOLERANCE, within
from highorbit.gothic.battle import Battle
from highorbit.gothic.neighbours import square_key
from highorbit.gothic.pieces import Ship

_SQUARE: Final = 10.0
# Up to this many are quicker to look through than to sort into squares.
_FEW: Final = 24


class Crowd:
    def __init__(self, battle: Battle) -> None:
        self._ships = [ship for ship in battle.ships if ship.on_table]
        self._squares: dict[int, list[Ship]] = {}
        self._widest = 0.0
        if len(self._ships) > _FEW:
            for ship in self._ships:
                self._widest = max(self._widest, ship.radius)
                self._squares.setdefault(square_key(floor(ship.x / _SQUARE), floor(ship.y / _SQUARE)), []).append(ship)

    def jostles(self, ship: Ship, x: float, y: float, room: float) -> bool:
        """Whether another's base would be within `room` of the ship's, if it were there."""
        if not self._squares:
            return _jostles(self._ships, ship, x, y, room)
        reach = self._widest + ship.radius + room + 2 * TOLERANCE
        for column in range(floor((x - reach) / _SQUARE), floor((x + reach) / _SQUARE) + 1):
            for row in range(floor((y - reach) / _SQUARE), floor((y + reach) / _SQUARE) + 1):
                others = self._squares.get(square_key(column, row))
                if others is not None and _jostles(others, ship, x, y, room):
                    return True
        return False


def _jostles(others: list[Ship], ship: Ship, x: float, y: float, room: float) -> bool:
    return any(
        within(other.x - x, other.y - y, other.radius + ship.radius + room) and other is not ship for other in others
    )
