"""Plots the moves that keep a squadron together. People's drags and the captain's plans both come through here."""

from typing import Final

from highorbit.core.geometry import TOLERANCE, length, turn_between
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import chain, comrades, has_to_move, members
from highorbit.gothic.helm import move_option, trace, why_not_path
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import plot
from highorbit.gothic.schema.movement import Move, MoveOption

# How near a ship that is closing up aims to come to its neighbour.
_STATION: Final = 7.0


def yet_to_move(battle: Battle, ship: Ship) -> list[Ship]:
    return [member for member in members(battle, ship) if has_to_move(battle, member)]


def pace_setter(battle: Battle, ships: list[Ship]) -> Ship:
    """The slowest and clumsiest, whose move the others can match."""
    return min(ships, key=lambda ship: _agility(move_option(battle, ship)))


def keep_station(battle: Battle, ships: list[Ship], lead: Move) -> list[Move]:
    """A move for each of the ships, which holds its place beside the one that makes the `lead` move, or closes up."""
    leader = battle.ship(lead.ship)
    x, y, heading = trace(leader, lead.path).end()
    moves: list[Move] = []
    for ship in ships:
        same_way = abs(turn_between(ship.heading, leader.heading)) <= TOLERANCE
        if ship is leader or (same_way and why_not_path(battle, ship, lead.path) is None):
            moves.append(Move(ship.id, lead.path))
        else:
            moves.append(plot(battle, ship, ship.x + x - leader.x, ship.y + y - leader.y, heading))
    for index, ship in enumerate(ships):
        ghosts = at_journeys_end(battle, ship, moves)
        body = chain(ghosts, next(ghost for ghost in ghosts if ghost.id == leader.id))
        if all(ghost.id != ship.id for ghost in body):
            moves[index] = close_up(battle, ship, body)
    return moves


def close_up(battle: Battle, ship: Ship, body: list[Ship]) -> Move:
    """The move that comes nearest to a place beside the body of the squadron, on its heading if that still joins it."""
    mate = min(body, key=ship.range_to)
    part = _STATION / max(_STATION, length(ship.x - mate.x, ship.y - mate.y))
    x, y = mate.x + (ship.x - mate.x) * part, mate.y + (ship.y - mate.y) * part
    aligned = plot(battle, ship, x, y, mate.heading)
    ghost = ghost_of(ship, aligned)
    return aligned if len(chain([ghost, *body], ghost)) > 1 else plot(battle, ship, x, y)


def at_journeys_end(battle: Battle, ship: Ship, moves: list[Move]) -> list[Ship]:
    """The ship's squadron as it would stand after the moves, but for ships that have a move still to come."""
    planned = {move.ship: move for move in moves}
    return [
        ghost_of(other, planned[other.id]) if other.id in planned else other
        for other in comrades(battle, ship)
        if other.id in planned or not has_to_move(battle, other)
    ]


def ghost_of(ship: Ship, move: Move) -> Ship:
    ghost = ship.copy()
    x, y, heading = trace(ship, move.path).end()
    ghost.place(x, y, heading)
    return ghost


def _agility(option: MoveOption) -> tuple[float, float]:
    return option.maximum, option.turns * option.turn
