"""The fog of war."""

from collections.abc import Iterable

from msgspec.structs import replace

from highorbit.campaign.conquest.atlas import around
from highorbit.campaign.conquest.economy import kind_of
from highorbit.campaign.conquest.gates import may_use
from highorbit.campaign.conquest.schema import Flotilla, Gate, Hex, Planet, Player, Stance
from highorbit.campaign.conquest.state import Campaign, station_id
from highorbit.campaign.schema import Vessel
from highorbit.core.dice import Dice


def sight(state: Campaign, seat: str) -> set[Hex]:
    """Round each of its fleets and planets, and the planets on which it has spies."""
    posts = [fleet.at for fleet in state.fleets_of(seat) if not fleet.in_gate]
    posts += [state.atlas.at(id) for id in state.holdings(seat) if seat]
    hexes = {at for post in posts for at in around(post, state.figures.detection) if at in state.atlas.steps}
    return hexes | {state.atlas.at(id) for id, planet in state.planets.items() if seat in planet.spies}


def remember(state: Campaign, seat: str, planets: Iterable[str]) -> None:
    seen = {id: _from_outside(state.planets[id], "", state.turn) for id in planets}
    known = state.memory.get(seat, {}) | seen
    state.memory[seat] = {id: planet for id, planet in known.items() if state.planets[id].owner != seat}


def survey(state: Campaign) -> None:
    """Everyone notes the planets in sight."""
    for seat in state.seats:
        hexes = sight(state, seat)
        remember(state, seat, [id for id in state.planets if state.atlas.at(id) in hexes])


def concealed(state: Campaign, seat: str) -> Campaign:
    """What the seat knows, before its own orders. Once the campaign is over, that is everything."""
    view = state.copy()
    view.dice, view.memory = Dice(), {}
    if state.result is not None:
        return view
    hexes = sight(state, seat)
    near = {id for id in state.planets if state.atlas.at(id) in hexes}
    view.players = {other: _player(state, other, seat) for other in state.seats}
    view.planets = {id: _planet(state, id, seat, id in near) for id in state.planets}
    view.fleets = {
        id: fleet
        if fleet.owner == seat
        else Flotilla(id, fleet.owner, fleet.name, fleet.at, fleet.ships, beaten=fleet.beaten)
        for id, fleet in state.fleets.items()
        if fleet.owner == seat or (fleet.at in hexes and not fleet.in_gate)
    }
    shown = {id for fleet in view.fleets.values() for id in fleet.ships} | {station_id(id) for id in near}
    view.ships = {id: ship if ship.owner == seat else _ship(ship) for id, ship in state.ships.items() if id in shown}
    view.gates = {}
    for id, gate in state.gates.items():
        if gate.owner == seat:
            view.gates[id] = gate
        elif may_use(state, seat, gate.owner) if seat in state.players else False:
            view.gates[id] = replace(gate, payer="")
        elif gate.planet in near:
            view.gates[id] = Gate(gate.owner, gate.planet)
    view.orders = {other: orders for other, orders in state.orders.items() if other == seat}
    view.engagements = {
        id: each if each.settled else replace(each, seed=0)
        for id, each in state.engagements.items()
        if seat in each.seats
    }
    view.sites = {id: at for id, at in state.sites.items() if id in view.engagements}
    view.beachheads = {id: each for id, each in state.beachheads.items() if id in near}
    view.acted = [id for id in state.acted if id in near]
    view.battles = 0
    return view


def _player(state: Campaign, seat: str, viewer: str) -> Player:
    """Alliances are public, and an offer is known to the seat that it is made to."""
    if seat == viewer:
        return state.players[seat]
    return Player(
        stances={
            other: stance if other == viewer else Stance(alliance=True)
            for other, stance in state.players[seat].stances.items()
            if other == viewer or state.allied(seat, other)
        }
    )


def _planet(state: Campaign, id: str, seat: str, in_sight: bool) -> Planet:
    planet = state.planets[id]
    if in_sight:
        return replace(planet, spies={}) if planet.owner == seat else _from_outside(planet, seat, None)
    known = state.memory.get(seat, {}).get(id)
    return known or Planet(state.charter.chart.worlds[id].founder, kind_of(state, id).militia, seen=0)


def _from_outside(planet: Planet, seat: str, seen: int | None) -> Planet:
    spies = {seat: planet.spies[seat]} if seat in planet.spies else {}
    return Planet(planet.owner, planet.militia, planet.troops, 0, planet.improvements, spies, seen=seen)


def _ship(ship: Vessel) -> Vessel:
    return Vessel(ship.id, ship.owner, ship.name, ship.ship_class, ship.options, damage=ship.damage, idle=ship.idle)
