"""Fleet files in TOML or JSON."""

from highorbit.core.documents import convert, parse, tidied
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.schema.setup import Fleet


def read_fleet(data: bytes) -> Fleet:
    fleet = convert(tidied(parse(data), set()), Fleet)
    for index, ship in enumerate(fleet.ships):
        try:
            ship.ship_class = fleet_profile(ship).name
        except BadInput as error:
            raise BadInput(f"ships[{index}].{error}") from None
    return fleet
