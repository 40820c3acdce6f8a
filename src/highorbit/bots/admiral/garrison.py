"""Defending a world. A fleet that sails out to meet the invaders passes them, and is too slow in coming about."""

from typing import Final

from highorbit.bots.captain.steering import Situation, best_plan
from highorbit.core.geometry import NEVER, clamp
from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import comrades
from highorbit.gothic.ground import arrange
from highorbit.gothic.schema.deployment import DeployUnit, UnitOption
from highorbit.gothic.schema.terrain import EnterLowOrbit
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.terrain.features import in_low_orbit, planet

_OFFSETS: Final = [-24.0, -12.0, 0.0, 12.0, 24.0]
_DESCENTS: Final = [110.0, 135.0, 180.0, 225.0, 250.0]
_BERTH: Final = 5.0


def holds_a_world(view: Battle, side: str) -> bool:
    return side == "b" and view.setting.scenario.id in ("planetary-assault", "exterminatus")


def improved(view: Battle, command: Command, options: list[Option]) -> Command:
    """The captain's command, or a better way to do the same."""
    if isinstance(command, EnterLowOrbit) and holds_a_world(view, view.ship(command.ship).side):
        return _descent(view, command)
    if isinstance(command, DeployUnit) and command.kind == "standby":
        for option in options:
            if isinstance(option, UnitOption) and option.kind == "standby" and command.ships[0].ship in option.ships:
                return _in_orbit(view, option) or command
    return command


def _in_orbit(view: Battle, option: UnitOption) -> Command | None:
    """On the planet's flank, from where gravity swings it across the invaders' bows."""
    world = planet(view)
    if world is None:
        return None
    ships = [view.ship(id) for id in option.ships]
    y = world.y - world.radius - world.well / 2
    return DeployUnit(arrange(view, option.ground, ships, world.x - 5.0, y, 90.0), option.kind)


def _descent(view: Battle, command: EnterLowOrbit) -> EnterLowOrbit:
    """The way in from which the ship's move gives the best shot."""
    trial = view.copy()
    ship = trial.ship(command.ship)
    below = [each for each in trial.ships if each.on_table and in_low_orbit(each)]
    mates = [each for each in comrades(trial, ship) if in_low_orbit(each)]
    if mates:
        return EnterLowOrbit(ship.id, clamp(mates[-1].x - LOW_ORBIT.left + _BERTH, 0.0, LOW_ORBIT.width), mates[0].heading)
    marks = [each.x for each in below if each.side != ship.side and each.active]
    situation, top = Situation(trial, ship.side), LOW_ORBIT.height - ship.radius
    best, most = command, -NEVER
    for along in sorted({8.0 * round((x + offset - LOW_ORBIT.left) / 8.0) for x in marks for offset in _OFFSETS}):
        x = LOW_ORBIT.left + along
        if not 0.0 < along < LOW_ORBIT.width or any(abs(each.x - x) + abs(each.y - top) < _BERTH for each in below):
            continue
        for heading in _DESCENTS:
            ship.place(x, top, heading)
            value = max(best_plan(situation, ship, "").value, best_plan(situation, ship, "lock-on").value - 0.5)
            if value > most:
                best, most = EnterLowOrbit(ship.id, along, heading), value
    return best
