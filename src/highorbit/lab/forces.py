"""Makes fleets larger and smaller, and finds a battle size that holds them."""

from contextlib import suppress

from msgspec.structs import replace

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.generate import stock_fleet
from highorbit.fleets.legality import fleet_list_of
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.muster import muster
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.scenarios.forces import agreed_size, fleet_value
from highorbit.gothic.schema.setup import Fleet, Setup
from highorbit.lab.setups import NOT_BY_POINTS

LARGEST_SIZE = 20_000


def cost(fleet: Fleet) -> int:
    return sum(fleet_profile(ship, fleet.classes).points for ship in fleet.ships)


def reinforced(fleet: Fleet, points: int, most_ships: int, faction: str = "", seed: int = 0) -> Fleet:
    """With stock ships worth at most `points`, by default from the fleet's own list."""
    room = most_ships - len(fleet.ships)
    if room < 1:
        raise BadInput(f"points: the fleet already has the scenario's limit of {most_ships} ships")
    taken = [ship.squadron for ship in fleet.ships]
    more = stock_fleet(faction or fleet_list_of(fleet).id, points, seed, commander=False, most_ships=room, taken=taken)
    return replace(fleet, ships=fleet.ships + more.ships)


def reduced(fleet: Fleet, points: int) -> Fleet:
    """Without the ships that come closest to `points` from above. Those with a commander or a role stay."""
    ways: dict[int, tuple[int, ...]] = {0: ()}
    for index, ship in reversed(list(enumerate(fleet.ships))):
        if not ship.commander and not ship.role:
            price = fleet_profile(ship, fleet.classes).points
            ways = {total + price: (*way, index) for total, way in ways.items() if total < points} | ways
    enough = [total for total, way in ways.items() if total >= points and len(way) < len(fleet.ships)]
    if not enough:
        raise BadInput(f"points: the fleet cannot give up {points} points and keep a ship and its commanders")
    gone = ways[min(enough)]
    return replace(fleet, ships=[ship for index, ship in enumerate(fleet.ships) if index not in gone])


def size_needed(setup: Setup) -> int:
    """0 if both fleets are within their budgets, and otherwise the smallest size at which they are."""
    scenario = find_scenario(setup.scenario)
    if not scenario.size or scenario.dealt_factions or scenario.id in NOT_BY_POINTS:
        return 0
    battle = muster(setup)
    first, second = fleet_value(battle, "a"), fleet_value(battle, "b")
    with suppress(BadInput):
        scenario.check_forces(battle)
        return 0
    least = agreed_size(battle, min(first, second))
    for size in range(least, LARGEST_SIZE + 1):
        budgets = scenario.budgets(size)
        if first <= budgets[0] and second <= budgets[1]:
            return 0 if size == least else size
    return 0


def sized(setup: Setup, size: int) -> Setup:
    return replace(setup, options=setup.options | {"points": str(size)}) if size else setup
