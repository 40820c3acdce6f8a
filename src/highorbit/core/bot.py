"""The interface of a computer player, and the loop that lets bots and forced steps play."""

from __future__ import annotations

import gc
from typing import Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from highorbit.core.game import Game
from highorbit.core.schema.messages import Answer, Command, Option, Question, Ready
from highorbit.core.sprint import Sprint

S = TypeVar("S")

# Keeps a bot's stream apart from that of a game with the same seed.
OWN_STREAM: Final = 1 << 60


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot(Generic[S]):
    """A bot sees only its seat's view."""

    def decide(self, view: S, seat: str, options: list[Option]) -> Command:
        """A command within one of the options, which may be only some of those that the game offers."""
        raise NotImplementedError

    def answer(self, view: S, question: Question) -> str:
        return question.default

    def borrows(self) -> bool:
        """True promises that it never changes a view or an option, even for a moment.

        Its views may then share the game's own pieces and lists, which later commands change in place, so it must copy
        any that it wants to remember as they were.
        """
        return False


def step(game: Game[S], bots: dict[str, Bot[S]]) -> bool:
    """Plays one command that needs no person: a bot's, or the only one that a seat has. False if there is none."""
    for seat in game.waiting():
        bot = bots.get(seat)
        question = game.question
        if question is not None:
            if bot is None:
                return False
            game.play(seat, Answer(bot.answer(game.view(seat), question)))
            return True
        options = game.options(seat)
        only = options[0]
        if len(options) == 1 and isinstance(only, Ready):
            game.play(seat, only.command, True)
            return True
        if bot is not None:
            game.play(seat, bot.decide(game.view(seat), seat, options))
            return True
    return False


def drive(game: Game[S], bots: dict[str, Bot[S]], limit: int = 100_000) -> int:
    """Plays until the game ends, a person is needed or `limit` commands have been played, and says how many were."""
    for seat, bot in bots.items():
        game.responders[seat] = bot.answer
    unwatched = type(game) is Game and game.history is None and game.pending is None
    if limit < 2 or not unwatched or not all(seat in bots and bots[seat].borrows() for seat in game.seats()):
        return _steps(game, bots, limit)
    sprint, collecting = Sprint(game), gc.isenabled()
    # A game leaves next to no cycles, and the collector would search all that a large one keeps, again and again.
    gc.disable()
    try:
        return _steps(sprint, bots, limit)
    finally:
        if collecting:
            gc.enable()
        game.state, game.pending = game.ruleset.copy(sprint.state), sprint.pending


def _steps(game: Game[S], bots: dict[str, Bot[S]], limit: int) -> int:
    played = 0
    while played < limit and step(game, bots):
        played += 1
    return played
