"""Standard victory points."""

from typing import Final

from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.formation import squadron
from highorbit.gothic.modules.defences.kinds import is_ground
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.staging import waiting
from highorbit.gothic.terrain.rifts import LOST_FOREVER

# The note on a ship that has left the table to achieve its objective, and so has not disengaged.
ESCAPED: Final = "escaped"


def percent(points: int, share: int) -> int:
    """Rounded up."""
    return (points * share + 99) // 100


def value(ships: list[Ship]) -> int:
    return sum([ship.profile.points for ship in ships])


def in_being(battle: Battle, side: str) -> bool:
    """Whether the side has a ship that can fight, or one that may yet arrive."""
    ships = battle.ships if battle.register is None else battle.ships_of(side)
    return any(ship.side == side and (ship.active or waiting(ship)) and _in_the_fight(battle, ship) for ship in ships)


def _in_the_fight(battle: Battle, ship: Ship) -> bool:
    """Ground units prolong only a battle that is fought for low orbit."""
    return not is_ground(ship.profile) or battle.terrain.low_orbit


def holds_the_field(battle: Battle, side: str) -> bool:
    """Every enemy must be destroyed or have disengaged, and one that has reached its objective is neither."""
    if all(is_ground(ship.profile) for ship in battle.fleet(side)) or in_being(battle, other_side(side)):
        return False
    return not any(ship.side != side and ESCAPED in ship.notes for ship in battle.ships)


def victory_points(battle: Battle, side: str) -> list[ScoreLine]:
    lines = losses(battle, other_side(side))
    if holds_the_field(battle, side):
        hulks = [ship for ship in battle.ships if ship.hulk]
        lines += [ScoreLine(hulk.id, "hulk on the field held", percent(hulk.profile.points, 50)) for hulk in hulks]
    return [line for line in lines if line.points]


def losses(battle: Battle, side: str) -> list[ScoreLine]:
    """What the side's destroyed, crippled and disengaged ships are worth to its enemy."""
    lines: list[ScoreLine] = []
    for ship in battle.ships:
        if ship.side == side and (ship.crippled or not ship.active):
            line = _escorts(battle, ship) if ship.profile.escort else _capital_ship(ship)
            if line is not None:
                lines.append(line)
    for module in battle.setting.modules:
        lines += module.other_losses(battle, side)
    return adjusted(battle, other_side(side), lines, "victory-points")


def adjusted(battle: Battle, side: str, lines: list[ScoreLine], scoring: str) -> list[ScoreLine]:
    """The side's score, as the battle's modules leave it."""
    for module in battle.setting.modules:
        lines = module.adjust_score(battle, side, lines, scoring)
    return lines


def _gone(ship: Ship) -> bool:
    return ship.hits == 0 or ship.notes.get(LOST_FOREVER) is True


def _withdrawn(ship: Ship) -> bool:
    return ship.status in ("disengaged", "lost") and ESCAPED not in ship.notes


def _capital_ship(ship: Ship) -> ScoreLine | None:
    points, venerable = ship.profile.points, ship.has("venerable")
    if _gone(ship):
        return ScoreLine(ship.id, "destroyed", percent(points, 150 if venerable else 100))
    if ship.crippled:
        return ScoreLine(ship.id, "crippled", percent(points, 100 if venerable else 25))
    return ScoreLine(ship.id, "disengaged", percent(points, 10)) if _withdrawn(ship) else None


def _escorts(battle: Battle, ship: Ship) -> ScoreLine | None:
    """A squadron scores as a whole, on the line of its first ship, once none of it is left on the table."""
    ships = squadron(battle, ship)
    if ship is not ships[0] or any(each.active or waiting(each) for each in ships):
        return None
    what = "squadron " if len(ships) > 1 else ""
    lost = len([each for each in ships if _gone(each)])
    if lost == len(ships):
        return ScoreLine(ship.id, f"{what}destroyed", value(ships))
    if not any(_withdrawn(each) for each in ships) or any(ESCAPED in each.notes for each in ships):
        return None
    if lost * 2 >= len(ships):
        return ScoreLine(ship.id, "squadron crippled and disengaged", percent(value(ships), 25))
    return ScoreLine(ship.id, f"{what}disengaged", percent(value(ships), 10))
