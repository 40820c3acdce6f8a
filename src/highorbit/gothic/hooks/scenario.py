"""The class that a scenario extends."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks.module import Module
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.schema.table import ScoreLine


@mypyc_attr(allow_interpreted_subclasses=True)
class Scenario(Module):
    """`forces` says what fleets it needs, and `turns` is its length, or 0 for no limit."""

    def __init__(self, id: str, name: str, summary: str, forces: str, most_ships: int, turns: int) -> None:
        super().__init__(id, name, summary)
        self.forces = forces
        self.most_ships = most_ships
        self.turns = turns

    def why_not_class(self, data: ClassData) -> str | None:
        return None

    def why_not_fleets(self, first: list[ClassData], second: list[ClassData]) -> str | None:
        return None

    def set_up(self, battle: Battle, run: Run) -> None:
        """Sets the deployment zones and the side that deploys first."""

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        return []

    def why_over(self, battle: Battle) -> str | None:
        """Why the battle ends here and now, before its last turn."""
        return None
