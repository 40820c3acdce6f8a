"""Picks any option, and any command within its limits."""

from typing import Final

from highorbit.bots.specialists.roster import SPECIALISTS
from highorbit.core.bot import OWN_STREAM, Bot
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.schema.boarding import Disengage
from highorbit.gothic.schema.fire_ships import Detonate
from highorbit.gothic.stragglers import in_formation

# Disengaging or detonating is considered once in this many choices, or the fleet would be gone before a shot was fired.
_RARELY: Final = 20
# No two sample the same option, and those for moves and shots, which are most of the options, come last.
_SAMPLERS: Final = SPECIALISTS[::-1]


class RandomBot(Bot[Battle]):
    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed ^ OWN_STREAM)

    def decide(self, view: Battle, seat: str, options: list[Option]) -> Command:
        if self.dice.below(_RARELY):
            options = _staying(options) or options
        return self.sample(view, options[self.dice.below(len(options))])

    def answer(self, view: Battle, question: Question) -> str:
        return question.choices[self.dice.below(len(question.choices))].id

    def borrows(self) -> bool:
        # A subclass has made no such promise.
        return type(self) is RandomBot

    def sample(self, view: Battle, option: Option) -> Command:
        if type(option) is Ready:
            return option.command
        for specialist in _SAMPLERS:
            command = specialist.sample(view, option, self.dice)
            if command is not None:
                return in_formation(view, command)
        raise NotImplementedError(f"no bot knows {type(option).__name__}")


def _staying(options: list[Option]) -> list[Option]:
    """Those that do not leave the battle."""
    # A local name is far quicker than a global one, and there may be thousands of options.
    ready, disengage, detonate = Ready, Disengage, Detonate
    staying: list[Option] = []
    for option in options:
        kind = type(option.command) if type(option) is ready else None
        if kind is not disengage and kind is not detonate:
            staying.append(option)
    return staying
