"""What passes between a game and its players."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

# The bounds also keep out NaN and infinity, which TOML can spell.
Number = Annotated[float, Meta(ge=-100_000, le=100_000)]
Point = tuple[Number, Number]
Id = Annotated[str, Meta(pattern=r"^[^\W_][^\x00-\x1f]*$", max_length=80)]
Name = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]*$", max_length=80)]
Die = Annotated[int, Meta(ge=1, le=100)]


class Command(Struct, tag_field="do", forbid_unknown_fields=True):
    """Something that a seat does. Each ruleset adds its own."""


class Answer(Command, tag="answer"):
    """Picks one of the open question's choices."""

    choice: str


class Option(Struct, tag_field="do"):
    """Something that a seat may do now. Subclasses state the limits within which it is done."""


class Ready(Option, tag="ready"):
    """An option with nothing left to decide."""

    command: Command


class Ban(Struct, frozen=True):
    """Why something may not be done. `rule` is the rulebook's heading."""

    rule: str
    reason: str


class Modifier(Struct, frozen=True):
    amount: int
    reason: str


class Roll(Struct):
    """`each` die needs `need` or more, or the total must be `at-most` `need`, or the `total` is simply read.

    `drawn` is the first die's number in the stream, or 0 if the dice were scripted or `typed` in by a player.
    """

    purpose: str
    dice: list[int]
    reading: Literal["each", "at-most", "total"] = "total"
    need: int = 0
    modifiers: list[Modifier] = []
    sides: Die = 6
    drawn: Annotated[int, Meta(ge=0)] = 0
    typed: bool = False


class Event(Struct):
    """One line of the log. `kind`, `actor`, `target`, `points` and `amount` say how to draw it."""

    kind: str
    text: str
    seat: str = ""
    actor: str = ""
    target: str = ""
    points: list[Point] = []
    amount: float = 0.0
    rolls: list[Roll] = []
    audience: list[str] | None = None
    reveals: bool = False


class Choice(Struct, frozen=True):
    id: str
    label: str
    at: Point | None = None


class Throw(Struct, frozen=True):
    count: int
    sides: int


class Question(Struct):
    """A choice that a rule needs in mid-command.

    `default` is taken when nobody answers, so an optional reaction declines. A standing order takes `advice` when
    `stake` reaches its threshold, and otherwise the default. One with a `throw` also takes those dice's faces.
    """

    seat: str
    kind: str
    subject: str
    text: str
    choices: list[Choice]
    default: str
    advice: str
    stake: float = 0.0
    throw: Throw | None = None


class Award(Struct, frozen=True):
    """Something that a seat takes away from a game, for a campaign to book.

    `subject` is the piece that it concerns, and `by` the pieces that earned it.
    """

    kind: str
    seat: str
    subject: str
    points: int
    by: tuple[str, ...] = ()


class Result(Struct):
    """How a game ended. `winner` is empty for a draw, and `verdict` names the result if the scenario does."""

    winner: str
    scores: dict[str, int]
    reason: str
    verdict: str = ""
    awards: list[Award] = []
