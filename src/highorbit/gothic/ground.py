"""Where ships and contact markers may be placed, and the nearest legal place to a wish."""

from typing import Final

from msgspec.structs import replace

from highorbit.core.geometry import (
    NEVER,
    TOLERANCE,
    clamp,
    direction,
    heading_of,
    length,
    normal,
    overlaps,
    tenths,
    turn_between,
    within,
)
from highorbit.gothic.battle import Battle
from highorbit.gothic.crowd import Crowd
from highorbit.gothic.formation import LINK
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.deployment import Area, Berth, Circle, Ground
from highorbit.gothic.terrain.features import obstructed

EDGES: Final = ("west", "east", "north", "south")
INWARD: Final = {"north": 180.0, "east": 270.0, "south": 0.0, "west": 90.0}
# A ship that moves on must be heading into the table.
_ENTRY_SPREAD: Final = 80.0
_GRID: Final = 5.0
# Between stems that are placed for the player: near enough to support, too far apart to share blast markers.
_ELBOW_ROOM: Final = 2.5
# Places in a squadron, as steps to starboard and astern of its first ship.
_SLOTS: Final = [(file, rank) for rank in (0, 1, -1, 2, -2, 3, -3) for file in (0, 1, -1, 2, -2, 3, -3)]
# An edge has no ranks, so a large fleet spreads farther along it.
_WINGS: Final = [(file * way, 0) for file in range(4, 10) for way in (1, -1)]


def interior(battle: Battle, margin: float, heading: float = 0.0, spread: float = 180.0) -> Area:
    """The table without a margin along each edge."""
    width, height = battle.setting.width, battle.setting.height
    across, up = min(margin, width / 2), min(margin, height / 2)
    return Area(across, up, width - across, height - up, heading, spread)


def strip(battle: Battle, edge: str, depth: float, spread: float = 180.0) -> Area:
    """The ground within `depth` of an edge."""
    width, height = battle.setting.width, battle.setting.height
    left, right = width - depth if edge == "east" else 0.0, depth if edge == "west" else width
    bottom, top = height - depth if edge == "north" else 0.0, depth if edge == "south" else height
    return Area(left, bottom, right, top, INWARD[edge], spread, edge)


def entry(battle: Battle, edge: str) -> Area:
    """An edge from which ships move on."""
    return strip(battle, edge, 0.0, _ENTRY_SPREAD)


def middle(area: Area) -> tuple[float, float]:
    return (area.left + area.right) / 2, (area.bottom + area.top) / 2


def around(ships: list[Ship], radius: float) -> tuple[Circle, ...]:
    return tuple([Circle(ship.at, radius) for ship in ships])


def facing(start: tuple[float, float], goal: tuple[float, float]) -> float:
    return heading_of(goal[0] - start[0], goal[1] - start[1])


def covers(area: Area, x: float, y: float) -> bool:
    return bool(
        area.left - TOLERANCE <= x <= area.right + TOLERANCE and area.bottom - TOLERANCE <= y <= area.top + TOLERANCE
    )


def area_of(ground: Ground, berths: list[Berth]) -> Area | None:
    """The area that holds all of them as they face."""
    for area in ground.areas:
        if all(covers(area, berth.at[0], berth.at[1]) and _faces(area, berth.heading) for berth in berths):
            return area
    return None


def allows(battle: Battle, ground: Ground, x: float, y: float) -> bool:
    """Whether a marker, or a unit's first ship, may be there."""
    return any(covers(area, x, y) for area in ground.areas) and _near(ground, x, y) and _free(battle, ground, x, y)


def fits(battle: Battle, ground: Ground, berths: list[Berth]) -> bool:
    near = [_near(ground, berth.at[0], berth.at[1]) for berth in berths]
    if area_of(ground, berths) is None or not (any(near) if ground.anchored else all(near)):
        return False
    for berth in berths:
        x, y = berth.at
        ship = battle.ship(berth.ship)
        if (
            not _free(battle, ground, x, y)
            or (ground.pinned and not within(x - ship.x, y - ship.y, 0.0))
            or (ground.parallel and abs(turn_between(berths[0].heading, berth.heading)) > TOLERANCE)
            or (ground.abeam and abs(_off_the_beam(ground, x, y, berth.heading)) > 45.0 + TOLERANCE)
        ):
            return False
    return True


def has_room(battle: Battle, ground: Ground) -> bool:
    return _search(battle, ground, ground.wish[0], ground.wish[1], True) is not None


def with_room(battle: Battle, ground: Ground) -> Ground:
    """The ground, less its distances if nothing could keep to them."""
    if (not ground.away and not ground.near and not ground.clear) or has_room(battle, ground):
        return ground
    eased = replace(ground, away=(), clear=False)
    return eased if has_room(battle, eased) else replace(eased, near=(), abeam=False)


def nearest(battle: Battle, ground: Ground, x: float, y: float) -> tuple[float, float]:
    # A gap narrower than the grid may be found only as `has_room` found it, from the wish.
    found = _search(battle, ground, x, y, False) or _search(battle, ground, ground.wish[0], ground.wish[1], True)
    return (x, y) if found is None else found


def arrange(battle: Battle, ground: Ground, ships: list[Ship], x: float, y: float, heading: float) -> list[Berth]:
    """The unit in line abreast, with its first ship as near to that place and heading as the ground allows."""
    return _arranged(battle, Crowd(battle) if len(ships) > 1 else None, ground, ships, x, y, heading)


