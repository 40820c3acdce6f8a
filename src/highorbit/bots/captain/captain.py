"""Hands each decision to the part of the captain that knows about it."""

from highorbit.bots.captain.formations import manoeuvre
from highorbit.bots.captain.guns import best_shot
from highorbit.bots.captain.kept_weighings import KeptWeighings
from highorbit.bots.random import RandomBot
from highorbit.bots.specialists.menu import Menu
from highorbit.bots.specialists.roster import SPECIALISTS
from highorbit.core.bot import OWN_STREAM, Bot
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.set_up_options import game_length
from highorbit.gothic.stragglers import in_formation


class Captain(Bot[Battle]):
    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed ^ OWN_STREAM)
        self._specialists = [specialist.own() for specialist in SPECIALISTS]
        self._weighings = KeptWeighings()

    def decide(self, view: Battle, seat: str, options: list[Option]) -> Command:
        return in_formation(view, self._wish(view, seat, options))

    def borrows(self) -> bool:
        # A subclass has made no such promise.
        return type(self) is Captain

    def _wish(self, view: Battle, seat: str, options: list[Option]) -> Command:
        menu = Menu(options)
        for specialist in self._specialists:
            command = specialist.first_from(view, seat, menu, self.dice)
            if command is not None:
                return command
        command = manoeuvre(view, menu.moves, menu.ready) or best_shot(view, menu.shots, self._weighings)
        if command is not None:
            return command
        for specialist in self._specialists:
            command = specialist.last(view, seat, options, self.dice)
            if command is not None:
                return command
        command = next((each for each in menu.ready if type(each) is EndPhase), None)
        # With only poor options on offer, one of them must still be taken.
        return command or RandomBot(self.dice.below(1 << 30)).sample(view, options[0])

    def answer(self, view: Battle, question: Question) -> str:
        for specialist in self._specialists:
            choice = specialist.answer(view, question)
            if choice is not None:
                return choice
        if question.kind == "brace":
            return "yes" if _worth_bracing(view, question) else "no"
        # The fleet that moves second sails into range last, and so fires first at full effect.
        return "second" if question.kind == "first-turn" else question.advice


def _worth_bracing(view: Battle, question: Question) -> bool:
    """Bracing halves the damage, and halves next turn's fire."""
    ship = view.ship(question.subject)
    stake: float = question.stake
    if view.turn == game_length(view) and view.side != view.first_side and ship.side != view.side:
        return True
    if ship.profile.escort:
        return stake >= 0.3
    if ship.crippled:
        return stake >= 0.5
    to_cripple = ship.hits - ship.profile.hits / 2
    return stake >= min(1.6, 0.6 * to_cripple)
