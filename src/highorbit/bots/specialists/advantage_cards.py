"""Advantage cards: plays the one that is worth most, once it is worth more than keeping it."""

from typing import Final

from highorbit.bots.captain.cards import worth_of_card
from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.advantage_cards.deck import deck_of
from highorbit.gothic.modules.advantage_cards.hands import held
from highorbit.gothic.modules.advantage_cards.rule import PASS, QUESTION, reaction_of
from highorbit.gothic.schema.cards import PlayCard
from highorbit.gothic.set_up_options import game_length

# In hits. The bar falls as the battle goes on and the hand fills, since a card that is kept to the end is wasted.
_WORTH_PLAYING: Final = 0.5
_LONG_BATTLE: Final = 10


class AdvantageCardsSpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        if not view.notes or not held(view, seat) or (view.acting_ship and not view.launching):
            return None
        # Later in the phase there is nothing new to weigh, unless a command check has failed.
        if view.phase == "movement" and not view.orders_failed and any(ship.has_moved for ship in view.fleet(seat)):
            return None
        commands = [option.command for option in options if isinstance(option, Ready)]
        plays = [command for command in commands if isinstance(command, PlayCard)]
        index = _best(view, seat, [(play.card, play.target) for play in plays])
        return None if index < 0 else plays[index]

    def answer(self, view: Battle, question: Question) -> str | None:
        if question.kind != QUESTION:
            return None
        ids: list[str] = [choice.id for choice in question.choices if choice.id.startswith("play-")]
        index = _best(view, question.seat, [reaction_of(id) for id in ids])
        return PASS if index < 0 else ids[index]


def _best(view: Battle, seat: str, plays: list[tuple[str, str]]) -> int:
    """The index of the card and target to play, or -1."""
    turns = game_length(view) or _LONG_BATTLE
    bar = max(0.03, _WORTH_PLAYING * (1.0 - view.turn / turns) - 0.03 * held(view, seat))
    best = -1
    for index, (id, target) in enumerate(plays):
        worth = worth_of_card(view, seat, deck_of(view).cards[id], target)
        if worth > bar:
            best, bar = index, worth
    return best
