"""A seat's options as buttons, by the planet, fleet, ship or seat whose panel they belong on."""

from collections import defaultdict
from typing import get_args

from highorbit.campaign.conquest import commands as c
from highorbit.campaign.conquest.buying import designs, price
from highorbit.campaign.conquest.economy import points
from highorbit.campaign.conquest.fleets import room
from highorbit.campaign.conquest.orders import with_order
from highorbit.campaign.conquest.schema import Flotilla, Improvement
from highorbit.campaign.conquest.state import Campaign
from highorbit.campaign.register import design, profile_of
from highorbit.campaign.schema import Vessel
from highorbit.core.documents import plain
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Option, Ready
from highorbit.gothic.words import count, percent
from highorbit.server.campaigns.schema import Blank, Directive
from highorbit.server.schema import Named

_GATE_ORDERS = (c.Jump, c.SendUnits, c.PlaceGate, c.LinkGates, c.SetGate, c.RazeGate)
_GROUPS = ["Landing", "Improvements", "Army", "Cargo", "Infiltrators", "Warp gates", "Ships", "Shipyard", ""]
_EFFECTS: dict[Improvement, str] = {
    "colony": "Pays whoever holds the orbit.",
    "installation": "Trains units and kills invaders.",
    "station": "Fights in any battle here.",
}


def directives(view: Campaign, seat: str, options: list[Option]) -> dict[str, list[Directive]]:
    found: dict[str, list[Directive]] = defaultdict(list)
    offers = [option for option in options if isinstance(option, c.Offer)]
    if view.phase in ("muster", "orders") and options:
        for id in view.holdings(seat):
            found[id] += _purchases(view, seat, id)
        for fleet in view.fleets_of(seat):
            found[fleet.id] += _arrangements(view, fleet)
    for offer in offers:
        if not isinstance(offer.order, c.Build | c.Improve | c.Train):
            found[offer.subject].append(_offered(view, offer))
    for option in options:
        if isinstance(option, c.InvadeOption):
            blanks = [Blank("units", "Units to land", "number", 1, option.most)]
            command, detail = c.Invade(option.planet, option.usual), f"{percent(option.chance)} to take the planet."
            found[option.planet].append(Directive("Invade", plain(command), "Landing", "", detail, "forecast", blanks))
        elif isinstance(option, Ready) and isinstance(option.command, c.Bombard | c.RazeColony):
            found[option.command.planet].append(_destruction(option.command))
    for each in found.values():
        each.sort(key=lambda directive: _GROUPS.index(directive.group))
    return found


def move_directive(option: c.MoveOption, fleet: Flotilla) -> Directive:
    blanks = [Blank("fast_assault", "Fast assault: run the transports past any defenders", "switch")]
    return Directive("Move", plain(c.Move(fleet.id, fleet.at)), how="forecast", blanks=blanks * option.may_fast_assault)


def _purchases(view: Campaign, seat: str, id: str) -> list[Directive]:
    """With those that are out of reach, so that a player can see what to save for."""
    figures, found = view.figures, []

    def offer(order: c.Order, label: str, group: str, cost: int, detail: str, blanks: list[Blank]) -> None:
        directive = Directive(label, plain(order), group, f"{cost} FP", detail, blanks=blanks)
        try:
            with_order(view, seat, order)
        except Refused as refusal:
            directive.ban = refusal.reason
        directive.ship_class = order.ship_class if isinstance(order, c.Build) else ""
        found.append(directive)

    number = Blank("number", "How many", "number", 1, 100)
    if view.atlas.is_home(id) or view.terms.improve_any_planet:
        for each in get_args(Improvement):
            cost = figures.improvements[each]
            detail = f"{cost.output:+} IO a turn. {_EFFECTS.get(each, '')}".replace("-", "−").strip()
            offer(c.Improve(id, each), view.title(seat, each), "Improvements", cost.price, detail, [])
            if each in view.planets[id].improvements:
                found[-1].price = "✓ Built"
        detail = f"−{figures.troop_upkeep} IO a turn. Fights, or replaces crew."
        offer(c.Train(id, "troops"), "Army unit", "Army", figures.troop_price, detail, [number])
        detail = f"Gets in on {figures.infiltrator_need}+, to spy or sabotage."
        offer(c.Train(id, "infiltrators"), "Infiltrator squad", "Army", figures.infiltrator_price, detail, [number])
    for profile in designs(view, seat) if view.atlas.is_home(id) else []:
        blanks = [number, Blank("name", "Name", "text"), *_refits(view, profile.name), *_berths(view, seat, id)]
        detail = f"{profile.type.replace('-', ' ').capitalize()}, {count(profile.hits, 'hit')}"
        offer(c.Build(id, profile.name), profile.name, "Shipyard", price(view, profile), detail, blanks)
    return found


