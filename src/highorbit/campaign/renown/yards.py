"""The ships that a fleet list lets a register gain."""

from functools import cache

from highorbit.campaign.register import design, profile_of
from highorbit.campaign.renown.state import Campaign
from highorbit.fleets.limits import broken_limits
from highorbit.gothic.fleet_lists import find_fleet_list
from highorbit.gothic.profile import Profile


@cache
def designs(fleet_list: str) -> dict[str, Profile]:
    """Each class that is armed as it stands, and the fittings of the stock fleets."""
    listed = find_fleet_list(fleet_list)
    stock = [ship for tier in listed.stock.tiers for ship in tier] + listed.stock.clash
    stock += [ship for brood in listed.stock.broods for ship in (brood.ship, brood.escort) if ship is not None]
    profiles = [each for each in map(design, listed.classes) if each.weapons and not each.data.slots]
    profiles += [design(ship.ship_class, ship.options) for ship in stock]
    return {
        " + ".join((each.name, *each.options)): each
        for each in profiles
        if not each.stationary and "transport" not in each.special and each.name not in listed.commanded
    }


def list_allows(state: Campaign, seat: str, ships: list[Profile], instead_of: str = "") -> bool:
    """Whether they break no limit of the fleet list that the register does not break already."""
    own = [ship for ship in state.fleet(seat) if not ship.prize and not profile_of(ship).stationary]
    before, kept = list(map(profile_of, own)), [profile_of(ship) for ship in own if ship.id != instead_of]
    return set(broken_limits(state.lists[seat], kept + ships)) <= set(broken_limits(state.lists[seat], before))
