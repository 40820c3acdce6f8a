"""Random moves."""

from highorbit.bots.specialists.specialist import Specialist, between
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.plotting import fitted
from highorbit.gothic.schema.movement import Move, MoveOption, Step


class MovementSpecialist(Specialist):
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        return _move(dice, view, option) if isinstance(option, MoveOption) else None


def _move(dice: Dice, view: Battle, option: MoveOption) -> Move:
    left = between(dice, option.minimum, option.maximum)
    path: list[Step] = []
    for _ in range(option.turns):
        if left >= option.run_up:
            run = between(dice, option.run_up, left)
            path += [Step(run), Step(turn=between(dice, -option.turn, option.turn))]
            left -= run
    return Move(option.ship, fitted(view, view.ship(option.ship), [*path, Step(max(0.0, left))]))
