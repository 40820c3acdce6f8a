"""Gravity wells: high orbit, and the free turns at each end of a move."""

from typing import Final

from highorbit.core.geometry import TOLERANCE, clamp, heading_of, turn_between, within
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.terrain.features import chart

FREE_TURN: Final = 45.0


class Well:
    """`reach` is measured from the centre."""

    def __init__(self, x: float, y: float, reach: float) -> None:
        self.x = x
        self.y = y
        self.reach = reach


def wells_for(battle: Battle, ship: Ship) -> list[Well]:
    """All that can act on the ship."""
    wells = [Well(body.x, body.y, body.radius + body.well) for body in chart(battle).bodies]
    for module in battle.setting.hooks.gravity_wells:
        for owner, depth in module.gravity_wells(battle):
            if owner.id != ship.id:
                wells.append(Well(owner.x, owner.y, owner.radius + depth))
    return wells


def wells_at(battle: Battle, ship: Ship, x: float, y: float) -> list[Well]:
    """Those that the ship's base would touch at that point."""
    return [well for well in wells_for(battle, ship) if within(well.x - x, well.y - y, well.reach + ship.radius)]


def may_hold_orbit(battle: Battle, ship: Ship) -> bool:
    return len(wells_at(battle, ship, ship.x, ship.y)) > 0


def free_turn(battle: Battle, ship: Ship, x: float, y: float, heading: float, at_start: bool) -> tuple[float, float]:
    """The furthest that gravity would turn the ship there to port, which is negative, and to starboard."""
    port = starboard = 0.0
    wells = wells_at(battle, ship, x, y)
    if not wells or not all(module.may_turn_free(battle, ship, at_start) for module in battle.setting.modules):
        return port, starboard
    for well in wells:
        if within(well.x - x, well.y - y, 0.0):
            continue
        towards = turn_between(heading, heading_of(well.x - x, well.y - y))
        if abs(towards) >= 180.0 - TOLERANCE:
            return -FREE_TURN, FREE_TURN
        angle = clamp(towards, -FREE_TURN, FREE_TURN)
        port, starboard = min(port, angle), max(starboard, angle)
    return port, starboard
