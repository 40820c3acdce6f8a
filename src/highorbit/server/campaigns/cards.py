"""Ships of a register, as the campaign screen shows them."""

from collections.abc import Iterable
from itertools import groupby

from highorbit.campaign.register import design, hits_left, is_hulk, profile_of
from highorbit.campaign.schema import Vessel
from highorbit.server.campaigns.schema import Directive, Likeness, VesselCard

_DEEDS = {"kill": "killed ", "prize": "captured ", "refit": "refitted with "}


def vessel_card(ship: Vessel, directives: Iterable[Directive] = ()) -> VesselCard:
    profile = profile_of(ship)
    notes = [
        f"Leadership {ship.leadership}" if ship.leadership else "",
        ship.squadron,
        *(option.name for option in profile.fitted),
        "Hulk" if is_hulk(ship) else "",
        "Prize" if ship.prize else "",
        "Sits out the next battle" if ship.idle else "",
        *(f"Critical: {worded(each)}" for each in ship.criticals),
    ]
    record = [
        f"Turn {turn}: {'; '.join(_DEEDS.get(deed.kind, '') + deed.text for deed in deeds)}"
        for turn, deeds in groupby(ship.record, lambda deed: deed.turn)
    ]
    return VesselCard(
        ship.id, ship.name, profile.name, profile.hits, hits_left(ship), [*filter(None, notes)], record, [*directives]
    )


def likenesses(classes: Iterable[str]) -> dict[str, Likeness]:
    profiles = [design(name) for name in dict.fromkeys(classes)]
    return {each.name: Likeness(each.data.faction, each.type, each.stationary) for each in profiles}


def worded(id: str) -> str:
    return id.replace("-", " ")
