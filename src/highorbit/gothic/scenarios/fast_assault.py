"""Fast Assault: side a's troop carriers run from the south edge to the north, beyond which lies the planet."""

from typing import Final

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.ground import strip
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.campaign_battle import PHENOMENON, add_phenomenon
from highorbit.gothic.scenarios.forces import check_budgets, half_transports, ships_of, unfit
from highorbit.gothic.scenarios.staged import Staged
from highorbit.gothic.scenarios.victory import ESCAPED, in_being
from highorbit.gothic.schema.deployment import Call, Ground
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.set_up_options import number
from highorbit.gothic.staging import call_for_fleet, waiting
from highorbit.gothic.terrain.generate import lay_out
from highorbit.gothic.words import count

FAST_ASSAULT: Final = "fast-assault"
STATION: Final = "Orbital Defence Station"


class FastAssault(Staged):
    """A carrier holds one army unit for each half of a transport that it counts as."""

    def __init__(self) -> None:
        super().__init__(
            FAST_ASSAULT,
            "Fast Assault",
            "Troop carriers dash through the defending fleet. The first to land turns the planet's station on it.",
            "The attacker spends the agreed points and adds free transports. The defender spends two thirds of them, "
            "and may buy a defence station.",
            MAX_SHIPS,
            10,
        )
        self.sizes, self.size, self.parts = [500, 750, 1000, 1500], 750, ("Assault", "Defenders")
        self.choices = [PHENOMENON]

    def budgets(self, points: int) -> tuple[int, int]:
        return points, points * 2 // 3

    def check_forces(self, battle: Battle) -> None:
        """A campaign names no size, and brings what it has."""
        if number(battle, "points"):
            check_budgets(battle, number(battle, "points"))
        if not _carriers(battle):
            raise unfit(battle, "a", "the attacker needs at least one transport")

    def set_up(self, battle: Battle, run: Run) -> None:
        lay_out(battle, run, [], None)
        add_phenomenon(battle, run)
        call_for_fleet(battle, "b", "defender", 1)
        call_for_fleet(battle, "a", "attacker", 2)

    def call_kinds(self) -> dict[str, str]:
        return {"defender": "unit", "attacker": "unit"}

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        x = battle.setting.width / 2
        if call.side == "a":
            rule = "The attackers start within 15 cm of the south edge."
            return Ground(rule, (strip(battle, "south", 15.0),), (x, 15.0))
        area = strip(battle, "north", 30.0)
        return Ground("The defenders start within 30 cm of the north edge.", (area,), (x, area.bottom), 180.0)

    def leaves_table(self, battle: Battle, run: Run, ship: Ship, edge: str) -> bool:
        if edge != "north" or ship not in _carriers(battle) or not ship.active:
            return False
        if not battle.setting.table.holds(ship.x, ship.y):
            return False
        _land(battle, run, ship)
        return True

    def end_of_battle(self, battle: Battle, run: Run) -> None:
        """With no defender left, nothing stops the rest."""
        if not in_being(battle, "b"):
            for ship in _carriers(battle):
                if ship.active:
                    _land(battle, run, ship)

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        """In army units."""
        if side == "a":
            ships = [ship for ship in _carriers(battle) if ESCAPED in ship.notes]
        else:
            ships = [ship for ship in _carriers(battle) if ESCAPED not in ship.notes and not _on_its_way(ship)]
        reason = "army units landed" if side == "a" else "army units stopped"
        return [ScoreLine(ship.id, reason, half_transports(ship)) for ship in ships]

    def why_over(self, battle: Battle) -> str | None:
        if _carriers(battle) and not _landed(battle) and not any(_on_its_way(ship) for ship in _carriers(battle)):
            return "No troop carrier is left to make the landing."
        return super().why_over(battle)

    def verdict(self, battle: Battle) -> tuple[str, str] | None:
        if _landed(battle) >= _needed(battle):
            return "a", "The landing succeeds"
        return "b", "The landing fails"

    def objective(self, battle: Battle, side: str) -> str:
        units = count(_needed(battle), "army unit")
        plan = f"Take {units} off the north edge" if side == "a" else f"Keep {units} from reaching the north edge"
        return f"{plan}. So far: {_landed(battle)}."


def _carriers(battle: Battle) -> list[Ship]:
    return [ship for ship in ships_of(battle, "a") if ship.has("transport")]


def _on_its_way(ship: Ship) -> bool:
    return ship.active or waiting(ship)


def _landed(battle: Battle) -> int:
    return sum([half_transports(ship) for ship in _carriers(battle) if ESCAPED in ship.notes])


def _needed(battle: Battle) -> int:
    return max(1, (sum([half_transports(ship) for ship in _carriers(battle)]) + 1) // 2)


def _land(battle: Battle, run: Run, ship: Ship) -> None:
    ship.status, ship.left_by = "disengaged", "north"
    ship.note(ESCAPED, True)
    run.tell("disengaged", f"{ship.name} breaks through and lands its troops.", "a", ship.id, ship.id, [ship.at])
    for station in battle.fleet("b"):
        if station.profile.name == STATION:
            station.side = "a"
            station.squadron = station.order = station.replaced_order = ""
            battle.regrouped()
            station.braced_turns = 0
            text = f"The troops seize {station.name}, which now fights for {battle.fleet_name('a')}."
            run.tell("capture", text, "a", ship.id, station.id, [station.at])
