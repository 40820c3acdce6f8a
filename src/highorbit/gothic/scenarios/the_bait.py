"""Scenario Two: The Bait. Side a is pursued, from west to east."""

from typing import Final

from msgspec.structs import replace

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.ground import entry, facing, interior
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.forces import check_budgets, fleet_value, unfit
from highorbit.gothic.scenarios.staged import FAR_OUT, Staged, begins_turn
from highorbit.gothic.scenarios.victory import value
from highorbit.gothic.schema.deployment import Area, Call, Circle, Ground
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.set_up_options import number
from highorbit.gothic.staging import call_for, call_for_fleet, drop_kind, hold_back, invite, units_with
from highorbit.gothic.terrain.generate import lay_out

BAIT: Final = "bait"
_HEAD_START: Final = 60.0
_REACH_PER_TURN: Final = 30.0


class TheBait(Staged):
    def __init__(self) -> None:
        super().__init__(
            "the-bait",
            "The Bait",
            "A lone ship runs from a patrol, and leads it straight to friends who wait beyond the table's edge.",
            "At 750 points the pursued have one ship or squadron of up to 250 and reinforcements of up to 500, and "
            "the pursuers have 500. Other sizes keep those shares.",
            MAX_SHIPS,
            0,
        )
        self.sizes, self.size, self.parts = [750, 1125, 1500], 750, ("Pursued", "Pursuers")

    def budgets(self, points: int) -> tuple[int, int]:
        return points, points - points // 3

    def check_forces(self, battle: Battle) -> None:
        size = self._size(battle)
        check_budgets(battle, size)
        if not self._lures(battle):
            problem = f"the bait is one ship or squadron of up to {size // 3} points"
            raise unfit(battle, "a", f"{problem}, and the rest may cost {size - size // 3}")

    def set_up(self, battle: Battle, run: Run) -> None:
        lay_out(battle, run, FAR_OUT, None)
        # A sub-plot may have taken the fleet past its budget since the forces were checked.
        for unit in self._lures(battle, False):
            call_for(battle, "a", BAIT, unit[0].id)
        call_for_fleet(battle, "b", "pursuer", 1)

    def call_kinds(self) -> dict[str, str]:
        return {BAIT: "unit", "pursuer": "unit", "reinforcement": "unit"}

    def call_label(self, battle: Battle, call: Call) -> str:
        return {BAIT: "Deploy as the bait", "pursuer": "Deploy"}.get(call.kind, "Bring on")

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        width, height = battle.setting.width, battle.setting.height
        centre = (width / 2, height / 2)
        if call.kind == BAIT:
            rule = "The bait starts at the centre of the table, facing east."
            areas = (interior(battle, 0.0, 90.0, 0.0),)
            return Ground(rule, areas, centre, 90.0, (Circle(centre, 0.0),), anchored=True)
        if call.kind == "pursuer":
            front = max(0.0, min([ship.x for ship in battle.fleet("a")], default=centre[0]) - _HEAD_START)
            rule = "The pursuers start at least 60 cm behind the bait."
            return Ground(rule, (Area(0.0, 0.0, front, height),), (front, centre[1]), 90.0)
        reach = min(width, _REACH_PER_TURN * (battle.turn - 1))
        flanks = [replace(entry(battle, edge), left=width - reach) for edge in ("north", "south") if reach]
        rule = "Reinforcements move on from the east edge, or 30 cm along a long edge for each turn after the first."
        wish = (width, centre[1])
        enemies = battle.fleet("b")
        heading = facing(wish, enemies[0].at) if enemies else 270.0
        return Ground(rule, (entry(battle, "east"), *flanks), wish, heading)

    def placed(self, battle: Battle, run: Run, call: Call, ships: list[Ship]) -> None:
        if call.kind == BAIT:
            drop_kind(battle, "a", BAIT)
            for ship in ships:
                ship.role = BAIT
            for unit in units_with(battle, "a", "undeployed"):
                hold_back(unit)

    def first_turn(self, battle: Battle) -> str:
        return "a"

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if not begins_turn(battle, "a"):
            return
        for unit in units_with(battle, "a", "reserve"):
            if battle.fleet("a"):
                invite(battle, "a", "reinforcement", unit[0].id)
            else:
                # With nothing on the table, waiting could go on for ever.
                call_for(battle, "a", "reinforcement", unit[0].id)

    def objective(self, battle: Battle, side: str) -> str:
        plan = "Draw the pursuers on to your reinforcements" if side == "a" else "Catch the bait before help arrives"
        return f"{plan}, and score more victory points. {self.standing(battle, side)}"

    def _size(self, battle: Battle) -> int:
        return number(battle, "points") or next(
            (size for size in self.sizes if fleet_value(battle, "b") <= self.budgets(size)[1]), self.sizes[-1]
        )

    def _lures(self, battle: Battle, on_budget: bool = True) -> list[list[Ship]]:
        """The units that could be the bait: any, unless the fleet gives some that role."""
        size, total = self._size(battle), fleet_value(battle, "a")
        units = units_with(battle, "a", "undeployed")
        named = [unit for unit in units if any(ship.role == BAIT for ship in unit)]
        small = [unit for unit in named or units if value(unit) <= size // 3]
        lures = [unit for unit in small if total - value(unit) <= size - size // 3]
        return lures if lures or on_budget else small
