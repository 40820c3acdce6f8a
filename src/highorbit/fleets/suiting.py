"""Stock fleets that hold the ships which the optional rules are about."""

from collections.abc import Iterable, Sequence
from typing import Final

from highorbit.fleets.generate import stock_fleet
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.fleet_lists import find_fleet_list
from highorbit.gothic.hooks import Module, Scenario
from highorbit.gothic.optional_forces import adjusted_profile
from highorbit.gothic.registry import find_rule
from highorbit.gothic.schema.setup import Fleet, FleetShip

# What is kept for ordinary ships: a cruiser and a commander, or beside a few transports just an escort.
_KEPT: Final = 250
_LEAST_KEPT: Final = 60
_SMALLEST_OPEN_SIZE: Final = 1000
_SIZE_STEP: Final = 250


def open_size(rules: Sequence[str]) -> int | None:
    """The size that a battle without a set one needs for these rules, or None if they ask for no ships."""
    needed = sum(module.points_needed() for module in _modules(rules))
    return max(_SMALLEST_OPEN_SIZE, -(-(needed + _KEPT) // _SIZE_STEP) * _SIZE_STEP) if needed else None


def cost_under(scenario: Scenario, rules: Sequence[str], ships: list[FleetShip]) -> int:
    return sum(adjusted_profile(scenario.id, list(rules), fleet_profile(ship)).points for ship in ships)


def suited_fleet(
    scenario: Scenario,
    rules: Sequence[str],
    side: str,
    faction: str,
    budget: int,
    spent: int = 0,
    taken: Iterable[str] = (),
) -> Fleet:
    """Of the side's `budget`, some may be `spent` on other ships, whose squadrons' names are `taken`."""

    def cost(ships: list[FleetShip]) -> int:
        return cost_under(scenario, rules, ships)

    name = find_fleet_list(faction).faction
    extras: list[FleetShip] = []
    # The cheapest come first, so that a great ship never crowds out a transport that the fleet must have.
    for ships in sorted((each.default_ships(scenario.id, side, name, budget) for each in _modules(rules)), key=cost):
        if cost(extras + ships) + (_KEPT if cost(ships) > _KEPT else _LEAST_KEPT) <= budget - spent:
            extras += ships[: scenario.most_ships - 1 - len(extras)]
    room = scenario.most_ships - len(extras)
    fleet = stock_fleet(faction, budget - spent - cost(extras), most_ships=room, taken=taken)
    fleet.ships += extras
    return fleet


def _modules(rules: Sequence[str]) -> list[Module]:
    return list(dict.fromkeys(find_rule(name) for name in rules))
