"""A game in progress: the one way in for people, bots, tests and the server."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec

from highorbit.core.changes import patched
from highorbit.core.documents import plain
from highorbit.core.history import History, addressed, after, irreversible, last_choice
from highorbit.core.ruleset import Ruleset
from highorbit.core.run import Recorder, Run, Suspended, offers
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Answer, Ban, Command, Event, Option, Question, Ready, Result
from highorbit.core.schema.record import Answered, Entry, Played

S = TypeVar("S")


class Pending(Generic[S]):
    """A suspended command. It is never changed, so copies of the game share it."""

    def __init__(
        self,
        seat: str,
        command: Command,
        answers: list[Answered],
        forced: bool,
        question: Question,
        state: S,
        shown: list[Entry],
    ) -> None:
        self.seat = seat
        self.command = command
        self.answers = answers
        self.forced = forced
        self.question = question
        self.state = state
        self.shown = shown


class Game(Generic[S]):
    """`state` is the referee's, secrets included. While a command is suspended it is the state from before it."""

    def __init__(self, ruleset: Ruleset[S], state: S, history: History | None = None) -> None:
        self.ruleset = ruleset
        self.state = state
        self.history = history
        self.pending: Pending[S] | None = None
        # By seat and kind of question: the stake at which to take the advice.
        self.standing_orders: dict[str, dict[str, float]] = {}
        # Seats that answer on the spot, given their view. They are neither copied nor saved.
        self.responders: dict[str, Callable[[S, Question], str]] = {}
        self.versions: dict[str, int] = {}

    def copy(self) -> Game[S]:
        """An independent game without the history."""
        other = Game(self.ruleset, self.ruleset.copy(self.state))
        other.pending = self.pending
        other.standing_orders = self.standing_orders
        return other

    @property
    def question(self) -> Question | None:
        return None if self.pending is None else self.pending.question

    @property
    def result(self) -> Result | None:
        return self.ruleset.result(self.state)

    def seats(self) -> list[str]:
        return self.ruleset.seats(self.state)

    def waiting(self) -> list[str]:
        """The seats that have options."""
        return self.ruleset.waiting(self.state) if self.pending is None else [self.pending.question.seat]

    def options(self, seat: str) -> list[Option]:
        if seat not in self.waiting():
            return []
        if self.pending is not None:
            return [Ready(Answer(choice.id)) for choice in self.pending.question.choices]
        return self.ruleset.options(self.state, seat)

    def view(self, seat: str) -> S:
        """What a seat may know now. Any other name, such as "", gets the public view."""
        return self.view_of(self.state if self.pending is None else self.pending.state, seat)

    def view_of(self, state: S, seat: str) -> S:
        return self.ruleset.view(state, seat)

    def version(self, seat: str) -> int:
        """Changes whenever something that the seat may know does, so that a stale command can be told."""
        return self.versions.get(seat, 0)

    def play(self, seat: str, command: Command, forced: bool = False) -> None:
        """Applies a command whole, suspends it at a question, or raises Refused and changes nothing."""
        pending = self.pending
        if pending is None:
            if isinstance(command, Answer):
                raise Refused("Questions", "No question is waiting for an answer.")
            if self.result is not None:
                raise Refused("Ending the Battle", "The game is over.")
            if seat not in self.ruleset.waiting(self.state):
                raise Refused("The Turn", "It is not this side's turn to act.")
            self.attempt(seat, command, [], forced)
            return
        question = pending.question
        if seat != question.seat or not isinstance(command, Answer):
            who = "This side" if seat == question.seat else "Another side"
            raise Refused("Questions", f"{who} must first answer a question.")
        if not offers(question, command.choice):
            raise Refused("Questions", f"The choices are {', '.join([choice.id for choice in question.choices])}.")
        answer = Answered(seat, question.kind, question.subject, command.choice)
        self.attempt(pending.seat, pending.command, [*pending.answers, answer], pending.forced)

    def attempt(self, seat: str, command: Command, answers: list[Answered], forced: bool) -> None:
        """Runs a command from its start with the answers known so far."""
        ruleset = self.ruleset
        state = ruleset.copy(self.state)
        recorder = self._recorder(state)
        run = Run(ruleset.dice(state), lambda question: self._respond(state, question), answers, recorder)
        run.seat = seat
        question: Question | None = None
        try:
            ruleset.play(state, run, seat, command)
        except Suspended:
            question = run.question
        entries: list[Entry] = []
        if recorder is not None:
            recorder.flush()
            entries = recorder.entries
            # Everyone sees a question open and close, even one that a secret command asks.
            asked = question is not None or self.pending is not None
            self._advance_versions(None if asked else ruleset.audience(self.state, seat, command))
        if question is not None:
            self.pending = Pending(seat, command, answers, forced, question, state, entries)
            return
        if self.history is not None:
            self.history.commands.append(self.logged(seat, command, answers, forced))
            self.history.extend(entries)
        self.state = state
        self.pending = None

    def logged(self, seat: str, command: Command, answers: list[Answered], forced: bool) -> Played:
        first_entry = 0 if self.history is None else len(self.history.entries)
        audience = self.ruleset.audience(self.state, seat, command)
        return Played(seat, plain(command), first_entry, answers, forced, audience)

    def set_standing_order(self, seat: str, kind: str, threshold: float | None) -> None:
        """Answers this kind of question from now on, an open one included. None goes back to being asked."""
        orders = {other: stake for other, stake in self.standing_orders.get(seat, {}).items() if other != kind}
        if threshold is not None:
            orders[kind] = threshold
        self.standing_orders = {**self.standing_orders, seat: orders}
        pending = self.pending
        if pending is not None and pending.question.seat == seat and pending.question.kind in orders:
            self.attempt(pending.seat, pending.command, pending.answers.copy(), pending.forced)

    def use_real_dice(self, seats: list[str]) -> None:
        """From now on every roll is a question: for the seat that gave the command, or else for the first of these."""
        if not seats:
            raise Refused("Real Dice", "Real dice need a person to roll them.")
        if self.history is not None and (self.history.commands or self.pending is not None):
            raise Refused("Real Dice", "Real dice are chosen before the first command.")
        recorder = self._recorder(self.state)
        self.ruleset.dice(self.state).typed_by = tuple(seats)
        if recorder is not None and self.history is not None:
            recorder.add(Event("notice", "The players roll real dice."))
            self.history.extend(recorder.entries)

    def why_not_undo(self, seat: str) -> Ban | None:
        commands = self._commands()
        index = last_choice(commands, seat)
        if index < 0 or self.result is not None:
            return Ban("Undo", "There is nothing to take back.")
        return irreversible(self.entries()[commands[index].first_entry :])

    def witnesses(self, seat: str) -> list[str]:
        """The other seats that have seen or done any of what the seat's undo would take back."""
        commands = self._commands()
        undone = commands[last_choice(commands, seat) :]
        audiences = [played.audience for played in undone]
        audiences += [entry.event.audience for entry in self.entries()[undone[0].first_entry :] if entry.event.text]
        return [other for other in self.seats() if other != seat and any(_heard(each, other) for each in audiences)]

    def undo(self, seat: str) -> None:
        """Takes back the seat's last command and whatever followed it."""
        forbid(self.why_not_undo(seat))
        history = self.history
        assert history is not None
        index = last_choice(self._commands(), seat)
        if index < len(history.commands):
            # Read first, so that a damaged history leaves the game as it is.
            kept = history.commands[index].first_entry
            self.state = self._earlier(history.document(kept), kept, True)
            history.cut(index)
        self.pending = None
        self._advance_versions(None)

    def entries(self) -> list[Entry]:
        """The referee's whole log, with what a suspended command has shown."""
        done: list[Entry] = [] if self.history is None else self.history.entries
        return done if self.pending is None else done + self.pending.shown

    def events(self, seat: str) -> list[Event]:
        done: list[Event] = [] if self.history is None else self.history.heard(seat).events
        shown: list[Entry] = [] if self.pending is None else self.pending.shown
        return done + [addressed(entry.event, seat) for entry in shown if _heard(entry.event.audience, seat)]

    def commands(self, seat: str) -> list[Played]:
        """The commands that a seat may know of, with only its own answers."""
        return [
            msgspec.structs.replace(
                played,
                answers=[answer for answer in played.answers if answer.seat == seat],
                audience=None if played.audience is None else [seat],
            )
            for played in self._commands()
            if _heard(played.audience, seat)
        ]

    def replay(self, seat: str, since: int = 0) -> tuple[S, list[tuple[Event, S]]]:
        """The seat's view after its first `since` events, and each later event with the view that it left.

        An event that changed nothing shares the view before it.
        """
        if self.history is None:
            return self.view(seat), []
        entries = self.entries()
        done = len(self.history.entries)
        shown = [index for index in range(done, len(entries)) if _heard(entries[index].event.audience, seat)]
        heard = self.history.heard(seat).places + shown
        start = heard[since] if since < len(heard) else len(entries)
        document = after(self.history.document(min(start, done)), entries[done:start])
        first = self.ruleset.view(self._earlier(document, start, False), seat)
        later: list[tuple[Event, S]] = []
        view, changed = first, False
        for count, entry in enumerate(entries[start:], start + 1):
            if entry.changes:
                document, changed = patched(document, entry.changes), True
            if _heard(entry.event.audience, seat):
                if changed:
                    view, changed = self.ruleset.view(self._earlier(document, count, False), seat), False
                later.append((addressed(entry.event, seat), view))
        return first, later

    def _earlier(self, document: dict[str, Any], entries: int, to_play_on: bool) -> S:
        """The state after that many entries. Opening a save checks only its latest state, so this one may be bad."""
        try:
            state = self.ruleset.load(self.state, document)
            if to_play_on:
                self.ruleset.check(state)
        except BadInput as error:
            where = f"entries[{entries - 1}]" if entries else "opening"
            raise BadInput(f"{where}: the game's history is damaged here or earlier ({error})") from None
        return state

    def _commands(self) -> list[Played]:
        if self.history is None:
            return []
        pending = self.pending
        if pending is None:
            return self.history.commands
        return [*self.history.commands, self.logged(pending.seat, pending.command, pending.answers, pending.forced)]

    def _recorder(self, state: S) -> Recorder | None:
        return None if self.history is None else Recorder(self.history.latest, lambda: self.ruleset.dump(state))

    def _respond(self, state: S, question: Question) -> str | None:
        orders = self.standing_orders.get(question.seat)
        if orders is not None and question.kind in orders:
            return question.advice if question.stake >= orders[question.kind] else question.default
        responder = self.responders.get(question.seat)
        return None if responder is None else responder(self.view_of(state, question.seat), question)

    def _advance_versions(self, audience: list[str] | None) -> None:
        for seat in self.seats():
            if _heard(audience, seat):
                self.versions[seat] = self.version(seat) + 1


def start(ruleset: Ruleset[S], state: S, record: bool = True) -> Game[S]:
    """A new game. Without `record` it keeps no history, so it is faster but cannot be undone, replayed or saved."""
    history = History(ruleset.dump(state)) if record else None
    recorder = None if history is None else Recorder(history.latest, lambda: ruleset.dump(state))
    ruleset.begin(state, Run(ruleset.dice(state), lambda question: question.default, [], recorder))
    if history is not None and recorder is not None:
        recorder.flush()
        history.extend(recorder.entries)
    return Game(ruleset, state, history)


def forbid(ban: Ban | None) -> None:
    if ban is not None:
        raise Refused(ban.rule, ban.reason)


def _heard(audience: list[str] | None, seat: str) -> bool:
    return audience is None or seat in audience
