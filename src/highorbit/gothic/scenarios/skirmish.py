"""Cruiser Clash's table and scoring with any ships."""

from typing import Final

from highorbit.core.run import Run
from highorbit.gothic.battle import SIDES, Battle, other_side
from highorbit.gothic.hooks import Scenario
from highorbit.gothic.phases.deployment import roll_off
from highorbit.gothic.schema.deployment import Zone
from highorbit.gothic.schema.table import ScoreLine

_ZONE_WIDTH: Final = 90.0
_GAP: Final = 60.0


class Clash(Scenario):
    """Two fleets face each other across the middle of the table and score for damage."""

    def set_up(self, battle: Battle, run: Run) -> None:
        width, height = battle.setting.width, battle.setting.height
        left, right = max(0.0, (width - _ZONE_WIDTH) / 2), min(width, (width + _ZONE_WIDTH) / 2)
        depth = max(0.0, (height - _GAP) / 2)
        north = "a" if run.total("zone", 1) <= 3 else "b"
        zones = {north: Zone(left, height - depth, right, height, 180.0)}
        zones[other_side(north)] = Zone(left, 0.0, right, depth, 0.0)
        battle.zones = zones
        run.tell("set-up", f"{battle.fleet_name(north)} takes the northern zone.", north)
        battle.acting_side = other_side(roll_off(battle, run, "deployment"))
        run.tell("set-up", f"{battle.fleet_name(battle.acting_side)} rolled lower and deploys first.")

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        lines: list[ScoreLine] = []
        for ship in battle.ships:
            if ship.side != side and ship.hits < ship.profile.hits:
                lines.append(ScoreLine(ship.id, "damage", ship.profile.hits - ship.hits))
                if ship.hits == 0:
                    lines.append(ScoreLine(ship.id, "destroyed", 3))
                elif ship.crippled:
                    lines.append(ScoreLine(ship.id, "crippled", 1))
        return lines

    def why_over(self, battle: Battle) -> str | None:
        for side in SIDES:
            if battle.phase != "deployment" and not battle.fleet(side):
                return f"{battle.fleet_name(side)} has no ships left on the table."
        return None


class Skirmish(Clash):
    def __init__(self) -> None:
        super().__init__(
            "skirmish",
            "Skirmish",
            "Cruiser Clash with the gloves off: battleships and escorts may join in, and the fleets need not match.",
            "Up to twelve ships of any class a side.",
            12,
            8,
        )
