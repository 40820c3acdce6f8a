"""What fleet points buy: ships, improvements, troops and repairs. And what scrapping brings back."""

from functools import cache
from typing import Final

from highorbit.campaign.conquest.commands import Build, Improve, Recrew, Repair, Scrap, Train
from highorbit.campaign.conquest.economy import book, pay
from highorbit.campaign.conquest.fleets import attach, cargo_in, detach, new_fleet
from highorbit.campaign.conquest.schema import Line
from highorbit.campaign.conquest.state import Campaign, station_id
from highorbit.campaign.register import design, is_hulk, profile_of
from highorbit.campaign.schema import Vessel
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.fleets.generate import stock_fleet
from highorbit.gothic.classes import EARNED
from highorbit.gothic.fleet_lists import fleet_lists
from highorbit.gothic.naming import stock_names
from highorbit.gothic.profile import Profile
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.words import count, listed

SPENDING: Final = "Fleet Points"
IMPROVEMENTS: Final = "Improvements"
# A seat's whole navy and a station must fit in one battle.
MOST_SHIPS: Final = MAX_SHIPS - 100
# The groups of options that are earned, rolled for, or given by a scenario.
_NOT_SOLD: Final = (*EARNED, "rolled", "sub-plot", "scenario")
_SAMPLE_FLEET: Final = 3000
_NUMERALS: Final = ("", " II", " III", " IV", " V", " VI", " VII", " VIII")


def designs(state: Campaign, seat: str) -> list[Profile]:
    """What the seat is offered: each class that is armed as it stands, and the fittings of the stock fleets."""
    plain = [design(name) for name in _classes(state, seat)]
    return list(dict.fromkeys([*(each for each in plain if each.weapons), *stock_designs(state.lists[seat].id)]))


@cache
def stock_designs(fleet_list: str) -> list[Profile]:
    ships = stock_fleet(fleet_list, _SAMPLE_FLEET, commander=False).ships
    found = dict.fromkeys(design(ship.ship_class, ship.options) for ship in ships)
    return [each for each in found if each.type != "defence" and not any(option.commander for option in each.fitted)]


def price(state: Campaign, profile: Profile) -> int:
    """In FP. A transport is free in a scenario, but not here."""
    hull = state.figures.transports.get(profile.name)
    return profile.points if hull is None else hull + profile.points - design(profile.name).points


def build(state: Campaign, seat: str, order: Build) -> str:
    _check_spending(state, seat, order.planet, False)
    profile = _design(state, seat, order)
    at = state.atlas.at(order.planet)
    own = [ship.name for ship in state.ships.values() if ship.owner == seat]
    if len(own) + order.number > MOST_SHIPS:
        raise Refused(SPENDING, f"A side can have at most {MOST_SHIPS} ships.")
    if order.fleet and state.own_fleet(seat, order.fleet).at != at:
        raise Refused(SPENDING, f"{state.fleets[order.fleet].name} is not at {state.atlas.name(order.planet)}.")
    text = f"{state.atlas.name(order.planet)}: {f'{order.number} × ' * (order.number > 1)}{profile.name}"
    text += f" with {listed([option.name.lower() for option in profile.fitted])}" if profile.fitted else ""
    pay(state, seat, text, order.number * price(state, profile) * state.figures.io_per_fp)
    staying = [fleet.id for fleet in state.fleets_at(at) if fleet.owner == seat and not fleet.route]
    fleet = order.fleet or (staying[0] if staying else new_fleet(state, seat, at))
    for number in range(order.number):
        state.change_player(seat, made=state.players[seat].made + 1)
        id = f"{seat}{state.players[seat].made}"
        given = order.name.strip() if number == 0 else ""
        own.append(given or _name(state, seat, profile, own) or f"{profile.name} {id.upper()}")
        state.ships[id] = Vessel(id, seat, own[-1], profile.name, profile.options)
        attach(state, fleet, [id])
    return text


def improve(state: Campaign, seat: str, order: Improve) -> str:
    _check_spending(state, seat, order.planet, state.terms.improve_any_planet)
    id, wanted, planet = order.planet, order.improvement, state.planets[order.planet]
    name, title = state.atlas.name(id), state.title(seat, wanted)
    if wanted in planet.improvements:
        raise Refused(IMPROVEMENTS, f"{name} already has one.")
    if {"mine", "orbital-mine"} <= {wanted, *planet.improvements} and not state.terms.both_mines:
        raise Refused(IMPROVEMENTS, "A planet may have one kind of mine, not both.")
    if wanted == "colony" and not state.atlas.is_home(id):
        raise Refused(IMPROVEMENTS, "Only a home planet can have a secondary colony.")
    pay(state, seat, f"{name}: {title}", state.figures.improvements[wanted].price * state.figures.io_per_fp)
    militia = planet.militia + (wanted == "installation") * state.figures.installation_militia
    state.change_planet(id, improvements=(*planet.improvements, wanted), militia=militia)
    if wanted == "station":
        state.ships[station_id(id)] = Vessel(station_id(id), seat, f"{name} Station", state.figures.station)
    return f"{name}: {title}"


