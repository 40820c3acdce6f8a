"""Celestial phenomena and low orbit."""

from typing import Final

from highorbit.bots.captain.clouds import stall_risk
from highorbit.bots.captain.objective import anyone_below, has_no_front
from highorbit.bots.specialists.specialist import Specialist, between, enemies_within
from highorbit.core.dice import Dice
from highorbit.core.geometry import NEVER, clamp, direction, heading_of, turn_between
from highorbit.core.schema.messages import Command, Option
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.helm import speed, turn_limit
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import plot
from highorbit.gothic.scenarios.exterminatus import EXTERMINATOR
from highorbit.gothic.schema.movement import MoveOption
from highorbit.gothic.schema.terrain import Jump, LeaveRift, LeaveRiftOption
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.terrain import rifts
from highorbit.gothic.terrain.features import chart, first_obstacle, in_low_orbit, planet
from highorbit.gothic.terrain.low_orbit import GRIP
from highorbit.gothic.terrain.region import RIFT

_CRASH: Final = -40.0


class BattlefieldSpecialist(Specialist):
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        jump = rifts.next_jump(view)
        if jump is None or not isinstance(option, LeaveRiftOption):
            return None
        x, y = between(dice, 0.0, view.setting.width), between(dice, 0.0, view.setting.height)
        return LeaveRift(jump.ship, rifts.nearest_exit(view, jump, x, y), between(dice, 0.0, 360.0))

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        if not chart(view).obstacles:
            return None
        jump = rifts.next_jump(view)
        if jump is None and not anyone_below(view):
            return None
        for option in options:
            if jump is not None and isinstance(option, LeaveRiftOption):
                return _come_out(view, jump)
            if isinstance(option, MoveOption) and _idle_in_low_orbit(view, view.ship(option.ship)):
                ship = view.ship(option.ship)
                return plot(view, ship, ship.x, LOW_ORBIT.height + 100.0, 0.0)
        return None

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        return self.appraise_among(view, ghost, track, view.ships)

    def minds(self, view: Battle, ship: Ship, most: float) -> list[Ship]:
        return enemies_within(view, ship, most + ship.profile.reach) if chart(view).obstacles else []

    def appraise_among(self, view: Battle, ghost: Ship, track: Track, ships: list[Ship]) -> float:
        if in_low_orbit(ghost):
            return _crash_risk(view, ghost)
        # What lies ahead, nearer than the ship could turn away from it, is next turn's hazard.
        value = -stall_risk(view, ghost)
        room = ghost.profile.run_up + 4.0
        for region in [] if has_no_front(ghost) else chart(view).obstacles:
            if not region.solid and region.reached(ghost.x, ghost.y, ghost.ux, ghost.uy, room, ghost.radius) < NEVER:
                value -= 3.0 if region.kind == RIFT else 0.5
        return value - 0.6 if _unsighted(view, ghost, ships) else value


def _unsighted(view: Battle, ghost: Ship, ships: list[Ship]) -> bool:
    """Whether a feature hides the nearest enemy in range. A crippled ship is content with the cover."""
    if ghost.crippled or not chart(view).obstacles:
        return False
    nearest, least = ghost, ghost.profile.reach
    for enemy in ships:
        if ghost.range_to(enemy) <= least and enemy.side != ghost.side and enemy.active:
            nearest, least = enemy, ghost.range_to(enemy)
    return nearest is not ghost and first_obstacle(view, ghost.x, ghost.y, nearest.x, nearest.y)[0] < NEVER


def _come_out(view: Battle, jump: Jump) -> LeaveRift:
    """Astern of the nearest enemy and facing it, or as near to that as the leap allows."""
    ship = view.ship(jump.ship)
    x, y = view.setting.width / 2, view.setting.height / 2
    face_x, face_y = x, y
    enemies = [enemy for enemy in view.fleet(other_side(ship.side)) if not in_low_orbit(enemy)]
    if enemies:
        enemy = min(enemies, key=lambda each: ship.range_to(each))
        face_x, face_y = enemy.x, enemy.y
        x, y = enemy.x - enemy.ux * 12.0, enemy.y - enemy.uy * 12.0
    at = rifts.clear_exit(view, jump, x, y)
    return LeaveRift(ship.id, at, heading_of(face_x - at[0], face_y - at[1]))


def _idle_in_low_orbit(view: Battle, ship: Ship) -> bool:
    if not in_low_orbit(ship) or view.terrain.low_orbit:
        return False
    return not any(in_low_orbit(enemy) for enemy in view.fleet(other_side(ship.side)))


def _crash_risk(view: Battle, ghost: Ship) -> float:
    """Plays the ship's best climb forward, with two pulls between its moves. The sooner a crash, the worse."""
    world = planet(view)
    if world is None:
        return 0.0
    height, heading = ghost.y, turn_between(0.0, ghost.heading)
    turn, pace = turn_limit(view, ghost), speed(view, ghost)
    for turns in range(4):
        if height > GRIP:
            break
        height -= 2 * world.pull
        if height < 0.0:
            # An Exterminator that cannot outclimb the pull must fall to fire, and gets a roll in each turn of it.
            falls_to_fire = turns > 0 and ghost.role == EXTERMINATOR and pace < 2 * world.pull
            return -3.0 / turns if falls_to_fire else (_CRASH + height) / (turns + 1)
        heading -= clamp(heading, -turn, turn)
        height += pace * max(0.0, direction(heading)[1])
    return 0.0
