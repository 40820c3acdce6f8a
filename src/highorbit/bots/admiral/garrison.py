"""Defending a world. A fleet that sails out to meet the invaders passes them, and is too slow in coming about."""

from typing import Final

from highorbit.bots.captain.objective import Goal
from highorbit.bots.captain.steering import Situation, best_plan
from highorbit.core.geometry import NEVER, clamp, heading_of, length, turn_between
from highorbit.core.schema.messages import Command
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import comrades
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.terrain import EnterLowOrbit
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.terrain.features import in_low_orbit, planet

_OFFSETS: Final = [-24.0, -12.0, 0.0, 12.0, 24.0]
_DESCENTS: Final = [110.0, 135.0, 180.0, 225.0, 250.0]
_BERTH: Final = 5.0
_LAST_CHANCE: Final = 5.0


def holds_a_world(view: Battle, side: str) -> bool:
    return side == "b" and view.setting.scenario.id in ("planetary-assault", "exterminatus")


def is_last_stand(view: Battle, side: str) -> bool:
    """Once the invaders are in low orbit, what the defenders lose hardly matters."""
    return holds_a_world(view, side) and any(in_low_orbit(enemy) for enemy in view.fleet("a"))


def is_left_behind(view: Battle, ship: Ship) -> bool:
    """Whether a defender is outside the gravity well, and an invader that can assault is nearer the world than it."""
    world = planet(view)
    if world is None or not holds_a_world(view, ship.side) or in_low_orbit(ship):
        return False
    own = length(ship.x - world.x, ship.y - world.y)
    if own <= world.radius + world.well + ship.radius:
        return False
    return any(
        in_low_orbit(enemy) or (not enemy.profile.escort and length(enemy.x - world.x, enemy.y - world.y) < own)
        for enemy in view.fleet("a")
    )


def coming_about(ghost: Ship, goal: Goal) -> float:
    """The centimetres that it will lose in turning towards the goal."""
    dx, dy = goal.x - ghost.x, goal.y - ghost.y
    turns = abs(turn_between(ghost.heading, heading_of(dx, dy))) / max(45.0, ghost.profile.turn)
    return 0.6 * ghost.profile.speed * turns * clamp((length(dx, dy) - goal.slack) / 10.0, 0.0, 1.0)


def can_wait(view: Battle, side: str) -> list[str]:
    """The transports that are still far off. Warships can assault a world too, and are the harder to stop in time."""
    world = planet(view)
    if world is None or side != "b" or view.setting.scenario.id != "planetary-assault":
        return []
    invaders = view.fleet("a")
    if all(ship.has("transport") or ship.profile.escort for ship in invaders):
        return []
    far = world.radius + world.well + _LAST_CHANCE
    return [
        ship.id
        for ship in invaders
        if ship.has("transport") and not in_low_orbit(ship) and length(ship.x - world.x, ship.y - world.y) > far
    ]


def without(view: Battle, ids: list[str]) -> Battle:
    battle = view.copy()
    for id in ids:
        battle.ship(id).status = "disengaged"
    return battle


def improved(view: Battle, command: Command) -> Command:
    """The captain's command, or a better way to do the same."""
    if isinstance(command, EnterLowOrbit) and holds_a_world(view, view.ship(command.ship).side):
        return _descent(view, command)
    return command


def _descent(view: Battle, command: EnterLowOrbit) -> EnterLowOrbit:
    """The way in from which the ship's move gives the best shot."""
    trial = view.copy()
    ship = trial.ship(command.ship)
    below = [each for each in trial.ships if each.on_table and in_low_orbit(each)]
    mates = [each for each in comrades(trial, ship) if in_low_orbit(each)]
    if mates:
        return EnterLowOrbit(
            ship.id, clamp(mates[-1].x - LOW_ORBIT.left + _BERTH, 0.0, LOW_ORBIT.width), mates[0].heading
        )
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
