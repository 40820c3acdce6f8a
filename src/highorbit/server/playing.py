"""The operations that every kind of game has: look, play, undo, and let the bots play on."""

import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Event
from highorbit.server.errors import Repeated
from highorbit.server.kinds import Kind
from highorbit.server.match import Match
from highorbit.server.matches import Matches
from highorbit.server.schema import AdvanceRequest, SeatRequest

S = TypeVar("S")
T = TypeVar("T")


class Playing(Generic[S, T]):
    kind: Kind[S, T]

    def __init__(self, matches: Matches) -> None:
        self.matches = matches

    def get_table(self, id: str, since: int = 0, seat: str | None = None, patches: bool = True) -> T:
        with self.matches.reading(id, self.kind) as match:
            if seat:
                match.check_seat(seat)
            return self.kind.table(match, match.seat_to_show() if seat is None else seat, since, patches)

    def play(self, id: str, body: Any) -> T:
        """`body` is a `SeatRequest` with a `command` of this kind's ruleset."""
        return self.act(id, body, lambda match: match.game.play(body.seat, body.command))

    def undo(self, id: str, body: SeatRequest) -> T:
        # The game is back where the person chose. Playing on could only repeat what they have just taken back.
        return self.act(id, body, lambda match: match.undo_or_ask(body.seat), play_on=False)

    def advance(self, id: str, body: AdvanceRequest) -> T:
        try:
            with self.matches.changing(id, self.kind) as match:
                seat = match.seat_to_show()
                held = match.game.events(seat)[: body.since]
                if match.running():
                    match.play_on()
                return self._news(match, seat, held)
        except Repeated:
            return self._again(id, "", body.since)

    def act(self, id: str, body: SeatRequest, action: Callable[[Match[S]], None], play_on: bool = True) -> T:
        try:
            with self.matches.changing(id, self.kind) as match:
                match.check_seat(body.seat, body.version)
                if match.remote() and body.version is None:
                    raise BadInput("version: in a shared game, a change must give that of the table it was made on")
                held = match.game.events(body.seat)[: body.since]
                action(match)
                match.company.acted[body.seat] = time.time()
                if play_on:
                    match.play_on()
                return self._news(match, body.seat, held)
        except Repeated:
            return self._again(id, body.seat, body.since)

    def _again(self, id: str, last: str, since: int) -> T:
        """The reply to a retry. The first try may have replaced the last event that the client holds."""
        with self.matches.reading(id, self.kind) as match:
            return self._news(match, last, match.game.events(last)[: max(0, since - 1)])

    def _news(self, match: Match[S], last: str, held: list[Event]) -> T:
        """The table from the first event that the client lacks.

        Counting is not enough: an undo removes events, the re-run of a suspended command can replace its last one, and
        the next seat may have heard others.
        """
        seat = match.seat_to_show(last)
        events = match.game.events(seat)
        # Lists compare by identity first, which is quick, and all but the last event nearly always stand.
        since = len(held) - 1 if held and held[:-1] == events[: len(held) - 1] else 0
        for old, new in zip(held[since:], events[since:], strict=False):
            if old is not new and old != new:
                break
            since += 1
        return self.kind.table(match, seat, since)
