"""The forces that a scenario gets when the players bring none."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.generate import stock_ship, stock_squadron
from highorbit.fleets.suiting import open_size, suited_fleet
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.fleet_lists import find_fleet_list, transport_of, why_not_side
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.scenarios.fast_assault import FAST_ASSAULT, STATION
from highorbit.gothic.scenarios.forces import per
from highorbit.gothic.scenarios.planetary_assault import seeds_worlds
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.gothic.schema.terms import Side

_FORCES: Final = {
    "cruiser-clash": (["Lunar", "Lunar", "Gothic", "Tyrant"], ["Murder", "Murder", "Carnage", "Slaughter"]),
    "skirmish": (
        ["Retribution", "Lunar", "Dauntless", "Sword", "Sword", "Cobra", "Cobra"],
        ["Desolator", "Inferno", "Slaughter", "Iconoclast", "Iconoclast", "Iconoclast", "Iconoclast"],
    ),
}
# Chaos attacks, except where the scenario tells an Imperial story.
_IMPERIAL_ATTACKERS: Final = (
    "cruiser-clash",
    "skirmish",
    "the-bait",
    "blockade-run",
    "escalating-engagement",
    "fleet-engagement",
)
_SMALLEST_GARRISON: Final = 60
_SKIRMISH_POINTS: Final = 1000
_CLASH_SHIP_POINTS: Final = 185
_LARGEST_SQUADRON: Final = 6


def default_fleets(
    scenario_id: str, points: int | None = None, factions: tuple[str, str] | None = None, rules: Sequence[str] = ()
) -> dict[Side, Fleet]:
    """Forces for sides a and b in a battle of that size, which goes in `Setup.options` as `points`."""
    scenario = find_scenario(scenario_id)
    if scenario.dealt_factions:
        return {}
    if scenario.id == "skirmish" and points is None:
        points = open_size(rules)
    if scenario.id in _FORCES and points is None and factions is None:
        first, second = (Fleet([FleetShip(name) for name in names]) for names in _FORCES[scenario.id])
        return {"a": first, "b": second}
    if not scenario.size and scenario.id not in _FORCES:
        raise BadInput(f"fleets: {scenario.name} has no default forces, so both must be given")
    size = (scenario.size or _SKIRMISH_POINTS) if points is None else points
    if not 100 <= size <= 20_000:
        raise BadInput("points: it must be from 100 to 20000")
    usual = ("Imperial", "Chaos") if scenario.id in _IMPERIAL_ATTACKERS else ("Chaos", "Imperial")
    attacker, defender = factions or usual
    for side, faction in (("a", attacker), ("b", defender)):
        if problem := why_not_side(find_fleet_list(faction).faction, scenario.id, side):
            raise BadInput(f"factions.{side}: in {scenario.name} {problem}")
    if scenario.id == "cruiser-clash":
        number = max(1, min(scenario.most_ships, size // _CLASH_SHIP_POINTS))
        return {"a": _cruisers(attacker, number), "b": _cruisers(defender, number)}
    if scenario.id == "convoy":
        return {"a": _ambushers(attacker), "b": _convoy(defender, size // 100)}
    budgets = scenario.budgets(size)
    if scenario.id == "the-bait":
        return {"a": _baited(attacker, size, rules), "b": suited_fleet(scenario, rules, "b", defender, budgets[1])}
    if scenario.id == "star-fort-siege":
        return {
            "a": suited_fleet(scenario, rules, "a", attacker, size),
            "b": _garrisoned(scenario.id, "Ramilies", defender, size, rules),
        }
    if scenario.id == FAST_ASSAULT:
        escort = suited_fleet(scenario, rules, "a", attacker, size)
        escort.ships += [FleetShip("Transport") for _ in range(2 * per(size, 500))]
        return {"a": escort, "b": _garrisoned(scenario.id, STATION, defender, budgets[1], rules)}
    first = suited_fleet(scenario, rules, "a", attacker, budgets[0])
    second = suited_fleet(scenario, rules, "b", defender, budgets[1])
    if scenario.id == "planetary-assault" and not any(seeds_worlds(fleet_profile(ship)) for ship in first.ships):
        first.ships += _transports(attacker, 2 * per(_value(first.ships), 500))
    elif scenario.id == "exterminatus":
        _nominate_exterminators(first)
    elif scenario.id == "escalating-engagement":
        first, second = _in_five(first), _in_five(second)
    return {"a": first, "b": second}


def _value(ships: list[FleetShip]) -> int:
    return sum(fleet_profile(ship).points for ship in ships)


def _cruisers(faction: str, number: int) -> Fleet:
    if clash := find_fleet_list(faction).stock.clash:
        return Fleet([replace(ship) for ship in clash[:number]])
    ships = [stock_ship(faction, _CLASH_SHIP_POINTS, seed) for seed in range(number)]
    if ships[0] is None:
        raise BadInput(f"factions: no {faction} cruiser is within the limit of {_CLASH_SHIP_POINTS} points")
    return Fleet([ship for ship in ships if ship is not None])


def _garrisoned(scenario: str, stronghold: str, faction: str, size: int, rules: Sequence[str]) -> Fleet:
    fort = FleetShip(stronghold)
    budget = max(size, _value([fort]) + _SMALLEST_GARRISON)
    fleet = suited_fleet(find_scenario(scenario), rules, "b", faction, budget, _value([fort]))
    fleet.ships.append(fort)
    return fleet


def _transports(faction: str, number: int) -> list[FleetShip]:
    ships: list[FleetShip] = []
    groups = per(number, _LARGEST_SQUADRON)
    for group in range(groups):
        name = "Transport Group" if groups == 1 else f"Transport Group {group + 1}"
        ships += [FleetShip(transport_of(faction), squadron=name) for _ in range(group, number, groups)]
    return ships


def _convoy(faction: str, pairs: int) -> Fleet:
    """Two pairs' allowance buys a capital ship, and what is left goes on escorts."""
    flagship = stock_ship(faction, 120) if pairs >= 2 else None
    ships = [] if flagship is None else [flagship]
    for left in range(pairs - len(ships), 0, -1):
        budget = (100 * pairs - _value(ships)) // left
        ships += stock_squadron(faction, budget, left, taken=[ship.squadron for ship in ships])
    # Outside a squadron, one volley cannot kill several transports.
    return Fleet(ships + [FleetShip(transport_of(faction)) for _ in range(2 * pairs)])


