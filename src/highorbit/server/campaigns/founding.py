"""What the forms of all new campaigns have in common."""

from collections.abc import Mapping
from typing import Any

from highorbit.gothic.fleet_lists import fleet_lists
from highorbit.server.campaigns.schema import NewCampaign
from highorbit.server.schema import PERSON, Named


def player_choices(bots: Mapping[str, str]) -> list[Named]:
    return [
        Named(PERSON, "Person", "Someone at this screen."),
        *(Named(name, f"{name.capitalize()} (bot)", summary) for name, summary in bots.items()),
    ]


def faction_choices() -> list[Named]:
    """The form fills the seats in this order."""
    lists = sorted(fleet_lists(), key=lambda each: (each.faction != "Imperial", each.faction != "Chaos"))
    return [Named(each.id, each.faction, each.name) for each in lists]


def terms_of(request: NewCampaign, secret: str) -> dict[str, Any]:
    players = [entrant.terms | {"faction": entrant.faction, "name": entrant.name} for entrant in request.entrants]
    return request.terms | {"players": players, "seed": request.seed or 0, "secret": secret}
