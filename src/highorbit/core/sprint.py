"""A stretch of a game that nobody watches, which can therefore be played without copying the state."""

from __future__ import annotations

from typing import TypeVar

from highorbit.core.game import Game
from highorbit.core.run import Run, Suspended
from highorbit.core.schema.messages import Command
from highorbit.core.schema.record import Answered

S = TypeVar("S")


class Sprint(Game[S]):
    """Plays on from a game that keeps no history, and in which every seat has a responder that only reads its view.

    Its state is its own, and is changed in place. A command that fails is taken back by playing the others again.
    """

    def __init__(self, game: Game[S]) -> None:
        super().__init__(game.ruleset, game.ruleset.working_copy(game.state))
        self.standing_orders = game.standing_orders
        self.responders = game.responders
        self._opening = game.state
        self._played: list[tuple[str, Command, list[Answered]]] = []

    def view_of(self, state: S, seat: str) -> S:
        return self.ruleset.lend(state, seat)

    def attempt(self, seat: str, command: Command, answers: list[Answered], forced: bool) -> None:
        try:
            self._apply(seat, command, answers)
        except Suspended:
            # The question is for no seat of the game's, so the command is left open as in any other game.
            self._take_back()
            super().attempt(seat, command, answers, forced)
            if self.pending is not None:
                return
        except BaseException:
            self._take_back()
            raise
        self.pending = None
        self._played.append((seat, command, answers))

    def _take_back(self) -> None:
        self.state = self.ruleset.working_copy(self._opening)
        for seat, command, answers in self._played:
            self._apply(seat, command, answers)

    def _apply(self, seat: str, command: Command, answers: list[Answered]) -> None:
        state = self.state
        run = Run(self.ruleset.dice(state), lambda question: self._respond(state, question), answers, None)
        run.seat = seat
        self.ruleset.play(state, run, seat, command)
