"""The tables that ships move on."""

from typing import Final

from highorbit.core.geometry import TOLERANCE
from highorbit.core.track import Track


class Surface:
    def __init__(self, left: float, width: float, height: float) -> None:
        self.left = left
        self.width = width
        self.height = height

    def holds(self, x: float, y: float) -> bool:
        margin = 2 * TOLERANCE
        return -margin <= x - self.left <= self.width + margin and -margin <= y <= self.height + margin

    def exit(self, track: Track) -> float:
        """Where the track first leaves this table, or NEVER."""
        return track.leaves(self.width, self.height, self.left)

    def exit_edge(self, track: Track) -> str:
        """The edge by which a track that leaves this table does so."""
        x, y, _ = track.pose(min(track.length, self.exit(track) + TOLERANCE))
        return self.nearest_edge(x, y)

    def nearest_edge(self, x: float, y: float) -> str:
        gaps = {"north": self.height - y, "east": self.left + self.width - x, "south": y, "west": x - self.left}
        return min(gaps, key=lambda edge: gaps[edge])


# Low orbit shares the main table's plane, too far away for anything to reach across. Its south edge is the planet.
LOW_ORBIT: Final = Surface(1000.0, 120.0, 60.0)


def is_low_orbit(x: float) -> bool:
    """Whether a point belongs to that table, even if it is a little way off it."""
    return x > LOW_ORBIT.left - 100.0
