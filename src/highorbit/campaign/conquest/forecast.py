"""What an attack is likely to come to, from a seat's view."""

from highorbit.campaign.conquest.commands import Forecast
from highorbit.campaign.conquest.ground import odds_against
from highorbit.campaign.conquest.landings import army
from highorbit.campaign.conquest.schema import Hex
from highorbit.campaign.conquest.state import Campaign, station_id
from highorbit.campaign.conquest.views import sight
from highorbit.campaign.estimate import win_chance
from highorbit.campaign.register import can_fight, design, strength
from highorbit.core.schema.errors import Refused


def enemy_strength(view: Campaign, seat: str, at: Hex) -> int:
    """That of the ships in sight there, and of a station that is only remembered."""
    total = sum(strength(ships) for other, ships in view.forces_at(at).items() if view.hostile(seat, other))
    id = view.atlas.planet_at.get(at)
    if id is not None and "station" in view.planets[id].improvements and station_id(id) not in view.ships:
        total += design(view.figures.station).points * view.hostile(seat, view.planets[id].owner)
    return total


def forecast(view: Campaign, seat: str, fleet_id: str, to: Hex, fast_assault: bool = False) -> Forecast:
    """The ground odds are for the army that the fleet has now: all of it, or in a fast assault only its troops."""
    fleet = view.own_fleet(seat, fleet_id)
    if to not in view.atlas.steps:
        raise Refused("Movement", "That hex is off the map.")
    ours, theirs = strength(filter(can_fight, view.ships_in(fleet))), enemy_strength(view, seat, to)
    id, ground = view.atlas.planet_at.get(to), None
    if id is not None and view.hostile(seat, view.planets[id].owner):
        most, usual = army(view, [fleet])
        ground = odds_against(view, id, fleet.troops if fast_assault else usual or most)
    route, orbit = list(view.atlas.route(fleet.at, to)), win_chance(ours, theirs) if theirs else 1.0
    seen = None if id is None else view.planets[id].seen
    return Forecast(route, ours, theirs, orbit, ground, to in sight(view, seat), seen)
