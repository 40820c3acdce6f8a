"""Taking prizes, getting them away, and keeping a crippled ship from becoming one."""

from typing import Final

from highorbit.bots.specialists.house_rules.distances import keeping_clear
from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.geometry import NEVER, length
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.chapters.boarding import alongside, boarders_of
from highorbit.gothic.helm import trace
from highorbit.gothic.modules.house_rules import boarding_to_capture as capture
from highorbit.gothic.phases.movement import hazards
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import plot
from highorbit.gothic.schema.boarding import DeclareBoarding, Disengage
from highorbit.gothic.schema.movement import Move, MoveOption

# The points that one hit on a cruiser is worth.
_HIT: Final = 22.0
# What a boarding action must gain in prizes, in hits, to be worth a ship's broadside.
_PRIZE_BAR: Final = 0.8
# A crippled enemy draws boarders from this far.
_LURE: Final = 50.0


class CaptureSpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        for command in [option.command for option in options if isinstance(option, Ready)]:
            if isinstance(command, DeclareBoarding):
                if _prize_gain(view, view.ship(command.ship), view.ship(command.target)) > _PRIZE_BAR:
                    return command
            elif isinstance(command, Disengage) and capture.is_captured(view.ship(command.ship)):
                return command
        for option in options:
            move = _to_board(view, option) if isinstance(option, MoveOption) else None
            if move is not None:
                return move
        return None

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        return _near_prizes(view, ghost)


def _prize_gain(view: Battle, ship: Ship, target: Ship) -> float:
    if ship.role or capture.is_captured(ship) or ship.has("transport"):
        return 0.0
    attackers = [ship, *[other for other in boarders_of(view, target) if other.id != ship.id]]
    return capture.capture_chance(view, attackers, target) * 1.5 * target.profile.points / _HIT


def _to_board(view: Battle, option: MoveOption) -> Move | None:
    """The captain's usual fan of paths is too coarse to end in base contact."""
    ship = view.ship(option.ship)
    if ship.squadron or view.why_not_act(ship, "board") is not None:
        return None
    for target in view.fleet(other_side(ship.side)):
        gap, touch = ship.range_to(target), ship.radius + target.radius
        if not touch < gap <= option.maximum + touch or _prize_gain(view, ship, target) <= _PRIZE_BAR:
            continue
        if any(module.why_not_boarded(view, target) is not None for module in view.setting.modules):
            continue
        short = 0.9 * touch / gap
        move = plot(view, ship, target.x + (ship.x - target.x) * short, target.y + (ship.y - target.y) * short)
        track = trace(ship, move.path)
        x, y, _ = track.end()
        safe = view.setting.surface(ship.x).exit(track) >= NEVER and all(
            hazard.danger < 1.0 for hazard in hazards(view, ship, track)
        )
        if safe and length(target.x - x, target.y - y) <= touch:
            return move
    return None


def _near_prizes(view: Battle, ghost: Ship) -> float:
    if capture.is_captured(ghost):
        return keeping_clear(view, ghost)
    value = max([_prize_gain(view, ghost, target) for target in alongside(view, ghost)], default=0.0)
    for target in view.fleet(other_side(ghost.side)):
        if target.crippled and not ghost.crippled and not ghost.squadron:
            # Both ships will have moved again before it can be boarded.
            dx = target.x + target.ux * 12.0 - ghost.x - ghost.ux * 15.0
            dy = target.y + target.uy * 12.0 - ghost.y - ghost.uy * 15.0
            if length(dx, dy) < _LURE:
                value += _prize_gain(view, ghost, target) * (1.0 - length(dx, dy) / _LURE)
    if ghost.crippled:
        # Few of the enemies that are close enough can in fact come alongside.
        near = [each for each in view.fleet(other_side(ghost.side)) if ghost.range_to(each) <= each.profile.speed]
        value -= 0.25 * max([_prize_gain(view, enemy, ghost) for enemy in near], default=0.0)
    return value
