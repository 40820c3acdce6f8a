"""Scenario Three: The Raiders."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.ground import around, interior, middle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.forces import agreed_size, check_budgets, fleet_value
from highorbit.gothic.scenarios.raid import Raid
from highorbit.gothic.scenarios.staged import ANYWHERE, counted
from highorbit.gothic.schema.deployment import Call, Ground
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.staging import call_for_fleet
from highorbit.gothic.terrain.generate import lay_out
from highorbit.gothic.words import count

_UNREADY: Final = Modifier(-1, "caught off guard")
_RULE: Final = "Defenders start 30 cm from every edge and 20 cm from each other, all facing the same edge."


class TheRaiders(Raid):
    def __init__(self) -> None:
        super().__init__(
            "the-raiders",
            "The Raiders",
            "A small force falls on a scattered fleet twice its size, and does what harm it can in eight turns.",
            "The defender spends the agreed points, and the attacker half of them.",
            MAX_SHIPS,
            8,
        )
        self.sizes, self.size, self.parts = [750, 1000, 1500, 2000], 1000, ("Raiders", "Defenders")

    def budgets(self, points: int) -> tuple[int, int]:
        return points // 2, points

    def check_forces(self, battle: Battle) -> None:
        check_budgets(battle, agreed_size(battle, fleet_value(battle, "b")))

    def set_up(self, battle: Battle, run: Run) -> None:
        lay_out(battle, run, ANYWHERE, None)
        turns = run.total("unready", 1)
        battle.note("unready-turns", turns)
        run.tell("set-up", f"{battle.fleet_name('b')} is at -1 leadership for {count(turns, 'turn')}.", "b")
        call_for_fleet(battle, "b", "defender")
        self.call_for_attackers(battle, 1)

    def call_kinds(self) -> dict[str, str]:
        return {"defender": "unit", "attacker": "unit"}

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        if call.kind == "attacker":
            return super().ground(battle, call)
        placed = battle.fleet("b")
        headings = [placed[0].heading] if placed else [90.0, 180.0, 270.0, 0.0]
        areas = tuple([interior(battle, 30.0, heading, 0.0) for heading in headings])
        return Ground(_RULE, areas, middle(areas[0]), headings[0], away=around(placed, 20.0))

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        if ship.side == "b" and battle.turn <= counted(battle, "unready-turns"):
            modifiers.append(_UNREADY)

    def objective(self, battle: Battle, side: str) -> str:
        turns = counted(battle, "unready-turns")
        unready = f" Leadership is -1 until the end of turn {turns}." if side == "b" and battle.turn <= turns else ""
        return super().objective(battle, side) + unready
