"""Scenario Five: Blockade Run. Side a runs from the south edge to the north."""

from typing import Final

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import unit_name
from highorbit.gothic.ground import facing, middle, strip
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.forces import agreed_size, check_budgets, fleet_value, ships_of
from highorbit.gothic.scenarios.staged import FAR_OUT, Staged
from highorbit.gothic.scenarios.victory import ESCAPED, in_being, percent, victory_points
from highorbit.gothic.schema.deployment import Area, Call, Ground
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.staging import call_for, call_for_fleet, units_with
from highorbit.gothic.terrain.generate import lay_out

_THIRDS: Final = ["western", "middle", "eastern"]


class BlockadeRun(Staged):
    def __init__(self) -> None:
        super().__init__(
            "blockade-run",
            "Blockade Run",
            "A small force has six turns to cross the table, through a thin cordon twice its strength.",
            "The blockade spends the agreed points, and the runners half of them.",
            MAX_SHIPS,
            6,
        )
        self.sizes, self.size, self.parts = [750, 1000, 1500, 2000], 1000, ("Runners", "Blockade")

    def budgets(self, points: int) -> tuple[int, int]:
        return points // 2, points

    def check_forces(self, battle: Battle) -> None:
        check_budgets(battle, agreed_size(battle, fleet_value(battle, "b")))

    def set_up(self, battle: Battle, run: Run) -> None:
        lay_out(battle, run, FAR_OUT, None)
        for unit in units_with(battle, "b", "undeployed"):
            third = _THIRDS[(run.total("third", 1) - 1) // 2]
            call_for(battle, "b", "blockader", unit[0].id, 0, third)
            run.tell("set-up", f"{unit_name(unit)} guards the {third} third.", "b", unit[0].id)
        call_for_fleet(battle, "a", "runner", 1)

    def call_kinds(self) -> dict[str, str]:
        return {"blockader": "unit", "runner": "unit"}

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        width, height = battle.setting.width, battle.setting.height
        if call.kind == "runner":
            rule = "The runners start within 15 cm of the south edge."
            return Ground(rule, (strip(battle, "south", 15.0),), (_weakest_lane(battle), 15.0))
        left = width / 3 * (_THIRDS.index(call.detail) if call.detail in _THIRDS else 1)
        area = Area(left, min(60.0, height), left + width / 3, height)
        rule = "A blockading ship starts in the third rolled for it, at least 60 cm from the south edge."
        return Ground(rule, (area,), middle(area), facing(middle(area), (width / 2, height / 4)))

    def leaves_table(self, battle: Battle, run: Run, ship: Ship, edge: str) -> bool:
        if ship.side != "a" or edge != "north" or not ship.active or not battle.setting.table.holds(ship.x, ship.y):
            return False
        ship.status, ship.left_by = "disengaged", edge
        ship.note(ESCAPED, True)
        run.tell("disengaged", f"{ship.name} breaks through the blockade.", "a", ship.id, ship.id, [ship.at])
        return True

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        lines = victory_points(battle, side)
        for ship in ships_of(battle, side):
            if ESCAPED in ship.notes:
                points = percent(ship.profile.points, 25 if ship.crippled else 100)
                lines.append(ScoreLine(ship.id, "ran the blockade", points))
        return lines

    def why_over(self, battle: Battle) -> str | None:
        return None if in_being(battle, "a") else f"{battle.fleet_name('a')} has no ships left on the table."

    def objective(self, battle: Battle, side: str) -> str:
        plan = "Each ship that leaves by the north edge scores its points" if side == "a" else "Stop the runners"
        return f"{plan}. Most victory points wins. {self.standing(battle, side)}"


def _weakest_lane(battle: Battle) -> float:
    lanes = [battle.setting.width * part for part in (0.12, 0.5, 0.88)]
    guards = battle.fleet("b")
    return min(lanes, key=lambda x: sum([ship.profile.points / (30.0 + abs(ship.x - x)) for ship in guards], 0.0))
