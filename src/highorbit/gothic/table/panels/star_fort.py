"""The star fort: split orders, its piers and its boarding parties."""

from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.colossi.counters import counter
from highorbit.gothic.modules.star_fort import docking
from highorbit.gothic.modules.star_fort.catastrophe import WRECK
from highorbit.gothic.modules.star_fort.forts import forts, standing
from highorbit.gothic.modules.star_fort.garrison import boardable
from highorbit.gothic.modules.star_fort.rotation import ROTATION, rotation
from highorbit.gothic.modules.star_fort.split_orders import FORT_ORDERS
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.schema.table import Board, Controls, OrderControl, QuadrantOrders
from highorbit.gothic.schema.terms import Order
from highorbit.gothic.table.panels.movement import order_control
from highorbit.gothic.table.panels.panel import Panel, word
from highorbit.gothic.words import count

_EFFECTS = {
    "lock-on": "They and the basilica re-roll their misses.",
    "reload-ordnance": "Reloads their bays and the basilica's torpedoes.",
    "brace-for-impact": "They save on 4+, but they and the basilica fire at half strength through next turn.",
}


class StarFortPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for ship in view.ships:
            card = board.ships[ship.id]
            if ship.quadrants:
                card.wreck = WRECK in ship.notes
                card.badges += [f"Rotates {ship.notes[ROTATION]}"] if ship.active and rotation(ship) else []
            elif ship.active and docking.harbours(view, ship):
                card.badges.append(_berth(view, ship))

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        for fort in forts(view):
            if fort.side == seat and view.phase == "movement":
                _offer_orders(view, fort, controls)
            elif fort.side == seat and boardable(view, fort):
                controls.ready.append(fort.id)
                controls.prompt = f"{fort.name} can board an enemy alongside before the turn ends."


def _berth(view: Battle, ship: Ship) -> str:
    if not docking.is_docked(view, ship):
        return "Alongside the fort"
    left = docking.TURNS_TO_RELOAD - counter(ship, docking.TURNS_DOCKED)
    return "Docked" if ship.loaded and ship.craft_loaded else f"Docked: reloads after {count(left, 'full turn')}"


def _offer_orders(view: Battle, fort: Ship, controls: Controls) -> None:
    entry = controls.ships[fort.id]
    entry.orders = []
    entry.split_orders = [
        QuadrantOrders(word(quadrant.quadrant), [_order(view, quadrant, order) for order in FORT_ORDERS])
        for quadrant in standing(fort)
    ]
    if all(each.orders[0].ban is not None for each in entry.split_orders):
        return
    entry.ban = None
    for action in controls.actions:
        if isinstance(action.command, EndPhase):
            action.warning = f"{action.warning} {fort.name} has quadrants without an order.".lstrip()
    if not any(each.move for each in controls.ships.values()):
        controls.prompt = f"Give {fort.name} its orders, or end the phase."


def _order(view: Battle, quadrant: Ship, order: Order) -> OrderControl:
    control = order_control(view, quadrant, order)
    control.effect = _EFFECTS[order]
    return control
