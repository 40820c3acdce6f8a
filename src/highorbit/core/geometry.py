"""Centimetres from the bottom-left corner; headings in degrees clockwise from +y."""

from math import atan2, cos, sin, sqrt
from typing import Final

# The one tolerance, for centimetres and degrees alike. Things this close to touching touch.
TOLERANCE: Final = 0.005
NEVER: Final = 1e9
_RADIAN: Final = 0.017453292519943295
# Adding and removing this rounds to a whole number.
_WHOLE: Final = 6755399441055744.0


def direction(heading: float) -> tuple[float, float]:
    """The unit vector along a heading, rounded so that platforms' last digits cannot change a game."""
    return tidy(sin(heading * _RADIAN)), tidy(cos(heading * _RADIAN))


def tidy(value: float) -> float:
    # Adding and removing a large constant rounds to a multiple of 2**-40 without leaving the float unit.
    return (value + 6144.0) - 6144.0


def tenths(value: float) -> float:
    """The same as `round(value, 1)`, which goes by way of the decimal digits and so is slow."""
    if not 0.1 < abs(value) < NEVER / 1e3:
        return round(value, 1)
    whole = (value * 10.0 + _WHOLE) - _WHOLE
    return whole / 10.0 if abs(value * 10.0 - whole) < 0.499 else round(value, 1)


def heading_of(dx: float, dy: float) -> float:
    return normal(tidy(atan2(dx, dy) / _RADIAN))


def normal(heading: float) -> float:
    """The same heading from 0 up to 360."""
    if 0.0 <= heading < 360.0:
        return heading
    return heading % 360.0 % 360.0


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one heading to another; positive is to starboard."""
    return normal(end - start + 180.0) - 180.0


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def length(dx: float, dy: float) -> float:
    return sqrt(dx * dx + dy * dy)


def within(dx: float, dy: float, reach: float) -> bool:
    return dx * dx + dy * dy <= (reach + TOLERANCE) * (reach + TOLERANCE)


def overlaps(dx: float, dy: float, reach: float) -> bool:
    """Closer than `reach` by more than a mere touch."""
    return dx * dx + dy * dy < (reach - TOLERANCE) * (reach - TOLERANCE)


def first_contact(dx: float, dy: float, ux: float, uy: float, reach: float) -> float:
    """How far a point travels along the unit vector `u` before it is within `reach` of the offset `d`, or NEVER."""
    if within(dx, dy, reach):
        return 0.0
    along = dx * ux + dy * uy
    aside = abs(dx * uy - dy * ux)
    if along <= 0.0 or aside > reach + TOLERANCE:
        return NEVER
    return along if aside >= reach else along - sqrt(reach * reach - aside * aside)


def crosses(dx: float, dy: float, ex: float, ey: float, radius: float) -> bool:
    """Whether the line from the origin to `e` passes over the circle at `d`."""
    span = ex * ex + ey * ey
    part = clamp((dx * ex + dy * ey) / span, 0.0, 1.0) if span > 0.0 else 0.0
    return overlaps(dx - ex * part, dy - ey * part, radius)
