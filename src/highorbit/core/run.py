"""One pass through a command: how a rule rolls dice, tells the log and asks a player."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal

from highorbit.core.changes import difference
from highorbit.core.dice import Dice
from highorbit.core.real_dice import ROLL_FOR_ME, dice_question, read_throw
from highorbit.core.schema.messages import Event, Modifier, Question, Roll, Throw
from highorbit.core.schema.record import Answered, Entry


class Suspended(Exception):
    """Unwinds a command whose question nobody can answer yet."""


class Diverged(Exception):
    """A re-run asked a question other than the one that was answered."""


class Recorder:
    """Collects events, each with what changed in the state since the last."""

    def __init__(self, document: dict[str, Any], dump: Callable[[], dict[str, Any]]) -> None:
        self.document = document
        self.dump = dump
        self.entries: list[Entry] = []
        self.rolls: list[Roll] = []

    def add(self, event: Event) -> None:
        event.rolls, self.rolls = self.rolls, []
        before, self.document = self.document, self.dump()
        entry = Entry(event, difference(before, self.document))
        if event.text or event.rolls or entry.changes:
            self.entries.append(entry)

    def flush(self) -> None:
        self.add(Event("bookkeeping", ""))


class Run:
    def __init__(
        self,
        dice: Dice,
        respond: Callable[[Question], str | None],
        answers: list[Answered],
        recorder: Recorder | None,
    ) -> None:
        self.dice = dice
        self.answers = answers
        self.asked = 0
        # Who gave the command, and so is asked for real dice.
        self.seat = ""
        self.question: Question | None = None
        self.last_roll: list[int] = []
        self._respond = respond
        self._recorder = recorder

    @property
    def recording(self) -> bool:
        """Whether there is a log. Without one, a rule may save itself the work of wording what it tells."""
        return self._recorder is not None

    def roll(
        self,
        purpose: str,
        count: int,
        reading: Literal["each", "at-most", "total"] = "total",
        need: int = 0,
        modifiers: list[Modifier] | None = None,
        sides: int = 6,
        by: str = "",
    ) -> list[int]:
        """Rolls dice, which appear in the log with the next thing told. Real dice are asked for in the name of `by`."""
        before = self.dice.rolled
        typed = self._typed(purpose, count, sides, reading, need, by) if self.dice.typed_by and count > 0 else None
        dice = self.last_roll = typed or self.dice.roll(purpose, count, sides)
        if self._recorder is not None and dice:
            drawn = before + 1 if self.dice.rolled - before == count else 0
            roll = Roll(purpose, dice.copy(), reading, need, modifiers or [], sides, drawn, typed is not None)
            self._recorder.rolls.append(roll)
        return dice

    def _typed(self, purpose: str, count: int, sides: int, reading: str, need: int, by: str) -> list[int] | None:
        seat = self.seat if self.seat in self.dice.typed_by else self.dice.typed_by[0]
        throw = Throw(count, sides)
        answer = self.ask(dice_question(seat, purpose, throw, reading, need, by))
        return None if answer == ROLL_FOR_ME else read_throw(answer, throw)

    def total(self, purpose: str, count: int, by: str = "") -> int:
        return sum(self.roll(purpose, count, by=by))

    def successes(
        self, purpose: str, count: int, need: int, modifiers: list[Modifier] | None = None, sides: int = 6, by: str = ""
    ) -> int:
        """How many of `count` dice score `need` or more."""
        scored = 0
        for die in self.roll(purpose, count, "each", need, modifiers, sides, by):
            if die >= need:
                scored += 1
        return scored

    def tell(
        self,
        kind: str,
        text: str,
        seat: str = "",
        actor: str = "",
        target: str = "",
        points: list[tuple[float, float]] | None = None,
        amount: float = 0.0,
        audience: list[str] | None = None,
        reveals: bool = False,
    ) -> None:
        """Logs what has just happened, so change the state first. An event that `reveals` a secret stops undo."""
        if self._recorder is not None:
            # Compiled code turns a whole number into a float here, and both builds must write the same save.
            amount = float(amount)
            self._recorder.add(Event(kind, text, seat, actor, target, points or [], amount, [], audience, reveals))

    def ask(self, question: Question) -> str:
        """The id of the choice taken. If it must come from a person, the command is suspended and later run again."""
        if len(question.choices) == 1 and question.throw is None:
            return question.choices[0].id
        if self.asked == len(self.answers):
            choice = self._respond(question)
            if choice is None:
                self.question = question
                raise Suspended
            self.answers.append(Answered(question.seat, question.kind, question.subject, choice))
        answer = self.answers[self.asked]
        self.asked += 1
        same = answer.seat == question.seat and answer.kind == question.kind and answer.subject == question.subject
        if not same or not offers(question, answer.choice):
            raise Diverged(f"{answer.choice!r} does not answer the {question.kind} question")
        return answer.choice


def offers(question: Question, choice: str) -> bool:
    """The faces of a throw are checked as they are read."""
    return question.throw is not None or any(offered.id == choice for offered in question.choices)
