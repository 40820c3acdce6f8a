"""Scenario One: Cruiser Clash."""

from typing import Final

from highorbit.gothic.scenarios.skirmish import Clash
from highorbit.gothic.schema.setup import ClassData

_MOST_POINTS: Final = 185


class CruiserClash(Clash):
    def __init__(self) -> None:
        super().__init__(
            "cruiser-clash",
            "Cruiser Clash",
            "Two patrols meet in open space. Whichever deals more damage in eight turns wins.",
            f"One to four cruisers a side, the same number each, of up to {_MOST_POINTS} points apiece.",
            4,
            8,
        )

    def why_not_class(self, data: ClassData) -> str | None:
        if data.type != "cruiser":
            return f"only cruisers may fight, and the {data.name} is not one"
        if data.points > _MOST_POINTS:
            return f"no ship may cost more than {_MOST_POINTS} points, and the {data.name} costs {data.points}"
        return None

    def why_not_fleets(self, first: list[ClassData], second: list[ClassData]) -> str | None:
        if len(first) != len(second):
            return f"both sides need the same number of cruisers, not {len(first)} and {len(second)}"
        return None
