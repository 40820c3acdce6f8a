"""A wrecked quadrant is an asteroid field, which turns with the fort and does not harm it."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE, within
from highorbit.core.schema.messages import Ban
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.chapters.battlefield import hazard_of
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.modules.star_fort.forts import RULE, forts
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.terrain.wedge import Wedge

# Above the number of any feature.
_FIRST_NUMBER: Final = 2000


def wrecked_quadrants(battle: Battle) -> list[Wedge]:
    wedges: list[Wedge] = []
    for index, fort in enumerate(forts(battle)):
        for place, quadrant in enumerate(fort.quadrants):
            if not quadrant.active:
                wedges.append(Wedge(_FIRST_NUMBER + 4 * index + place, quadrant))
    return wedges


def wreckage_in_the_way(battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
    """The fort's own ordnance leaves from its centre, clear of the wreckage."""
    met: list[Hazard] = []
    for wedge in wrecked_quadrants(battle) if track.length > TOLERANCE else []:
        if isinstance(piece, Ship) or not _at_centre(wedge, piece.x, piece.y):
            hazard = hazard_of(battle, piece, track, wedge)
            if hazard is not None:
                met.append(hazard)
    return met


def why_no_line_past(battle: Battle, ship: Ship, x: float, y: float) -> Ban | None:
    """Fire at the fort goes into whichever quadrant is in the way, and the basilica fires over them all."""
    for wedge in wrecked_quadrants(battle):
        exempt = _at_centre(wedge, ship.x, ship.y) or _at_centre(wedge, x, y)
        if not exempt and wedge.crossed(ship.x, ship.y, x, y) < NEVER:
            return Ban(RULE, "The wreckage of a quadrant blocks the line of fire.")
    return None


def _at_centre(wedge: Wedge, x: float, y: float) -> bool:
    return within(wedge.x - x, wedge.y - y, 0.0)
