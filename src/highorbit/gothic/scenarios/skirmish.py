"""Cruiser Clash's table and scoring with any ships."""

from typing import Final

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.phases.deployment import lower_roll_deploys
from highorbit.gothic.scenarios.formations import Formed
from highorbit.gothic.scenarios.staged import FAR_OUT
from highorbit.gothic.scenarios.victory import adjusted
from highorbit.gothic.schema.deployment import SetUpChoice, Zone
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.set_up_options import chosen
from highorbit.gothic.terrain.generate import lay_out

_ZONE_WIDTH: Final = 90.0
_GAP: Final = 60.0


class Clash(Formed):
    """Two fleets face each other across the middle of the table and score for damage."""

    def __init__(self, id: str, name: str, summary: str, forces: str, most_ships: int, turns: int) -> None:
        super().__init__(id, name, summary, forces, most_ships, turns)
        self.choices = [
            SetUpChoice("phenomena", "Celestial phenomena", ("none", "rolled")),
            SetUpChoice("set-up", "Set-up", ("zones", "formations")),
            SetUpChoice("scoring", "Scoring", ("damage", "victory-points")),
        ]

    def check_forces(self, battle: Battle) -> None:
        """There is no points limit."""

    def set_up(self, battle: Battle, run: Run) -> None:
        lay_out(battle, run, FAR_OUT if chosen(battle, "phenomena", "rolled") else [], None)
        if chosen(battle, "set-up", "formations"):
            self.call_for_formations(battle)
            return
        width, height = battle.setting.width, battle.setting.height
        left, right = max(0.0, (width - _ZONE_WIDTH) / 2), min(width, (width + _ZONE_WIDTH) / 2)
        depth = max(0.0, (height - _GAP) / 2)
        north = "a" if run.total("zone", 1) <= 3 else "b"
        zones = {north: Zone(left, height - depth, right, height, 180.0)}
        zones[other_side(north)] = Zone(left, 0.0, right, depth, 0.0)
        battle.zones = zones
        run.tell("set-up", f"{battle.fleet_name(north)} takes the northern zone.", north)
        lower_roll_deploys(battle, run)

    def objective(self, battle: Battle, side: str) -> str:
        if chosen(battle, "scoring", "victory-points"):
            return super().objective(battle, side)
        return "Score 1 for each point of damage, and 1 more for crippling a ship or 3 for destroying it."

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        if chosen(battle, "scoring", "victory-points"):
            return super().score(battle, side)
        lines: list[ScoreLine] = []
        for ship in battle.ships:
            if ship.side != side and ship.hits < ship.profile.hits:
                lines.append(ScoreLine(ship.id, "damage", ship.profile.hits - ship.hits))
                if ship.hits == 0:
                    lines.append(ScoreLine(ship.id, "destroyed", 3))
                elif ship.crippled:
                    lines.append(ScoreLine(ship.id, "crippled", 1))
        return adjusted(battle, side, lines, "damage")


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
