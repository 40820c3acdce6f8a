"""Chooses each ship's order and move, by scoring a fan of legal paths."""

from functools import lru_cache
from math import sqrt
from typing import Final

from highorbit.bots.captain.clouds import way_round, would_stall
from highorbit.bots.captain.enemy_fire import EnemyFire
from highorbit.bots.captain.estimate import Contacts, offence_among
from highorbit.bots.captain.future import Future
from highorbit.bots.captain.objective import Goal, goal_of, has_no_front, is_raiding
from highorbit.bots.captain.sailing import WARINESS, exposure_under_sail, prospects_under_sail, sail_fan
from highorbit.bots.captain.scenes import around
from highorbit.bots.captain.tubes import salvo_value
from highorbit.bots.specialists.roster import APPRAISERS
from highorbit.core.geometry import NEVER, length, within
from highorbit.core.schema.messages import Command
from highorbit.core.track import Track
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.formation import members
from highorbit.gothic.helm import blast_ahead, blast_here, may_be_slowed, move_option, trace
from highorbit.gothic.leadership import needs_command_check
from highorbit.gothic.orders import all_ahead_full_dice
from highorbit.gothic.phases.launching import salvo_strength
from highorbit.gothic.phases.movement import hazards
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import fitted, swung
from highorbit.gothic.schema.commands import GiveOrder
from highorbit.gothic.schema.movement import Move, MoveOption, Step
from highorbit.gothic.set_up_options import game_length
from highorbit.gothic.terrain.features import in_low_orbit

# What an order must gain to be worth the risk of a failed check, which would deny the rest of the fleet theirs.
_ORDER_COST: Final = 0.15
_OFF_TABLE: Final = -50.0
# More than the estimates add to a range, for a base or for an enemy's turn.
_MARGIN: Final = 5.0
_LOOKOUT: Final = 10.0


class Plan:
    def __init__(self, path: list[Step], value: float) -> None:
        self.path = path
        self.value = value


class Situation:
    def __init__(self, view: Battle, side: str) -> None:
        self.view = view
        self.enemies = view.fleet(other_side(side))
        self.coming = [Future(view, enemy) for enemy in self.enemies]
        self._futures: list[Ship] | None = None
        self.contacts = Contacts(view, [])
        self.last_turn = view.turn == game_length(view)
        # The side that moves second has no reply to fear on the last turn.
        raiding = is_raiding(view, side)
        self.caution = 0.0 if self.last_turn and side != view.first_side else 0.6 if raiding else 0.3
        self.stand_off = 45.0 if raiding else 30.0

    @property
    def futures(self) -> list[Ship]:
        ships = self._futures
        if ships is None:
            ships = self._futures = [future.ghost() for future in self.coming]
        return ships

    @futures.setter
    def futures(self, ships: list[Ship]) -> None:
        self._futures = ships

    def expected(self) -> list[Future]:
        """Once `futures` has been handed out or set, it decides, as the caller may have moved its ships."""
        return self.coming if self._futures is None else [Future(None, ship) for ship in self._futures]


class _Vicinity:
    """The ships that could matter to one ship after a move of up to `most`."""

    def __init__(self, situation: Situation, ship: Ship, most: float) -> None:
        reach = ship.profile.reach
        for tubes in ship.profile.tubes:
            reach = max(reach, tubes.range)
        most += _MARGIN
        self.enemies = [enemy for enemy in situation.enemies if ship.range_to(enemy) <= most + reach]
        # Those that are expected within `horizon` of some end to the move, and then all.
        self.horizon = max(situation.stand_off, _nearest(situation, ship) - most) + _LOOKOUT
        close: list[Future] = []
        armed: list[Future] = []
        coming = situation.expected()
        for future in coming:
            dx, dy = future.x - ship.x, future.y - ship.y
            if within(dx, dy, most + self.horizon):
                close.append(future)
            if within(dx, dy, most + future.reach):
                armed.append(future)
        self.coming = [close, coming]
        self.fire = EnemyFire(armed)
        view = situation.view
        self.friends = [
            other
            for other in view.ships_of(ship.side)
            if other.has_moved and ship.range_to(other) <= most + ship.radius + other.radius
        ]
        self.scene = around(view, ship, most)
        self.minded = [specialist.minds(view, ship, most) for specialist in APPRAISERS]


def next_manoeuvre(view: Battle, options: list[MoveOption], ready: list[Command]) -> Command | None:
    return manoeuvre_in(Situation(view, view.ship(options[0].ship).side), options, ready) if options else None


