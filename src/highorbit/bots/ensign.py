"""An easy opponent: it steers and shoots as the captain does, but has not learnt to use its orders."""

from highorbit.bots.captain.captain import Captain
from highorbit.core.bot import Bot
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.schema.commands import GiveOrder


class Ensign(Bot[Battle]):
    def __init__(self, seed: int) -> None:
        self.captain = Captain(seed)

    def decide(self, view: Battle, seat: str, options: list[Option]) -> Command:
        known = [option for option in options if not _sharpens_fire(option)]
        return self.captain.decide(view, seat, known or options)

    def answer(self, view: Battle, question: Question) -> str:
        return question.default if question.kind == "brace" else self.captain.answer(view, question)

    def borrows(self) -> bool:
        return type(self) is Ensign and self.captain.borrows()


def _sharpens_fire(option: Option) -> bool:
    command = option.command if isinstance(option, Ready) else None
    return isinstance(command, GiveOrder) and command.order in ("lock-on", "reload-ordnance")
