"""Fleets on the map: their ships, their cargo and the orders that arrange and send them."""

from collections.abc import Collection
from itertools import count as numbers

from highorbit.campaign.aftermath import SHIP_LOST
from highorbit.campaign.conquest.commands import FormSquadron, Load, Move, Regroup
from highorbit.campaign.conquest.schema import Flotilla, Hex
from highorbit.campaign.conquest.state import Campaign
from highorbit.campaign.engagement import LARGEST_SQUADRON
from highorbit.campaign.register import can_fight, is_hulk, profile_of
from highorbit.campaign.schema import Vessel
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.gothic.scenarios.forces import half_loads
from highorbit.gothic.words import count


def hold(state: Campaign, ship: Vessel) -> int:
    return half_loads(profile_of(ship)) * state.figures.hold // 2 if can_fight(ship) else 0


def room(state: Campaign, fleet: Flotilla) -> int:
    return sum(hold(state, ship) for ship in state.ships_in(fleet)) - fleet.troops - fleet.infiltrators


def cargo_in(state: Campaign, fleet: Flotilla, ids: Collection[str]) -> tuple[int, int]:
    """The troops and infiltrators aboard those ships. The transports are filled in order, troops first."""
    troops, squads = fleet.troops, fleet.infiltrators
    found = [0, 0]
    for ship in state.ships_in(fleet) if troops or squads else []:
        first = min(troops, hold(state, ship))
        second = min(squads, hold(state, ship) - first)
        troops, squads = troops - first, squads - second
        if ship.id in ids:
            found = [found[0] + first, found[1] + second]
    return found[0], found[1]


def detach(state: Campaign, fleet: Flotilla, ids: Collection[str]) -> tuple[int, int]:
    """Takes ships out of a fleet, which ends with its last. Gives the cargo that went with them."""
    troops, squads = cargo_in(state, fleet, ids)
    left = tuple(id for id in fleet.ships if id not in ids)
    state.change_fleet(fleet.id, ships=left, troops=fleet.troops - troops, infiltrators=fleet.infiltrators - squads)
    if not left:
        del state.fleets[fleet.id]
    return troops, squads


def attach(state: Campaign, id: str, ids: Collection[str], cargo: tuple[int, int] = (0, 0)) -> None:
    fleet = state.fleets[id]
    troops, squads = fleet.troops + cargo[0], fleet.infiltrators + cargo[1]
    state.change_fleet(id, ships=(*fleet.ships, *ids), troops=troops, infiltrators=squads)


def new_fleet(state: Campaign, seat: str, at: Hex, name: str = "") -> str:
    """The caller gives it ships."""
    number = next(number for number in numbers(1) if f"{seat}-fleet-{number}" not in state.fleets)
    id = f"{seat}-fleet-{number}"
    state.fleets[id] = Flotilla(id, seat, name.strip() or f"Fleet {number}", at, ())
    return id


def lose_ship(state: Campaign, run: Run, id: str, text: str, audience: list[str]) -> None:
    fleet = state.fleet_with(id)
    units = 0 if fleet is None else sum(detach(state, fleet, [id]))
    ship = state.ships.pop(id)
    run.tell(SHIP_LOST, text, ship.owner, id, audience=audience)
    tell_cargo_lost(run, ship, units)


def tell_cargo_lost(run: Run, ship: Vessel, units: int) -> None:
    if units:
        run.tell("cargo-lost", f"{ship.name} had {count(units, 'unit')} aboard.", ship.owner, audience=[ship.owner])


def regroup(state: Campaign, seat: str, order: Regroup) -> str:
    fleets = {id: state.fleet_with(state.own_ship(seat, id).id) for id in order.ships}
    sources = {fleet.id: fleet for fleet in fleets.values() if fleet is not None}
    if not sources or None in fleets.values():
        raise Refused("Fleets", "Name at least one ship, and no station.")
    places = {fleet.at for fleet in [*sources.values(), *([state.own_fleet(seat, order.into)] if order.into else [])]}
    if len(places) > 1:
        raise Refused("Fleets", "Ships can change fleets only within one hex.")
    into = order.into or new_fleet(state, seat, places.pop(), order.name)
    for fleet in sources.values():
        if fleet.id != into:
            ids = [id for id in fleet.ships if id in fleets]
            attach(state, into, ids, detach(state, fleet, ids))
    if order.name.strip():
        state.change_fleet(into, name=order.name.strip())
    return f"Put {count(len(fleets), 'ship')} in {state.fleets[into].name}"


def form_squadron(state: Campaign, seat: str, order: FormSquadron) -> str:
    name = " ".join(order.name.split())
    for id in order.ships:
        if not profile_of(state.own_ship(seat, id)).escort:
            raise Refused("Squadrons", f"{state.ships[id].name} is not an escort.")
        state.change_ship(id, squadron=name)
    members = [
        ship for ship in state.ships.values() if (ship.owner, ship.squadron.casefold()) == (seat, name.casefold())
    ]
    if name and len(members) > LARGEST_SQUADRON:
        raise Refused("Squadrons", f"A squadron has at most {LARGEST_SQUADRON} escorts.")
    return f"Put {count(len(order.ships), 'escort')} in {name or 'no squadron'}"


def load(state: Campaign, seat: str, order: Load) -> str:
    fleet = state.own_fleet(seat, order.fleet)
    id = state.atlas.planet_at.get(fleet.at)
    if id is None:
        raise Refused("Transports", f"{fleet.name} is not at a planet.")
    planet = state.own_planet(seat, id)
    aboard = fleet.troops + order.troops, fleet.infiltrators + order.infiltrators
    below = planet.troops - order.troops, planet.infiltrators - order.infiltrators
    if min(*aboard, *below) < 0:
        raise Refused("Transports", "There are not that many. A planet's own defence force never leaves it.")
    if order.troops + order.infiltrators > room(state, fleet):
        raise Refused("Transports", f"{fleet.name} has room for {count(room(state, fleet), 'more unit')}.")
    state.change_fleet(fleet.id, troops=aboard[0], infiltrators=aboard[1])
    state.change_planet(id, troops=below[0], infiltrators=below[1])
    moved = [(order.troops, "army unit"), (order.infiltrators, "infiltrator squad")]
    parts = [f"{'load' if number > 0 else 'unload'} {count(abs(number), noun)}" for number, noun in moved if number]
    return f"{fleet.name}: {' and '.join(parts) or 'load nothing'}"


def can_sail(state: Campaign, fleet: Flotilla) -> bool:
    return not all(is_hulk(ship) for ship in state.ships_in(fleet))


def check_can_sail(state: Campaign, fleet: Flotilla) -> None:
    if not can_sail(state, fleet):
        raise Refused("Movement", f"{fleet.name} has only hulks, and no ship to tow them.")


def move(state: Campaign, seat: str, order: Move) -> str:
    fleet = state.own_fleet(seat, order.fleet)
    check_can_sail(state, fleet)
    if order.to not in state.atlas.steps:
        raise Refused("Movement", "That hex is off the map.")
    if order.fast_assault and not (fleet.troops and order.to in state.atlas.planet_at):
        raise Refused("Fast Assault", "It takes troops aboard transports, and a planet to land on.")
    route = state.atlas.route(fleet.at, order.to)
    state.change_fleet(fleet.id, route=route, fast_assault=order.fast_assault, in_gate=False)
    verb = "fast assault on" if order.fast_assault else "sail to" if route else "stay at"
    return f"{fleet.name}: {verb} {state.atlas.place(order.to)}"