def _ambushers(faction: str) -> Fleet:
    """One force for each of the rolls that bring ships."""
    ships = stock_squadron(faction, 100)
    ships += stock_squadron(faction, 150, taken=[ship.squadron for ship in ships])
    capital = stock_ship(faction, 200) or next((replace(ship) for ship in find_fleet_list(faction).stock.clash), None)
    return Fleet(ships + ([] if capital is None else [capital]))


def _baited(faction: str, size: int, rules: Sequence[str]) -> Fleet:
    """The bait is well under its limit of a third, or the pursuers would have no prize that they could take in time."""
    ship = stock_ship(faction, size // 5)
    lure = stock_squadron(faction, size // 5) if ship is None else [ship]
    fleet = suited_fleet(
        find_scenario("the-bait"), rules, "a", faction, size, size // 3, [each.squadron for each in lure]
    )
    fleet.ships = [replace(each, role="bait") for each in lure] + fleet.ships
    return fleet


def _nominate_exterminators(fleet: Fleet) -> None:
    """Those built for it, and then the toughest."""
    profiles = [(ship, fleet_profile(ship)) for ship in fleet.ships]
    able = [pair for pair in profiles if not pair[1].escort]
    able.sort(key=lambda pair: ("exterminator" not in pair[1].special, -pair[1].hits, -pair[1].speed))
    for ship, _ in able[: per(_value(fleet.ships), 1000)]:
        ship.role = "exterminator"


def _in_five(fleet: Fleet) -> Fleet:
    """Splits squadrons until there is something for each of five divisions."""
    while True:
        squadrons: dict[str, list[FleetShip]] = {}
        for index, ship in enumerate(fleet.ships):
            squadrons.setdefault(ship.squadron or str(index), []).append(ship)
        largest = max(squadrons.values(), key=len)
        if len(squadrons) >= 5 or len(largest) == 1:
            return fleet
        name = f"{largest[0].squadron} {len(squadrons)}"
        for half, label in ((largest[::2], largest[0].squadron), (largest[1::2], name)):
            for ship in half:
                ship.squadron = label if len(half) > 1 else ""
