"""The ships on a stretch of the table, by squares, so that a place can be tried against only those near it."""

from math import ceil, floor, sqrt
from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.core.geometry import clamp, within
from highorbit.gothic.pieces import Ship

ELBOW_ROOM: Final = 2.5
LEAST_ROOM: Final = 0.1
_SQUARE: Final = 6.0
_CELL: Final = 0.5
# More than from a cell's middle to its corner, with the rounding of a place to a millimetre.
_DOUBT: Final = 0.45
# With up to this many ships, most places are free.
_FEW: Final = 20


@mypyc_attr(acyclic=True)
class _Base:
    def __init__(self, place: int, ship: Ship) -> None:
        self.place = place
        self.x = ship.x
        self.y = ship.y
        self.radius = ship.radius


_EMPTY: Final[list[_Base]] = []


class Crowd:
    """For placing bases of one `radius`. It is kept from one unit to the next, as ships only join it."""

    def __init__(self, left: float, bottom: float, right: float, top: float, radius: float) -> None:
        self._left = left
        self._bottom = bottom
        self._right = right
        self._top = top
        self._radius = radius
        self._rows = int((top - bottom) / _SQUARE) + 1
        self._cell_rows = int((top - bottom) / _CELL) + 1
        self._bases: list[_Base] = []
        # The bases that could crowd a place in each square.
        self._squares: list[list[_Base]] = []
        # Whether each of the much smaller cells is wholly taken. It is empty until there are many ships.
        self._cells: list[bool] = []

    def catch_up(self, ships: list[Ship]) -> None:
        reach = self._radius + ELBOW_ROOM + 0.1
        left, bottom, right, top = self._left - reach, self._bottom - reach, self._right + reach, self._top + reach
        old, found = self._bases, 0
        bases: list[_Base] = []
        new: list[_Base] = []
        for place, ship in enumerate(ships):
            x, y, radius = ship.x, ship.y, ship.radius
            if left - radius <= x <= right + radius and bottom - radius <= y <= top + radius and ship.on_table:
                if found < len(old) and _is_as_it_was(old[found], place, ship):
                    bases.append(old[found])
                    found += 1
                else:
                    bases.append(_Base(place, ship))
                    new.append(bases[-1])
        self._bases = bases
        if found < len(old) or not self._squares:
            self._squares, self._cells, new = [_EMPTY] * ((self._column(self._right) + 1) * self._rows), [], bases
        for base in new:
            self._add(base, base.radius + reach)
        if len(bases) > _FEW and not self._cells:
            self._cells, new = [False] * ((int((self._right - self._left) / _CELL) + 1) * self._cell_rows), bases
        for base in new if self._cells else []:
            self._fill(base)

    def has_taken(self, x: float, y: float, room: float) -> bool:
        """Whether a base there would have less than that room, which is no more than elbow room."""
        for other in self._squares[self._column(x) * self._rows + self._row(y)]:
            if within(other.x - x, other.y - y, other.radius + self._radius + room):
                return True
        return False

    def is_packed(self, x: float, y: float) -> bool:
        """A quicker test for the least room, near that place. It is never wrong when it says yes."""
        if not self._cells:
            return False
        column = int((clamp(x, self._left, self._right) - self._left) / _CELL)
        return self._cells[column * self._cell_rows + int((clamp(y, self._bottom, self._top) - self._bottom) / _CELL)]

    def _add(self, base: _Base, reach: float) -> None:
        low, high = self._row(base.y - reach), self._row(base.y + reach) + 1
        for column in range(self._column(base.x - reach), self._column(base.x + reach) + 1):
            for index in range(column * self._rows + low, column * self._rows + high):
                if self._squares[index] is _EMPTY:
                    self._squares[index] = [base]
                else:
                    self._squares[index].append(base)

    def _fill(self, base: _Base) -> None:
        # In cells, from the middle of the first.
        x, y = (base.x - self._left) / _CELL - 0.5, (base.y - self._bottom) / _CELL - 0.5
        reach, rows = (base.radius + self._radius + LEAST_ROOM - _DOUBT) / _CELL, self._cell_rows
        for column in range(max(0, ceil(x - reach)), min(len(self._cells) // rows, floor(x + reach) + 1)):
            half = sqrt(max(0.0, reach * reach - (column - x) * (column - x)))
            for row in range(max(0, ceil(y - half)), min(rows, floor(y + half) + 1)):
                self._cells[column * rows + row] = True

    def _column(self, x: float) -> int:
        return int((clamp(x, self._left, self._right) - self._left) / _SQUARE)

    def _row(self, y: float) -> int:
        return int((clamp(y, self._bottom, self._top) - self._bottom) / _SQUARE)


# By the bounds of the stretch and the radius.
Crowds = dict[tuple[float, float, float, float, float], Crowd]


def _is_as_it_was(base: _Base, place: int, ship: Ship) -> bool:
    return base.place == place and base.x == ship.x and base.y == ship.y and base.radius == ship.radius
