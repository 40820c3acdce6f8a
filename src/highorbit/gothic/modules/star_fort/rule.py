"""Hands each hook to the part of the fort's rules that it concerns. `pieces.Ship` says how quadrants are held."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Ban, Command, Modifier, Option
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.modules.colossi.counters import check_counters
from highorbit.gothic.modules.defences.installations import Installation
from highorbit.gothic.modules.star_fort import docking, garrison, split_orders, wreckage
from highorbit.gothic.modules.star_fort.catastrophe import fort_catastrophe
from highorbit.gothic.modules.star_fort.criticals import CRITICALS, OF_A_QUADRANT, OF_THE_FORT, spread_critical
from highorbit.gothic.modules.star_fort.forts import RULE, STAR_FORT, forts, standing
from highorbit.gothic.modules.star_fort.rotation import DEGREES, ROTATION, choose_rotation, rotate
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.data import CriticalHit
from highorbit.gothic.schema.star_fort import SplitOrder
from highorbit.gothic.terrain.asteroids import forget_tests
from highorbit.gothic.terrain.features import in_low_orbit

_SUMMARY: Final = (
    "Four quadrants, each with its own hits, shields, criticals and orders, around a basilica that shares the orders "
    "of all. Twice the usual attack craft. Only a space hulk can board it."
)


class StarFort(Installation):
    def __init__(self) -> None:
        super().__init__(STAR_FORT, "Star fort", _SUMMARY, Ban(RULE, "A star fort never leaves its station."))

    def check(self, battle: Battle) -> None:
        for ship in battle.ships:
            check_counters(ship, {docking.TURNS_DOCKED: docking.TURNS_TO_RELOAD - 1})
            if ship.has(STAR_FORT):
                _check_fort(ship)

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase != "movement":
            return
        if battle.turn == 1 and battle.side == battle.first_side:
            for ship in battle.ships:
                if ship.has(STAR_FORT) and ROTATION not in ship.notes:
                    choose_rotation(run, ship)
        for fort in forts(battle):
            if fort.side == battle.side:
                rotate(run, fort)

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "end":
            docking.count_turns_docked(battle, run)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        super().end_of_phase(battle, run)
        forget_tests(battle)
        for fort in forts(battle):
            fort.gather()

    def options(self, battle: Battle, side: str) -> list[Option]:
        return split_orders.split_options(battle, side) if battle.phase == "movement" else []

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if isinstance(command, SplitOrder):
            split_orders.give_split_order(battle, run, side, command)
        return isinstance(command, SplitOrder)

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if battle.phase != "end" or side != battle.side:
            return []
        return [
            (f"Board {enemy.name}", Special(STAR_FORT, "board", fort.id, enemy.id))
            for fort in forts(battle)
            for enemy in garrison.boardable(battle, fort)
        ]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        garrison.declare_boarding(battle, run, battle.ship(command.ship), battle.ship(command.target))

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return split_orders.OTHER_ORDER if ship.quadrants and order not in split_orders.FORT_ORDERS else None

    def order_given(self, battle: Battle, run: Run, ship: Ship, order: str) -> None:
        if ship.quadrants:
            split_orders.take_order(battle, ship, standing(ship), order)

    def may_reroll(self, battle: Battle, commander: Ship, ship: Ship, command_check: bool) -> bool:
        """The fort's own is for its orders, unless a fleet commander has added it to his."""
        own = (
            commander.has(STAR_FORT) and not commander.flagship and commander.rerolls <= commander.profile.data.rerolls
        )
        return command_check or not own

    def craft_limit(self, battle: Battle, ship: Ship, squadrons: int) -> int:
        return 2 * squadrons if ship.has(STAR_FORT) else squadrons

    def least_move(self, battle: Battle, ship: Ship, distance: float) -> float:
        return 0.0 if docking.harbours(battle, ship) else distance

    def waives_command_check(self, battle: Battle, ship: Ship, order: str) -> bool:
        return order == "burn-retros" and all(docking.harbours(battle, member) for member in members(battle, ship))

    def repair_dice(self, battle: Battle, ship: Ship, changes: list[Modifier]) -> None:
        if docking.is_docked(battle, ship):
            changes.append(docking.DOCKYARD)

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        return wreckage.wreckage_in_the_way(battle, piece, track)

    def blocks_fire(self, battle: Battle, ship: Ship, x: float, y: float) -> Ban | None:
        return wreckage.why_no_line_past(battle, ship, x, y)

    def why_not_boarded_by(self, battle: Battle, ship: Ship, boarder: Ship) -> Ban | None:
        return garrison.why_not_storm(battle, ship, boarder) if ship.has(STAR_FORT) else None

    def boarders(self, battle: Battle, ship: Ship, crews: list[Ship]) -> list[Ship]:
        return garrison.committed(battle, ship) if ship.has(STAR_FORT) else crews

    def critical_table(self, battle: Battle, ship: Ship, table: list[CriticalHit]) -> list[CriticalHit]:
        return CRITICALS if ship.has(STAR_FORT) else table

    def critical_suffered(self, battle: Battle, run: Run, ship: Ship, row: CriticalHit) -> None:
        if ship.has(STAR_FORT):
            spread_critical(battle, run, ship, row)

    def takes_catastrophe(self, battle: Battle, run: Run, wreck: Ship) -> bool:
        if wreck.has(STAR_FORT):
            fort_catastrophe(battle, run, wreck)
        return wreck.has(STAR_FORT)


def _check_fort(fort: Ship) -> None:
    where = f"ships[{fort.id}]"
    if fort.hulk:
        raise BadInput(f"{where}.status: a star fort leaves no hulk")
    if fort.on_table and in_low_orbit(fort):
        raise BadInput(f"{where}.at: a star fort belongs on the main table, not in low orbit")
    if fort.squadron:
        raise BadInput(f"{where}.squadron: a star fort cannot be in one")
    if fort.notes.get(ROTATION, "none") not in list(DEGREES):
        raise BadInput(f"{where}.notes.{ROTATION}: it is one of {', '.join(DEGREES)}")
    if any(critical not in OF_THE_FORT for critical in fort.criticals):
        raise BadInput(
            f"{where}.criticals: only {' and '.join(OF_THE_FORT)} are the fort's; the rest go in `quadrants`"
        )
    for quadrant in fort.quadrants:
        at = f"{where}.quadrants.{quadrant.quadrant}"
        if any(critical not in OF_A_QUADRANT for critical in quadrant.criticals):
            raise BadInput(f"{at}.criticals: a quadrant's are {', '.join(OF_A_QUADRANT)}")
        if any(order and order not in split_orders.FORT_ORDERS for order in (quadrant.order, quadrant.replaced_order)):
            raise BadInput(f"{at}.order: {split_orders.OTHER_ORDER.reason}")
        if not quadrant.active and (quadrant.order or quadrant.criticals):
            raise BadInput(f"{at}: a wrecked quadrant has no order and no criticals")
