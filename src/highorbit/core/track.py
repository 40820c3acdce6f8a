"""The line that a piece sweeps as it moves: straight legs joined by turns on the spot."""

from mypy_extensions import mypyc_attr

from highorbit.core.geometry import NEVER, TOLERANCE, direction, first_contact, normal


@mypyc_attr(acyclic=True)
class Leg:
    def __init__(self, x: float, y: float, heading: float, start: float, length: float) -> None:
        self.x = x
        self.y = y
        self.heading = heading
        self.ux, self.uy = direction(heading)
        self.start = start
        self.length = length


@mypyc_attr(acyclic=True)
class Track:
    """Distances are measured along the track from its start."""

    def __init__(self, x: float, y: float, heading: float) -> None:
        self.legs = [Leg(x, y, heading, 0.0, 0.0)]
        self.length = 0.0

    def ahead(self, distance: float) -> None:
        self.legs[-1].length += distance
        self.length += distance

    def turn(self, degrees: float) -> None:
        x, y, heading = self.end()
        self.legs.append(Leg(x, y, normal(heading + degrees), self.length, 0.0))

    def end(self) -> tuple[float, float, float]:
        return self.pose(self.length)

    def pose(self, distance: float) -> tuple[float, float, float]:
        """The position and heading after that distance, with any turn made there."""
        leg = self.legs[0]
        for later in self.legs:
            if later.start <= distance:
                leg = later
        along = distance - leg.start
        return leg.x + leg.ux * along, leg.y + leg.uy * along, leg.heading

    def points(self, start: float, end: float) -> list[tuple[float, float]]:
        corners = [leg.start for leg in self.legs if start < leg.start < end]
        poses = [self.pose(distance) for distance in [start, *corners, end]]
        return [(pose[0], pose[1]) for pose in poses]

    def contact(self, x: float, y: float, reach: float) -> float:
        """Where the track first comes within `reach` of a point, or NEVER."""
        for leg in self.legs:
            along = first_contact(x - leg.x, y - leg.y, leg.ux, leg.uy, reach)
            if along <= leg.length + TOLERANCE:
                return leg.start + min(along, leg.length)
        return NEVER

    def bounds(self, margin: float) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of a box outside which nothing comes within `margin` of the track."""
        left, bottom, right, top = NEVER, NEVER, -NEVER, -NEVER
        for leg in self.legs:
            x, y = leg.x + leg.ux * leg.length, leg.y + leg.uy * leg.length
            left, right = min(left, min(leg.x, x)), max(right, max(leg.x, x))
            bottom, top = min(bottom, min(leg.y, y)), max(top, max(leg.y, y))
        margin += 4.0 * TOLERANCE
        return left - margin, bottom - margin, right + margin, top + margin

    def leaves(self, width: float, height: float, left: float = 0.0) -> float:
        """Where the track first leaves the table, or NEVER."""
        for leg in self.legs:
            along = min(_to_edge(leg.x - left, leg.ux, leg.length, width), _to_edge(leg.y, leg.uy, leg.length, height))
            if along < NEVER:
                return leg.start + along
        return NEVER


def straight(x: float, y: float, heading: float, distance: float) -> Track:
    track = Track(x, y, heading)
    track.ahead(distance)
    return track


def _to_edge(start: float, rate: float, distance: float, size: float) -> float:
    end = start + rate * distance
    if -TOLERANCE <= end <= size + TOLERANCE:
        return NEVER
    return 0.0 if rate == 0.0 else max(0.0, ((0.0 if end < 0.0 else size) - start) / rate)