def manoeuvre_in(
    situation: Situation, options: list[MoveOption], ready: list[Command], values: dict[str, float] | None = None
) -> Command:
    """It adds to `values` the worth of the best move under each order that it weighs."""
    view, values = situation.view, {} if values is None else values
    # The ship closest to the enemy has most use for an order, so it checks before another can fail.
    ships = [view.ship(option.ship) for option in options]
    ship = min(ships, key=lambda each: _nearest(situation, each))
    plan = best_plan(situation, ship, "")
    chosen: Command = Move(ship.id, plan.path)
    bar, values[""] = plan.value + _ORDER_COST, plan.value
    for command in ready:
        if type(command) is GiveOrder and command.ship == ship.id and _worth_weighing(situation, ship, command.order):
            value = values[command.order] = best_plan(situation, ship, command.order).value
            if not needs_command_check(view, ship, command.order):
                value += _ORDER_COST / 2
            if value > bar:
                chosen, bar = command, value
    return chosen


def on_order(view: Battle, ship: Ship, order: str) -> Ship:
    """A copy of the ship as it would be on that order, or with none as it is."""
    trial = ship.copy()
    if order:
        trial.order = order
        trial.extra_speed = 7 * all_ahead_full_dice(view, ship) // 2
        if order == "reload-ordnance":
            trial.loaded = trial.craft_loaded = True
    return trial


def best_plan(situation: Situation, ship: Ship, order: str) -> Plan:
    """The best move for the ship as it is, or as it would be on that order."""
    view = situation.view
    trial = on_order(view, ship, order)
    ghost = trial.copy()
    goal = goal_of(view, ship)
    if goal is not None and would_stall(view, ship):
        goal.x, goal.y = way_round(view, ship, goal.x, goal.y)
    # The enemy's fire falls on a squadron once, while every ship in it fires back.
    caution = situation.caution * (2.0 if ship.crippled else 1.0) / len(members(view, ship))
    best = Plan([], -NEVER)
    option, slowed = move_option(view, trial), may_be_slowed(view, ship)
    sail = option.sail
    near = _Vicinity(situation, ship, NEVER if sail else option.maximum)
    scene = near.scene
    paths = sail_fan(view, trial, option, situation.enemies) if sail else _fan(option)
    # The fan keeps to the option's limits, and only markers that are met on the way can change those.
    starts_clear = slowed and blast_here(scene, trial) == NEVER
    best_is_rough = False
    for index, path in enumerate(paths + swung(scene, trial, paths)):
        track = trace(trial, path)
        refit = sail or (slowed and index >= len(paths)) or (starts_clear and blast_ahead(scene, trial, track) < NEVER)
        if refit:
            path = fitted(scene, trial, path)
            track = trace(trial, path)
        x, y, heading = track.end()
        ghost.place(x, y, heading)
        ghost.moved = track.length + (ship.moved if view.second_move else 0.0)
        value = _value(situation, near, ghost, track, goal, caution)
        if value > best.value:
            best, best_is_rough = Plan(path, value), slowed and not refit
    return Plan(fitted(scene, trial, best.path) if best_is_rough else best.path.copy(), best.value)


def _worth_weighing(situation: Situation, ship: Ship, order: str) -> bool:
    nearest = _nearest(situation, ship)
    if order == "lock-on" and ship.profile.sails:
        # It could not turn away afterwards.
        return situation.last_turn
    if order == "lock-on":
        return nearest <= ship.profile.reach + ship.profile.speed
    if order == "reload-ordnance":
        return not ship.craft_loaded or (not ship.loaded and salvo_strength(ship) > 0)
    if order == "all-ahead-full":
        if not needs_command_check(situation.view, ship, order):
            return True
        goal = goal_of(situation.view, ship)
        return nearest > ship.profile.reach + ship.profile.speed + 15.0 or (goal is not None and goal.is_far(ship))
    return order != "brace-for-impact"


def _fan(option: MoveOption) -> list[list[Step]]:
    return _fan_within(option.minimum, option.maximum, option.run_up, option.turn, option.turns, option.swerve)


@lru_cache(maxsize=512)
def _fan_within(least: float, most: float, run_up: float, turn: float, turns: int, swerve: bool) -> list[list[Step]]:
    """The paths are shared, so they must not be changed."""
    paths: list[list[Step]] = []
    for total in (most, (least + most) / 2, least) if most > least else (most,):
        paths.append([Step(total)] if total > 0.0 else [])
        if turns == 0 or total < run_up:
            continue
        if turn >= 180.0:
            paths.extend([[Step(run_up), Step(turn=45.0 * n), Step(total - run_up)] for n in (1, -1, 3, -3)])
        for angle in (turn, -turn, turn / 2, -turn / 2):
            paths.append([Step(run_up), Step(turn=angle), Step(total - run_up)])
            if total > run_up + 3.0 and abs(angle) == turn and not swerve:
                paths.append([Step(total), Step(turn=angle)])
            if turns > 1 and total >= 2 * run_up:
                first = turn if angle > 0 else -turn
                paths.append([Step(run_up), Step(turn=first), Step(run_up), Step(turn=angle), Step(total - 2 * run_up)])
    return paths


