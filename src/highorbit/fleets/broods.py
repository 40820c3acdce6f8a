"""Stock fleets for a list that is made of broods: armed ships with the escorts that must come with them."""

from collections.abc import Iterator

from msgspec.structs import replace

from highorbit.fleets.limits import broken_limits
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.schema.fleet_lists import Brood, FleetList
from highorbit.gothic.schema.setup import FleetShip

# How far short of half the points, doubled, the leaders may stop.
_LEEWAY = 250


def swarm(fleet_list: FleetList, broods: list[Brood], points: int, room: int, names: Iterator[str]) -> list[FleetShip]:
    """Leaders with their escorts take about half the points. The other broods follow in turn, while any fits."""
    ships: list[FleetShip] = []

    def fits(added: list[FleetShip]) -> bool:
        profiles = [fleet_profile(ship) for ship in ships + added]
        affordable = sum(profile.points for profile in profiles) <= points and len(profiles) <= room
        return affordable and not broken_limits(fleet_list, profiles)

    def add(brood: Brood) -> bool:
        for number in range(brood.most, brood.least - 1, -1):
            capital = [] if brood.ship is None else [replace(brood.ship)]
            escorts = [] if brood.escort is None else [brood.escort] * number
            if fits(capital + escorts):
                name = next(names) if len(escorts) > 1 else ""
                ships.extend(capital + [replace(escort, squadron=name) for escort in escorts])
                return True
        return False

    leaders = [brood for brood in broods if brood.ship is not None and brood.escort is not None]
    while not ships or 2 * sum(fleet_profile(ship).points for ship in ships) + _LEEWAY < points:
        if not any(add(brood) for brood in leaders):
            break
        leaders.append(leaders.pop(0))
    while sum(add(brood) for brood in broods if brood not in leaders) or any(add(brood) for brood in leaders):
        pass
    # What is left tops up the squadrons.
    for escort in [ship for ship in ships if ship.squadron]:
        size = sum(ship.squadron == escort.squadron for ship in ships)
        if size < fleet_list.escort_squadrons[1] and fits([escort]):
            ships.append(replace(escort))
    return sorted(ships, key=lambda ship: (fleet_profile(ship).escort, ship.squadron))
