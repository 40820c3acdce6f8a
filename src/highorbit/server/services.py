"""Everything that the server offers. The application and its OpenAPI document are both made from these lists."""

from collections.abc import Callable
from typing import Any

from highorbit.server import advice, api, dice, fleet_api, games, rooms
from highorbit.server.bombardment import api as bombardment
from highorbit.server.bombardment.kind import SIEGE
from highorbit.server.campaigns import api as campaigns
from highorbit.server.kinds import Kind
from highorbit.server.lab import api as lab
from highorbit.server.matches import Matches
from highorbit.server.operations import Operation
from highorbit.server.tables import BATTLE

KINDS: list[Kind[Any, Any]] = [
    BATTLE,
    SIEGE,
    *campaigns.CAMPAIGN_KINDS,
]

# Each class has a method for each of its operations. One that is a context manager is left when the server stops.
SERVICES: list[tuple[Callable[[Matches], object], list[Operation]]] = [
    (games.Games, games.OPERATIONS),
    (rooms.Rooms, rooms.OPERATIONS),
    (dice.DicePanel, dice.OPERATIONS),
    (api.Api, api.OPERATIONS),
    (advice.Advice, advice.OPERATIONS),
    (fleet_api.Fleets, fleet_api.OPERATIONS),
    (bombardment.Bombardments, bombardment.OPERATIONS),
    (campaigns.Campaigns, campaigns.OPERATIONS),
    (lab.Lab, lab.OPERATIONS),
]

OPERATIONS = [operation for _, operations in SERVICES for operation in operations]
