"""An attacking fleet that has the first turn, and moves on in it from one edge of its choice."""

from mypy_extensions import mypyc_attr

from highorbit.core.geometry import length
from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.ground import EDGES, area_of, entry, facing, middle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.forces import ships_of
from highorbit.gothic.scenarios.staged import Staged
from highorbit.gothic.schema.deployment import Berth, Call, Ground
from highorbit.gothic.staging import call_for, hold_back, units_with


@mypyc_attr(allow_interpreted_subclasses=True)
class Raid(Staged):
    def call_for_attackers(self, battle: Battle, stage: int) -> None:
        """They are put on their edge as the last step of the set-up, and so move on with their first move."""
        hold_back(ships_of(battle, "a"))
        for unit in units_with(battle, "a", "reserve"):
            call_for(battle, "a", "attacker", unit[0].id, stage)

    def call_label(self, battle: Battle, call: Call) -> str:
        return "Move on" if call.kind == "attacker" else "Deploy"

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        areas = [entry(battle, edge) for edge in EDGES]
        areas = [area for area in areas if area.name == battle.notes.get("edge")] or areas
        defenders = battle.fleet("b")
        x = sum([ship.x for ship in defenders], 0.0) / max(1, len(defenders))
        y = sum([ship.y for ship in defenders], 0.0) / max(1, len(defenders))
        wish = min([middle(area) for area in areas], key=lambda at: length(at[0] - x, at[1] - y))
        rule = "The whole attacking fleet moves on from one table edge."
        return Ground(rule, tuple(areas), wish, facing(wish, (x, y)))

    def placed(self, battle: Battle, run: Run, call: Call, ships: list[Ship]) -> None:
        if call.kind == "attacker" and "edge" not in battle.notes:
            edges = Ground("", tuple([entry(battle, edge) for edge in EDGES]), (0.0, 0.0))
            area = area_of(edges, [Berth(ship.id, ship.at, ship.heading) for ship in ships])
            battle.note("edge", None if area is None else area.name)

    def first_turn(self, battle: Battle) -> str:
        return "a"
