"""Setting up. A fleet in one block meets a divided enemy a part at a time."""

from typing import Final

from highorbit.core.geometry import clamp, direction
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.ground import suggest
from highorbit.gothic.scenarios.victory import value
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.deployment import Deploy, DeployOption, DeployUnit, UnitOption
from highorbit.gothic.set_up_options import game_length
from highorbit.gothic.terrain.features import obstructed

_GAP: Final = 5.0
_TO_ONE_SIDE: Final = 20.0
# The share of the zone's depth that it leaves in front of it.
_SET_BACK: Final = 0.35
# In fewer turns, fleets that both stood off might never meet.
_TIME_TO_WAIT: Final = 8
_ASTERN: Final = 25.0


def one_block(view: Battle, options: list[Option]) -> Command | None:
    """The wedge, when a formation is to be chosen."""
    for option in options if view.phase == "deployment" else []:
        if isinstance(option, Ready) and isinstance(option.command, Special) and option.command.action == "wedge":
            return option.command
    return None


def close_line(view: Battle, seat: str, options: list[Option]) -> Command | None:
    """In a zone, a tight line abreast off the enemy's bow, which its far ships are slow to reach."""
    option = options[0]
    if not isinstance(option, DeployOption) or 0 < game_length(view) < _TIME_TO_WAIT:
        return None
    zone, friends, enemies = option.zone, view.fleet(seat), view.fleet(other_side(seat))
    front, back = (zone.top, zone.bottom) if zone.heading == 0.0 else (zone.bottom, zone.top)
    middle = (zone.left + zone.right) / 2
    middle += (-1.0 if enemies and enemies[0].x > middle else 1.0) * _TO_ONE_SIDE
    middle = friends[0].x if friends else middle
    y, radius = front + (back - front) * _SET_BACK, view.ship(option.ship).radius
    for file in range(2 * len(friends) + 1):
        x = clamp(middle + _GAP * ((file + 1) // 2) * (1 if file % 2 else -1), zone.left, zone.right)
        if all(abs(each.x - x) + abs(each.y - y) > each.radius + radius + 0.5 for each in friends):
            return None if obstructed(view, x, y, radius) else Deploy(option.ship, (x, y))
    return None


def escorts_astern(view: Battle, options: list[Option]) -> Command | None:
    """In a division, escorts start behind the capital ships, out of the enemy's first volleys."""
    units = [option for option in options if isinstance(option, UnitOption) and option.kind in ("division", "standby")]
    if not units:
        return None
    unit = max(units, key=lambda each: value([view.ship(id) for id in each.ships]))
    ships, ground = [view.ship(id) for id in unit.ships], unit.ground
    ux, uy = direction(ground.heading)
    back = _ASTERN if ships[0].profile.escort and unit.kind == "division" else 0.0
    return DeployUnit(suggest(view, ground, ships, ground.wish[0] - ux * back, ground.wish[1] - uy * back), unit.kind)


def closest_order(question: Question) -> str:
    """A set-up is named for side a's shade, and the white zones are the single blocks."""
    shade = "white" if question.seat == "a" else "grey"
    return next((choice.id for choice in question.choices if choice.id.endswith(shade)), question.advice)
