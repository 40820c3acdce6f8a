"""Turns a wish, such as a point to reach, into a legal path. People's drags and bots' plans both come through here."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE, clamp, direction, heading_of, length, turn_between
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, Survey
from highorbit.gothic.helm import (
    BLAST_SLOWING,
    as_trimmed,
    blast_on,
    distances,
    free_turn_after,
    late_turn,
    move_option,
    trace,
    why_not_path,
)
from highorbit.gothic.pieces import Ship
from highorbit.gothic.sails import tacks
from highorbit.gothic.schema.movement import Move, MoveOption, Step

# Centimetres between the turning points that are tried.
_GRAIN: Final = 0.5
# The centimetres of error that one degree off the wanted heading is worth: heading comes first.
_HEADING_WEIGHT: Final = 10.0
# Degrees.
_TACK_SNAP: Final = 8.0


def fitted(battle: Battle, ship: Ship, path: list[Step]) -> list[Step]:
    """The path cut short, or run on, to a distance that the ship may move. Its turns must already be legal.

    Free turns are cut to what gravity gives where they come.
    """
    last = path[-1].turn if len(path) > 1 and path[-1].free else 0.0
    if last:
        path = path[:-1]
    if path and path[0].free:
        path = _with_free_turn(battle, ship, [], path[0].turn) + path[1:]
    track = trace(ship, path)
    wanted = track.length
    allowed = _allowed(battle, ship, path, track, wanted)
    path = with_length(path, allowed)
    if allowed != wanted:
        # Running on can meet a marker, which changes the limits once more.
        path = with_length(path, _allowed(battle, ship, path, trace(ship, path), wanted))
    return _with_free_turn(battle, ship, path, last)


def _allowed(battle: Battle, ship: Ship, path: list[Step], track: Track, wanted: float) -> float:
    least, most = distances(battle, as_trimmed(ship, path), blast_on(battle, ship, track))
    return clamp(wanted, least, most)


def swung(battle: Battle, ship: Ship, paths: list[list[Step]]) -> list[list[Step]]:
    """For a ship in a gravity well, the same paths after its whole free turn, and the first with a closing one too."""
    port, starboard = free_turn_after(battle, ship, [])
    angle = starboard if starboard >= -port else port
    if abs(angle) < 5.0:
        return []
    opened = [fitted(battle, ship, [Step(turn=angle, free=True), *path]) for path in paths]
    closed = [_with_free_turn(battle, ship, path, 45.0 if angle > 0.0 else -45.0) for path in opened[:1]]
    return opened + closed


def hold_course(battle: Battle, ship_id: str) -> Move:
    """Straight ahead as far as the ship can go."""
    ship = battle.ship(ship_id)
    return Move(ship.id, fitted(battle, ship, [Step(move_option(battle, ship).maximum)]))


def plot(battle: Battle, ship: Ship, x: float, y: float, heading: float | None = None) -> Move:
    """The legal move that ends nearest to (x, y), among those that end nearest to `heading` if one is given."""
    with Survey(battle):
        return _plot(battle, ship, _Goal(x, y, heading))


def _plot(battle: Battle, ship: Ship, goal: "_Goal") -> Move:
    option, heading = move_option(battle, ship), goal.heading
    if option.sail:
        return Move(ship.id, _under_sail(battle, ship, option, goal))
    best = hold_course(battle, ship.id).path
    slowed = max(0.0, option.maximum - BLAST_SLOWING)
    for opening in _openings(battle, ship, goal):
        for most in (option.maximum, slowed):
            search = _Search(option, goal, min(option.minimum, most), most)
            search.extend(opening, ship.x, ship.y, trace(ship, opening).end()[2], 0.0, option.turns)
            fit = path = fitted(battle, ship, search.best)
            if heading is not None:
                path = _with_free_turn(battle, ship, fit, turn_between(trace(ship, fit).end()[2], heading))
            gain = goal.miss_of(ship, best) - goal.miss_of(ship, path)
            if gain > (0.1 if opening else 0.0) and why_not_path(battle, ship, path) is None:
                best = path
            if fit == search.best:
                break
    return Move(ship.id, best)


class _Goal:
    def __init__(self, x: float, y: float, heading: float | None) -> None:
        self.x = x
        self.y = y
        self.heading = heading

    def miss(self, x: float, y: float, heading: float) -> float:
        off = 0.0 if self.heading is None else abs(turn_between(heading, self.heading))
        return length(self.x - x, self.y - y) + off * _HEADING_WEIGHT

    def miss_of(self, ship: Ship, path: list[Step]) -> float:
        x, y, heading = trace(ship, path).end()
        return self.miss(x, y, heading)


class _Search:
    """Tries turning points from the earliest on, so that of equally near paths the gentlest wins."""

    def __init__(self, option: MoveOption, goal: _Goal, least: float, most: float) -> None:
        self.goal = goal
        self.turn: float = option.turn
        self.run_up: float = option.run_up
        self.swerve: bool = option.swerve
        self.least = least
        self.most = most
        self.best: list[Step] = []
        self.miss = NEVER

    def extend(self, path: list[Step], x: float, y: float, heading: float, moved: float, turns: int) -> None:
        goal = self.goal
        ux, uy = direction(heading)
        along = round((goal.x - x) * ux + (goal.y - y) * uy, 1)
        last = clamp(along, max(0.0, self.least - moved), self.most - moved)
        miss = goal.miss(x + ux * last, y + uy * last, heading)
        if miss < self.miss - 0.1:
            self.best, self.miss = [*path, Step(last)] if last > 0.0 else path, miss
        run = self.run_up
        while turns and moved + run <= self.most + TOLERANCE:
            cx, cy = x + ux * run, y + uy * run
            start = [*path, Step(run)] if run else path
            for angle in self._angles(cx, cy, heading, turns):
                self.extend([*start, Step(turn=angle)], cx, cy, heading + angle, moved + run, turns - 1)
            if self.swerve:
                break
            run += _GRAIN if turns == 1 else _GRAIN * 5

    def _angles(self, x: float, y: float, heading: float, turns: int) -> list[float]:
        goal = self.goal
        towards = turn_between(heading, heading_of(goal.x - x, goal.y - y))
        wanted = towards if goal.heading is None else turn_between(heading, goal.heading)
        angles = [wanted] if turns == 1 else [wanted, towards, wanted / 2, self.turn, -self.turn]
        return [angle for angle in {round(clamp(each, -self.turn, self.turn), 1): 0 for each in angles} if angle]


def _under_sail(battle: Battle, ship: Ship, option: MoveOption, goal: _Goal) -> list[Step]:
    """One turn and a straight run. A point that is out of reach draws the ship onto a faster tack close by."""
    dx, dy = goal.x - ship.x, goal.y - ship.y
    limit: float = option.turn if option.turns else 0.0
    towards = heading_of(dx, dy) if length(dx, dy) > 0.1 else ship.heading
    wanted = turn_between(ship.heading, towards if goal.heading is None else goal.heading)
    turns = [clamp(round(wanted, 1), -limit, limit)]
    snap = _TACK_SNAP if goal.heading is None else 0.1
    turns += [turn for turn in tacks(battle, ship, limit) if abs(turn_between(wanted, turn)) <= snap]
    paths: list[list[Step]] = []
    for turn in turns:
        ux, uy = direction(ship.heading + turn)
        paths.append(fitted(battle, ship, [Step(turn=turn), Step(max(0.0, round(dx * ux + dy * uy, 1)))]))
    point = _Goal(goal.x, goal.y, None)
    best = min(paths, key=lambda path: point.miss_of(ship, path))
    for path in _turning_late(battle, ship, goal) if option.turns else []:
        if goal.miss_of(ship, path) < goal.miss_of(ship, best) - 0.1 and why_not_path(battle, ship, path) is None:
            best = path
    return best


def _turning_late(battle: Battle, ship: Ship, goal: _Goal) -> list[list[Step]]:
    """Paths that set off on the present heading, for a ship that may turn on the way or at the end."""
    during, at_end = late_turn(battle, ship, False), late_turn(battle, ship, True)
    paths: list[list[Step]] = []
    if during:
        most = distances(battle, ship, NEVER)[1]
        search = _Search(MoveOption(ship.id, 0.0, most, 1, during, 0.0), goal, 0.0, most)
        search.extend([], ship.x, ship.y, ship.heading, 0.0, 1)
        paths.append(fitted(battle, ship, search.best))
    if at_end and goal.heading is not None:
        run = max(0.0, round((goal.x - ship.x) * ship.ux + (goal.y - ship.y) * ship.uy, 1))
        turn = clamp(round(turn_between(ship.heading, goal.heading), 1), -at_end, at_end)
        paths.append([*fitted(battle, ship, [Step(run)]), Step(turn=turn)])
    return paths


def _openings(battle: Battle, ship: Ship, goal: _Goal) -> list[list[Step]]:
    """No free turn, and then those that a gravity well offers and that might help."""
    wanted = [turn_between(ship.heading, heading_of(goal.x - ship.x, goal.y - ship.y))]
    if goal.heading is not None:
        wanted.append(turn_between(ship.heading, goal.heading))
    openings: list[list[Step]] = [[]]
    for angle in wanted:
        opening = _with_free_turn(battle, ship, [], angle)
        if opening not in openings:
            openings.append(opening)
    return openings


def _with_free_turn(battle: Battle, ship: Ship, path: list[Step], wanted: float) -> list[Step]:
    """The path, and then as much of that turn as gravity gives."""
    if abs(wanted) < 0.1:
        return path
    port, starboard = free_turn_after(battle, ship, path)
    angle = clamp(round(wanted, 1), port, starboard)
    return [*path, Step(turn=angle, free=True)] if abs(angle) >= 0.1 else path


def with_length(path: list[Step], total: float) -> list[Step]:
    """The path cut short, or run on, to that distance."""
    steps: list[Step] = []
    left = total
    for step in path:
        ahead = step.ahead
        if ahead > left + TOLERANCE:
            break
        if ahead or step.turn:
            steps.append(step)
        left -= ahead
    return [*steps, Step(left)] if left > TOLERANCE else steps
