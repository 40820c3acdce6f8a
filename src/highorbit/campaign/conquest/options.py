"""The orders that a seat can give now, from its own view."""

from collections.abc import Iterator
from typing import get_args

from highorbit.campaign.conquest import commands as c
from highorbit.campaign.conquest.buying import designs
from highorbit.campaign.conquest.fleets import can_sail, room
from highorbit.campaign.conquest.gates import builds_gates, exits, gate_id
from highorbit.campaign.conquest.infiltrators import targets
from highorbit.campaign.conquest.orders import with_order
from highorbit.campaign.conquest.schema import Flotilla, Hex, Improvement
from highorbit.campaign.conquest.state import Campaign
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Option, Ready

Candidates = Iterator[tuple[str, c.Order]]


def order_options(view: Campaign, seat: str) -> list[Option]:
    options: list[Option] = []
    given = view.orders.get(seat, ())
    for subject, order in _candidates(view, seat) if len(given) < c.MAX_ORDERS else []:
        try:
            after, label = with_order(view, seat, order)
        except Refused:
            continue
        options.append(c.Offer(subject, label, view.players[seat].treasury - after.players[seat].treasury, order))
    for fleet in view.fleets_of(seat) if view.phase == "orders" and len(given) < c.MAX_ORDERS else []:
        if can_sail(view, fleet):
            options.append(c.MoveOption(fleet.id, view.atlas.steps[fleet.at], fleet.troops > 0))
    return [*options, *[Ready(c.Cancel(index)) for index in range(len(given))], Ready(c.Finish())]


def _candidates(view: Campaign, seat: str) -> Candidates:
    for id in view.holdings(seat):
        yield from _on_planet(view, seat, id)
    for fleet in view.fleets_of(seat):
        yield from _in_fleet(view, seat, fleet)
    for ship in view.ships.values():
        if ship.owner == seat:
            if ship.damage or ship.criticals:
                yield from ((ship.id, order) for order in (c.Repair(ship.id), c.Recrew(ship.id)))
            if ship.damage and ship.criticals:
                yield from ((ship.id, order) for order in (c.Repair(ship.id, "hits"), c.Repair(ship.id, "criticals")))
            yield ship.id, c.Scrap(ship.id)
    for id, planet in view.planets.items():
        if seat in planet.spies:
            yield from ((id, c.Sabotage(id, target)) for target in targets(view, id))
    yield from _at_gates(view, seat)
    for other in view.seats:
        now = view.stance(seat, other)
        yield other, c.Treaty(other, not now.alliance)
        if now.alliance and builds_gates(view, other):
            yield other, c.Treaty(other, True, not now.gate_sites, now.gate_use)
        if now.alliance and builds_gates(view, seat):
            yield other, c.Treaty(other, True, now.gate_sites, not now.gate_use)


def _on_planet(view: Campaign, seat: str, id: str) -> Candidates:
    planet = view.planets[id]
    if view.atlas.is_home(id):
        yield from ((id, c.Build(id, profile.name, 1, profile.options)) for profile in designs(view, seat))
    if view.atlas.is_home(id) or view.terms.improve_any_planet:
        yield from ((id, c.Improve(id, each)) for each in get_args(Improvement))
        yield from ((id, order) for order in (c.Train(id, "troops"), c.Train(id, "infiltrators")))
    if planet.infiltrators:
        yield from _infiltrations(view, id, view.atlas.at(id))
    for to in exits(view, seat, id):
        yield from ((id, order) for order in (c.SendUnits(id, to, planet.troops), c.SendUnits(id, to, 0, 1)))


def _in_fleet(view: Campaign, seat: str, fleet: Flotilla) -> Candidates:
    id, below = fleet.id, view.atlas.planet_at.get(fleet.at, "")
    for other in view.fleets_of(seat):
        if other.at == fleet.at and other.id != id:
            yield id, c.Regroup(fleet.ships, other.id)
    if fleet.infiltrators:
        yield from _infiltrations(view, id, fleet.at)
    if below:
        planet, space = view.planets[below], room(view, fleet)
        loads = [(min(space, planet.troops), 0), (0, min(space, planet.infiltrators))]
        loads += [(-fleet.troops, 0), (0, -fleet.infiltrators)]
        yield from ((id, c.Load(id, *load)) for load in loads if any(load))
        yield from ((id, c.Jump(id, to)) for to in exits(view, seat, below))


def _infiltrations(view: Campaign, source: str, at: Hex) -> Candidates:
    for step in (at, *view.atlas.steps[at]):
        if step in view.atlas.planet_at:
            yield source, c.Infiltrate(source, view.atlas.planet_at[step])


def _at_gates(view: Campaign, seat: str) -> Candidates:
    own = [gate for gate in view.gates.values() if gate.owner == seat]
    yield from ((gate.planet, c.RazeGate(gate.planet, gate.owner)) for gate in view.gates.values())
    if not builds_gates(view, seat):
        return
    yield from ((id, c.PlaceGate(id)) for id in view.holdings(seat))
    for id in dict.fromkeys(view.atlas.planet_at.get(fleet.at, "") for fleet in view.fleets_of(seat)):
        if id and view.planets[id].owner != seat and gate_id(seat, id) not in view.gates:
            yield from ((id, c.PlaceGate(id, gate.planet)) for gate in own)
    for gate in own:
        id = gate.planet
        yield id, c.SetGate(id, not gate.closed)
        yield from ((id, c.LinkGates(id, other.planet, other.planet not in gate.links)) for other in own)
        if view.planets[id].owner != seat:
            yield from ((id, c.SetGate(id, gate.closed, link)) for link in gate.links if link != gate.payer)
