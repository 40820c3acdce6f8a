"""Warp rifts: a leap across the table, or a ship lost in the warp."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import NEVER, TOLERANCE, clamp, direction, length
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.leadership import leadership_test, navigation_modifiers, pass_chance
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.terrain import Feature, Jump, LeaveRift
from highorbit.gothic.terrain.features import add_feature, change_terrain, chart, obstructed
from highorbit.gothic.terrain.region import Region
from highorbit.gothic.words import figure, percent

RULE: Final = "Warp Rifts"
# The ship's note, after the game, that it will never come back.
LOST_FOREVER: Final = "lost-forever"
_DICE: Final = 3


class Plunge(Hazard):
    """A ship's base has touched a rift, which ends its move."""

    def __init__(self, battle: Battle, distance: float, ship: Ship, rift: Region) -> None:
        failure = 1.0 - pass_chance(battle, ship, navigation_modifiers(battle, ship), _DICE, alone=True)
        warning = f"Warp rift: {percent(failure)} to be lost in the warp. Otherwise it leaps up to 2D6 × 10 cm."
        super().__init__(distance, warning, failure * (ship.hits + 4))
        self.rift = rift

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        assert isinstance(piece, Ship)
        passed = leadership_test(battle, run, piece, navigation_modifiers(battle, piece), _DICE, alone=True)
        if passed and piece.profile.stationary:
            run.tell("test", f"{piece.name} holds its place in the warp rift.", piece.side, piece.id)
        elif passed:
            distance = run.total("rift-distance", 2) * 10.0
            change_terrain(battle, jumps=(*battle.terrain.jumps, Jump(piece.id, self.rift.number, distance)))
            text = f"{piece.name} navigates the warp rift, and may come out up to {figure(distance)} cm from it."
            run.tell("test", text, piece.side, piece.id)
        else:
            piece.status = "lost"
            run.tell("warp", f"{piece.name} is lost in the warp.", piece.side, piece.id, piece.id, [piece.at])
        return NEVER


def tear_open(battle: Battle, run: Run, wreck: Ship) -> Region:
    """A rift of the usual size where the wreck was. The caller tells the log."""
    width, span = [step * ((run.total("field-size", 1) + 1) // 2) for step in (5.0, 10.0)]
    return add_feature(battle, Feature("warp-rift", wreck.at, span, width, wreck.heading))


def next_jump(battle: Battle) -> Jump | None:
    for jump in battle.terrain.jumps:
        waiting: Jump = jump
        if battle.ship(waiting.ship).active:
            return waiting
    return None


def rift_of(battle: Battle, jump: Jump) -> Region:
    number: int = jump.rift
    return chart(battle).regions[number - 1]


def why_not_leave(battle: Battle, jump: Jump, command: LeaveRift) -> Ban | None:
    x, y = command.at
    if command.ship != jump.ship:
        return Ban(RULE, f"{battle.ship(jump.ship).name} must come out of the rift first.")
    if not battle.setting.table.holds(x, y):
        return Ban(RULE, "The ship must come out on the table.")
    if rift_of(battle, jump).gap(x, y) > max(jump.distance, battle.ship(jump.ship).radius) + 2 * TOLERANCE:
        return Ban(RULE, f"The ship must come out within {figure(jump.distance)} cm of the rift.")
    return None


def leave_rift(battle: Battle, run: Run, jump: Jump, command: LeaveRift) -> None:
    forbid(why_not_leave(battle, jump, command))
    ship = battle.ship(jump.ship)
    start = ship.at
    x, y = float(command.at[0]), float(command.at[1])
    ship.moved = min(1000.0, ship.moved + length(x - ship.x, y - ship.y))
    ship.place(x, y, float(command.heading))
    change_terrain(battle, jumps=tuple([other for other in battle.terrain.jumps if other.ship != ship.id]))
    run.tell("warp", f"{ship.name} comes out of the warp rift.", ship.side, ship.id, points=[start, ship.at])
    for module in battle.setting.hooks.after_move:
        module.after_move(battle, run, ship)


def nearest_exit(battle: Battle, jump: Jump, x: float, y: float) -> tuple[float, float]:
    """The place nearest to (x, y) at which the ship may come out."""
    rift, table = rift_of(battle, jump), battle.setting.table
    x, y = clamp(x, 0.0, table.width), clamp(y, 0.0, table.height)
    gap = rift.gap(x, y)
    if gap > jump.distance:
        near_x, near_y = rift.nearest(x, y)
        part: float = jump.distance / gap
        x, y = near_x + (x - near_x) * part, near_y + (y - near_y) * part
    return clamp(x, 0.0, table.width), clamp(y, 0.0, table.height)


def clear_exit(battle: Battle, jump: Jump, x: float, y: float) -> tuple[float, float]:
    """A place near to that one which is clear of every feature, if there is any."""
    radius = battle.ship(jump.ship).radius + 2.0
    for reach in range(0, 45, 5):
        for bearing in range(0, 360, 45):
            ux, uy = direction(float(bearing))
            at = nearest_exit(battle, jump, x + ux * reach, y + uy * reach)
            if not obstructed(battle, at[0], at[1], radius):
                return at
    return nearest_exit(battle, jump, x, y)


def roll_for_the_lost(battle: Battle, run: Run) -> None:
    for ship in battle.ships:
        if ship.status == "lost":
            returns = run.successes("lost-in-the-warp", 1, 2) > 0
            ship.note(LOST_FOREVER, not returns)
            fate = "will find its way back from the warp" if returns else "is lost in the warp for ever"
            run.tell("test", f"{ship.name} {fate}.", ship.side, ship.id)
