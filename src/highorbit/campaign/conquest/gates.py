"""Warp gates: placing and linking them, who may use them, and what is lost in them."""

from typing import Final

from msgspec.structs import replace

from highorbit.campaign.conquest.commands import Jump, LinkGates, PlaceGate, RazeGate, SendUnits, SetGate
from highorbit.campaign.conquest.economy import pay
from highorbit.campaign.conquest.fleets import check_can_sail, lose_ship
from highorbit.campaign.conquest.schema import Flotilla, Gate
from highorbit.campaign.conquest.state import Campaign
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.gothic.words import count

RULE: Final = "Warp Gates"


def gate_id(owner: str, planet: str) -> str:
    return f"{owner}-{planet}"


def builds_gates(state: Campaign, seat: str) -> bool:
    return state.lists[seat].faction in state.figures.gate_factions


def may_use(state: Campaign, seat: str, owner: str) -> bool:
    return seat == owner or (state.allied(seat, owner) and state.stance(owner, seat).gate_use)


def exits(state: Campaign, seat: str, planet: str) -> list[str]:
    """Where the seat can go by gate. A link is dead while neither of its planets is held by the gates' owner."""
    return [
        link
        for gate in state.gates.values()
        if gate.planet == planet and not gate.closed and may_use(state, seat, gate.owner)
        for link in gate.links
        if not state.gates[gate_id(gate.owner, link)].closed and _anchored(state, gate.owner, planet, link)
    ]


def place_gate(state: Campaign, seat: str, order: PlaceGate) -> str:
    host, name = state.planet(order.planet).owner, state.atlas.name(order.planet)
    if not builds_gates(state, seat):
        raise Refused(RULE, f"Only the {' and the '.join(state.figures.gate_factions)} build them.")
    if not state.homes(seat):
        raise Refused("Fleet Points", "A side without a home planet cannot spend them.")
    if gate_id(seat, order.planet) in state.gates:
        raise Refused(RULE, f"This side already has a gate on {name}.")
    if host != seat:
        if not any(fleet.owner == seat for fleet in state.fleets_at(state.atlas.at(order.planet))):
            raise Refused(RULE, f"It takes a fleet in orbit to place a gate on {name}.")
        if not (state.allied(seat, host) and state.stance(host, seat).gate_sites):
            raise Refused(RULE, f"{name} is not held by an ally who has granted gate sites.")
        if not order.link:
            raise Refused(RULE, "A gate on another's planet must be linked to one that pays for it.")
    text = f"{name}: {state.title(seat, 'gate')}"
    pay(state, seat, text, state.figures.improvements["gate"].price * state.figures.io_per_fp)
    state.gates[gate_id(seat, order.planet)] = Gate(seat, order.planet, payer="" if host == seat else order.link)
    if order.link:
        link_gates(state, seat, LinkGates(order.planet, order.link))
        text += f", linked to {state.atlas.name(order.link)}"
    return text


def link_gates(state: Campaign, seat: str, order: LinkGates) -> str:
    first, second = _own_gate(state, seat, order.planet), _own_gate(state, seat, order.to)
    if first is second:
        raise Refused(RULE, "A gate cannot be linked to itself.")
    if order.linked and not _anchored(state, seat, order.planet, order.to):
        raise Refused(RULE, "Two gates that are both on other players' planets cannot be linked.")
    _link(state, first, second.planet, order.linked)
    _link(state, second, first.planet, order.linked)
    return f"{'Link' if order.linked else 'Unlink'} {state.atlas.name(order.planet)} and {state.atlas.name(order.to)}"


def set_gate(state: Campaign, seat: str, order: SetGate) -> str:
    gate = _own_gate(state, seat, order.planet)
    if order.payer and (order.payer not in gate.links or state.planets[order.payer].owner != seat):
        raise Refused(RULE, "A gate is paid for by one of this side's planets that is linked to it.")
    state.gates[gate_id(seat, gate.planet)] = replace(gate, closed=order.closed, payer=order.payer or gate.payer)
    text = f"{'Close' if order.closed else 'Open'} the gate on {state.atlas.name(gate.planet)}"
    return f"{text}, paid for by {state.atlas.name(order.payer)}" if order.payer else text


