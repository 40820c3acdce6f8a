"""Fleet files in TOML or JSON."""

from highorbit.core.documents import convert, parse, tidied
from highorbit.fleets.legality import fleet_list_of, fleet_profiles
from highorbit.gothic.schema.setup import Fleet


def read_fleet(data: bytes) -> Fleet:
    fleet = convert(tidied(parse(data), set()), Fleet)
    for ship, profile in zip(fleet.ships, fleet_profiles(fleet), strict=True):
        ship.ship_class = profile.name
    if fleet.fleet_list:
        fleet.fleet_list = fleet_list_of(fleet).id
    return fleet
