"""Scenario One: Cruiser Clash."""

from typing import Final

from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.scenarios.forces import ships_of, unfit
from highorbit.gothic.scenarios.skirmish import Clash
from highorbit.gothic.schema.setup import ClassData

_MOST_POINTS: Final = 185
_HIVE_SHIP: Final = "hive-ship"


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
        if _HIVE_SHIP in data.special:
            return None if data.leadership <= 8 else "a hive ship's leadership may be no higher than 8"
        if data.type != "cruiser":
            return f"only cruisers may fight, and the {data.name} is not one"
        if data.points > _MOST_POINTS:
            return f"no ship may cost more than {_MOST_POINTS} points, and the {data.name} costs {data.points}"
        return None

    def why_not_fleets(self, first: list[ClassData], second: list[ClassData]) -> str | None:
        if len(first) != len(second):
            return f"both sides need the same number of cruisers, not {len(first)} and {len(second)}"
        return None

    def check_forces(self, battle: Battle) -> None:
        super().check_forces(battle)
        for side in SIDES:
            ships = ships_of(battle, side)
            hives = len([ship for ship in ships if ship.has(_HIVE_SHIP)])
            refitted = any(option.group == "bio-enhancement" for ship in ships for option in ship.profile.fitted)
            if hives and (hives > 1 or len(ships) < self.most_ships or refitted):
                raise unfit(battle, side, "one hive ship may lead three cruisers, all without bio-enhancements")
