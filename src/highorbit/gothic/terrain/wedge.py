"""The quarter of a station's base that one quadrant covers."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE, clamp, length
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.terrain import Feature
from highorbit.gothic.terrain.region import Region

_DIAGONAL: Final = 0.5**0.5


class Wedge(Region):
    """As a region it is an asteroid field, which is what a wrecked quadrant becomes."""

    def __init__(self, number: int, quadrant: Ship) -> None:
        super().__init__(
            number, Feature("asteroid-field", quadrant.at, heading=quadrant.heading, radius=quadrant.radius)
        )
        self.name = "wrecked quadrant"

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        dx, dy = x - self.x, y - self.y
        along, aside = dx * self.ux + dy * self.uy, dx * self.uy - dy * self.ux
        if along >= abs(aside):
            return super().nearest(x, y)
        out = clamp((along + abs(aside)) * _DIAGONAL, 0.0, self.radius) * _DIAGONAL
        return self._point(out, out if aside > 0.0 else -out)

    def reached(self, x: float, y: float, ux: float, uy: float, limit: float, radius: float) -> float:
        if length(self.x - x, self.y - y) > limit + self.radius + radius + TOLERANCE:
            return NEVER
        # It is convex, so the base cannot touch it before it reaches the line that bounds it at its nearest point.
        along = 0.0
        while along <= limit + TOLERANCE:
            from_x, from_y = x + ux * along, y + uy * along
            near_x, near_y = self.nearest(from_x, from_y)
            gap = length(near_x - from_x, near_y - from_y)
            if gap <= radius + TOLERANCE:
                return min(along, limit)
            closing = ((near_x - from_x) * ux + (near_y - from_y) * uy) / gap
            if closing <= 0.0:
                break
            along += (gap - radius) / closing
        return NEVER
