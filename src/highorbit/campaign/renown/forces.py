"""What each side may bring to the mission from its register, and the engagement that two forces make."""

from itertools import product
from typing import Final

from highorbit.campaign.engagement import battle_setup
from highorbit.campaign.register import can_fight, design, hits_left, profile_of
from highorbit.campaign.renown.commanders import as_commanded
from highorbit.campaign.renown.figures import FAVOURS, FIGURES
from highorbit.campaign.renown.schema import Mission
from highorbit.campaign.renown.state import Campaign, points, units_of
from highorbit.campaign.schema import Engagement, Force, Vessel
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.fleet_lists import transport_of
from highorbit.gothic.fortifying.opening import check_fleets
from highorbit.gothic.muster import muster
from highorbit.gothic.optional_forces import adjusted_profile, shortfalls
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.scenarios.convoy import ESCORT_PER_PAIR
from highorbit.gothic.scenarios.forces import per
from highorbit.gothic.scenarios.planetary_assault import seeds_worlds
from highorbit.gothic.scenarios.worlds import BASE
from highorbit.gothic.schema.terms import MAX_SHIPS

Forces = dict[str, tuple[str, ...]]

SIEGE: Final = "star-fort-siege"
# The role of a ship that comes free for one game, and is on no register.
LENT: Final = "lent"
# Their limits leave no room for free warships, which wait for the next game.
_FIXED_FORCES: Final = ("cruiser-clash", "the-bait", "convoy", SIEGE)
_CLASH_SHIP_POINTS: Final = 185
_CAPITAL_PERCENT: Final = 75
# Kept for the transports that an optional rule may demand.
_SPARE_POINTS: Final = 40
_MOST_LENT: Final = 12


def available(state: Campaign, mission: Mission, seat: str) -> list[Vessel]:
    """A star fort or a Haven fights only when it is attacked."""
    scenario, target = find_scenario(mission.scenario), mission.target if seat == mission.defender else ""
    hidden = [id for id, lair in state.commanders[seat].stations.items() if lair != target]
    return [
        ship
        for ship in state.fleet(seat)
        if can_fight(ship) and ship.id not in hidden and scenario.why_not_class(profile_of(ship).data) is None
    ]


def budget(state: Campaign, mission: Mission, seat: str) -> int:
    share = find_scenario(mission.scenario).budgets(_scenario_size(mission))[seat == mission.defender]
    cut = FIGURES.system_cut * max(0, len(state.holdings(seat)) - len(state.holdings(_other(mission, seat))))
    if seat == mission.defender and state.systems[mission.system].type == "uninhabited":
        cut += FIGURES.uninhabited_cut
    return max(0, share - cut - mission.cuts.get(seat, 0) - points(hulk_base(state, mission, seat)))


def hulk_base(state: Campaign, mission: Mission, seat: str) -> list[Vessel]:
    """His base, if it is a hulk and under attack. It is paid for, but is on no register."""
    if seat != mission.defender or mission.target != "base" or not state.commanders[seat].hulk:
        return []
    return [Vessel(f"{seat}-hulk", seat, "The pirate base", state.factions[seat].hulk, role=BASE)]


def loans(state: Campaign, mission: Mission, seat: str) -> list[str]:
    """The favours that lend him ships for this game."""
    return [id for id in state.commanders[seat].favours if FAVOURS[id].lends and mission.scenario not in _FIXED_FORCES]


def suggested(state: Campaign, mission: Mission) -> Forces | None:
    """A legal force for each side, or None if their registers cannot meet the scenario's demands."""
    seats = (mission.attacker, mission.defender)
    for first, second in product(*[_drafts(state, mission, seat) for seat in seats]):
        forces = dict(zip(seats, (first, second), strict=True))
        if why_not_forces(state, mission, forces) is None:
            return forces
    return None


