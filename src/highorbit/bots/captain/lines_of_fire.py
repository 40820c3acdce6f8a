"""Tells whether new blast markers may have given a column shift to fire that had none."""

from mypy_extensions import mypyc_attr

from highorbit.core.geometry import crosses, within
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import BLAST_RADIUS, BlastMarker, Piece, Ship
from highorbit.gothic.sights import Sights


@mypyc_attr(acyclic=True)
class _End:
    def __init__(self, piece: Piece) -> None:
        self.ship = piece.id if isinstance(piece, Ship) else ""
        self.x = piece.x
        self.y = piece.y
        self.radius = piece.radius

    def is_fouled(self, view: Battle, marker: BlastMarker) -> bool:
        if not within(marker.x - self.x, marker.y - self.y, self.radius + blast.REACH):
            return False
        return not self.ship or blast.in_contact(view, view.ship(self.ship)) > 0


@mypyc_attr(acyclic=True)
class Lines:
    """Those from a ship to a target and its squadron that have no shift for blast markers."""

    def __init__(self, sights: Sights, ship: Ship, group: list[Piece]) -> None:
        self._start = _End(ship)
        ends = [
            _End(line.aim)
            for line in sights.lines(ship, group)
            if line.range < ship.profile.reach + 1.0 and not sights.is_fouled(line)
        ]
        self._ends = tuple(ends)
        self._blasts = len(sights.battle.blast_markers)

    def may_shift(self) -> bool:
        return len(self._ends) > 0

    def are_clear(self, view: Battle) -> bool:
        """The view's blast markers must begin with all those seen before."""
        start, markers = self._start, view.blast_markers
        for index in range(self._blasts, len(markers)):
            new = markers[index]
            if start.is_fouled(view, new):
                return False
            x, y = new.x - start.x, new.y - start.y
            for end in self._ends:
                if crosses(x, y, end.x - start.x, end.y - start.y, BLAST_RADIUS) or end.is_fouled(view, new):
                    return False
        self._blasts = len(markers)
        return True


# By the ship that fires and the first of the target's squadron, for one decision.
DrawnLines = dict[tuple[Ship, Piece], Lines]


def lines_of(sights: Sights, ship: Ship, target: Piece, drawn: DrawnLines) -> Lines:
    group = sights.group(target)
    key = (ship, group[0])
    lines = drawn.get(key)
    if lines is None:
        lines = drawn[key] = Lines(sights, ship, group)
    return lines
