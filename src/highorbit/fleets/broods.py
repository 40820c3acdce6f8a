"""Stock fleets for a list that is made of broods: armed ships with the escorts that must come with them."""

from collections.abc import Iterator

from msgspec.structs import replace

from highorbit.fleets.limits import broken_limits
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.schema.fleet_lists import Brood, FleetList
from highorbit.gothic.schema.setup import FleetShip


def swarm(fleet_list: FleetList, broods: list[Brood], points: int, room: int, names: Iterator[str]) -> list[FleetShip]:
    """The broods in turn, for as long as any fits. Those that others depend on come first, as only they are legal."""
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

    any(add(brood) for brood in broods if brood.ship is not None)
    queue = [brood for brood in broods if brood.ship is None or not ships or brood.ship != ships[0]]
    queue += [brood for brood in broods if brood not in queue]
    while sum(add(brood) for brood in queue):
        pass
    # What is left tops up the squadrons.
    for escort in [ship for ship in ships if ship.squadron]:
        size = sum(ship.squadron == escort.squadron for ship in ships)
        if size < fleet_list.escort_squadrons[1] and fits([escort]):
            ships.append(replace(escort))
    return sorted(ships, key=lambda ship: (fleet_profile(ship).escort, ship.squadron))