def _refits(view: Campaign, ship_class: str) -> list[Blank]:
    plain_ship, choices = design(ship_class), []
    for option in plain_ship.data.options:
        if option.commander is not None or option.faction or (option.rule and option.rule not in view.terms.rules):
            continue
        try:
            extra = f"{design(ship_class, (option.id,)).points - plain_ship.points:+} FP"
        except BadInput:
            extra = "needs another option"
        choices.append(Named(option.id, option.name, extra))
    return [Blank("options", "Options", "several", choices=choices)] if choices else []


def _berths(view: Campaign, seat: str, planet: str) -> list[Blank]:
    fleets = [Named(each.id, each.name, "") for each in view.fleets_of(seat) if each.at == view.atlas.at(planet)]
    usual = Named("", "One that is staying, or a new one", "")
    return [Blank("fleet", "Fleet", "choice", choices=[usual, *fleets])] if fleets else []


def _arrangements(view: Campaign, fleet: Flotilla) -> list[Directive]:
    ships, name = view.ships_in(fleet), Blank("name", "Name", "text")
    rename = c.Regroup(fleet.ships[:1], fleet.id, fleet.name)
    found = [Directive("Rename the fleet", plain(rename), "Ships", how="form", blanks=[name])]
    if ships[1:]:
        others = [each for each in view.fleets_of(fleet.owner) if each.at == fleet.at and each.id != fleet.id]
        targets = [Named("", "A new fleet", ""), *(Named(each.id, each.name, "") for each in others)]
        blanks = [_ships(ships), Blank("into", "Into", "choice", choices=targets), name]
        found.insert(0, Directive("Detach ships", plain(c.Regroup(())), "Ships", how="form", blanks=blanks))
    escorts = [ship for ship in ships if profile_of(ship).escort]
    if escorts[1:] or any(ship.squadron for ship in escorts):
        blanks = [_ships(escorts), Blank("name", "Squadron (empty for none)", "text")]
        found.append(Directive("Form a squadron", plain(c.FormSquadron(())), "Ships", how="form", blanks=blanks))
    return found


def _ships(ships: list[Vessel]) -> Blank:
    choices = [Named(ship.id, ship.name, ship.squadron or ship.ship_class) for ship in ships]
    return Blank("ships", "Ships", "several", choices=choices)


def _offered(view: Campaign, offer: c.Offer) -> Directive:
    order = offer.order
    named = (
        view.ships.get(offer.subject) or view.fleets.get(offer.subject) or view.atlas.chart.worlds.get(offer.subject)
    )
    label = offer.label.removeprefix(f"{named.name}: ") if named else offer.label
    cost = "" if not offer.cost else f"{'+' * (offer.cost < 0)}{points(view, abs(offer.cost))}"
    directive = Directive(label[:1].upper() + label[1:], plain(order), price=cost)
    if isinstance(order, _GATE_ORDERS):
        directive.group = "Warp gates"
    if isinstance(order, c.Regroup):
        directive.group, directive.label = "Ships", f"Merge into {view.fleets[order.into].name}"
    elif isinstance(order, c.Load):
        fleet = view.fleets[order.fleet]
        below = view.planets[view.atlas.planet_at[fleet.at]]
        space, directive.group = room(view, fleet), "Cargo"
        directive.blanks = [
            Blank("troops", "Army units (below zero unloads)", "number", -fleet.troops, min(space, below.troops)),
            Blank("infiltrators", "Squads", "number", -fleet.infiltrators, min(space, below.infiltrators)),
        ]
    elif isinstance(order, c.SendUnits):
        planet = view.planets[order.planet]
        directive.detail = "Army units." if order.troops else "Infiltrators."
        directive.blanks = [
            Blank("troops", "Army units", "number", 0, planet.troops),
            Blank("infiltrators", "Squads", "number", 0, planet.infiltrators),
        ]
    elif isinstance(order, c.Infiltrate):
        directive.group, directive.how, directive.blanks = "Infiltrators", "form", _infiltration(view, order)
        directive.label = f"Infiltrate {view.atlas.name(order.planet)}"
    elif isinstance(order, c.Sabotage):
        directive.group = "Infiltrators"
    return directive


def _infiltration(view: Campaign, order: c.Infiltrate) -> list[Blank]:
    """Any target may be named, since the planet may hold more than was last seen."""
    source = view.planets.get(order.source) or view.fleets[order.source]
    owner = view.planets[order.planet].owner
    aims = [Named("", "Spy", ""), Named("army", "Sabotage an army unit", "")]
    aims += [Named(each, f"Sabotage: {view.title(owner, each)}", "") for each in view.figures.improvements]
    return [
        Blank("squads", "Squads", "number", 1, source.infiltrators),
        Blank("sabotage", "To", "choice", choices=aims),
    ]


def _destruction(command: c.Bombard | c.RazeColony) -> Directive:
    if isinstance(command, c.RazeColony):
        return Directive("Destroy the colony", plain(command), "Landing", warning="It will pay nobody any more.")
    warning = "It destroys the army, the mine and the installation. You cannot also invade in this turn."
    return Directive("Bombard", plain(command), "Landing", detail="Clears the ground, for next turn.", warning=warning)
