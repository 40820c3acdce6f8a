"""Scenario Nine: Exterminatus."""

from typing import ClassVar, Final

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import unit_name
from highorbit.gothic.ground import entry, facing, interior
from highorbit.gothic.modules.colossi.armageddon_gun import lost_for_good, why_out_of_action
from highorbit.gothic.modules.colossi.worlds import PLANET_DESTROYED
from highorbit.gothic.modules.defences.kinds import is_planetary_defence
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.refitting import add_option
from highorbit.gothic.scenarios.forces import fleet_value, per, ships_of, unfit
from highorbit.gothic.scenarios.staged import Staged, begins_turn, need_to_arrive, random_edge
from highorbit.gothic.scenarios.victory import in_being
from highorbit.gothic.scenarios.worlds import attackers_ground, base_destroyed, set_up_siege, under_altitude, world
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.deployment import Call, Ground
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.staging import (
    call_for,
    call_for_fleet,
    drop_kind,
    drop_subject,
    hold_back,
    is_called,
    unit_of,
    units_with,
    waiting,
)
from highorbit.gothic.words import count

EXTERMINATOR: Final = "exterminator"
_LABELS: Final = {"nominate": "Nominate an Exterminator", "detach": "Choose a patrol", "patrol": "Move on"}


def firing_altitude(ship: Ship) -> float:
    return 60.0 if ship.has("armageddon-gun") else 45.0


class Exterminatus(Staged):
    vouches_for: ClassVar[tuple[str, ...]] = ("always_a_target",)

    def __init__(self) -> None:
        super().__init__(
            "exterminatus",
            "Exterminatus",
            "A fleet escorts a weapon that can kill a world. One good shot from low orbit ends the battle.",
            "Equal points a side. For every 1,000 points or part, one attacking capital ship may be an Exterminator, "
            "which costs it its prow weapons. The defender adds D6×10 points of defences for every 500.",
            MAX_SHIPS,
            0,
        )
        self.sizes, self.size, self.parts = [750, 1000, 1500, 2000], 1000, ("Attackers", "Defenders")
        self.defended = True

    def check_forces(self, battle: Battle) -> None:
        super().check_forces(battle)
        named = _exterminators(battle)
        if len(named) > _allowed(battle):
            raise unfit(battle, "a", f"this fleet may have {count(_allowed(battle), 'Exterminator')}, not {len(named)}")
        if any(not _able(ship) for ship in named) or not any(_able(ship) for ship in ships_of(battle, "a")):
            raise unfit(battle, "a", "an Exterminator is needed, and it must be a capital ship with a prow weapon")

    def set_up(self, battle: Battle, run: Run) -> None:
        set_up_siege(battle, run, 140.0)
        for ship in _exterminators(battle):
            _arm(battle, run, ship)
        if not _exterminators(battle):
            call_for(battle, "a", "nominate")
        if _patrols_wanted(battle) > 0:
            call_for(battle, "b", "detach", "", 1)
        call_for_fleet(battle, "b", "defender", 2)
        call_for_fleet(battle, "a", "attacker", 3)

    def call_kinds(self) -> dict[str, str]:
        return {"nominate": "nothing", "detach": "nothing", "defender": "unit", "attacker": "unit", "patrol": "unit"}

    def call_label(self, battle: Battle, call: Call) -> str:
        return _LABELS.get(call.kind, "Deploy")

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if is_called(battle, side, "detach"):
            return [
                (f"Send {unit_name(unit)} on patrol", Special(self.id, "detach", "", unit[0].id))
                for unit in units_with(battle, side, "undeployed")
            ]
        if not is_called(battle, side, "nominate"):
            return []
        found = [
            (f"Make {ship.name} an Exterminator", Special(self.id, "nominate", "", ship.id))
            for ship in ships_of(battle, side)
            if _able(ship) and ship.role != EXTERMINATOR and battle.why_not_act(ship, "assault") is None
        ]
        return found + ([("Nominate no more", Special(self.id, "done"))] if _exterminators(battle) else [])

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        if command.action == "detach":
            unit = unit_of(battle, command.target)
            hold_back(unit)
            drop_subject(battle, command.target)
            if _patrols_wanted(battle) <= 0:
                drop_kind(battle, side, "detach")
            run.tell("set-up", f"{unit_name(unit)} is away on patrol.", side, command.target)
            return
        if command.action == "nominate":
            _arm(battle, run, battle.ship(command.target))
        if command.action == "done" or len(_exterminators(battle)) >= _allowed(battle):
            drop_kind(battle, side, "nominate")

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        if call.kind == "attacker":
            return attackers_ground(battle)
        planet, well = world(battle)
        if call.kind == "defender":
            rule = "The defenders start at least 30 cm from every edge."
            return Ground(rule, (interior(battle, 30.0),), (planet.at[0] + well, planet.at[1]), 90.0)
        if call.kind != "patrol":
            return None
        edge = call.detail if call.detail in ("north", "east", "south") else "west"
        area = entry(battle, edge)
        wish = (area.left, planet.at[1]) if edge in ("east", "west") else (planet.at[0] + well, area.bottom)
        return Ground(f"The patrol moves on from the {edge} edge.", (area,), wish, facing(wish, planet.at))

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if begins_turn(battle, "a"):
            for ship in _exterminators(battle):
                if _armed(ship) and under_altitude(ship, firing_altitude(ship)):
                    _fire_on_planet(battle, run, ship)
        elif begins_turn(battle, "b"):
            for unit in units_with(battle, "b", "reserve"):
                _roll_for_patrol(battle, run, unit)

    def always_a_target(self, battle: Battle, ship: Ship, target: Piece) -> bool:
        return isinstance(target, Ship) and target.role == EXTERMINATOR and target.side != ship.side

    def why_over(self, battle: Battle) -> str | None:
        if base_destroyed(battle):
            return "The space hulk is no more."
        if PLANET_DESTROYED in battle.notes:
            return "All life on the planet has been wiped out."
        if battle.phase != "deployment" and not _threats(battle):
            return "No Exterminator is left to threaten the planet."
        if _abandoned(battle):
            return f"{battle.fleet_name('b')} has disengaged, and left the planet to its fate."
        return super().why_over(battle)

    def verdict(self, battle: Battle) -> tuple[str, str] | None:
        if base_destroyed(battle):
            return "a", "The pirate base is destroyed"
        if PLANET_DESTROYED in battle.notes:
            return "a", "The planet is destroyed"
        if _threats(battle) and (_abandoned(battle) or not in_being(battle, "b")):
            return "a", "The planet is defenceless"
        return "b", "The planet is saved"

    def objective(self, battle: Battle, side: str) -> str:
        plan = "Destroy every Exterminator"
        if side == "a":
            plan = "Start a turn with an Exterminator in low orbit, within 45 cm of the planet, and roll 4+"
        return f"{plan}. Exterminators left: {_threats(battle)}."


