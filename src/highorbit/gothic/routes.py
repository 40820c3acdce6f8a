"""Finds attack craft a legal path towards a point, round whatever they should not touch."""

from math import asin, degrees
from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE, clamp, direction, first_contact, heading_of, length, within
from highorbit.core.track import Track
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.markers import TORPEDOES, Marker
from highorbit.gothic.pieces import BLAST_RADIUS, Piece, Ship
from highorbit.gothic.waves import Meeting, in_the_way, meetings, passes, reach, sheltered, too_far, track_through

_CLEARANCE: Final = 0.15
_MOST_TRIES: Final = 24
# How far aside to try, round something of unknown shape.
_SWERVES: Final = (3.0, 6.0, 9.0, 13.0)
# What each thing costs, in waves lost.
_BLAST: Final = 1 / 6
_COLLISION: Final = 1.0
_OWN_TORPEDOES: Final = 3.0
_MISS: Final = 0.5
_CENTIMETRE: Final = 0.006


class Route:
    """`met` ends with whatever stops the wave. It `arrives` if it touches its target."""

    def __init__(self, path: list[tuple[float, float]], track: Track, met: list[Meeting], arrives: bool) -> None:
        self.path = path
        self.track = track
        self.met = met
        self.arrives = arrives
        self.cost = 0.0
        # The first thing met that another path might avoid.
        self.obstacle: Meeting | None = None


def find_route(battle: Battle, wave: Marker, x: float, y: float, target: Piece | None = None) -> Route:
    """Towards (x, y). With a `target`, the path ends as soon as it touches that."""
    surface = battle.setting.surface(wave.x)
    goal = clamp(x, surface.left, surface.left + surface.width), clamp(y, 0.0, surface.height)
    pieces = in_the_way(battle, wave, reach(wave))
    queue = [[goal]]
    best: Route | None = None
    for tries in range(_MOST_TRIES):
        if tries == len(queue):
            break
        corners = queue[tries]
        route = _follow(battle, wave, corners, target, pieces)
        if best is None or route.cost < best.cost:
            best = route
        if route.obstacle is not None:
            for detour in _detours(battle, wave, corners, route.track, route.obstacle):
                if all(surface.holds(corner[0], corner[1]) for corner in detour):
                    queue.append(detour)
    assert best is not None
    return best


def in_own_lane(battle: Battle, wave: Marker, route: Route) -> bool:
    """Whether the next run of one of its own side's salvoes would strike it where the route ends."""
    x, y, _ = route.track.end()
    for salvo in battle.ordnance:
        if salvo.side == wave.side and salvo.kind == TORPEDOES and not salvo.short_burn and wave.has_fighters:
            ahead = first_contact(x - salvo.x, y - salvo.y, salvo.ux, salvo.uy, salvo.radius + wave.radius)
            if ahead <= salvo.speed:
                return True
    return False


def _follow(
    battle: Battle, wave: Marker, corners: list[tuple[float, float]], target: Piece | None, pieces: list[Piece]
) -> Route:
    whole = track_through(wave, corners)
    end = _furthest(battle, wave, whole)
    arrives = False
    if target is not None:
        # A hair inside, so that rounding cannot leave it short.
        touch = whole.contact(target.x, target.y, wave.radius + target.radius - 4 * TOLERANCE)
        arrives = touch <= end
        end = min(end, touch)
    path = whole.points(0.0, end)[1:] if end > 0.0 else []
    track = track_through(wave, path)
    route = Route(path, track, [], arrives)
    to_test = isinstance(target, Ship) and arrives and target.side != wave.side and blast.in_contact(battle, target) > 0
    for meeting in meetings(battle, wave, track, target, pieces):
        route.met.append(meeting)
        piece = meeting.piece
        if meeting.hazard is not None:
            # A hazard gives its danger to a marker in squadrons.
            cost = max(_BLAST, 2.0 * meeting.hazard.danger / wave.strength)
        elif piece is None:
            cost = 0.0 if to_test else _BLAST
        elif piece is target or (sheltered(target, piece) and arrives):
            cost = 0.0
        else:
            cost = _OWN_TORPEDOES if piece.side == wave.side else _COLLISION
        route.cost += cost
        if cost and route.obstacle is None and meeting.distance > 0.0:
            route.obstacle = meeting
        if isinstance(piece, Ship) and not passes(wave, track, target, piece):
            route.arrives = arrives and (piece is target or meeting.distance >= track.length - 10 * TOLERANCE)
            break
    route.cost += _CENTIMETRE * (whole.length + 2.0 * (whole.length - end))
    if target is not None and not route.arrives:
        route.cost += _MISS
    return route


def _furthest(battle: Battle, wave: Marker, track: Track) -> float:
    low, high = 0.0, min(track.length, reach(wave))
    x, y, _ = track.pose(high)
    if not too_far(battle, wave, high, x, y):
        return high
    for _ in range(12):
        middle = (low + high) / 2
        x, y, _heading = track.pose(middle)
        if too_far(battle, wave, middle + TOLERANCE, x, y):
            high = middle
        else:
            low = middle
    return low


def _detours(
    battle: Battle, wave: Marker, corners: list[tuple[float, float]], track: Track, obstacle: Meeting
) -> list[list[tuple[float, float]]]:
    """The same corners with one more, to either side of the obstacle."""
    index = len([leg for leg in track.legs if leg.start < obstacle.distance]) - 1
    start, end = ([wave.at, *corners])[index], corners[index]
    x, y, heading = track.pose(obstacle.distance)
    cx, cy, radius = _outline(battle, wave, obstacle, x, y)
    ways: list[tuple[float, float]] = []
    for side in (1.0, -1.0):
        if radius:
            ways.append(_corner(start, end, cx, cy, radius + wave.radius + _CLEARANCE, side))
            continue
        ux, uy = direction(heading)
        ahead = wave.radius + 2.0
        for swerve in _SWERVES:
            ways.append((x + ux * ahead + uy * side * swerve, y + uy * ahead - ux * side * swerve))
    return [[*corners[:index], corner, *corners[index:]] for corner in ways if corner[0] < NEVER]


def _outline(battle: Battle, wave: Marker, obstacle: Meeting, x: float, y: float) -> tuple[float, float, float]:
    """The middle and radius of what the wave touches at (x, y). The radius is 0 if its shape is not known."""
    if obstacle.piece is not None:
        return obstacle.piece.x, obstacle.piece.y, obstacle.piece.radius
    if obstacle.hazard is None:
        for marker in battle.blast_markers:
            if within(marker.x - x, marker.y - y, wave.radius + BLAST_RADIUS + 0.01):
                return marker.x, marker.y, BLAST_RADIUS
    return x, y, 0.0


def _corner(
    start: tuple[float, float], end: tuple[float, float], x: float, y: float, radius: float, side: float
) -> tuple[float, float]:
    """Where the tangents to a circle from two points cross, on one side of it; or NEVER."""
    first, second = length(x - start[0], y - start[1]), length(x - end[0], y - end[1])
    if first <= radius or second <= radius:
        return NEVER, NEVER
    ux, uy = direction(heading_of(x - start[0], y - start[1]) + side * round(degrees(asin(radius / first)), 6))
    vx, vy = direction(heading_of(x - end[0], y - end[1]) - side * round(degrees(asin(radius / second)), 6))
    cross = ux * vy - uy * vx
    along = ((end[0] - start[0]) * vy - (end[1] - start[1]) * vx) / cross if abs(cross) > 1e-6 else -1.0
    return (start[0] + ux * along, start[1] + uy * along) if along > 0.01 else (NEVER, NEVER)