def raze_gate(state: Campaign, seat: str, order: RazeGate) -> str:
    state.own_planet(seat, order.planet)
    if gate_id(order.owner, order.planet) not in state.gates:
        raise Refused(RULE, f"There is no such gate on {state.atlas.name(order.planet)}.")
    remove_gate(state, order.owner, order.planet)
    return f"Destroy the gate of {state.names[order.owner]} on {state.atlas.name(order.planet)}"


def remove_gate(state: Campaign, owner: str, planet: str) -> None:
    for link in state.gates.pop(gate_id(owner, planet)).links:
        _link(state, state.gates[gate_id(owner, link)], planet, False)


def jump(state: Campaign, seat: str, order: Jump) -> str:
    fleet = state.own_fleet(seat, order.fleet)
    check_can_sail(state, fleet)
    _check_exit(state, seat, state.atlas.planet_at.get(fleet.at, ""), order.to)
    state.change_fleet(fleet.id, route=(state.atlas.at(order.to),), in_gate=True, fast_assault=False)
    return f"{fleet.name}: through the gate to {state.atlas.name(order.to)}"


def send_units(state: Campaign, seat: str, order: SendUnits) -> str:
    planet = state.own_planet(seat, order.planet)
    state.own_planet(seat, order.to)
    _check_exit(state, seat, order.planet, order.to)
    troops, squads = planet.troops - order.troops, planet.infiltrators - order.infiltrators
    if min(troops, squads) < 0 or not order.troops + order.infiltrators:
        raise Refused(RULE, f"Send some of the units that are on {state.atlas.name(order.planet)}.")
    state.change_planet(order.planet, troops=troops, infiltrators=squads)
    return f"Send {count(order.troops + order.infiltrators, 'unit')} through the gate to {state.atlas.name(order.to)}"


def pass_units(state: Campaign, run: Run, seat: str, order: SendUnits) -> None:
    troops, squads = [sum(not _lost(state, run) for _ in range(sent)) for sent in (order.troops, order.infiltrators)]
    before = state.planets[order.to].incoming
    state.change_planet(order.to, incoming=(before[0] + troops, before[1] + squads))
    lost = order.troops + order.infiltrators - troops - squads
    text = f"The gate to {state.atlas.name(order.to)} passes {count(troops + squads, 'unit')}, and loses {lost}."
    run.tell("gate", text, seat, target=order.to, audience=[seat])


def pass_fleet(state: Campaign, run: Run, fleet: Flotilla) -> None:
    seat, end = fleet.owner, fleet.route[0]
    if state.atlas.planet_at[end] not in exits(state, seat, state.atlas.planet_at[fleet.at]):
        state.change_fleet(fleet.id, route=(), in_gate=False)
        run.tell("gate", f"{fleet.name} finds its gate shut.", seat, fleet.id, audience=[seat])
        return
    state.change_fleet(fleet.id, at=end, route=())
    for ship in state.ships_in(fleet):
        if _lost(state, run):
            lose_ship(state, run, ship.id, f"{ship.name} is lost in the warp gate.", [seat])
    run.tell("gate", f"{fleet.name} takes the gate to {state.atlas.place(end)}.", seat, fleet.id, audience=[seat])


def _lost(state: Campaign, run: Run) -> bool:
    return run.total("gate", 2) in state.figures.gate_losses


def _anchored(state: Campaign, owner: str, first: str, second: str) -> bool:
    return owner in (state.planets[first].owner, state.planets[second].owner)


def _check_exit(state: Campaign, seat: str, start: str, end: str) -> None:
    if end not in exits(state, seat, start):
        raise Refused(RULE, "No open gate that this side may use leads there from here.")


def _own_gate(state: Campaign, seat: str, planet: str) -> Gate:
    state.planet(planet)
    if gate_id(seat, planet) not in state.gates:
        raise Refused(RULE, f"This side has no gate on {state.atlas.name(planet)}, and cannot link to another's.")
    return state.gates[gate_id(seat, planet)]


def _link(state: Campaign, gate: Gate, planet: str, linked: bool) -> None:
    links = (*(link for link in gate.links if link != planet), *[planet] * linked)
    payer = gate.payer if gate.payer in links else ""
    state.gates[gate_id(gate.owner, gate.planet)] = replace(gate, links=links, payer=payer)
