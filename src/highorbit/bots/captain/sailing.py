"""Ships under sail dart into range on their first move, fire, and use their second to get away."""

from typing import Final

from highorbit.bots.captain.estimate import exposure
from highorbit.core.geometry import clamp, heading_of, turn_between
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import CLOSE_RANGE, UNDER_WAY
from highorbit.gothic.helm import late_turn, speed
from highorbit.gothic.pieces import Ship
from highorbit.gothic.sails import tacks, turned
from highorbit.gothic.schema.movement import MoveOption, Step
from highorbit.gothic.terrain.features import in_low_orbit

# A hit costs such a ship far more than it costs the enemy.
WARINESS: Final = 4.0
_TARGETS: Final = 3
# Degrees off its bearing that still keep a target in the front arc.
_OFFSETS: Final = [0.0, 28.0, -28.0]
_COMPASS: Final = [0.0, 45.0, -45.0, 90.0, -90.0, 135.0, -135.0, 180.0]


def sail_fan(view: Battle, ship: Ship, option: MoveOption, enemies: list[Ship]) -> list[list[Step]]:
    """Runs on the fastest tacks, and those that bring its prow to bear or take it straight away."""
    limit: float = option.turn if option.turns else 0.0
    runs: list[tuple[float, float]] = [(0.0, 0.0)]
    for turn in tacks(view, ship, limit) + [each for each in _COMPASS if abs(each) <= limit]:
        runs += [(turn, option.maximum), (turn, 2 * UNDER_WAY)]
    for enemy in sorted(enemies, key=ship.range_to)[:_TARGETS]:
        bearing, distance = heading_of(enemy.x - ship.x, enemy.y - ship.y), ship.range_to(enemy)
        if view.second_move:
            runs.append((turn_between(ship.heading, bearing + 180.0), option.maximum))
            continue
        for offset in _OFFSETS:
            turn = turn_between(ship.heading, bearing + offset)
            runs += [(turn, distance - ship.profile.reach + 5.0), (turn, distance - CLOSE_RANGE + 2.0)]
    paths: dict[tuple[float, float], list[Step]] = {}
    for turn, distance in runs:
        angle = clamp(turn, -limit, limit)
        run = clamp(distance, 0.0, max(0.0, speed(view, turned(ship, angle))))
        paths[angle, run] = [step for step in (Step(turn=angle), Step(run)) if step.turn or step.ahead]
    return list(paths.values()) + (_late_turns(view, ship, enemies) if limit else [])


def _late_turns(view: Battle, ship: Ship, enemies: list[Ship]) -> list[list[Step]]:
    """A run on its present heading, after which it turns its prow to an enemy."""
    limit, run = late_turn(view, ship, True), speed(view, ship)
    paths: list[list[Step]] = []
    for enemy in enemies[:_TARGETS] if limit and run else []:
        bearing = heading_of(enemy.x - ship.x - ship.ux * run, enemy.y - ship.y - ship.uy * run)
        paths.append([Step(run), Step(turn=clamp(turn_between(ship.heading, bearing), -limit, limit))])
    return paths


def exposure_under_sail(view: Battle, ghost: Ship, futures: list[Ship]) -> float:
    """What it faces where it will end the turn: with a move still to come, after running from the nearest enemy."""
    if view.second_move or not futures or not view.moves_again(ghost):
        return exposure(ghost, futures)
    enemy = min(futures, key=ghost.range_to)
    away = ghost.copy()
    if ghost.order != "lock-on":
        away.place(ghost.x, ghost.y, heading_of(ghost.x - enemy.x, ghost.y - enemy.y))
    run = speed(view, away)
    x = ghost.x + away.ux * run
    y = clamp(ghost.y + away.uy * run, 0.0, view.setting.height)
    away.place(x if in_low_orbit(ghost) else clamp(x, 0.0, view.setting.width), y, away.heading)
    away.moved = ghost.moved + run
    return 0.6 * exposure(away, futures)


def prospects_under_sail(ghost: Ship, futures: list[Ship]) -> float:
    """It can turn any way, so all that matters is to be within one dash of firing range."""
    ranges = [ghost.range_to(enemy) for enemy in futures if in_low_orbit(enemy) == in_low_orbit(ghost)]
    dash = ghost.profile.reach + 0.5 * ghost.profile.speed
    return -0.02 * max(0.0, min(ranges) - dash) if ranges else 0.0