def _arranged(
    battle: Battle, crowd: Crowd | None, ground: Ground, ships: list[Ship], x: float, y: float, heading: float
) -> list[Berth]:
    """A lone ship needs no `crowd`."""
    if ground.pinned:
        return [Berth(ship.id, ship.at, normal(heading)) for ship in ships]
    x, y = nearest(battle, ground, x, y)
    areas = [area for area in ground.areas if covers(area, x, y)] or list(ground.areas)
    area = min(areas, key=lambda each: abs(turn_between(each.heading, heading)))
    heading = _turned(ground, area, x, y, heading)
    berths = [Berth(ships[0].id, (x, y), heading)]
    if crowd is None or len(ships) == 1:
        return berths
    base = 2 * max([ship.radius for ship in ships])
    places = [(file * step, rank * step) for step in (base + _ELBOW_ROOM, base + 0.3) for file, rank in _SLOTS]
    ux, uy = direction(heading)
    # The places as points of the table, worked out when they are first tried.
    points: list[tuple[float, float]] = []
    held = [(x, y)]
    for ship in ships[1:]:
        # With nowhere better, the first ship's own place is always legal.
        at = (x, y)
        for index, (across, astern) in enumerate(places):
            if index == len(points):
                points.append(_clamped(area, x + across * uy - astern * ux, y - across * ux - astern * uy))
            px, py = points[index]
            gap = NEVER
            for held_x, held_y in held:
                gap = min(gap, length(px - held_x, py - held_y))
            if (
                base < gap <= LINK
                and not crowd.jostles(ship, px, py, 0.1)
                and (ground.anchored or _near(ground, px, py))
                and _free(battle, ground, px, py)
            ):
                at = (px, py)
                break
        held.append(at)
        berths.append(Berth(ship.id, at, _turned(ground, area, at[0], at[1], heading)))
    return berths


def suggest(battle: Battle, ground: Ground, ships: list[Ship], x: float, y: float) -> list[Berth]:
    """An arrangement near that place that keeps off other ships and celestial phenomena, if there is one."""
    best: list[Berth] = []
    least, crowd = NEVER, Crowd(battle)
    ux, uy = direction(ground.heading)
    for file, rank in _SLOTS + _WINGS:
        px, py = x + (file * uy - rank * ux) * 9.0, y - (file * ux + rank * uy) * 9.0
        berths = _arranged(battle, crowd, ground, ships, px, py, ground.heading)
        faults = float(len(berths) - len({berth.at for berth in berths}))
        for index in range(len(ships)):
            bx, by = berths[index].at
            faults += 1.0 if crowd.jostles(ships[index], bx, by, _ELBOW_ROOM) else 0.0
            faults += 0.6 if obstructed(battle, bx, by, ships[index].radius) else 0.0
        if faults < least:
            best, least = berths, faults
        if faults == 0.0 or ground.pinned:
            break
    return best


def _faces(area: Area, heading: float) -> bool:
    return bool(abs(turn_between(area.heading, heading)) <= area.spread + TOLERANCE)


def _near(ground: Ground, x: float, y: float) -> bool:
    return not ground.near or any(within(circle.at[0] - x, circle.at[1] - y, circle.radius) for circle in ground.near)


def _free(battle: Battle, ground: Ground, x: float, y: float) -> bool:
    for circle in ground.away:
        if overlaps(circle.at[0] - x, circle.at[1] - y, circle.radius):
            return False
    return not (ground.clear and obstructed(battle, x, y, 0.0))


def _off_the_beam(ground: Ground, x: float, y: float, heading: float) -> float:
    """The turn that would put the centre exactly on the nearer beam."""
    bearing = turn_between(heading, facing((x, y), ground.near[0].at))
    return bearing - 90.0 if bearing >= 0.0 else bearing + 90.0


def _turned(ground: Ground, area: Area, x: float, y: float, heading: float) -> float:
    if ground.abeam:
        return normal(round(heading + _off_the_beam(ground, x, y, heading), 1))
    return normal(area.heading + clamp(round(turn_between(area.heading, heading), 1), -area.spread, area.spread))


def _clamped(area: Area, x: float, y: float) -> tuple[float, float]:
    return clamp(tenths(x), area.left, area.right), clamp(tenths(y), area.bottom, area.top)


def _on_rim(circle: Circle, x: float, y: float, radius: float) -> tuple[float, float]:
    ux, uy = direction(facing(circle.at, (x, y)))
    return circle.at[0] + ux * radius, circle.at[1] + uy * radius


def _search(battle: Battle, ground: Ground, x: float, y: float, any_will_do: bool) -> tuple[float, float] | None:
    """Tries the place itself and the rims that bound it, and then a grid."""
    inside = [_clamped(area, x, y) for area in ground.areas]
    closest = min(inside, key=lambda at: length(at[0] - x, at[1] - y))
    if allows(battle, ground, closest[0], closest[1]):
        return closest
    tries = inside + [circle.at for circle in ground.near]
    for area in ground.areas:
        px, py = _clamped(area, x, y)
        rims = [_on_rim(circle, px, py, max(0.0, circle.radius - 0.1)) for circle in ground.near]
        rims += [_on_rim(circle, px, py, circle.radius + 0.1) for circle in ground.away]
        tries += [_clamped(area, rim[0], rim[1]) for rim in rims]
        columns, rows = int((area.right - area.left) / _GRID) + 1, int((area.top - area.bottom) / _GRID) + 1
        tries += [(area.left + i * _GRID, area.bottom + j * _GRID) for i in range(columns) for j in range(rows)]
    if not any_will_do:
        tries.sort(key=lambda at: (at[0] - x) * (at[0] - x) + (at[1] - y) * (at[1] - y))
    for at in tries:
        if allows(battle, ground, at[0], at[1]):
            return at
    return None
