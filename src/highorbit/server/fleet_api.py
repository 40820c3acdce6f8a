"""The fleet builder's operations."""

import secrets
from functools import cache

from highorbit.core.names import slug
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.files import read_file, tidy_fleet, write_fleet
from highorbit.fleets.fill import filled
from highorbit.fleets.legality import fleet_list_of, fleet_points
from highorbit.fleets.reading import Reading
from highorbit.gothic.classes import find_class, fleet_profile, ship_classes
from highorbit.gothic.fleet_lists import fleet_lists
from highorbit.gothic.muster import why_not_playable
from highorbit.gothic.schema.fleet_lists import FleetList
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.server.fleet_schema import FillRequest, FleetListCard, FleetSheets, SavedFleet, SaveRequest, Shelf
from highorbit.server.fleet_sheets import fleet_sheets
from highorbit.server.fleet_store import FleetStore
from highorbit.server.matches import Matches
from highorbit.server.operations import Operation
from highorbit.server.replies import Download

_FLEET = "/api/fleets/{id}"

OPERATIONS = [
    Operation("GET", "/api/fleet-lists", "fleet_lists", "The fleet lists and their ships", list[FleetListCard]),
    Operation("POST", "/api/fleets/read", "read_fleet", "Reads a fleet file or a roster", Reading, bytes),
    Operation("POST", "/api/fleets/fill", "fill_fleet", "Spends the rest of a budget", Fleet, FillRequest),
    Operation("POST", "/api/fleets/file", "export_fleet", "Downloads a fleet as TOML", bytes, Fleet),
    Operation("POST", "/api/fleets/sheets", "fleet_sheets", "A fleet's record sheets", FleetSheets, Fleet),
    Operation("GET", "/api/fleets", "list_fleets", "The saved fleets, latest first", list[SavedFleet]),
    Operation("POST", "/api/fleets", "add_fleet", "Saves a new fleet", SavedFleet, SaveRequest),
    Operation("PUT", _FLEET, "replace_fleet", "Saves a fleet again", SavedFleet, SaveRequest),
    Operation("DELETE", _FLEET, "delete_fleet", "Deletes a saved fleet", None),
]


class Fleets:
    def __init__(self, matches: Matches) -> None:
        self.store = FleetStore(matches.store)

    def fleet_lists(self) -> list[FleetListCard]:
        return _cards()

    def read_fleet(self, body: bytes) -> Reading:
        reading = read_file(body)
        reading.fleet.fleet_list = fleet_list_of(reading.fleet).id
        return reading

    def fill_fleet(self, body: FillRequest) -> Fleet:
        seed = secrets.randbits(32) if body.seed is None else body.seed
        return filled(tidy_fleet(body.fleet.fleet()), body.points, seed)

    def export_fleet(self, body: Fleet) -> Download:
        return Download(f"{slug(body.name) or 'fleet'}.toml", write_fleet(tidy_fleet(body)).encode())

    def fleet_sheets(self, body: Fleet) -> FleetSheets:
        return fleet_sheets(tidy_fleet(body))

    def list_fleets(self) -> list[SavedFleet]:
        return self.store.fleets()

    def add_fleet(self, body: SaveRequest) -> SavedFleet:
        return self.store.add(*_priced(body))

    def replace_fleet(self, id: str, body: SaveRequest) -> SavedFleet:
        return self.store.replace(id, *_priced(body))

    def delete_fleet(self, id: str) -> None:
        self.store.delete(id)


def _priced(request: SaveRequest) -> tuple[SaveRequest, int]:
    fleet = tidy_fleet(request.fleet.fleet())
    request.fleet.ships, request.fleet.fleet_list = fleet.ships, fleet_list_of(fleet).id
    return request, fleet_points(fleet)


@cache
def _cards() -> list[FleetListCard]:
    return [FleetListCard(one.id, one.name, one.faction, _shelves(one)) for one in fleet_lists()]


def _shelves(fleet_list: FleetList) -> list[Shelf]:
    groups: dict[str, list[FleetShip]] = {"Capital ships": [], "Escorts": []}
    for data in map(find_class, fleet_list.classes):
        groups["Escorts" if data.type == "escort" else "Capital ships"].append(FleetShip(data.name))
    others = [data for data in ship_classes() if data.name not in fleet_list.classes and not why_not_playable(data)]
    for conversion in fleet_list.conversions:
        for data in others:
            ship = FleetShip(data.name, options=(conversion,))
            try:
                groups.setdefault(fleet_profile(ship).fitted[0].name, []).append(ship)
            except BadInput:
                continue
    merchants = [data.name for data in others if data.faction == "Merchant" and data.speed]
    foreign = {one.transport for one in fleet_lists()} - {fleet_list.transport}
    groups["Transports"] = [FleetShip(name) for name in merchants if name not in foreign]
    return [
        Shelf(name, ships, [fleet_profile(ship).points for ship in ships]) for name, ships in groups.items() if ships
    ]
