"""Picks a kind of option, and then any option of that kind."""

from typing import Final

from highorbit.campaign.conquest.commands import Cancel, Finish, Invade, InvadeOption, Move, MoveOption, Offer
from highorbit.campaign.conquest.state import Campaign
from highorbit.campaign.schema import ChooseWay, ConfirmResult, ResultOption, WayOption
from highorbit.core.bot import OWN_STREAM, Bot
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question, Ready

_MOST_ORDERS: Final = 60


class RandomGovernor(Bot[Campaign]):
    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed ^ OWN_STREAM)

    def decide(self, view: Campaign, seat: str, options: list[Option]) -> Command:
        commands = [self._sample(option) for option in options if not isinstance(option, ResultOption)]
        for command in commands:
            if isinstance(command, ConfirmResult):
                return command
        if view.phase == "muster":
            # Starting points cannot be saved.
            commands = [option.order for option in options if isinstance(option, Offer) and option.cost] or [Finish()]
        if len(view.orders.get(seat, ())) >= _MOST_ORDERS:
            return Finish()
        kinds = list(dict.fromkeys(type(command) for command in commands if not isinstance(command, Cancel)))
        kind = kinds[self.dice.below(len(kinds))]
        commands = [command for command in commands if type(command) is kind]
        return commands[self.dice.below(len(commands))]

    def answer(self, view: Campaign, question: Question) -> str:
        return question.choices[self.dice.below(len(question.choices))].id

    def _sample(self, option: Option) -> Command:
        if isinstance(option, Ready):
            return option.command
        if isinstance(option, Offer):
            return option.order
        if isinstance(option, MoveOption):
            return Move(option.fleet, option.steps[self.dice.below(len(option.steps))])
        if isinstance(option, InvadeOption):
            return Invade(option.planet, 1 + self.dice.below(option.most))
        assert isinstance(option, WayOption)
        return ChooseWay(option.engagement, "bots")
