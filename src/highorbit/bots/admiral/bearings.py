"""How two forces stand to each other, and what each is, as the figures that `foresight` reads."""

from typing import Final

from highorbit.bots.admiral.forces import HALVED, Force, Pose
from highorbit.core.geometry import NEVER, clamp, length
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import undamaged
from highorbit.gothic.nova import cannon_of
from highorbit.gothic.phases.flight_deck import capacity
from highorbit.gothic.profile import FRONT, LEFT, RIGHT
from highorbit.gothic.set_up_options import game_length

BEARINGS: Final = 16
TRAITS: Final = 20
SETTING: Final = 6
# Where each of one force's bearings stands among the other's.
MIRROR: Final = [2, 3, 0, 1, 4, 5, 6, 7, 8, 9, 11, 10, 13, 12, 15, 14]


class Stance:
    """A force at a pose, with the places that its next move could take it to."""

    def __init__(self, force: Force, pose: Pose) -> None:
        self.force = force
        self.pose = pose
        self.moves = force.next_poses(pose, force.braced)
        run = 0.75 * force.speed
        self.ahead = Pose(pose.x + pose.ux * run, pose.y + pose.uy * run, pose.ux, pose.uy, 1.0)


def at_rest(force: Force) -> Pose:
    """Its pose in the enemy's turn, when no order of its last turn but a brace still counts."""
    at = force.pose
    return Pose(at.x, at.y, at.ux, at.uy, HALVED if force.braced else 1.0)


def bearings(one: Stance, other: Stance) -> list[float]:
    """They are the same for a position and its mirror image."""
    at, there = one.pose, other.pose
    distance = max(1.0, length(there.x - at.x, there.y - at.y))
    dx, dy = (there.x - at.x) / distance, (there.y - at.y) / distance
    right, its_right = dx * at.uy - dy * at.ux, dy * there.ux - dx * there.uy
    later = length(other.ahead.x - one.ahead.x, other.ahead.y - one.ahead.y)
    return [
        dx * at.ux + dy * at.uy,
        abs(right),
        -dx * there.ux - dy * there.uy,
        abs(its_right),
        right * its_right,
        at.ux * there.ux + at.uy * there.uy,
        min(distance, 120.0) / 60.0,
        max(0.0, 1.0 - distance / 45.0),
        (later - distance) / 30.0,
        1.0 if one.force.is_screened(at, there) else 0.0,
        _fire(one.force, [at], other.force, there),
        _fire(other.force, [there], one.force, at),
        _fire(one.force, one.moves, other.force, there),
        _fire(other.force, other.moves, one.force, at),
        _fire(one.force, one.moves, other.force, other.ahead),
        _fire(other.force, other.moves, one.force, one.ahead),
    ]


def traits(force: Force, moved: bool, own: bool) -> list[float]:
    """`moved` says that it is the force's turn, and `own` that the admiral commands it."""
    lead = force.lead
    figures = [
        1.0 if moved else 0.0,
        1.0 if own else 0.0,
        _guns(force, LEFT | RIGHT, 30.0) / 2,
        _guns(force, LEFT | RIGHT, 45.0) / 2,
        _guns(force, LEFT | RIGHT, 60.0) / 2,
        _guns(force, FRONT, 30.0),
        _guns(force, FRONT, 60.0),
        force.speed / 25.0,
        lead.profile.turn / 90.0,
        1.0 if lead.profile.fragile else 0.0,
        force.hits / 8.0,
        force.shields / 2.0,
        lead.profile.points / lead.profile.hits / 30.0,
        1.0 if force.braced else 0.0,
        1.0 if force.armed else 0.0,
        1.0 if force.tubes else 0.0,
        capacity(force.ships) / 4.0,
        (lead.profile.prow_armour - 4) / 2.0,
        1.0 if lead.crippled else 0.0,
        0.0 if cannon_of(lead) is None else 1.0,
    ]
    return [clamp(each, 0.0, 2.0) for each in figures]


def setting(view: Battle, pose: Pose, friends: int, enemies: int) -> list[float]:
    """The room that it has, the time that is left and the numbers on each side."""
    width, height = view.setting.width, view.setting.height
    room = min(_room(pose.x, pose.ux, width), _room(pose.y, pose.uy, height))
    edge = min(min(pose.x, width - pose.x), min(pose.y, height - pose.y))
    turns = game_length(view)
    replies = turns - view.turn + (0.5 if view.side == view.first_side else 0.0) if turns else NEVER
    return [
        max(0.0, 1.0 - room / 50.0),
        max(0.0, 1.0 - edge / 30.0),
        max(0.0, 1.0 - replies / 4.0),
        max(0.0, 1.0 - replies / 1.5),
        min(friends, 10) / 6.0,
        min(enemies, 10) / 6.0,
    ]


def _fire(force: Force, poses: list[Pose], target: Force, there: Pose) -> float:
    best = 0.0
    for pose in poses:
        hits = force.hits_on(pose, target, there, force.armed) * pose.fire
        if hits > best and not force.is_screened(pose, there):
            best = hits
    return min(3.0, best / 3.0)


def _guns(force: Force, arcs: int, distance: float) -> float:
    total = 0
    for ship in force.ships:
        for gun in ship.profile.guns:
            if gun.range >= distance and gun.gun_kind is not None:
                total += undamaged(ship, gun) * gun.gun_kind.worth * (gun.arcs & arcs).bit_count()
    return total / 15.0


def _room(at: float, rate: float, size: float) -> float:
    return (size - at) / rate if rate > 0.0 else -at / rate if rate < 0.0 else NEVER
