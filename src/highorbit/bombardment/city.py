"""The shape of the city: square sections, side on to the table's edges."""

from typing import Final

from highorbit.bombardment.figures import CITY
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.siege import Siege
from highorbit.core.geometry import TOLERANCE, length

HALF: Final = CITY.side / 2


def gap(section: Piece, x: float, y: float) -> float:
    """From a point to the nearest part of a section."""
    return length(max(0.0, abs(x - section.x) - HALF), max(0.0, abs(y - section.y) - HALF))


def overlapping(one: Piece, other: Piece) -> bool:
    return max(abs(one.x - other.x), abs(one.y - other.y)) < CITY.side - TOLERANCE


def connected(one: Piece, other: Piece) -> bool:
    """They share some length of a side. Corners do not count."""
    dx, dy = abs(one.x - other.x), abs(one.y - other.y)
    return abs(max(dx, dy) - CITY.side) <= TOLERANCE and min(dx, dy) < CITY.side - TOLERANCE


def section_at(siege: Siege, x: float, y: float) -> Piece | None:
    for section in siege.sections():
        if gap(section, x, y) <= TOLERANCE:
            return section
    return None


def passes_over(section: Piece, start: tuple[float, float], end: tuple[float, float]) -> bool:
    """Whether a straight flight touches the square."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    across = abs((section.x - start[0]) * dy - (section.y - start[1]) * dx)
    reach = HALF + TOLERANCE
    return (
        across <= reach * (abs(dx) + abs(dy))
        and abs(section.x - start[0] - dx / 2) <= reach + abs(dx) / 2
        and abs(section.y - start[1] - dy / 2) <= reach + abs(dy) / 2
    )


def city_centre(siege: Siege) -> tuple[float, float]:
    sections = siege.sections()
    if not sections:
        return siege.theatre.width / 2, siege.theatre.height / 2
    x = y = 0.0
    for section in sections:
        x, y = x + section.x, y + section.y
    return x / len(sections), y / len(sections)