def train(state: Campaign, seat: str, order: Train) -> str:
    _check_spending(state, seat, order.planet, state.terms.improve_any_planet)
    planet, figures = state.planets[order.planet], state.figures
    if state.phase != "muster" and "installation" not in planet.improvements:
        raise Refused(IMPROVEMENTS, f"Only a planet with a {state.title(seat, 'installation').lower()} can train them.")
    troops = order.unit == "troops"
    text = f"{state.atlas.name(order.planet)}: {count(order.number, 'army unit' if troops else 'infiltrator squad')}"
    each = figures.troop_price if troops else figures.infiltrator_price
    pay(state, seat, text, order.number * each * figures.io_per_fp)
    if troops:
        state.change_planet(order.planet, troops=planet.troops + order.number)
    else:
        state.change_planet(order.planet, infiltrators=planet.infiltrators + order.number)
    return text


def repair(state: Campaign, seat: str, order: Repair) -> str:
    ship, figures = _operable(state, seat, order.ship), state.figures
    _check_in_dock(state, ship, "Repairs")
    hits = 0 if order.what == "criticals" else ship.damage
    criticals = 0 if order.what == "hits" else len(ship.criticals)
    if not hits and not criticals:
        raise Refused("Repairs", f"{ship.name} needs no such repair.")
    each = price(state, profile_of(ship)) * figures.io_per_fp * figures.critical_percent // 100
    parts = [count(number, noun) for number, noun in ((hits, "hit"), (criticals, "critical hit")) if number]
    text = f"{ship.name}: repair {' and '.join(parts)}"
    pay(state, seat, text, hits * figures.hit_price * figures.io_per_fp + criticals * each, repair=True)
    state.change_ship(ship.id, damage=ship.damage - hits, criticals=ship.criticals[criticals:])
    return text


def recrew(state: Campaign, seat: str, order: Recrew) -> str:
    ship, fleet = _operable(state, seat, order.ship), state.fleet_with(order.ship)
    if fleet is None or not fleet.troops:
        raise Refused("Repairs", f"No crew replacement is travelling with {ship.name}.")
    if not ship.damage:
        raise Refused("Repairs", f"{ship.name} has its full crew.")
    restored = min(ship.damage, state.figures.crew_restores)
    state.change_fleet(fleet.id, troops=fleet.troops - 1)
    state.change_ship(ship.id, damage=ship.damage - restored)
    return f"{ship.name}: a crew replacement restores {count(restored, 'hit')}"


def scrap(state: Campaign, seat: str, order: Scrap) -> str:
    ship, fleet = state.own_ship(seat, order.ship), state.fleet_with(order.ship)
    if fleet is None:
        raise Refused("Scrapping", "A station is an improvement, and cannot be scrapped.")
    if not is_hulk(ship):
        _check_in_dock(state, ship, "Scrapping")
    if any(cargo_in(state, fleet, [ship.id])):
        raise Refused("Scrapping", f"{ship.name} must be unloaded first.")
    share = state.figures.hulk_percent if is_hulk(ship) else state.figures.scrap_percent
    detach(state, fleet, [ship.id])
    del state.ships[ship.id]
    text = f"{ship.name}: scrap"
    book(state, seat, Line("scrap", text, price(state, profile_of(ship)) * state.figures.io_per_fp * share // 100))
    return text


def _check_spending(state: Campaign, seat: str, planet: str, anywhere: bool) -> None:
    state.own_planet(seat, planet)
    if not (state.atlas.is_home(planet) or (anywhere and state.homes(seat))):
        raise Refused(SPENDING, "Fleet points can be spent only at a home planet.")


def _check_in_dock(state: Campaign, ship: Vessel, rule: str) -> None:
    fleet = state.fleet_with(ship.id)
    planet = ship.id.removesuffix("-station") if fleet is None else state.atlas.planet_at.get(fleet.at)
    serviced = planet is not None and (state.atlas.is_home(planet) or (fleet is None and state.homes(ship.owner)))
    if planet is None or not serviced or state.planets[planet].owner != ship.owner:
        raise Refused(rule, f"{ship.name} must be at one of its side's home planets.")


def _operable(state: Campaign, seat: str, id: str) -> Vessel:
    ship = state.own_ship(seat, id)
    if is_hulk(ship):
        raise Refused("Repairs", f"{ship.name} is a hulk, and good only for scrap.")
    return ship


def _classes(state: Campaign, seat: str) -> list[str]:
    """Forts, rocks and space hulks are not built in a shipyard."""
    fleet_list = state.lists[seat]
    foreign = {each.transport for each in fleet_lists() if each.faction != fleet_list.faction} - {"Transport"}
    transports = [name for name in state.figures.transports if name not in foreign]
    return [name for name in (*fleet_list.classes, *transports) if design(name).type != "defence"]


def _design(state: Campaign, seat: str, order: Build) -> Profile:
    try:
        profile = design(order.ship_class, order.options)
    except BadInput as error:
        raise Refused(SPENDING, f"{error}.") from None
    fleet_list = state.lists[seat]
    if profile.name not in _classes(state, seat):
        raise Refused(SPENDING, f"The {fleet_list.name} list has no {profile.name} to build.")
    for option in profile.fitted:
        unsold = option.commander is not None or option.faction or option.group in _NOT_SOLD
        if unsold or (option.rule and option.rule not in state.terms.rules):
            raise Refused(SPENDING, f"{option.name} cannot be bought in this campaign.")
    return profile


def _name(state: Campaign, seat: str, profile: Profile, taken: list[str]) -> str:
    """A stock name, with a numeral if an earlier seat has the same faction."""
    if profile.escort or profile.name in state.figures.transports:
        return ""
    faction = state.lists[seat].faction
    numeral = _NUMERALS[sum(state.lists[other].faction == faction for other in state.seats if other < seat)]
    return next((name + numeral for name in stock_names(faction) if name + numeral not in taken), "")
