"""Secret orders. They are checked against the seat's own view, so a refusal can give nothing away."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from highorbit.campaign.conquest import buying, fleets, gates, infiltrators
from highorbit.campaign.conquest import commands as c
from highorbit.campaign.conquest.state import Campaign
from highorbit.campaign.conquest.views import concealed
from highorbit.campaign.reports import ORDER
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.gothic.words import count, listed


def _treaty(state: Campaign, seat: str, order: c.Treaty) -> str:
    """It changes nothing until every other order has been carried out."""
    if order.player == seat or order.player not in state.seats:
        raise Refused("Alliances", f"There is no other player {order.player!r}.")
    name = state.names[order.player]
    if not order.alliance:
        if order.gate_sites or order.gate_use:
            raise Refused("Alliances", "Gates and their sites are granted only to an ally.")
        return f"Offer {name} no alliance"
    grants = ["an alliance", *["gate sites"] * order.gate_sites, *["the use of gates"] * order.gate_use]
    return f"Offer {name} {listed(grants)}"


# Each refuses the order, or applies it without dice and says what it is in a few words.
_RULES: Final[dict[type, Callable[[Campaign, str, Any], str]]] = {
    c.Build: buying.build,
    c.Improve: buying.improve,
    c.Train: buying.train,
    c.Repair: buying.repair,
    c.Recrew: buying.recrew,
    c.Scrap: buying.scrap,
    c.Load: fleets.load,
    c.Regroup: fleets.regroup,
    c.FormSquadron: fleets.form_squadron,
    c.Move: fleets.move,
    c.Jump: gates.jump,
    c.SendUnits: gates.send_units,
    c.PlaceGate: gates.place_gate,
    c.LinkGates: gates.link_gates,
    c.SetGate: gates.set_gate,
    c.RazeGate: gates.raze_gate,
    c.Infiltrate: infiltrators.send_infiltrators,
    c.Sabotage: infiltrators.order_sabotage,
    c.Treaty: _treaty,
}
_AT_MUSTER: Final = (c.Build, c.Improve, c.Train, c.Load, c.Regroup, c.FormSquadron, c.Treaty)
_GATES_AT_MUSTER: Final = (c.PlaceGate, c.LinkGates)


def with_order(state: Campaign, seat: str, order: c.Order) -> tuple[Campaign, str]:
    """A copy in which the order has been given, and its description. Raises Refused."""
    if state.phase == "muster" and not isinstance(order, _AT_MUSTER + _GATES_AT_MUSTER):
        raise Refused("Starting Points", "That order must wait for the first turn.")
    after = state.copy()
    return after, _RULES[type(order)](after, seat, order)


def projected(state: Campaign, seat: str, orders: Iterable[c.Order]) -> tuple[Campaign, list[str]]:
    """The seat's view with those orders given, and their descriptions. Any that cannot be given is left out."""
    view, kept, texts = concealed(state, seat), [], []
    for order in orders:
        try:
            view, text = with_order(view, seat, order)
        except Refused:
            continue
        kept.append(order)
        texts.append(text)
    view.orders = {seat: tuple(kept)} if kept else {}
    return view, texts


def order_texts(state: Campaign, seat: str) -> list[str]:
    """One for each of the seat's orders. It takes the referee's state, and tells only what the seat knows."""
    return projected(state, seat, state.orders.get(seat, ()))[1]


def write_orders(state: Campaign, run: Run, seat: str, command: c.Order | c.Plan | c.Cancel) -> None:
    orders = state.orders.get(seat, ())
    if isinstance(command, c.Cancel):
        if command.index >= len(orders):
            raise Refused("Orders", "There is no such order.")
        rest = orders[: command.index] + orders[command.index + 1 :]
        kept = projected(state, seat, rest)[0].orders.get(seat, ())
        text = f"Cancelled {count(len(orders) - len(kept), 'order')}"
    else:
        earlier, new = ((), command.orders) if isinstance(command, c.Plan) else (orders, [command])
        kept = (*earlier, *new)
        if len(kept) > c.MAX_ORDERS:
            raise Refused("Orders", f"A side can give at most {c.MAX_ORDERS} orders in a turn.")
        view, text = projected(state, seat, earlier)[0], ""
        for order in new:
            view, text = with_order(view, seat, order)
        text = text if len(new) == 1 else f"Planned {count(len(new), 'order')}"
    state.orders[seat] = kept
    run.tell(ORDER, f"{text}.", seat, audience=[seat])


def carry_out(state: Campaign, seat: str, order: c.Order) -> bool:
    """False if another seat's order has made it impossible."""
    try:
        with_order(state, seat, order)
    except Refused:
        return False
    _RULES[type(order)](state, seat, order)
    return True
