"""Which of Invasion's missions each ship works on, and where that takes it."""

from typing import Final

from highorbit.core.geometry import length
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.formation import comrades
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.invasion.assaults import assault_value
from highorbit.gothic.scenarios.invasion.missions import Mission, dock, missions, to_come
from highorbit.gothic.scenarios.invasion.objectives import beacons, exit_of, quarry_for, unsurveyed
from highorbit.gothic.scenarios.worlds import world
from highorbit.gothic.terrain.features import in_low_orbit

_OWN_SHIPS: Final = ("break-through", "guard-dock", "blockade", "survey")
_BEYOND: Final = 60.0


class Errand:
    """The ship should get within `slack` of the point, and may leave by `exit`. A `chase` is after an enemy."""

    def __init__(self, deed: str, at: tuple[float, float], slack: float, exit: str = "", chase: bool = False) -> None:
        self.deed = deed
        self.x, self.y = at
        self.slack = slack
        self.exit = exit
        self.chase = chase


def errand_of(view: Battle, ship: Ship) -> Errand | None:
    """Its own card's mission comes first, and then the nearest that it can help with."""
    best: Errand | None = None
    least = 0.0
    for mission in missions(view, ship.side):
        errand = _errand(view, ship, mission) if mission.wanted > 0.0 else None
        if errand is not None:
            if mission.brought(ship) and (ship.has("transport") or not _carried(view, mission)):
                return errand
            cost = length(errand.x - ship.x, errand.y - ship.y) + (500.0 if _carried(view, mission) else 0.0)
            if best is None or cost < least:
                best, least = errand, cost
    return best


def can_score(view: Battle, side: str) -> bool:
    if to_come(view, side):
        return True
    hunts = [each for each in missions(view, side) if each.wanted > 0.0 and each.deed.startswith(("hunt", "raid"))]
    if hunts and to_come(view, other_side(side)):
        return True
    return any(errand_of(view, ship) is not None for ship in view.fleet(side))


def _carried(view: Battle, mission: Mission) -> bool:
    """Warships leave the landings to transports, while there are any."""
    return mission.deed == "assault" and any(ship.has("transport") for ship in view.fleet(mission.side))


def _errand(view: Battle, ship: Ship, mission: Mission) -> Errand | None:
    deed, berth = mission.deed, dock(view)
    if ship.profile.speed == 0.0 or (deed in _OWN_SHIPS and not mission.brought(ship)):
        return None
    planet, well = world(view)
    if deed == "assault":
        return Errand(deed, planet.at, planet.radius) if assault_value(view, ship) > 0.0 else None
    if deed == "blockade":
        return Errand(deed, planet.at, well - 10.0)
    if deed == "deliver" or deed == "guard-dock" or deed == "board-dock":
        fit = ship.has("transport") if deed == "deliver" else deed == "guard-dock" or _can_board(ship)
        return Errand(deed, berth.at, 0.0) if berth is not None and fit else None
    if deed == "break-through":
        return _way_out(view, ship, exit_of(view, mission))
    width, height = view.setting.width, view.setting.height
    lead = comrades(view, ship)[0]
    if deed == "beacons" or deed == "survey":
        places = list(beacons(view, mission).values())
        if deed == "survey":
            places = [
                (width * (0.4 + 0.2 * (n % 2)), height * (0.35 + 0.3 * (n // 2))) for n in unsurveyed(view, mission)
            ]
        return Errand(deed, min(places, key=lambda at: _way_to(lead, at)), 0.0) if places else None
    return _chase(view, ship, deed)


def _can_board(ship: Ship) -> bool:
    return not ship.profile.escort and not ship.has("transport") and not ship.crippled


def _way_to(ship: Ship, at: tuple[float, float]) -> float:
    """What lies ahead is nearer than it measures, as a ship is slow to turn."""
    return length(at[0] - ship.x - ship.ux * 25.0, at[1] - ship.y - ship.uy * 25.0)


def _way_out(view: Battle, ship: Ship, edge: str) -> Errand:
    width, height = view.setting.width, view.setting.height
    x = -_BEYOND if edge == "west" else width + _BEYOND if edge == "east" else min(max(ship.x, 15.0), width - 15.0)
    y = -_BEYOND if edge == "south" else height + _BEYOND if edge == "north" else min(max(ship.y, 15.0), height - 15.0)
    return Errand("break-through", (x, y), 0.0, edge)


def _chase(view: Battle, ship: Ship, deed: str) -> Errand | None:
    if ship.has("transport") or (deed == "raid" and ship.profile.escort):
        return None
    enemies = view.fleet(other_side(ship.side))
    quarry = [enemy for enemy in enemies if quarry_for(enemy) == deed or (deed == "raid" and quarry_for(enemy))]
    if not quarry:
        return None
    enemy = min(quarry, key=lambda each: ship.range_to(each))
    if in_low_orbit(enemy):
        return Errand(deed, world(view)[0].at, 20.0, chase=True)
    return Errand(deed, (enemy.x + enemy.ux * 15.0, enemy.y + enemy.uy * 15.0), 20.0, chase=True)
