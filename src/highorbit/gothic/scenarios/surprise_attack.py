"""Scenario Four: Surprise Attack."""

from typing import ClassVar, Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import unit_name
from highorbit.gothic.ground import interior, middle
from highorbit.gothic.leadership import leadership_test
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.forces import agreed_size, fleet_value
from highorbit.gothic.scenarios.raid import Raid
from highorbit.gothic.scenarios.staged import begins_turn, counted
from highorbit.gothic.scenarios.worlds import lay_out_world, planet_size, world
from highorbit.gothic.schema.deployment import Call, Circle, Ground
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.staging import call_for_fleet, drop_kind, units_with
from highorbit.gothic.words import count

STANDBY: Final = "standby"
_ROUSED: Final = "roused"
_ON_STANDBY: Final = Ban("Surprise Attack", "A ship on standby can only brace and make repairs.")
_JUST_ROUSED: Final = Ban("Surprise Attack", "A ship takes no special orders in the turn in which it goes on alert.")


class SurpriseAttack(Raid):
    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_act", "why_not_order")

    def __init__(self) -> None:
        super().__init__(
            "surprise-attack",
            "Surprise Attack",
            "A fleet is caught at anchor around a planet, and must rouse its crews while the enemy closes.",
            "Equal points a side. The defender adds D6×10 points of defences for every 500 points or part.",
            MAX_SHIPS,
            0,
        )
        self.sizes, self.size, self.parts = [500, 1000, 1500, 2000], 1000, ("Attackers", "Defenders")
        self.defended = True

    def set_up(self, battle: Battle, run: Run) -> None:
        points = agreed_size(battle, fleet_value(battle, "b"))
        size = "small" if points <= 500 else "medium" if points <= 1500 else "large"
        lay_out_world(battle, run, planet_size(battle, run, size), battle.setting.width / 2, False)
        alert = run.roll("alert", 1, sides=3)[0]
        battle.note("alerts", alert)
        units = count(alert, "ship or squadron", "ships or squadrons")
        run.tell("set-up", f"{battle.fleet_name('b')} may have {units} on full alert.", "b")
        call_for_fleet(battle, "b", "alert")
        call_for_fleet(battle, "b", STANDBY)
        self.call_for_attackers(battle, 1)

    def call_kinds(self) -> dict[str, str]:
        return {"alert": "unit", STANDBY: "unit", "attacker": "unit"}

    def call_label(self, battle: Battle, call: Call) -> str:
        if call.kind == "alert":
            return f"Deploy on full alert ({counted(battle, 'alerts')} left)"
        return "Deploy on standby" if call.kind == STANDBY else "Move on"

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        if call.kind == "attacker":
            return super().ground(battle, call)
        planet, _ = world(battle)
        x, y = planet.at
        if call.kind == "alert":
            area = interior(battle, 30.0)
            rule = "Ships on full alert start at least 30 cm from every edge."
            return Ground(rule, (area,), (x - planet.radius - 20.0, middle(area)[1]), 90.0)
        rule = "On standby one ship must be within 15 cm of the planet, and all must have it abeam."
        near = (Circle(planet.at, planet.radius + 15.0),)
        return Ground(
            rule, (interior(battle, 0.0),), (x + planet.radius + 5.0, y), 0.0, near, anchored=True, abeam=True
        )

    def placed(self, battle: Battle, run: Run, call: Call, ships: list[Ship]) -> None:
        super().placed(battle, run, call, ships)
        if call.kind == STANDBY:
            for ship in ships:
                ship.note(STANDBY, True)
                ship.moved = 0.0
        elif call.kind == "alert":
            battle.note("alerts", counted(battle, "alerts") - 1)
            if counted(battle, "alerts") <= 0:
                drop_kind(battle, "b", "alert")

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if not begins_turn(battle, "b"):
            return
        for ship in battle.fleet("b"):
            ship.note(_ROUSED, None)
        for unit in units_with(battle, "b", "active"):
            if STANDBY in unit[0].notes:
                _try_to_rouse(battle, run, unit)

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        return _ON_STANDBY if STANDBY in ship.notes else None

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        if order == "brace-for-impact":
            return None
        return _ON_STANDBY if STANDBY in ship.notes else _JUST_ROUSED if _ROUSED in ship.notes else None

    def objective(self, battle: Battle, side: str) -> str:
        idle = len([ship for ship in battle.fleet(side) if STANDBY in ship.notes])
        return super().objective(battle, side) + (f" Still on standby: {count(idle, 'ship')}." if idle else "")


def _try_to_rouse(battle: Battle, run: Run, ships: list[Ship]) -> None:
    passed = leadership_test(battle, run, ships[0], [])
    if passed:
        for ship in ships:
            ship.note(STANDBY, None)
            ship.note(_ROUSED, True)
    run.tell("test", f"{unit_name(ships)} {'goes on alert' if passed else 'stays on standby'}.", "b", ships[0].id)
