"""The fleet lists that come with the ruleset."""

from functools import cache

from highorbit.core.names import look_up, slug
from highorbit.gothic.schema.fleet_lists import FleetList
from highorbit.gothic.tables import DATA, read_data


@cache
def fleet_lists() -> list[FleetList]:
    names = sorted(path.name for path in (DATA / "lists").iterdir())
    return [read_data(f"lists/{name}", FleetList) for name in names]


def find_fleet_list(name: str) -> FleetList:
    """By its own name, or by its faction's."""
    known = {fleet_list.id: fleet_list for fleet_list in fleet_lists()}
    for fleet_list in fleet_lists():
        known.setdefault(slug(fleet_list.faction), fleet_list)
    return look_up(name, known, "fleet list")


def attack_rating(faction: str) -> int:
    """A faction without a list has the commonest rating."""
    return next((fleet_list.attack_rating for fleet_list in fleet_lists() if fleet_list.faction == faction), 2)


def transport_of(name: str) -> str:
    """The class of transport for a faction or a fleet list. One without a list uses the common merchantman."""
    lists = [each for each in fleet_lists() if slug(name) in (each.id, slug(each.faction))]
    return lists[0].transport if lists else "Transport"


def largest_escort_squadron(faction: str) -> int:
    return max([each.escort_squadrons[1] for each in fleet_lists() if each.faction == faction], default=6)


def why_not_side(faction: str, scenario: str, side: str) -> str | None:
    """Why the faction cannot play that side of the scenario."""
    if any(each.faction == faction and each.never.get(scenario) == side for each in fleet_lists()):
        return f"{faction} are never the {'attackers' if side == 'a' else 'defenders'}"
    return None
