"""A battle's ships by side, squadron, special rule and place, and its blast markers by place, to search few."""

from math import floor
from typing import Final

from highorbit.gothic.neighbours import Neighbours, square_key
from highorbit.gothic.pieces import BLAST_RADIUS, BlastMarker, Ship
from highorbit.gothic.profile import LARGE_BASE

_SQUARE: Final = 10.0
_NO_SHIPS: Final[list[Ship]] = []
_NO_MARKERS: Final[list[BlastMarker]] = []
# Farther than from a ship's stem to a marker that touches a base which overlaps its own.
_REACH: Final = 3.0 * LARGE_BASE + BLAST_RADIUS + 0.1


class BlastSquares:
    """For each square of the table, the markers within reach of it. It notices markers that are added."""

    def __init__(self) -> None:
        self._markers: list[BlastMarker] = []
        self._count = 0
        self._squares: dict[int, list[BlastMarker]] = {}

    def around(self, markers: list[BlastMarker], x: float, y: float, adopt: bool) -> list[BlastMarker]:
        """Those that may be in reach of a point. Given a new list, it returns it whole unless told to `adopt` it."""
        if markers is not self._markers:
            if not adopt:
                return markers
            self._markers, self._count, self._squares = markers, 0, {}
        while self._count < len(markers):
            self._add(markers[self._count])
            self._count += 1
        return self._squares.get(_key_at(x, y), _NO_MARKERS)

    def _add(self, marker: BlastMarker) -> None:
        x, y = marker.x, marker.y
        for column in range(floor((x - _REACH) / _SQUARE), floor((x + _REACH) / _SQUARE) + 1):
            for row in range(floor((y - _REACH) / _SQUARE), floor((y + _REACH) / _SQUARE) + 1):
                self._squares.setdefault(square_key(column, row), []).append(marker)


class ShipSquares:
    """The ships by the square that holds the stem. It must be told of each that has `moved`."""

    def __init__(self, ships: list[Ship]) -> None:
        self._squares: dict[int, list[Ship]] = {}
        for ship in ships:
            self._squares.setdefault(_key_at(ship.x, ship.y), []).append(ship)

    def moved(self, ship: Ship, from_x: float, from_y: float) -> None:
        before, after = _key_at(from_x, from_y), _key_at(ship.x, ship.y)
        if before != after:
            self._squares[before].remove(ship)
            self._squares.setdefault(after, []).append(ship)

    def around(self, x: float, y: float, reach: float) -> list[Ship]:
        """At least those whose stems are that near."""
        ships: list[Ship] = []
        for column in range(floor((x - reach) / _SQUARE), floor((x + reach) / _SQUARE) + 1):
            for row in range(floor((y - reach) / _SQUARE), floor((y + reach) / _SQUARE) + 1):
                ships.extend(self._squares.get(square_key(column, row), _NO_SHIPS))
        return ships


class Register:
    """It notices a ship that is added and a list that is replaced. Any other regrouping must `forget` it."""

    def __init__(self) -> None:
        self.sides: dict[str, list[Ship]] = {}
        self.squadrons: dict[str, list[Ship]] = {}
        self.blasts = BlastSquares()
        # Copies of the ships, which the battle's own `Watch` has checked since the latest command began.
        self.likenesses: list[Ship] | None = None
        # The places of the ships that it has found changed, in turn. The list is replaced if it loses track.
        self.renewals: list[int] = []
        self.ids: set[str] = set()
        self._ships: list[Ship] = []
        self._neighbours: Neighbours | None = None
        self._bearers: dict[str, list[Ship]] = {}
        self._count = -1

    def read(self, ships: list[Ship]) -> None:
        if ships is self._ships and len(ships) == self._count:
            return
        self._ships, self._count, self.likenesses = ships, len(ships), None
        self._neighbours, self._bearers = None, {}
        self.sides, self.squadrons, self.ids = {}, by_squadron(ships), {ship.id for ship in ships}
        for ship in ships:
            self.sides.setdefault(ship.side, []).append(ship)

    @property
    def stems(self) -> ShipSquares:
        """For other programs. The engine asks its `neighbours`."""
        return ShipSquares(self._ships)

    def neighbours(self) -> Neighbours:
        neighbours = self._neighbours
        if neighbours is None:
            neighbours = self._neighbours = Neighbours(self._ships)
        return neighbours

    def bearers(self, special_rule: str) -> list[Ship]:
        bearers = self._bearers.get(special_rule)
        if bearers is None:
            bearers = self._bearers[special_rule] = [ship for ship in self._ships if ship.has(special_rule)]
        return bearers

    def forget(self) -> None:
        self._count = -1


def _key_at(x: float, y: float) -> int:
    return square_key(floor(x / _SQUARE), floor(y / _SQUARE))


def by_squadron(ships: list[Ship]) -> dict[str, list[Ship]]:
    """Two sides' squadrons of one name are listed together."""
    squadrons: dict[str, list[Ship]] = {}
    for ship in ships:
        if ship.squadron:
            squadrons.setdefault(ship.squadron, []).append(ship)
    return squadrons
