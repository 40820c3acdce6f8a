"""Mines and minefields: waking and laying them, keeping clear of them, and blinding them."""

from highorbit.bots.specialists.specialist import Specialist, between, ready_commands
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.modules.mines import homing, trackers
from highorbit.gothic.modules.mines.suppression import minefield_numbered
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.mines import ActivateMine, ActivateMineOption, FireAtMinefield, LaunchMines
from highorbit.gothic.terrain.features import chart

# Mines that are laid further than this from the enemy are shot down or outrun.
_LAYING_RANGE = 45.0


class MinesSpecialist(Specialist):
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        if not isinstance(option, ActivateMineOption):
            return None
        field = minefield_numbered(view, option.field)
        at = field.x + between(dice, -20.0, 20.0), field.y + between(dice, -20.0, 20.0)
        targets = ["", *option.targets]
        return ActivateMine(option.field, at, targets[dice.below(len(targets))])

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        field = trackers.next_to_wake(view)
        return None if field is None else trackers.usual_activation(view, field)

    def last(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        """Guns that found nothing better to do blind a field, before launching ends the shooting."""
        if view.phase != "shooting":
            return None
        commands = ready_commands(options)
        for command in commands:
            if isinstance(command, FireAtMinefield):
                field = minefield_numbered(view, command.field)
                if any(trackers.in_range(field, ship) for ship in view.fleet(seat)):
                    return command
        for command in commands:
            if isinstance(command, LaunchMines):
                ship = view.ship(command.ship)
                if any(ship.range_to(enemy) <= _LAYING_RANGE for enemy in view.fleet(other_side(seat))):
                    return command
        return None

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        mines = 0.0
        for mine in homing.drawn_to(view, ghost):
            # One that needs two moves can be shot at, or met by fighters, on the way.
            mines += 0.9 if mine.range_to(ghost) <= mine.speed + mine.radius + ghost.radius else 0.6
        for field in chart(view).minefields:
            near = field.touches(ghost.x, ghost.y, ghost.radius + 12.0)
            mines += trackers.detection_chance(view, field, ghost) * (1.0 if near else 0.3)
        return -mines * (0.2 + homing.danger_to(view, ghost)) if mines else 0.0
