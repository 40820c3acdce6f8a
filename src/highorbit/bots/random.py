"""Picks any option, and any command within its limits."""

from typing import Final

from highorbit.core.bot import Bot
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.phases.launching import SMALLEST_PART, why_not_launch
from highorbit.gothic.plotting import fitted
from highorbit.gothic.schema.commands import (
    Deploy,
    DeployOption,
    Fire,
    FireOption,
    Launch,
    LaunchOption,
    Move,
    MoveOption,
    Spread,
    Step,
)

# Keeps a bot's stream apart from that of a game with the same seed.
OWN_STREAM: Final = 1 << 60


class RandomBot(Bot[Battle]):
    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed ^ OWN_STREAM)

    def decide(self, view: Battle, seat: str, options: list[Option]) -> Command:
        return self.sample(view, options[self.dice.below(len(options))])

    def answer(self, view: Battle, question: Question) -> str:
        return question.choices[self.dice.below(len(question.choices))].id

    def sample(self, view: Battle, option: Option) -> Command:
        if isinstance(option, Ready):
            return option.command
        if isinstance(option, MoveOption):
            return self._move(view, option)
        if isinstance(option, FireOption):
            return self._fire(option)
        if isinstance(option, LaunchOption):
            return self._launch(view, option)
        assert isinstance(option, DeployOption)
        zone = option.zone
        return Deploy(option.ship, (self._between(zone.left, zone.right), self._between(zone.bottom, zone.top)))

    def _between(self, low: float, high: float) -> float:
        """The ends come up often, since that is where limits go wrong."""
        return low + (high - low) * self.dice.below(17) / 16

    def _move(self, view: Battle, option: MoveOption) -> Move:
        left = self._between(option.minimum, option.maximum)
        path: list[Step] = []
        for _ in range(option.turns):
            if left >= option.run_up:
                run = self._between(option.run_up, left)
                path += [Step(run), Step(turn=self._between(-option.turn, option.turn))]
                left -= run
        return Move(option.ship, fitted(view, view.ship(option.ship), [*path, Step(max(0.0, left))]))

    def _fire(self, option: FireOption) -> Fire:
        way = self.dice.below(8)
        if way < 2 and option.batteries:
            return Fire(option.ship, option.target, "batteries", 1 + self.dice.below(option.batteries) if way else None)
        if way < 4 and option.lances:
            return Fire(option.ship, option.target, "lances", 1 + self.dice.below(option.lances) if way % 2 else None)
        return Fire(option.ship, option.target)

    def _launch(self, view: Battle, option: LaunchOption) -> Launch:
        low, high = option.centre - option.spread, option.centre + option.spread
        command = Launch(option.ship, self._between(low, high))
        if option.may_split and self.dice.below(2):
            part = SMALLEST_PART + self.dice.below(option.strength - 2 * SMALLEST_PART + 1)
            command.split = Spread(self._between(low, high), part)
        if why_not_launch(view, view.ship(option.ship), command) is None:
            return command
        return Launch(option.ship, option.clear)
