"""Hooks on what fleets may hold, and on what they score. `scenario` is the scenario's id."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.core.schema.messages import Award, Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks.ordnance import OrdnanceHooks
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.house_rules import Shortfall
from highorbit.gothic.schema.setup import ClassData, FleetShip
from highorbit.gothic.schema.table import ScoreLine


@mypyc_attr(allow_interpreted_subclasses=True)
class FleetHooks(OrdnanceHooks):
    def adjust_class(self, scenario: str, data: ClassData) -> ClassData:
        """The data sheet under this optional rule. It must not be changed in place."""
        return data

    def shortfall(self, scenario: str, ships: list[ClassData]) -> Shortfall | None:
        """What a fleet lacks under this optional rule, without which the battle cannot begin."""
        return None

    def default_ships(self, scenario: str, side: str, faction: str, budget: int) -> list[FleetShip]:
        """What default forces should hold under this optional rule. They are left out if the budget is too small."""
        return []

    def points_needed(self) -> int:
        """What its `default_ships` add to the size of a battle that has no set size."""
        return 0

    def arrival_modifiers(self, battle: Battle, ships: list[Ship], modifiers: list[Modifier]) -> None:
        """Adds modifiers to the roll by which a division of these ships joins an Escalating Engagement."""

    def adjust_score(self, battle: Battle, side: str, lines: list[ScoreLine], scoring: str) -> list[ScoreLine]:
        """`scoring` is `victory-points`, or `damage` as in Cruiser Clash."""
        return lines

    def awards(self, battle: Battle) -> list[Award]:
        """What the battle's result should record for a campaign."""
        return []
