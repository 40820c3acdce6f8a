"""What one shot would do. Nothing here holds a piece of the view, so all of it can be kept."""

from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.core.geometry import NEVER, crosses, within
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import BLAST_SHIFT
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import BLAST_RADIUS, BlastMarker, Piece, Ship
from highorbit.gothic.profile import LARGE_BASE, QUADRANTS
from highorbit.gothic.schema.shooting import FireOption
from highorbit.gothic.sights import Sights
from highorbit.gothic.volleys import Volley, volleys

# A blast marker counts for a ship if it touches a base that overlaps the ship's.
_BLAST_REACH: Final = 2.0 * LARGE_BASE + BLAST_RADIUS


@mypyc_attr(acyclic=True)
class Unit:
    """A ship, or a squadron in formation. `able` are those that might shoot when its shots were weighed."""

    def __init__(self, ships: list[Ship]) -> None:
        self.ids = [ship.id for ship in ships]
        self.able = self.ids
        self.side = ships[0].side
        # The options that it was last offered, and the place among them of the first for each target.
        self.options: list[FireOption] = []
        self.targets: dict[str, int] = {}
        gunnery = total = 0
        for ship in ships:
            for gun in ship.profile.guns:
                kind = gun.gun_kind
                assert kind is not None
                total += gun.strength * kind.worth
                gunnery += gun.strength * kind.worth if kind.gunnery else 0
        self.battery_share = gunnery / max(1, total)


@mypyc_attr(acyclic=True)
class _End:
    """One end of a line of fire."""

    def __init__(self, piece: Piece) -> None:
        self.ship = piece.id if isinstance(piece, Ship) else ""
        self.x = piece.x
        self.y = piece.y
        self.radius = piece.radius

    def is_fouled(self, view: Battle, marker: BlastMarker) -> bool:
        if not within(marker.x - self.x, marker.y - self.y, self.radius + _BLAST_REACH):
            return False
        return not self.ship or blast.in_contact(view, view.ship(self.ship)) > 0


@mypyc_attr(acyclic=True)
class Shot:
    """`victim`, or that `quadrant` of it, would be hit first, and `spare` others in its squadron could be.

    `marker` is the target's id, if that is ordnance.
    """

    def __init__(self, sights: Sights, target: Piece) -> None:
        fired: list[Volley] = volleys(sights, sights.bearing(target))
        victim = fired[0].victims[0].piece
        self.hits: float = sum([volley.expected_hits() * _unsaved(volley) for volley in fired], 0.0)
        self.victim = victim.id
        self.quadrant = QUADRANTS.index(victim.quadrant) if isinstance(victim, Ship) and victim.quadrant else -1
        self.spare = len(fired[0].victims) - 1
        self.shielded = not all(volley.gun.ignores_shields for volley in fired)
        # For `guns`: the most that it can be worth at a ship, if that has been worked out.
        self.ceiling = NEVER
        self.marker = "" if isinstance(target, Ship) else target.id
        self._target = _End(target)
        self._blasts = len(sights.battle.blast_markers)
        self._lines = _clear_lines(sights, target, fired)

    def stands(self, view: Battle, markers: dict[str, Marker]) -> bool:
        """Whether it is unchanged by any new blast markers, and by its target if that is one of the `markers`."""
        if self.marker:
            was, marker = self._target, markers[self.marker]
            if marker.x != was.x or marker.y != was.y or marker.radius != was.radius:
                return False
        for index in range(self._blasts, len(view.blast_markers)):
            new = view.blast_markers[index]
            for start, end in self._lines:
                if (
                    crosses(new.x - start.x, new.y - start.y, end.x - start.x, end.y - start.y, BLAST_RADIUS)
                    or start.is_fouled(view, new)
                    or end.is_fouled(view, new)
                ):
                    return False
        self._blasts = len(view.blast_markers)
        return True


def _unsaved(volley: Volley) -> float:
    victim = volley.victims[0].piece
    return pierce_chance(victim) if volley.gun.deflectable and isinstance(victim, Ship) else 1.0


def _clear_lines(sights: Sights, target: Piece, fired: list[Volley]) -> list[tuple[_End, _End]]:
    """Those that a blast marker could yet give a column shift."""
    lines: list[tuple[_End, _End]] = []
    for volley in fired:
        for ship in volley.ships if volley.gun.gunnery else []:
            for piece in sights.group(target):
                if ship.range_to(piece) < ship.profile.reach + 1.0 and BLAST_SHIFT not in sights.shifts(ship, piece):
                    lines.append((_End(ship), _End(piece)))
    return lines
