"""The saved game. `docs/formats.md` describes it; every released version must keep opening."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Die, Event, Number, Question

FORMAT = "highorbit-game"
VERSION = 1

Document = dict[str, Any]
Count = Annotated[int, Meta(ge=0, le=2**31 - 1)]
Seed = Annotated[int, Meta(ge=0, le=2**53)]


class DiceRecord(Struct):
    seed: Seed
    secret: Annotated[str, Meta(max_length=64)]
    rolled: Count
    script: dict[str, list[Die]]
    typed_by: tuple[str, ...] = ()


class Entry(Struct):
    """An event and what it changed in the state, as a JSON merge patch."""

    event: Event
    changes: Document = {}


class Answered(Struct):
    """An answer, keyed to its question so that a re-run cannot apply it to another."""

    seat: str
    kind: str
    subject: str
    choice: str


class Played(Struct):
    """A command in the log. Its events start at `first_entry`. A `forced` one was the only thing to do."""

    seat: str
    command: Document
    first_entry: Count
    answers: list[Answered] = []
    forced: bool = False
    audience: list[str] | None = None


class Suspension(Struct):
    """A command that waits for an answer, with what it has shown so far."""

    played: Played
    question: Question
    shown: list[Entry]


class Save(Struct):
    format: Literal["highorbit-game"]
    version: int
    ruleset: str
    setup: Document
    opening: Document
    state: Document
    commands: list[Played]
    entries: list[Entry]
    suspension: Suspension | None = None
    standing_orders: dict[str, dict[str, Number]] = {}
    versions: dict[str, Count] = {}
