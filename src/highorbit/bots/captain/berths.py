"""Finds the arrangement that `ground.suggest` would, without laying out each one in full. A test holds them equal."""

from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.bots.captain.crowd import ELBOW_ROOM, LEAST_ROOM, Crowd, Crowds
from highorbit.core.geometry import NEVER, TOLERANCE, clamp, direction, length, normal, tenths, turn_between
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import LINK
from highorbit.gothic.ground import suggest
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.deployment import Area, Berth, Ground
from highorbit.gothic.terrain.features import obstructed

_SLOTS: Final = [(float(file), float(rank)) for rank in (0, 1, -1, 2, -2, 3, -3) for file in (0, 1, -1, 2, -2, 3, -3)]
_WISHES: Final = _SLOTS + [(float(file * way), 0.0) for file in range(4, 10) for way in (1, -1)]
# Centimetres between wishes.
_STRIDE: Final = 9.0


class _Yard:
    """An area in which a unit faces (`ux`, `uy`) after `turn` degrees from the ground's heading."""

    def __init__(self, view: Battle, ground: Ground, area: Area, radius: float, kept: Crowds) -> None:
        self.left: float = area.left
        self.bottom: float = area.bottom
        self.right: float = area.right
        self.top: float = area.top
        turn = turn_between(area.heading, ground.heading)
        self.turn = abs(turn)
        self.heading = normal(area.heading + clamp(tenths(turn), -area.spread, area.spread))
        self.ux, self.uy = direction(self.heading)
        self._view = view
        self._radius = radius
        self._kept = kept
        self._crowd: Crowd | None = None

    def clamped(self, x: float, y: float) -> tuple[float, float]:
        return clamp(tenths(x), self.left, self.right), clamp(tenths(y), self.bottom, self.top)

    def covers(self, x: float, y: float) -> bool:
        return (
            self.left - TOLERANCE <= x <= self.right + TOLERANCE
            and self.bottom - TOLERANCE <= y <= self.top + TOLERANCE
        )

    def crowd(self) -> Crowd:
        crowd = self._crowd
        if crowd is None:
            key = (self.left, self.bottom, self.right, self.top, self._radius)
            crowd = self._crowd = self._kept[key] = self._kept.get(key) or Crowd(
                self.left, self.bottom, self.right, self.top, self._radius
            )
            crowd.catch_up(self._view.ships)
        return crowd


@mypyc_attr(acyclic=True)
class _Place:
    """One that is free, with its `gap` from the nearest that the unit holds."""

    def __init__(self, x: float, y: float, gap: float) -> None:
        self.x = x
        self.y = y
        self.gap = gap


def best_berths(
    view: Battle, ground: Ground, ships: list[Ship], x: float, y: float, kept: Crowds | None = None
) -> list[Berth]:
    """The short way serves for open ground, and for like bases that are yet to come on."""
    first = ships[0]
    plain = not (ground.near or ground.away or ground.clear or ground.abeam or ground.pinned)
    if not plain or any(ship.on_table or ship.radius != first.radius for ship in ships):
        return suggest(view, ground, ships, x, y)
    yards = [_Yard(view, ground, area, first.radius, {} if kept is None else kept) for area in ground.areas]
    ux, uy = direction(ground.heading)
    best: list[_Place] = []
    least, heading = NEVER, 0.0
    tried: set[tuple[float, float]] = set()
    for file, rank in _WISHES:
        at = _nearest(yards, x + (file * uy - rank * ux) * _STRIDE, y - (file * ux + rank * uy) * _STRIDE)
        if at not in tried:
            tried.add(at)
            yard = _holder(yards, at[0], at[1])
            faults, places = _laid_out(view, yard, first.radius, len(ships), at, least)
            if faults < least:
                best, least, heading = places, faults, yard.heading
            if faults == 0.0:
                break
    return [Berth(ship.id, (best[index].x, best[index].y), heading) for index, ship in enumerate(ships)]


def _nearest(yards: list[_Yard], x: float, y: float) -> tuple[float, float]:
    best, least = (x, y), NEVER
    for yard in yards:
        at = yard.clamped(x, y)
        distance = length(at[0] - x, at[1] - y)
        if distance < least:
            best, least = at, distance
    return best


def _holder(yards: list[_Yard], x: float, y: float) -> _Yard:
    best, least = yards[0], NEVER
    for yard in yards:
        if yard.covers(x, y) and yard.turn < least:
            best, least = yard, yard.turn
    return best


def _laid_out(
    view: Battle, yard: _Yard, radius: float, number: int, at: tuple[float, float], bar: float
) -> tuple[float, list[_Place]]:
    """The faults and places of the unit with its first ship there. It gives up once the faults reach the `bar`."""
    crowd, first = yard.crowd(), _Place(at[0], at[1], 0.0)
    held: list[_Place] = []
    free: list[_Place] = []
    crowded: list[bool] = []
    stacked = sure = tried = 0
    while len(held) < number:
        place = None if held else first
        for each in free:
            if place is None and 2 * radius < each.gap <= LINK:
                place = each
        while place is None and tried < 2 * len(_SLOTS):
            x, y = _slot(yard, first, 2 * radius, tried)
            tried += 1
            if crowd.is_packed(x, y):
                continue
            x, y = yard.clamped(x, y)
            if not crowd.has_taken(x, y, LEAST_ROOM):
                free.append(_Place(x, y, _gap(held, x, y)))
                place = free[-1] if 2 * radius < free[-1].gap <= LINK else None
        if place is None:
            place, stacked = first, stacked + 1
        held.append(place)
        crowded.append(crowd.has_taken(place.x, place.y, ELBOW_ROOM))
        sure += int(crowded[-1])
        if sure + stacked >= bar:
            return NEVER, held
        for each in free:
            each.gap = min(each.gap, length(each.x - place.x, each.y - place.y))
    faults = float(stacked)
    for index, each in enumerate(held):
        faults += 1.0 if crowded[index] else 0.0
        faults += 0.6 if obstructed(view, each.x, each.y, radius) else 0.0
    return faults, held


def _slot(yard: _Yard, first: _Place, base: float, index: int) -> tuple[float, float]:
    """With elbow room at first, and then close together."""
    roomy = index < len(_SLOTS)
    file, rank = _SLOTS[index if roomy else index - len(_SLOTS)]
    step = base + (ELBOW_ROOM if roomy else 0.3)
    across, astern = file * step, rank * step
    return first.x + across * yard.uy - astern * yard.ux, first.y - across * yard.ux - astern * yard.uy


def _gap(held: list[_Place], x: float, y: float) -> float:
    gap = NEVER
    for place in held:
        gap = min(gap, length(x - place.x, y - place.y))
    return gap
