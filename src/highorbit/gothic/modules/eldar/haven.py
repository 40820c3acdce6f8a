"""The Haven space station, and the ships that dock with it."""

from typing import ClassVar, Final

from highorbit.core.geometry import heading_of
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Modifier
from highorbit.core.track import straight
from highorbit.gothic.battle import Battle
from highorbit.gothic.criticals import OTHER_TABLES
from highorbit.gothic.hooks import Module
from highorbit.gothic.leadership import leadership_test
from highorbit.gothic.modules.eldar.crews import ELDAR_LEADERSHIP
from highorbit.gothic.modules.eldar.solar_sails import strain_superstructure
from highorbit.gothic.phases.movement import set_out, travel, why_not_move
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.data import CriticalHit
from highorbit.gothic.terrain.features import chart

HAVEN: Final = "haven"
# The ship's note of the Haven with which it has docked in this turn. It is empty if the attempt failed.
DOCKED: Final = "docked-at-haven"
_ORDERS: Final = ("lock-on", "reload-ordnance", "brace-for-impact")
_CRITICAL_NEED: Final = 5
_DRIFT: Final = 5.0
_NETHERFIELD: Final = Modifier(1, "netherfield")
_DOCKYARD: Final = Modifier(2, "the Haven's dockyard")
_NO_ENGINES: Final = Ban("Haven", "A Haven can only Lock On, Reload Ordnance or Brace for Impact.")
_IN_DOCK: Final = Ban("Docking", "It is docked, and cannot move, fire or launch this turn.")


class Haven(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("gunnery_shifts", "why_not_act", "why_not_order")

    def __init__(self) -> None:
        summary = (
            "Its netherfield shifts batteries one more column right. It ignores solar flares, and takes critical hits "
            "on 5+, on its own table. A capital ship alongside may dock for a turn, to reload and to repair with two "
            "more dice. With none docked, the Haven has those dice."
        )
        super().__init__(HAVEN, "Haven", summary)

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return _NO_ENGINES if order not in _ORDERS and ship.has(HAVEN) else None

    def gunnery_shifts(self, battle: Battle, ship: Ship, target: Piece, shifts: list[Modifier]) -> None:
        if isinstance(target, Ship) and target.has(HAVEN) and target.veiled:
            shifts.append(_NETHERFIELD)

    def critical_need(self, battle: Battle, ship: Ship, need: int) -> int:
        return min(need, _CRITICAL_NEED) if ship.has(HAVEN) else need

    def critical_table(self, battle: Battle, ship: Ship, table: list[CriticalHit]) -> list[CriticalHit]:
        return OTHER_TABLES[HAVEN] if ship.has(HAVEN) else table

    def rides_out_flare(self, battle: Battle, run: Run, ships: list[Ship]) -> list[Ship]:
        return [ship for ship in ships if ship.has(HAVEN) and not ship.suffers("polarization")]

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.fleet(battle.side) if battle.phase == "movement" else []:
            if ship.has(HAVEN) and ship.suffers("superstructure"):
                strain_superstructure(battle, run, ship)
            if ship.active and ship.suffers("polarization"):
                _drift(battle, run, ship)

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if battle.phase != "movement":
            return []
        fleet = battle.fleet(side)
        return [
            (f"Dock with {haven.name}", Special(HAVEN, "dock", ship.id, haven.id))
            for haven in fleet
            if haven.has(HAVEN)
            for ship in fleet
            if ship.touches(haven) and _may_dock(battle, ship)
        ]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        ship, haven = battle.ship(command.ship), battle.ship(command.target)
        if not leadership_test(battle, run, ship, [], alone=True):
            ship.note(DOCKED, "")
            run.tell("order-failed", f"{ship.name} fails to dock with {haven.name}.", side, ship.id)
            return
        set_out(battle, run, ship, [])
        ship.note(DOCKED, haven.id)
        ship.loaded = ship.craft_loaded = True
        run.tell("repair", f"{ship.name} docks with {haven.name} and reloads.", side, ship.id, ship.id)

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        return _IN_DOCK if act != "teleport" and is_docked(ship) else None

    def repair_dice(self, battle: Battle, ship: Ship, changes: list[Modifier]) -> None:
        if is_docked(ship) or (ship.has(HAVEN) and all(each.notes.get(DOCKED) != ship.id for each in battle.ships)):
            changes.append(_DOCKYARD)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "end":
            for ship in battle.ships:
                if DOCKED in ship.notes:
                    ship.note(DOCKED, None)


def is_docked(ship: Ship) -> bool:
    return bool(ship.notes.get(DOCKED))


def _may_dock(battle: Battle, ship: Ship) -> bool:
    """Only a ship that is free to stay where it is."""
    capital = not ship.profile.escort and ship.has(ELDAR_LEADERSHIP) and ship.order != "all-ahead-full"
    return capital and DOCKED not in ship.notes and why_not_move(battle, ship) is None


def _drift(battle: Battle, run: Run, haven: Ship) -> None:
    """As far as the edge of the nearest phenomenon."""
    regions = [region for region in chart(battle).regions if not region.side]
    if not regions:
        return
    region = min(regions, key=lambda each: each.gap(haven.x, haven.y))
    distance = min(_DRIFT, region.gap(haven.x, haven.y))
    if distance > 0.0:
        track = straight(haven.x, haven.y, heading_of(region.x - haven.x, region.y - haven.y), distance)
        travel(battle, run, haven, track, "drift", f"{haven.name} drifts towards the {region.name}.")
        haven.has_moved = False
