"""Which ships' bases touch, in a battle that is played in place. It is right even in the middle of a command."""

from math import floor
from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.core.geometry import TOLERANCE, within
from highorbit.gothic.pieces import Piece, Ship

_SQUARE: Final = 8.0


def square_key(column: int, row: int) -> int:
    # Squares that share a key only make the search longer.
    return column * 1021 + row


@mypyc_attr(acyclic=True)
class _Base:
    """Where the ship at that `place` in `battle.ships` last was, and the ships that touch it if they are known."""

    def __init__(self, place: int, ship: Ship) -> None:
        self.place = place
        self.ship = ship
        self.x = ship.x
        self.y = ship.y
        self.radius = ship.radius
        self.touching: list[Ship] | None = None

    def key(self) -> int:
        return square_key(floor(self.x / _SQUARE), floor(self.y / _SQUARE))


class Neighbours:
    """Each ship signs its `wake` when it is placed, so no rule need report a move."""

    def __init__(self, ships: list[Ship]) -> None:
        self._wake: list[str] = []
        self._bases: dict[str, _Base] = {}
        self._squares: dict[int, list[_Base]] = {}
        self._widest = 0.0
        for place, ship in enumerate(ships):
            ship.wake = self._wake
            base = self._bases[ship.id] = _Base(place, ship)
            self._squares.setdefault(base.key(), []).append(base)
            self._widest = max(self._widest, ship.radius)

    def touching(self, piece: Piece) -> list[Ship]:
        """In the battle's order, whatever has become of them, and with the piece itself. It must not be changed."""
        if self._wake:
            for id in self._wake:
                self._follow(self._bases[id])
            self._wake.clear()
        base = self._bases.get(piece.id)
        if base is not None and _lies_on(piece, base):
            return self._touching(base)
        return [each.ship for each in self._search(piece.x, piece.y, piece.radius)]

    def _touching(self, base: _Base) -> list[Ship]:
        ships = base.touching
        if ships is None:
            ships = base.touching = [each.ship for each in self._search(base.x, base.y, base.radius)]
        return ships

    def _follow(self, base: _Base) -> None:
        ship = base.ship
        if _lies_on(ship, base):
            return
        for left in self._touching(base):
            other = self._bases[left.id]
            if other.touching is not None:
                other.touching = [each for each in other.touching if each is not ship]
        self._squares[base.key()].remove(base)
        base.x, base.y = ship.x, ship.y
        self._squares.setdefault(base.key(), []).append(base)
        met = self._search(base.x, base.y, base.radius)
        for other in met:
            other.touching = None
        base.touching = [other.ship for other in met]

    def _search(self, x: float, y: float, radius: float) -> list[_Base]:
        met: list[_Base] = []
        reach = radius + self._widest + 2.0 * TOLERANCE
        low, high = floor((y - reach) / _SQUARE), floor((y + reach) / _SQUARE) + 1
        for column in range(floor((x - reach) / _SQUARE), floor((x + reach) / _SQUARE) + 1):
            for row in range(low, high):
                for base in self._squares.get(square_key(column, row), _NO_BASES):
                    if within(base.x - x, base.y - y, radius + base.radius):
                        place = len(met)
                        while place and met[place - 1].place > base.place:
                            place -= 1
                        met.insert(place, base)
        return met


def _lies_on(piece: Piece, base: _Base) -> bool:
    return piece.x == base.x and piece.y == base.y and piece.radius == base.radius


_NO_BASES: Final[list[_Base]] = []
