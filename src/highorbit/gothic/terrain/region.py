"""The ground that a feature covers, in the form that the rules read fastest."""

from math import sqrt
from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE, clamp, direction, first_contact, length
from highorbit.core.track import Track
from highorbit.gothic.schema.terrain import BattlefieldData, Feature
from highorbit.gothic.tables import read_data

BATTLEFIELD: Final = read_data("battlefield.toml", BattlefieldData)

CLOUD: Final = "gas-cloud"
ASTEROIDS: Final = "asteroid-field"
RIFT: Final = "warp-rift"
PLANET: Final = "planet"
MOON: Final = "moon"
_NAMES: Final = {CLOUD: "gas cloud", ASTEROIDS: "asteroid field", RIFT: "warp rift", PLANET: "planet", MOON: "moon"}


class Region:
    """A band, a disc or a ring. `radius` encloses all of it, and `well` is a gravity well's depth from the edge.

    A minefield is an asteroid field that has a `side`.
    """

    def __init__(self, number: int, feature: Feature) -> None:
        self.number = number
        self.side: str = feature.side
        self.kind: str = ASTEROIDS if self.side else feature.kind
        self.size: str = feature.size
        self.name = "minefield" if self.side else _NAMES[self.kind]
        self.x = float(feature.at[0])
        self.y = float(feature.at[1])
        self.ux, self.uy = direction(feature.heading)
        self.half_length: float = feature.length / 2
        self.half_width: float = feature.width / 2
        self.band = self.half_length > 0.0
        self.radius = length(self.half_length, self.half_width) if self.band else float(feature.radius)
        self.inner = float(feature.inner)
        self.solid = self.kind in (PLANET, MOON)
        self.well = 0.0
        self.pull = 0.0
        if self.solid:
            body = BATTLEFIELD.bodies[self.size or MOON]
            self.radius = self.radius or body.diameter / 2
            self.well = body.well
            self.pull = body.pull

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        """Its nearest point to (x, y), which is that point itself if it is inside."""
        dx, dy = x - self.x, y - self.y
        if self.band:
            along = clamp(dx * self.ux + dy * self.uy, -self.half_length, self.half_length)
            aside = clamp(dx * self.uy - dy * self.ux, -self.half_width, self.half_width)
            return self._point(along, aside)
        distance = length(dx, dy)
        if distance == 0.0:
            return self.x, self.y + self.inner
        scale = clamp(distance, self.inner, self.radius) / distance
        return self.x + dx * scale, self.y + dy * scale

    def gap(self, x: float, y: float) -> float:
        near_x, near_y = self.nearest(x, y)
        return length(near_x - x, near_y - y)

    def touches(self, x: float, y: float, radius: float = 0.0) -> bool:
        """Whether a base of that radius is in contact with it; with none, whether a stem is inside."""
        dx, dy, most = x - self.x, y - self.y, self.radius + radius + TOLERANCE
        return dx * dx + dy * dy <= most * most and self.gap(x, y) <= radius + TOLERANCE

    def corners(self) -> list[tuple[float, float]]:
        along, aside = self.half_length, self.half_width
        return [
            self._point(along, aside),
            self._point(along, -aside),
            self._point(-along, -aside),
            self._point(-along, aside),
        ]

    def contact(self, track: Track, radius: float) -> float:
        """Where a base of that radius first touches it along the track, or NEVER."""
        for leg in track.legs:
            along = self.reached(leg.x, leg.y, leg.ux, leg.uy, leg.length, radius)
            if along < NEVER:
                return leg.start + along
        return NEVER

    def edge_contact(self, track: Track, radius: float) -> float:
        """Where a base first touches a disc's edge, from outside or from within, or NEVER."""
        for leg in track.legs:
            dx, dy = self.x - leg.x, self.y - leg.y
            if length(dx, dy) < self.radius - radius:
                along = _way_out(dx, dy, leg.ux, leg.uy, self.radius - radius)
            else:
                along = first_contact(dx, dy, leg.ux, leg.uy, self.radius + radius)
            if along <= leg.length + TOLERANCE:
                return leg.start + min(along, leg.length)
        return NEVER

    def crossed(self, x: float, y: float, to_x: float, to_y: float) -> float:
        """How far the line from one point to another runs before it meets the region, or NEVER."""
        span = length(to_x - x, to_y - y)
        if span == 0.0:
            return 0.0 if self.touches(x, y) else NEVER
        return self.reached(x, y, (to_x - x) / span, (to_y - y) / span, span, 0.0)

    def reached(self, x: float, y: float, ux: float, uy: float, limit: float, radius: float) -> float:
        """How far a base travels along a unit vector before it touches, or NEVER if that is beyond `limit`."""
        dx, dy = self.x - x, self.y - y
        along = first_contact(dx, dy, ux, uy, self.radius + radius)
        if along > limit + TOLERANCE:
            return NEVER
        if self.touches(x, y, radius):
            return 0.0
        if self.band:
            along = self._band_reached(x, y, ux, uy, radius)
        elif along == 0.0:
            along = _way_out(dx, dy, ux, uy, self.inner - radius)
        return min(along, limit) if along <= limit + TOLERANCE else NEVER

    def _band_reached(self, x: float, y: float, ux: float, uy: float, radius: float) -> float:
        # A base touches the band when its stem is in the band grown by its radius: two boxes and four round corners.
        dx, dy = x - self.x, y - self.y
        along, aside = dx * self.ux + dy * self.uy, dx * self.uy - dy * self.ux
        rate, drift = ux * self.ux + uy * self.uy, ux * self.uy - uy * self.ux
        first = _into_box(along, aside, rate, drift, self.half_length + radius, self.half_width)
        if radius > 0.0:
            first = min(first, _into_box(along, aside, rate, drift, self.half_length, self.half_width + radius))
            for corner_x, corner_y in self.corners():
                first = min(first, first_contact(corner_x - x, corner_y - y, ux, uy, radius))
        return first

    def _point(self, along: float, aside: float) -> tuple[float, float]:
        return self.x + self.ux * along + self.uy * aside, self.y + self.uy * along - self.ux * aside


def _way_out(dx: float, dy: float, ux: float, uy: float, radius: float) -> float:
    """How far a point inside the circle at the offset `d` travels to its edge."""
    aside = dx * uy - dy * ux
    return max(0.0, dx * ux + dy * uy + sqrt(max(0.0, radius * radius - aside * aside)))


def _into_box(x: float, y: float, ux: float, uy: float, half_x: float, half_y: float) -> float:
    enters_x, leaves_x = _between(x, ux, half_x)
    enters_y, leaves_y = _between(y, uy, half_y)
    enters = max(0.0, max(enters_x, enters_y))
    return enters if enters <= min(leaves_x, leaves_y) else NEVER


def _between(start: float, rate: float, half: float) -> tuple[float, float]:
    if rate == 0.0:
        return (-NEVER, NEVER) if abs(start) <= half + TOLERANCE else (NEVER, -NEVER)
    first, second = (-half - start) / rate, (half - start) / rate
    return min(first, second), max(first, second)