def why_not_forces(state: Campaign, mission: Mission, forces: Forces) -> str | None:
    for seat, ids in forces.items():
        ready = {ship.id for ship in available(state, mission, seat)}
        if not ids or len(set(ids)) < len(ids):
            return "A force needs at least one ship, and each only once."
        for id in ids:
            if id not in ready:
                return f"{state.ships[id].name if id in state.ships else repr(id)} is not yours to send to this battle."
        ships = [state.ships[id] for id in ids]
        supplies = [design(name) for name in _supplies(state, mission, ships)]
        rules = list(state.terms.rules)
        cost = points(ships) + sum(adjusted_profile(mission.scenario, rules, each).points for each in supplies)
        if cost > budget(state, mission, seat):
            carried = " with its transports" if supplies else ""
            return f"The force costs {cost} points{carried}, and may cost {budget(state, mission, seat)}."
    try:
        battle = muster(battle_setup(engagement_of(state, mission, forces)))
        battle.setting.scenario.check_forces(battle)
        check_fleets(battle)
    except BadInput as error:
        reason = str(error).partition(": ")[2]
        return f"{reason[:1].upper()}{reason[1:]}."
    return None


def engagement_of(state: Campaign, mission: Mission, forces: Forces) -> Engagement:
    """Defences go by the system's type, in the scenarios that are fought over its planet."""
    first, second = (_force(state, mission, seat, forces[seat]) for seat in (mission.attacker, mission.defender))
    lent = max(points(ship for ship in force.ships if ship.role == LENT) for force in (first, second))
    # The referee's own limit must leave room for free ships, even on a side that has half of it.
    options = {"points": str(_scenario_size(mission) + 2 * lent)}
    if find_scenario(mission.scenario).defended and mission.scenario != SIEGE:
        options["planet-type"] = state.systems[mission.system].type
        options |= {"defences-worth": "2"} if state.stars[mission.system].naval_base else {}
    place = state.stars[mission.system].name
    return Engagement(f"t{state.turn}", state.turn, place, mission.scenario, first, second, state.terms.rules, options)