def _value(
    situation: Situation, near: _Vicinity, ghost: Ship, track: Track, goal: Goal | None, caution: float
) -> float:
    view = situation.view
    surface = view.setting.surface(track.legs[0].x)
    edge = surface.exit(track)
    if edge < NEVER:
        x, y, _ = track.pose(edge)
        return goal.leaving() if goal is not None and goal.exit == surface.nearest_edge(x, y) else _OFF_TABLE
    zeal, locked_on = 1.0 if goal is None else goal.zeal, ghost.order == "lock-on"
    value = 0.0 if view.second_move else zeal * offence_among(ghost, near.enemies, situation.contacts, 1.0, locked_on)
    if ghost.profile.sails:
        value -= WARINESS * caution * exposure_under_sail(view, ghost, situation.futures)
    else:
        value -= caution * near.fire.exposure(ghost)
    if ghost.loaded and ghost.profile.tubes and not view.second_move:
        value += 0.3 + 0.6 * salvo_value(ghost, near.enemies)
    if ghost.order == "reload-ordnance":
        value += 0.3
    if not situation.last_turn:
        value += zeal * _prospects(situation, near, ghost) - _edge_risk(view, ghost, "" if goal is None else goal.exit)
    if goal is not None:
        value += goal.value(ghost)
    for hazard in hazards(near.scene, ghost, track):
        value -= 1.3 * hazard.danger
    for index, specialist in enumerate(APPRAISERS):
        value += specialist.appraise_among(view, ghost, track, near.minded[index])
    if blast.touches_any(near.scene, ghost):
        value -= 0.4
    for friend in near.friends:
        if ghost.range_to(friend) < ghost.radius + friend.radius + 1:
            value -= 0.5
    return value


def _prospects(situation: Situation, near: _Vicinity, ghost: Ship) -> float:
    """How well the position sets up the next turn: near the enemy's coming position, and not facing away from it."""
    if ghost.profile.sails:
        return prospects_under_sail(ghost, situation.futures)
    if has_no_front(ghost):
        # Its guns are as good at long range, so it keeps the nearest enemy just within them.
        ranges = [ghost.range_to(enemy) for enemy in situation.futures if in_low_orbit(enemy) == in_low_orbit(ghost)]
        return -0.03 * abs(min(ranges) - 0.75 * ghost.profile.reach) if ranges else 0.0
    best = -NEVER
    reach = min(ghost.profile.reach, situation.stand_off)
    # Beyond this, the range alone makes an enemy worse than the best so far.
    limit, low = NEVER, in_low_orbit(ghost)
    for enemies in near.coming:
        for enemy in enemies:
            dx, dy = enemy.x - ghost.x, enemy.y - ghost.y
            if dx * dx + dy * dy > limit * limit or enemy.in_low_orbit != low:
                continue
            distance = max(1.0, length(dx, dy))
            facing = (dx * ghost.ux + dy * ghost.uy) / distance
            wanted = 0.9 if distance > reach + 15.0 else 0.3
            best = max(best, -0.025 * max(0.0, distance - reach) - 0.8 * max(0.0, wanted - facing))
            if best == 0.0:
                return 0.0
            limit = reach - best / 0.025 + 0.01
        if limit <= near.horizon:
            break
    return 0.0 if best == -NEVER else best * (0.4 if ghost.crippled else 1.0)


def _edge_risk(view: Battle, ghost: Ship, exit: str) -> float:
    """Grows as the table's edge comes too close ahead to turn away from."""
    if in_low_orbit(ghost) or has_no_front(ghost) or ghost.profile.sails:
        return 0.0
    room = 2 * ghost.profile.run_up + 8.0
    x, y = ghost.x + ghost.ux * room, ghost.y + ghost.uy * room
    west, east = 0.0 if exit == "west" else -x, 0.0 if exit == "east" else x - view.setting.width
    north = 0.0 if exit == "north" else y - view.setting.height
    over = max(0.0, max(west, east)) + max(0.0, max(-y, north))
    return over * over * 0.02


def _nearest(situation: Situation, ship: Ship) -> float:
    least = NEVER * NEVER
    for enemy in situation.enemies:
        dx, dy = enemy.x - ship.x, enemy.y - ship.y
        least = min(least, dx * dx + dy * dy)
    return sqrt(least)
