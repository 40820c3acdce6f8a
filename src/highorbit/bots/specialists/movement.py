"""Random moves."""

from highorbit.bots.specialists.specialist import Specialist, between
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.plotting import fitted
from highorbit.gothic.schema.movement import Move, MoveOption, Step
from highorbit.gothic.terrain.gravity import FREE_TURN, wells_for


class MovementSpecialist(Specialist):
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        return _move(dice, view, option) if type(option) is MoveOption else None


def _move(dice: Dice, view: Battle, option: MoveOption) -> Move:
    left = between(dice, option.minimum, option.maximum)
    path: list[Step] = []
    for _ in range(option.turns):
        if left >= option.run_up:
            run = option.run_up if option.sail or option.swerve else between(dice, option.run_up, left)
            path += [Step(run), Step(turn=between(dice, -option.turn, option.turn))]
            left -= run
    ship = view.ship(option.ship)
    path.append(Step(max(0.0, left)))
    if wells_for(view, ship):
        first, last = [Step(turn=between(dice, -FREE_TURN, FREE_TURN), free=True) for _ in range(2)]
        path = [first, *path, last] if last.turn else [first, *path]
    return Move(option.ship, fitted(view, ship, path))
