"""From the players' terms to the first turn: the map, the fleet registers and the starting systems."""

from typing import Final

from msgspec.structs import replace

from highorbit.campaign.register import design, without
from highorbit.campaign.renown.commanders import embark
from highorbit.campaign.renown.duties import Act, Duty, Pick
from highorbit.campaign.renown.figures import FIGURES
from highorbit.campaign.renown.fitting import commission
from highorbit.campaign.renown.maps import find_map, generate_map
from highorbit.campaign.renown.schema import Charter, Contender, Step, Terms
from highorbit.campaign.renown.state import SEATS, Campaign
from highorbit.campaign.schema import Vessel
from highorbit.core.dice import Dice
from highorbit.core.documents import convert, plain
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.files import tidy_fleet
from highorbit.fleets.generate import stock_fleet
from highorbit.fleets.legality import problems
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.fleet_lists import find_fleet_list
from highorbit.gothic.registry import find_rule
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.gothic.shipyard import commander_of
from highorbit.gothic.words import singular


def chartered(terms: Terms) -> Campaign:
    terms = convert(plain(terms), Terms)
    dice, field = Dice(terms.seed, terms.secret), "map"
    try:
        chart = find_map(terms.map) if terms.map.strip() else generate_map(dice, len(terms.players))
        if len(chart.systems) < len(terms.players):
            raise BadInput(f"{len(terms.players)} players need at least as many systems")
        field = "rules"
        rules = tuple(dict.fromkeys(find_rule(name).id for name in terms.rules))
        players = []
        for index, player in enumerate(terms.players):
            field = f"players[{index}].faction"
            player = replace(player, faction=find_fleet_list(player.faction).id)
            field = f"players[{index}].fleet"
            players.append(replace(player, fleet=_checked(player)))
    except BadInput as error:
        raise BadInput(f"{field}: {error}") from None
    if terms.systems_to_win > len(chart.systems):
        raise BadInput(f"systems_to_win: the map has only {len(chart.systems)} systems")
    limit = terms.turn_limit or FIGURES.turns_per_player * len(players)
    agreed = replace(terms, players=_told_apart(players), map="", turn_limit=limit, rules=rules, seed=0, secret="")
    return Campaign(Charter(agreed, chart), dice)


def found(state: Campaign, run: Run) -> None:
    for seat, player in state.players.items():
        fleet = player.fleet or stock_fleet(player.faction, _allowance(player), SEATS.index(seat), commander=False)
        _enrol(Act(state, run, seat), fleet)
        first = Step("upgrade" if state.commanders[seat].flagship else "flagship")
        state.next(seat, first, *([Step("base"), Step("hide", "base")] if state.is_pirate(seat) else []))
    holders = [seat for seat in state.seats if not state.is_pirate(seat)]
    order = "".join(_rolled_order(run, holders))
    if order:
        run.tell(
            "set-up", f"Starting systems are chosen in this order: {', '.join(map(state.names.__getitem__, order))}."
        )
        state.next(order[0], Step("home", order[1:]))


def _rolled_order(run: Run, seats: list[str]) -> list[str]:
    """Highest first. Those who tie roll again."""
    if len(seats) < 2:
        return seats
    rolls = dict(zip(seats, run.roll("starting-order", len(seats)), strict=True))
    tied = [[seat for seat in seats if rolls[seat] == face] for face in range(6, 0, -1)]
    return [seat for each in tied for seat in _rolled_order(run, each)]


def _allowance(player: Contender) -> int:
    return FIGURES.pirate_points if player.faction in FIGURES.pirates else FIGURES.fleet_points


def _leads(entry: FleetShip) -> bool:
    commander = commander_of(fleet_profile(entry))
    return commander is not None and commander.flagship


def _entries(fleet: Fleet) -> tuple[list[FleetShip], int | None]:
    """Its ships, and which is the flagship. The campaign's commander replaces the first that was bought."""
    flagship = next((index for index, entry in enumerate(fleet.ships) if _leads(entry)), None)
    entries = []
    for index, entry in enumerate(fleet.ships):
        profile = fleet_profile(entry)
        ship = without(Vessel("new", "a", "", profile.name, profile.options), ["commander"] * (index == flagship))
        entries.append(FleetShip(ship.ship_class, entry.name, squadron=entry.squadron, options=ship.options))
    return entries, flagship


def _checked(player: Contender) -> Fleet | None:
    if player.fleet is None:
        return None
    if player.fleet.classes:
        raise BadInput("a campaign takes no classes of the player's own")
    fleet = replace(tidy_fleet(player.fleet), fleet_list=player.faction)
    if found := problems(fleet):
        raise BadInput(found[0].removesuffix("."))
    profiles = [fleet_profile(entry) for entry in _entries(fleet)[0]]
    if any(profile.stationary or "transport" in profile.special for profile in profiles):
        raise BadInput("the campaign supplies transports and defences, so the register holds only warships")
    cost = sum(profile.points for profile in profiles)
    if cost > _allowance(player):
        raise BadInput(f"it costs {cost} points without its commander, and may cost {_allowance(player)}")
    return fleet


def _told_apart(players: list[Contender]) -> tuple[Contender, ...]:
    """By their seats, if their names would be the same. Where all are loyal to the Imperium, every other one rebels."""
    factions = [find_fleet_list(player.faction).faction for player in players]
    names = [player.name.strip() or singular(faction) for player, faction in zip(players, factions, strict=True)]
    loyal = all(FIGURES.factions[each].imperium for each in factions) and not any(each.rebel for each in players)
    return tuple(
        replace(
            player,
            name=name if names.count(name) == 1 else f"{name[:76]} {SEATS[index].upper()}",
            rebel=player.rebel or (loyal and index % 2 == 1),
        )
        for index, (player, name) in enumerate(zip(players, names, strict=True))
    )


def _enrol(act: Act, fleet: Fleet) -> None:
    entries, flagship = _entries(fleet)
    units: dict[str | int, dict[int, FleetShip]] = {}
    for index, entry in enumerate(entries):
        in_squadron = entry.squadron and design(entry.ship_class, entry.options).escort
        units.setdefault(entry.squadron if in_squadron else index, {})[index] = entry
    for unit in units.values():
        ships = commission(act, list(unit.values()), avoid=[entry.name for entry in entries])
        for index, ship in zip(unit, ships, strict=True):
            if index == flagship:
                act.state.change(act.seat, flagship=ship.id)
    embark(act.state, act.seat)
    act.tell("set-up", f"{act.name} enters {len(fleet.ships)} ships on the register.")


def _homes(state: Campaign, seat: str, _: str) -> list[Pick]:
    return [Pick(id, state.stars[id].name, f"{state.describe(id)}.", id) for id in state.holdings("")]


def _settle(act: Act) -> None:
    """The subject is the seats that have yet to choose."""
    act.state.systems[act.choice] = replace(act.state.systems[act.choice], owner=act.seat)
    act.tell("claim", f"{act.name} starts in {act.state.stars[act.choice].name}.", act.choice)
    if act.subject:
        act.state.next(act.subject[0], Step("home", act.subject[1:]))


DUTIES: Final = {"home": Duty(_settle, "Choose your starting system", _homes)}
