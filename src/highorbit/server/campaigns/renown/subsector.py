"""The map of the sub-sector."""

from itertools import combinations
from math import dist, sqrt

from highorbit.campaign.renown.figures import FIGURES, band
from highorbit.campaign.renown.schema import Offer
from highorbit.campaign.renown.state import Campaign
from highorbit.core.schema.messages import Option
from highorbit.gothic.words import listed
from highorbit.server.campaigns.renown.decisions import button
from highorbit.server.campaigns.renown.registers import lair_name
from highorbit.server.campaigns.schema import PlaceCard, Spot, StarChart
from highorbit.server.schema import Named

# In hexes' widths: the room that a system's name needs, and the least and the most that the map may be across.
_ROOM, _NARROWEST, _WIDEST = 1.5, 9, 30


def spots(view: Campaign) -> dict[str, Spot]:
    """Centred, with north up, and spread until the two closest systems are clear of each other."""
    places = [star.at for star in view.stars.values()]
    closest = min(dist(*pair) for pair in combinations(places, 2))
    scale = min(_WIDEST, max(_NARROWEST, 100 * _ROOM / (closest or 1))) / 100
    middle = [(min(axis) + max(axis)) / 2 for axis in zip(*places, strict=True)]
    found = {}
    for id, star in view.stars.items():
        row = (middle[1] - star.at[1]) * scale * 2 / sqrt(3)
        found[id] = (round((star.at[0] - middle[0]) * scale - row / 2, 2), round(row, 2))
    return found


def chart(view: Campaign, seat: str, options: list[Option]) -> StarChart:
    at, offers = spots(view), [option for option in options if isinstance(option, Offer)]
    return StarChart(
        hexes=[],
        sight=[],
        lanes=[(at[id], at[other]) for id, star in view.stars.items() for other in star.routes if id < other],
        gates=[],
        bodies=[],
        places=[_place(view, seat, id, at[id], offers) for id in view.stars],
        fleets=[],
    )


def _place(view: Campaign, seat: str, id: str, at: Spot, offers: list[Offer]) -> PlaceCard:
    star, system = view.stars[id], view.systems[id]
    user = system.owner or seat
    gain = FIGURES.repairs[system.type][band(view.renown(user)) if user else 0]
    rolled = f"D6{f'−{-gain}' if gain else ''}, at least 1"
    return PlaceCard(
        id=id,
        name=star.name,
        at=at,
        owner=system.owner,
        major=system.type in FIGURES.fort.worlds,
        summary=view.describe(id).partition(",")[0] + ", naval base" * star.naval_base,
        army=None,
        marks=[
            Named(
                "fort" if lair == "fort" else "base", f"The {lair_name(view, owner, lair)} of {view.names[owner]}", ""
            )
            for owner, commander in view.commanders.items()
            for lair, hideout in commander.hideouts.items()
            if hideout.system == id
        ],
        stale=False,
        facts=[
            ("Repair points", rolled if system.type == "penal-colony" else str(gain)),
            ("Routes", listed([view.stars[each].name for each in star.routes])),
        ],
        ships=[],
        directives=[button(view, offer, offers) for offer in offers if offer.system == id],
        kind=system.type,
    )
