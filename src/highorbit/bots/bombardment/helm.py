"""The captain's moves. Warships circle in the upper atmosphere, and landers put down in the city."""

from highorbit.bombardment.aiming import past_armour
from highorbit.bombardment.city import city_centre, section_at
from highorbit.bombardment.courses import chart, in_tow, pull, ram_strength, reach, why_not_fly
from highorbit.bombardment.figures import ATTACKER, GRAVITY, LOWER, ORBIT, SURFACE, UPPER
from highorbit.bombardment.schema.commands import Altitude, Drive, FlyShip
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.siege import Siege, distance, enemy_of, size_of, spot
from highorbit.bots.bombardment.landings import best_section
from highorbit.bots.bombardment.worth import damage_worth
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
    towed = in_tow(view, ship)
    if towed is not None and worth_dragging_down(view, ship, towed):
        wishes.append(FlyShip(ship.id, altitude="down", carry=True))
    wishes += _rams(view, ship)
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


def worth_dragging_down(view: Siege, ship: Piece, foe: Piece) -> bool:
    """One level lower, the enemy would be too slow in the beam to stay up, and this ship could climb out again."""
    if foe.side == ship.side or ship.level <= LOWER or reach(view, ship) < GRAVITY.climb[ship.level - 1]:
        return False
    return view.design(foe).drive - pull(view, ship, foe) < GRAVITY.hold[ship.level - 1]


def _rams(view: Siege, ship: Piece) -> list[FlyShip]:
    """Those that should destroy the enemy, at well under its worth and with no fall. Troop carriers keep clear."""
    design, enemy = view.design(ship), enemy_of(ship.side)
    rams: list[FlyShip] = []
    if size_of(ship.troops) > design.size // 2:
        return rams
    for foe in view.of(enemy, "ship") + view.of(enemy, "satellite"):
        if foe.level != ship.level or distance(ship, foe) > design.drive:
            continue
        struck, ram = view.design(foe), FlyShip(ship.id, ram=foe.id)
        dealt = design.size * past_armour(ram_strength(design), struck.armour)
        taken = struck.size * past_armour(ram_strength(design), design.armour)
        pays = dealt >= foe.hull and damage_worth(view, foe, dealt) > 2 * damage_worth(view, ship, taken)
        if pays and why_not_fly(view, ship, ram) is None and chart(view, ship, ram).fate == "hold":
            rams.append(ram)
    return rams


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
