"""The captain's moves. Warships circle in the upper atmosphere, and landers put down in the city."""

from highorbit.bombardment.city import city_centre, section_at
from highorbit.bombardment.courses import reach, why_not_fly
from highorbit.bombardment.figures import ATTACKER, GRAVITY, LOWER, ORBIT, SURFACE, UPPER
from highorbit.bombardment.schema.commands import Altitude, Drive, FlyShip
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.siege import Siege, distance, size_of, spot
from highorbit.bots.bombardment.landings import best_section
from highorbit.core.dice import Dice
from highorbit.core.geometry import NEVER, clamp, direction, heading_of, length


def steer(view: Siege, ship: Piece, dice: Dice) -> FlyShip:
    for move in _wishes(view, ship, dice):
        if why_not_fly(view, ship, move) is None:
            return move
    return FlyShip(ship.id)


def _wishes(view: Siege, ship: Piece, dice: Dice) -> list[FlyShip]:
    """In order of preference."""
    design, speed = view.design(ship), reach(view, ship)
    wishes: list[FlyShip] = []
    unarmed = design.beams is None and design.missiles is None
    if ship.hull * 4 < design.hull or (unarmed and not size_of(ship.troops)):
        wishes += [FlyShip(ship.id, drive="interspatial"), FlyShip(ship.id, drive="withdraw")]
    if unarmed and ship.side == ATTACKER and size_of(ship.troops) > 1 and design.drive >= GRAVITY.landing:
        return wishes + _landing(view, ship, dice)
    goal = _goal(view, ship)
    level = UPPER if design.drive >= GRAVITY.hold[UPPER] else ORBIT
    if ship.level > level:
        wishes.append(_towards(view, ship, goal, "down", "main", dice))
    elif ship.level < level:
        wishes += [_towards(view, ship, goal, "up", drive, dice) for drive in ("main", "tunnelling", "thrusters")]
        wishes.append(FlyShip(ship.id, drive="blast-off"))
    if speed < GRAVITY.hold[ship.level]:
        wishes += [_towards(view, ship, goal, "hold", "thrusters", dice), FlyShip(ship.id, drive="blast-off")]
    return [*wishes, _towards(view, ship, goal, "hold", "main", dice)]


def _goal(view: Siege, ship: Piece) -> tuple[float, float]:
    foes = [] if ship.side == ATTACKER else view.of(ATTACKER, "ship")
    return spot(min(foes, key=lambda foe: distance(ship, foe) + foe.hull / 10)) if foes else city_centre(view)


def _landing(view: Siege, ship: Piece, dice: Dice) -> list[FlyShip]:
    if ship.level == SURFACE or (ship.level == LOWER and section_at(view, ship.x, ship.y) is not None):
        return [FlyShip(ship.id)]
    section = best_section(view, ship, view.sections())
    goal = city_centre(view) if section is None else spot(section)
    near = length(goal[0] - ship.x, goal[1] - ship.y) <= reach(view, ship)
    if ship.level == UPPER and near:
        return [FlyShip(ship.id, goal, "down")]
    first: Altitude = "down" if ship.level == ORBIT else "up" if ship.level == LOWER else "hold"
    return [_towards(view, ship, goal, first, "main", dice), _towards(view, ship, goal, "hold", "main", dice)]


def _towards(
    view: Siege, ship: Piece, goal: tuple[float, float], altitude: Altitude, drive: Drive, dice: Dice
) -> FlyShip:
    """Fast enough to stay up or to climb, and to a place near the goal that is not crowded."""
    least = GRAVITY.climb[ship.level] if altitude == "up" else GRAVITY.hold[ship.level]
    apart = length(goal[0] - ship.x, goal[1] - ship.y)
    step = min(reach(view, ship, drive), max(least, apart - 3.0))
    bearing = heading_of(goal[0] - ship.x, goal[1] - ship.y) + dice.below(11) - 5
    others = [piece for piece in view.active() if piece.kind == "ship" and piece is not ship]
    best, lowest = spot(ship), NEVER
    for turn in (0.0, 25.0, -25.0, 55.0, -55.0, 90.0, -90.0, 180.0):
        ux, uy = direction(bearing + turn)
        x, y = round(ship.x + ux * step, 3), round(ship.y + uy * step, 3)
        cost = abs(length(goal[0] - x, goal[1] - y) - 5.0)
        if cost < lowest and view.on_table(x, y):
            for other in others:
                cost += 2 * clamp(3.0 - length(other.x - x, other.y - y), 0.0, 3.0)
            if cost < lowest:
                best, lowest = (x, y), cost
    return FlyShip(ship.id, best, altitude, drive)
