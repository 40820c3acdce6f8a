"""Where a move would take a ship: its drives against the planet's gravity. Nothing here changes the state."""

from typing import Final

from highorbit.bombardment.figures import GRAVITY, LEVELS, LOWER, ORBIT, SURFACE, inches
from highorbit.bombardment.schema.commands import Drive, FlyShip
from highorbit.bombardment.schema.data import Design
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.siege import Siege
from highorbit.core.geometry import TOLERANCE, length
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Ban

MOVING: Final = "Moving"
GRAVITY_RULE: Final = "Gravity"


class Course:
    """`fate` is hold, climb, descend, fall, land, crash or flee."""

    def __init__(self, x: float, y: float, distance: float, level: int, fate: str) -> None:
        self.x = x
        self.y = y
        self.distance = distance
        self.level = level
        self.fate = fate


def ram_strength(design: Design) -> int:
    return GRAVITY.ram_strength + design.drive // 2


def crash_strength(design: Design) -> int:
    return max(1, GRAVITY.ram_strength - design.drive // 2)


def pull(siege: Siege, holder: Piece, ship: Piece) -> int:
    """The inches of movement that a tractor beam can give to a ship, or take from it."""
    return siege.design(holder).tractor // siege.design(ship).size


def in_tow(siege: Siege, holder: Piece) -> Piece | None:
    for piece in siege.pieces.values():
        if piece.held_by == holder.id:
            return piece
    return None


def reach(siege: Siege, ship: Piece, drive: Drive = "main") -> float:
    design = siege.design(ship)
    speed = design.tunnelling if drive == "tunnelling" else design.drive
    if drive == "thrusters":
        speed += design.thrusters
    elif drive == "blast-off":
        speed += GRAVITY.blast_off
    holder = siege.pieces.get(ship.held_by)
    if holder is not None and holder.side != ship.side:
        speed -= pull(siege, holder, ship)
    return float(max(0, speed))


def fitted(design: Design, drive: Drive) -> bool:
    if drive == "thrusters":
        return design.thrusters > 0
    if drive == "tunnelling":
        return design.tunnelling > 0
    return design.interspatial or drive != "interspatial"


def chart(siege: Siege, ship: Piece, move: FlyShip) -> Course:
    """Raises Refused if the move is not allowed."""
    if ship.kind != "ship":
        raise Refused(MOVING, f"{ship.name} has no drive.")
    if "move" in ship.used:
        raise Refused(MOVING, f"{ship.name} has already moved this turn.")
    if not fitted(siege.design(ship), move.drive):
        raise Refused(MOVING, f"{ship.name} is not fitted with that drive.")
    if move.drive in ("thrusters", "tunnelling") and ship.boosted and ship.boosted == siege.turn - 1:
        raise Refused(MOVING, "Thrusters and tunnelling drives need a turn to recharge.")
    speed = reach(siege, ship, move.drive)
    if move.drive in ("blast-off", "interspatial", "withdraw"):
        if move.to is not None or move.ram or move.carry:
            raise Refused(MOVING, "That is the ship's whole move, so it takes no destination, ram or tow.")
        return _blast_off(siege, ship, speed) if move.drive == "blast-off" else _flee(siege, ship, move.drive, speed)
    x, y = _destination(siege, ship, move)
    distance = length(x - ship.x, y - ship.y)
    if distance > speed + TOLERANCE:
        raise Refused(MOVING, f"That is {inches(distance)}, and {ship.name} can move {inches(speed)}.")
    course = _altitude(siege, ship, move, Course(x, y, distance, ship.level, "hold"))
    if move.carry:
        _check_tow(siege, ship, move, course)
    return course


def why_not_fly(siege: Siege, ship: Piece, move: FlyShip) -> Ban | None:
    try:
        chart(siege, ship, move)
    except Refused as refusal:
        return Ban(refusal.rule, refusal.reason)
    return None


def _destination(siege: Siege, ship: Piece, move: FlyShip) -> tuple[float, float]:
    if move.ram:
        target = siege.find(move.ram, "Ramming")
        if target.side == ship.side or target.kind not in ("ship", "satellite") or target.level == SURFACE:
            raise Refused("Ramming", "Only an enemy ship or satellite in flight can be rammed.")
        if target.level != ship.level or move.altitude != "hold" or move.drive == "tunnelling" or move.to is not None:
            raise Refused("Ramming", "A ram is a level flight straight at a target on the same level.")
        return target.x, target.y
    if move.to is None:
        return ship.x, ship.y
    if not siege.on_table(move.to[0], move.to[1]):
        raise Refused(MOVING, "That is off the table. To leave the battle, withdraw.")
    return float(move.to[0]), float(move.to[1])


def _altitude(siege: Siege, ship: Piece, move: FlyShip, course: Course) -> Course:
    level, still = ship.level, course.distance <= TOLERANCE
    if move.altitude != "hold":
        _check_unshifted(siege, ship)
    if move.altitude == "up":
        need = _climb(ship)
        if course.distance < need - TOLERANCE and move.drive != "tunnelling":
            raise Refused(GRAVITY_RULE, f"Climbing from {LEVELS[level]} takes a move of {inches(need)}.")
        course.level, course.fate = level + 1, "climb"
    elif level == SURFACE:
        if move.altitude == "down" or not still:
            raise Refused(GRAVITY_RULE, f"{ship.name} is on the ground, and must climb to move.")
    elif level == LOWER and still and not move.ram and _can_land(siege, ship):
        course.level, course.fate = SURFACE, "land"
    elif move.altitude == "down":
        if level == LOWER:
            need_drive = inches(GRAVITY.landing)
            raise Refused(GRAVITY_RULE, f"To land, a ship needs a drive of {need_drive} and must stay where it is.")
        course.level, course.fate = level - 1, "descend"
    elif course.distance < GRAVITY.hold[level] - TOLERANCE and ship.shifted != siege.turn:
        course.level, course.fate = level - 1, "crash" if level == LOWER else "fall"
    return course


def _can_land(siege: Siege, ship: Piece) -> bool:
    return reach(siege, ship) >= GRAVITY.landing and ship.shifted != siege.turn


def _check_unshifted(siege: Siege, ship: Piece) -> None:
    if ship.shifted != siege.turn:
        return
    if ship.due == siege.turn:
        raise Refused("Interspatial Drives", "A ship stays in low orbit on the turn that it comes out of interspace.")
    raise Refused(GRAVITY_RULE, f"{ship.name} has already changed level this turn.")


def _climb(ship: Piece) -> float:
    if ship.level == ORBIT:
        raise Refused(GRAVITY_RULE, "Low orbit is the highest level.")
    return GRAVITY.climb[ship.level]


def _blast_off(siege: Siege, ship: Piece, speed: float) -> Course:
    need = _climb(ship)
    _check_unshifted(siege, ship)
    if speed < need:
        raise Refused(GRAVITY_RULE, f"A blast-off gives {ship.name} {inches(speed)}, and it needs {inches(need)}.")
    return Course(ship.x, ship.y, 0.0, ship.level + 1, "climb")


def _flee(siege: Siege, ship: Piece, drive: Drive, speed: float) -> Course:
    if drive == "interspatial":
        if ship.level != ORBIT:
            raise Refused("Interspatial Drives", "An interspatial drive works only in low orbit.")
    elif ship.level == SURFACE or not speed or siege.to_edge(ship.x, ship.y) > speed:
        raise Refused("Flight", f"{ship.name} cannot reach the table's edge this turn.")
    return Course(ship.x, ship.y, 0.0, ship.level, "flee")


def _check_tow(siege: Siege, ship: Piece, move: FlyShip, course: Course) -> None:
    rule, towed = "Tractor Beams", in_tow(siege, ship)
    if towed is None:
        raise Refused(rule, f"{ship.name} has nothing in its tractor beam.")
    if move.ram == towed.id:
        raise Refused(rule, f"{towed.name} cannot be rammed while it is carried along.")
    strength = pull(siege, ship, towed)
    if course.distance > strength + TOLERANCE:
        raise Refused(rule, f"The beam can move {towed.name} only {inches(strength)}.")
    if move.drive == "tunnelling" or course.level == SURFACE:
        raise Refused(rule, "A ship cannot be carried through a tunnel or to the ground.")
    if towed.side == ship.side and "move" in towed.used:
        raise Refused(rule, f"{towed.name} has already moved this turn.")
    if course.level != ship.level:
        _check_unshifted(siege, towed)
    if not siege.on_table(towed.x + course.x - ship.x, towed.y + course.y - ship.y):
        raise Refused(rule, f"That would carry {towed.name} off the table.")
