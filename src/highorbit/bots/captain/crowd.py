"""The ships on a stretch of the table, by squares, so that a place can be tried against only those near it."""

from typing import Final

from highorbit.core.geometry import clamp, within
from highorbit.gothic.pieces import Ship

_SQUARE: Final = 6.0
_EMPTY: Final[list[Ship]] = []


class Crowd:
    """Each square lists the bases that come within `reach` of it."""

    def __init__(self, left: float, bottom: float, right: float, top: float, reach: float) -> None:
        self._left = left
        self._bottom = bottom
        self._right = right
        self._top = top
        self._reach = reach + 0.1
        self._rows = int((top - bottom) / _SQUARE) + 1
        self._squares = [_EMPTY] * ((int((right - left) / _SQUARE) + 1) * self._rows)

    def add(self, ships: list[Ship]) -> None:
        for ship in ships:
            x, y, reach = ship.x, ship.y, ship.radius + self._reach
            inside = self._left - reach <= x <= self._right + reach and self._bottom - reach <= y <= self._top + reach
            if inside and ship.on_table:
                own = self._column(x) * self._rows + self._row(y)
                low, high = self._row(y - reach), self._row(y + reach) + 1
                for column in range(self._column(x - reach), self._column(x + reach) + 1):
                    for index in range(column * self._rows + low, column * self._rows + high):
                        if self._squares[index] is _EMPTY:
                            self._squares[index] = [ship]
                        else:
                            # The likeliest to be in the way come first.
                            self._squares[index].insert(0 if index == own else len(self._squares[index]), ship)

    def has_taken(self, x: float, y: float, radius: float, room: float) -> bool:
        """Whether a base there would have less than that room. The two together must be within `reach`."""
        for other in self._squares[self._column(x) * self._rows + self._row(y)]:
            if within(other.x - x, other.y - y, other.radius + radius + room):
                return True
        return False

    def _column(self, x: float) -> int:
        return int((clamp(x, self._left, self._right) - self._left) / _SQUARE)

    def _row(self, y: float) -> int:
        return int((clamp(y, self._bottom, self._top) - self._bottom) / _SQUARE)
