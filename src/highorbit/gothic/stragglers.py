"""Ships that are out of formation must get back into it as soon as they can."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE, length
from highorbit.core.schema.messages import Ban, Command
from highorbit.gothic.battle import Battle, among
from highorbit.gothic.compulsion import Compulsion
from highorbit.gothic.formation import LINK, comrades, has_to_move, longest_chain, members, under_way
from highorbit.gothic.hazard import special_hazards
from highorbit.gothic.helm import trace, why_not_path
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import plot
from highorbit.gothic.schema.movement import Move, Step
from highorbit.gothic.schema.squadrons import MoveSquadron
from highorbit.gothic.torpedoes import salvoes_in_the_way
from highorbit.gothic.words import figure

_RULE: Final = "Squadron Formation"
# How much farther off than its best a ship may end, when it cannot get back in this move.
_LEEWAY: Final = 5.0


class Recall:
    """The ship must end within `reach` of one of the `body`. `move` is a legal move that does."""

    def __init__(self, body: list[Ship], reach: float, move: Move) -> None:
        self.body = body
        self.reach = reach
        self.move = move

    def met_by(self, battle: Battle, ship: Ship, path: list[Step]) -> bool:
        """Leaving the table is always open to it."""
        return _leaves(battle, ship, path) or _gap(ship, path, self.body) <= self.reach + TOLERANCE

    def demand(self, ship: Ship) -> str:
        return f"must end its move within {figure(self.reach)} cm of {ship.squadron}"


def compulsion(battle: Battle, ship: Ship) -> Compulsion | None:
    for module in battle.setting.hooks.compulsion:
        found = module.compulsion(battle, ship)
        if found is not None:
            return found
    return None


def recall(battle: Battle, ship: Ship) -> Recall | None:
    """What is asked of a straggler. Nothing is, unless a move has been found that does it without running a risk."""
    body = _larger_part(battle, ship, False)
    if not body or compulsion(battle, ship) is not None:
        return None
    found: Recall | None = None
    for mate in body:
        move = plot(battle, ship, mate.x, mate.y)
        gap = _gap(ship, move.path, body)
        reach = LINK if gap <= LINK + TOLERANCE else float(int(gap + _LEEWAY))
        if (found is None or reach < found.reach) and _is_safe(battle, ship, move.path):
            found = Recall(body, reach, move)
            if reach == LINK:
                break
    return found


def why_it_waits(battle: Battle, ship: Ship) -> Ban | None:
    """A straggler cannot know where to go until the rest have moved. The largest part never waits."""
    if not ship.squadron or battle.acting_ship or not _lags(battle, ship):
        return None
    if ship in under_way(battle):
        # The ship that it set off with has been lost on the way.
        return None
    return Ban(_RULE, f"{ship.name} is out of formation, so it moves after the rest of {ship.squadron}, to rejoin it.")


def why_not_stray(battle: Battle, ship: Ship, path: list[Step]) -> Ban | None:
    compelled = compulsion(battle, ship)
    if compelled is not None:
        return None if compelled.met_by(path) else compelled.ban
    called = recall(battle, ship)
    if called is None or called.met_by(battle, ship, path):
        return None
    return Ban(_RULE, f"{ship.name} is out of formation, and {called.demand(ship)}.")


def rejoining(battle: Battle, move: Move, heading: float | None = None) -> Move:
    """The move itself if the ship is free to make it, or else one that is drawn in towards its squadron."""
    ship = battle.ship(move.ship)
    compelled = compulsion(battle, ship)
    if compelled is not None:
        return move if compelled.met_by(move.path) else Move(ship.id, compelled.path)
    called = recall(battle, ship)
    if called is None or called.met_by(battle, ship, move.path):
        return move
    x, y, _ = trace(ship, move.path).end()
    home_x, home_y, _ = trace(ship, called.move.path).end()
    for step in range(1, 9):
        part = step / 8.0
        drawn = plot(battle, ship, x + (home_x - x) * part, y + (home_y - y) * part, heading)
        if called.met_by(battle, ship, drawn.path) and _is_safe(battle, ship, drawn.path):
            return drawn
    return called.move


def in_formation(battle: Battle, command: Command) -> Command:
    """Any command, with stragglers' moves drawn in."""
    if isinstance(command, MoveSquadron):
        return MoveSquadron([rejoining(battle, move) for move in command.moves])
    return rejoining(battle, command) if isinstance(command, Move) else command


def _lags(battle: Battle, ship: Ship) -> bool:
    """Whether a larger part of its squadron has yet to move."""
    survey = battle.survey
    if survey is None or battle.find(ship.id) is not ship:
        return len(_larger_part(battle, ship, True)) > 0
    lags = survey.lagging.get(ship)
    if lags is None:
        lags = survey.lagging[ship] = len(_larger_part(battle, ship, True)) > 0
    return lags


def _larger_part(battle: Battle, ship: Ship, yet_to_move: bool) -> list[Ship]:
    """The longest of its squadron's other chains on its table, if that has the better claim to be the squadron.

    Between equal chains, the first to move has.
    """
    if not ship.squadron:
        return []
    own, ships = members(battle, ship), comrades(battle, ship)
    if 1 < len(own) == len(ships) or (yet_to_move and any(member.has_moved for member in own)):
        return []
    surface = battle.setting.surface(ship.x)
    others = [
        other
        for other in ships
        if not among(other, own)
        and has_to_move(battle, other) == yet_to_move
        and battle.setting.surface(other.x) is surface
    ]
    part = longest_chain(others)
    return part if len(part) >= len(own) + (1 if yet_to_move else 0) else []


def _gap(ship: Ship, path: list[Step], body: list[Ship]) -> float:
    x, y, _ = trace(ship, path).end()
    return min([length(mate.x - x, mate.y - y) for mate in body])


def _leaves(battle: Battle, ship: Ship, path: list[Step]) -> bool:
    return battle.setting.surface(ship.x).exit(trace(ship, path)) < NEVER


def _is_safe(battle: Battle, ship: Ship, path: list[Step]) -> bool:
    if why_not_path(battle, ship, path) is not None or _leaves(battle, ship, path):
        return False
    track = trace(ship, path)
    met = special_hazards(battle, ship, track) + list(salvoes_in_the_way(battle, ship, track))
    return all(hazard.danger <= 0.0 for hazard in met)