def _exterminators(battle: Battle) -> list[Ship]:
    return [ship for ship in battle.ships if ship.side == "a" and ship.role == EXTERMINATOR]


def _allowed(battle: Battle) -> int:
    return max(1, per(fleet_value(battle, "a"), 1000))


def _able(ship: Ship) -> bool:
    """It carries such weapons already, or has a prow weapon to give up for them."""
    if ship.has(EXTERMINATOR) or EXTERMINATOR in ship.profile.options:
        return True
    prow = any(weapon.mount == "prow" for weapon in ship.profile.weapons)
    return prow and ship.profile.type in ("battleship", "cruiser")


def _armed(ship: Ship) -> bool:
    """The Planet Killer needs its Armageddon gun."""
    return not ship.has("armageddon-gun") or why_out_of_action(ship) is None


def _threats(battle: Battle) -> int:
    return len([ship for ship in _exterminators(battle) if (ship.active or waiting(ship)) and not lost_for_good(ship)])


def _abandoned(battle: Battle) -> bool:
    """Defences fight on for a fleet that is destroyed, but one that disengages has lost."""
    left = False
    for ship in battle.ships:
        if ship.side == "b" and not is_planetary_defence(ship.profile):
            if ship.active or waiting(ship):
                return False
            left = left or ship.status == "disengaged"
    return left


def _patrols_wanted(battle: Battle) -> int:
    wanted = fleet_value(battle, "b") // 500 - len(units_with(battle, "b", "reserve"))
    able = [unit for unit in units_with(battle, "b", "undeployed") if not is_planetary_defence(unit[0].profile)]
    return min(wanted, len(able))


def _arm(battle: Battle, run: Run, ship: Ship) -> None:
    ship.role = EXTERMINATOR
    modified = not ship.has(EXTERMINATOR) and any(weapon.mount == "prow" for weapon in ship.profile.weapons)
    if modified:
        add_option(battle, ship, EXTERMINATOR)
    cost = ", and gives up its prow weapons" if modified else ""
    run.tell("set-up", f"{ship.name} is an Exterminator{cost}.", "a", ship.id)


def _fire_on_planet(battle: Battle, run: Run, ship: Ship) -> None:
    if PLANET_DESTROYED in battle.notes:
        return
    need = 3 if ship.has(EXTERMINATOR) and ship.has("space-marines") else 4
    if ship.has("armageddon-gun") or run.successes("exterminatus", 1, need):
        battle.note(PLANET_DESTROYED, True)
        run.tell("explosion", f"{ship.name} fires on the planet.", "a", ship.id, points=[(ship.x, 0.0)], amount=30.0)
    else:
        run.tell("test", f"The Armageddon weapon of {ship.name} is not ready.", "a", ship.id)


def _roll_for_patrol(battle: Battle, run: Run, unit: list[Ship]) -> None:
    outcome = "is still too far away"
    if run.successes("arrival", 1, need_to_arrive(min([ship.profile.speed for ship in unit]))):
        edge = random_edge(run)
        call_for(battle, "b", "patrol", unit[0].id, 0, edge)
        outcome = f"returns by the {edge} edge"
    run.tell("test", f"{unit_name(unit)} {outcome}.", "b", unit[0].id)
