"""What a defence can reach from where it stands."""

from highorbit.core.geometry import direction
from highorbit.gothic.battle import Battle
from highorbit.gothic.craft import CRAFT
from highorbit.gothic.fortifying.works import Work
from highorbit.gothic.markers import bought_marker
from highorbit.gothic.modules.mines.laying import MINEFIELD, ORBITAL_MINE
from highorbit.gothic.profile import FRONT, LEFT, REAR, RIGHT, Weapon
from highorbit.gothic.schema.fortifying import Cover
from highorbit.gothic.terrain.features import first_obstacle
from highorbit.gothic.terrain.region import Region

_RAY = 3
_ARCS = ((FRONT, 0), (RIGHT, 90), (REAR, 180), (LEFT, 270))
_ALL_ROUND = FRONT | RIGHT | REAR | LEFT


def covers(view: Battle, work: Work) -> list[Cover]:
    """Ordnance is shown as far as one move takes it."""
    if work.kind == "minefield":
        return [Cover("ordnance", surround(work.outline(), MINEFIELD.range))]
    if work.profile is None:
        speed = bought_marker("a", work.entry.marker).speed if work.entry and work.entry.marker else ORBITAL_MINE.speed
        return [Cover("ordnance", _fan(view, work, speed, _ALL_ROUND, False))]
    guns = {(weapon.range, weapon.arcs) for weapon in work.profile.guns}
    found = [Cover("guns", _fan(view, work, reach, arcs, True)) for reach, arcs in sorted(guns)]
    launchers = {(_first_move(weapon), weapon.arcs) for weapon in work.profile.weapons if weapon.ordnance}
    for reach, arcs in sorted(launchers):
        found.append(Cover("ordnance", _fan(view, work, reach, arcs or _ALL_ROUND, arcs != 0)))
    return found


def _first_move(weapon: Weapon) -> float:
    speeds = [CRAFT[kind].speed for kind in weapon.ordnance if weapon.kind == "launch-bays" and kind in CRAFT]
    return min(speeds, default=weapon.range)


def _fan(view: Battle, work: Work, reach: float, arcs: int, straight: bool) -> list[tuple[float, float]]:
    points = []
    for arc, centre in _ARCS:
        if not arcs & arc:
            points.append((work.x, work.y))
            continue
        for offset in range(-45, 46, _RAY):
            ux, uy = direction(work.heading + centre + offset)
            far = reach
            if straight:
                far = min(reach, first_obstacle(view, work.x, work.y, work.x + ux * reach, work.y + uy * reach)[0])
            points.append((round(work.x + ux * far, 1), round(work.y + uy * far, 1)))
    return points


def surround(region: Region, distance: float) -> list[tuple[float, float]]:
    """The outline of all that is within that distance of a band or a disc."""
    points = []
    for bearing in range(0, 360, _RAY):
        ux, uy = direction(float(bearing))
        x, y = region.nearest(region.x + ux * 10_000.0, region.y + uy * 10_000.0)
        points.append((round(x + ux * distance, 1), round(y + uy * distance, 1)))
    return points
