"""Which ships the admiral steers itself, where it wants them, and how a squadron follows its leader."""

from typing import Final

from highorbit.bots.admiral.forces import Force
from highorbit.bots.admiral.garrison import holds_a_world, is_last_stand, is_left_behind
from highorbit.bots.captain.clouds import would_stall
from highorbit.bots.captain.objective import Goal, goal_of, has_no_front
from highorbit.bots.captain.steering import Situation, best_plan
from highorbit.core.geometry import NEVER
from highorbit.core.schema.messages import Command
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import comrades, has_to_move, members
from highorbit.gothic.helm import trace, why_not_path
from highorbit.gothic.phases.movement import hazards
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import fitted
from highorbit.gothic.schema.movement import Move, Step
from highorbit.gothic.schema.squadrons import MoveSquadron
from highorbit.gothic.station_keeping import keep_station
from highorbit.gothic.stragglers import in_formation
from highorbit.gothic.terrain.features import in_low_orbit, planet

_TETHER: Final = 0.025
_PURSUIT: Final = 0.05
_RECALL: Final = 0.12


def is_searched(view: Battle, force: Force) -> bool:
    """Ships that move by rules of their own, stragglers, and ships with an errand to run are left to the captain."""
    ship = force.lead
    if not has_to_move(view, ship) or force.speed == 0.0 or ship.profile.sails or has_no_front(ship):
        return False
    if would_stall(view, ship) or len(comrades(view, ship)) > 2 * len(force.ships):
        return False
    goal = station_of(view, ship)
    return goal is None or (goal.zeal == 1.0 and not goal.exit)


def station_of(view: Battle, ship: Ship) -> Goal | None:
    """A world's defenders keep near its gravity well, from which they can follow the enemy down."""
    world = planet(view)
    if world is None or not holds_a_world(view, ship.side) or in_low_orbit(ship):
        return goal_of(view, ship)
    pull = _RECALL if is_last_stand(view, ship.side) else _PURSUIT if is_left_behind(view, ship) else _TETHER
    return Goal(world.x, world.y, pull, world.radius + world.well)


def squadron_move(view: Battle, lead: Ship, path: list[Step]) -> Command | None:
    """None if the battle has changed so that the path cannot be taken."""
    if why_not_path(view, lead, path) is not None:
        path = fitted(view, lead, path)
        if why_not_path(view, lead, path) is not None:
            return None
    ships = [ship for ship in members(view, lead) if has_to_move(view, ship)]
    moves = keep_station(view, ships, Move(lead.id, path))
    bearable = _risk(view, lead, path) + 0.3
    for index, ship in enumerate(ships):
        if _risk(view, ship, moves[index].path) > bearable:
            moves[index] = Move(ship.id, best_plan(Situation(view, ship.side), ship, "").path)
    return in_formation(view, moves[0] if len(moves) == 1 else MoveSquadron(moves))


def _risk(view: Battle, ship: Ship, path: list[Step]) -> float:
    track = trace(ship, path)
    if view.setting.surface(ship.x).exit(track) < NEVER:
        return NEVER
    return sum([hazard.danger for hazard in hazards(view, ship, track)], 0.0)
