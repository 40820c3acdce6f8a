"""What came of reading a fleet file or a roster."""

from msgspec import Struct

from highorbit.gothic.schema.setup import Fleet


class Reading(Struct):
    """For a roster, what was left out as `unmatched`, the `differences` in points, and `notes` of what was assumed."""

    fleet: Fleet
    roster_points: float | None = None
    unmatched: list[str] = []
    differences: list[str] = []
    notes: list[str] = []
