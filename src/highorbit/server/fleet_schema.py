"""The bodies of the fleet builder's requests and replies."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct, field

from highorbit.core.schema.messages import Name
from highorbit.core.schema.record import Count, Seed
from highorbit.gothic.schema.setup import Fleet, FleetShip, OwnClasses
from highorbit.gothic.schema.table import ShipCard
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.server.schema import Points


class Shelf(Struct):
    """Ships that a list offers, each with the options that it needs to be let in."""

    name: str
    ships: list[FleetShip]
    points: list[int]


class FleetListCard(Struct):
    id: str
    name: str
    faction: str
    shelves: list[Shelf]


class FleetDraft(Struct, forbid_unknown_fields=True):
    """A fleet that may have no ships yet."""

    ships: Annotated[list[FleetShip], Meta(max_length=MAX_SHIPS)] = []
    name: Name = ""
    fleet_list: Name = field(name="list", default="")
    classes: OwnClasses = []

    def fleet(self) -> Fleet:
        return Fleet(self.ships, self.name, self.fleet_list, self.classes)


class FillRequest(Struct, forbid_unknown_fields=True):
    """Without a `seed`, each answer is different."""

    fleet: FleetDraft
    points: Points
    seed: Seed | None = None


class SaveRequest(Struct, forbid_unknown_fields=True):
    """`revision` is that of the saved fleet which this one replaces."""

    fleet: FleetDraft
    budget: Points = 1500
    revision: Count = 0


class SavedFleet(Struct):
    id: str
    revision: int
    updated: datetime
    budget: int
    points: int
    fleet: FleetDraft


class ShipSheet(Struct):
    """`leadership` is 0 if it is to be rolled. It is crippled with `crippled_at` hits left, unless that is 0.

    A campaign's ship has its `damage`, by quadrant if it has them, and its service `record`.
    """

    card: ShipCard
    name: str
    leadership: int
    fitted: list[str]
    crippled_at: int
    sails: list[float]
    launches: list[str]
    damage: list[int] = []
    record: list[str] = []


class CriticalTable(Struct):
    """Its `rows` are a name and an effect for each score on 2D6, from 2."""

    classes: list[str]
    rows: list[tuple[str, str]]


class FleetSheets(Struct):
    name: str
    fleet_list: str
    points: int
    ships: list[ShipSheet]
    criticals: list[CriticalTable]
