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
    """Where the ship at that `place` in `battle.ships` last was."""

    def __init__(self, place: int, ship: Ship) -> None:
        self.place = place
        self.ship = ship
        self.x = ship.x
        self.y = ship.y
        self.radius = ship.radius

    def key(self) -> int:
        return square_key(floor(self.x / _SQUARE), floor(self.y / _SQUARE))


class Neighbours:
    """Each ship signs its `wake` when it is placed, so no rule need report a move."""

    def __init__(self, ships: list[Ship]) -> None:
        self._wake: list[str] = []
        self._bases: dict[str, _Base] = {}
        self._squares: dict[int, list[_Base]] = {}
        # Since the last move.
        self._found: dict[Piece, list[Ship]] = {}
        self._widest = 0.0
        for place, ship in enumerate(ships):
            ship.wake = self._wake
            base = self._bases[ship.id] = _Base(place, ship)
            self._squares.setdefault(base.key(), []).append(base)
            self._widest = max(self._widest, ship.radius)

    def touching(self, piece: Piece) -> list[Ship]:
        """In the battle's order, whatever has become of them, and with the piece itself. It must not be changed."""
        if self._wake:
            self._catch_up()
        ships = self._found.get(piece)
        if ships is None:
            ships = self._search(piece.x, piece.y, piece.radius)
            # Any other piece may move unnoticed.
            if isinstance(piece, Ship) and piece.wake is self._wake:
                self._found[piece] = ships
        return ships

    def _catch_up(self) -> None:
        for id in self._wake:
            base = self._bases[id]
            before = base.key()
            base.x, base.y = base.ship.x, base.ship.y
            if base.key() != before:
                self._squares[before].remove(base)
                self._squares.setdefault(base.key(), []).append(base)
        self._wake.clear()
        self._found.clear()

    def _search(self, x: float, y: float, radius: float) -> list[Ship]:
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
        return [base.ship for base in met]


_NO_BASES: Final[list[_Base]] = []