def cruisers_each(state: Campaign, mission: Mission) -> int:
    """In Cruiser Clash, as many as both sides can find and pay for."""
    numbers = [len(_cruisers(state, mission, seat)) for seat in (mission.attacker, mission.defender)]
    return min(*numbers, max(1, mission.size // _CLASH_SHIP_POINTS), find_scenario(mission.scenario).most_ships)


def _other(mission: Mission, seat: str) -> str:
    return mission.defender if seat == mission.attacker else mission.attacker


def _scenario_size(mission: Mission) -> int:
    return mission.size // FIGURES.convoy_points * ESCORT_PER_PAIR if mission.scenario == "convoy" else mission.size


def _force(state: Campaign, mission: Mission, seat: str, ids: tuple[str, ...]) -> Force:
    # The first warship gives the fleet its faction, so prizes come last.
    own = sorted((state.ships[id] for id in ids), key=lambda ship: ship.prize)
    ships = [as_commanded(state, ship) for ship in own]
    free = [name for id in loans(state, mission, seat) for name in FAVOURS[id].lends]
    ships += [Vessel(f"{seat}-ally{n}", seat, f"Allied {name} {n}", name, role=LENT) for n, name in enumerate(free, 1)]
    transports = _cargo(state, mission, seat, own) or _supplies(state, mission, ships)
    ships += [Vessel(f"{seat}-cargo{n}", seat, f"{name} {n}", name) for n, name in enumerate(transports, 1)]
    return Force(seat, state.names[seat], (*ships, *hulk_base(state, mission, seat)))


def _cargo(state: Campaign, mission: Mission, seat: str, ships: list[Vessel]) -> list[str]:
    """The transports that the scenario hands out."""
    pairs = 0
    if mission.scenario == "convoy" and seat == mission.defender:
        pairs = mission.size // FIGURES.convoy_points
    elif mission.scenario == "planetary-assault" and seat == mission.attacker:
        pairs = 0 if any(seeds_worlds(profile_of(ship)) for ship in ships) else per(points(ships), 500)
    return [transport_of(state.lists[seat].id)] * 2 * pairs


def _supplies(state: Campaign, mission: Mission, ships: list[Vessel]) -> list[str]:
    """The transports that an optional rule demands, which are paid for."""
    found = shortfalls(mission.scenario, list(state.terms.rules), [profile_of(ship) for ship in ships])
    return [ship.ship_class for each in found for ship in each.ships]


def _cruisers(state: Campaign, mission: Mission, seat: str) -> list[Vessel]:
    """Bio-ships without a hive ship follow their instincts, so one makes the fourth where the scenario lets it."""
    ships, most = available(state, mission, seat), budget(state, mission, seat)
    ships.sort(key=lambda ship: (ship.damage > 0, profile_of(ship).points))
    plain = [ship for ship in ships if all(each.group != "bio-enhancement" for each in profile_of(ship).fitted)]
    hives = [ship for ship in plain if "hive-ship" in profile_of(ship).special]
    brood = [ship for ship in plain if profile_of(ship).type == "cruiser"][:3] + hives[:1]
    if len(brood) == 4 and points(brood) <= most:
        return brood
    return _fill([[ship] for ship in ships if profile_of(ship).type == "cruiser"], most)


def _drafts(state: Campaign, mission: Mission, seat: str) -> list[tuple[str, ...]]:
    """Forces that may suit the scenario, the best first."""
    most, commander = budget(state, mission, seat), state.commanders[seat]
    units = units_of(available(state, mission, seat))

    def merit(unit: list[Vessel]) -> tuple[bool, bool, bool, int, int]:
        ship = unit[0]
        crippled = 2 * hits_left(ship) <= profile_of(ship).hits
        return ship.id not in commander.stations, crippled, ship.id != commander.flagship, ship.damage, -ship.leadership

    units.sort(key=merit)
    capitals, squadrons = [each for each in units if not each[0].squadron], [each for each in units if each[0].squadron]
    attacking = seat == mission.attacker
    if mission.scenario == "cruiser-clash":
        drafts = [_cruisers(state, mission, seat)[: cruisers_each(state, mission)]]
    elif mission.scenario == "convoy" and attacking:
        first = _fill(squadrons, min(100, most), units=1)
        first += _fill(capitals, min(200, most - points(first)), units=1)
        others = [each for each in squadrons if each[0] not in first]
        drafts = [first + _fill(others, min(150, most - points(first)), units=1)]
    elif mission.scenario == "convoy":
        drafts = [_fill(capitals + squadrons, most, units=mission.size // FIGURES.convoy_points)]
    elif mission.scenario == "the-bait" and attacking:
        lure = _fill(capitals[::-1] + squadrons, min(most, mission.size // 3), units=1)
        rest = [each for each in capitals + squadrons if each[0] not in lure]
        left = min(most - points(lure), mission.size - mission.size // 3)
        drafts = [lure + _fill(rest, left - spare) for spare in (0, _SPARE_POINTS)]
    else:
        drafts = [_balanced(capitals, squadrons, most - spare) for spare in (0, _SPARE_POINTS)]
        # Some scenarios need many units.
        small = sorted(capitals + [each[:2] for each in squadrons], key=points)
        drafts.append(_fill(small, most - _SPARE_POINTS))
    return list(dict.fromkeys(tuple(ship.id for ship in draft[: MAX_SHIPS - _MOST_LENT]) for draft in drafts if draft))


def _balanced(capitals: list[list[Vessel]], squadrons: list[list[Vessel]], most: int) -> list[Vessel]:
    ships = _fill(capitals, most, units=1)
    ships += _fill([each for each in capitals if each[0] not in ships], most * _CAPITAL_PERCENT // 100 - points(ships))
    return ships + _fill([each for each in squadrons + capitals if each[0] not in ships], most - points(ships))


def _fill(choices: list[list[Vessel]], most: int, units: int = MAX_SHIPS) -> list[Vessel]:
    """In order, as much of each as the points allow, up to that many `units`."""
    ships: list[Vessel] = []
    for unit in choices:
        size = next(size for size in range(len(unit), -1, -1) if not size or points(unit[:size]) <= most)
        if size and units:
            ships, most, units = ships + unit[:size], most - points(unit[:size]), units - 1
    return ships
