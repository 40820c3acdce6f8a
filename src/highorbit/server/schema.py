"""The bodies of the API's requests and replies."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Ban, Event, Name, Number, Question, Result
from highorbit.core.schema.record import Count, Seed
from highorbit.gothic.schema.any_command import AnyCommand
from highorbit.gothic.schema.setup import ClassData, Fleet
from highorbit.gothic.schema.table import AnyAim, Board, Controls, StandingOrderKind
from highorbit.gothic.schema.terms import Side

PERSON = "person"


class Health(Struct):
    status: Literal["ok"]
    version: str
    compiled: bool


class Problem(Struct):
    """The body of every error. `rule` is set when the rules refused a command."""

    message: str
    rule: str = ""


class Named(Struct):
    id: str
    name: str
    summary: str


class ScenarioCard(Struct):
    """`classes` names the ships that may be chosen, and `fleets` holds the default forces."""

    id: str
    name: str
    summary: str
    forces: str
    most_ships: int
    classes: list[str]
    fleets: dict[str, Fleet]


class Catalogue(Struct):
    """All that the new-game screen offers. `players` starts with `person`; the rest are bots."""

    scenarios: list[ScenarioCard]
    classes: list[ClassData]
    players: list[Named]
    rules: list[Named]
    standing_orders: list[StandingOrderKind]


class NewGame(Struct, forbid_unknown_fields=True):
    """An empty body is a quick battle. Without a `seed` the dice cannot be predicted."""

    scenario: str = "cruiser-clash"
    name: Name = ""
    fleets: dict[Side, Fleet] = {}
    players: dict[Side, str] = {}
    rules: Annotated[list[str], Meta(max_length=100)] = []
    seed: Seed | None = None


class Seating(Struct):
    """What an exported game holds beside the engine's save. A side that is not named is a person's."""

    name: Name = ""
    players: dict[Side, str] = {}


class GameSummary(Struct):
    id: str
    name: str
    scenario: str
    players: dict[str, str]
    fleets: dict[str, str]
    turn: int
    result: Result | None
    updated: datetime


class Frame(Struct):
    """An event, and the JSON merge patch that turns the board before it into the board after it."""

    event: Event
    patch: dict[str, Any]


class Table(Struct):
    """A game as one seat sees it; `seat` is empty for a spectator.

    `frames` holds the events from number `since` on, starting from `before` and ending at `board`. After an undo or an
    answer `since` can be lower than was asked, and the events that the client holds beyond it are void. With `running`,
    bots have more to play, and the client should call `advance`.
    """

    id: str
    name: str
    players: dict[str, str]
    seat: str
    version: int
    waiting: list[str]
    running: bool
    since: int
    before: Board
    frames: list[Frame]
    board: Board
    controls: Controls
    question: Question | None
    standing_orders: dict[str, float]
    undo_ban: Ban | None
    result: Result | None


class SeatRequest(Struct, forbid_unknown_fields=True, kw_only=True):
    """`version` is that of the table which the seat was looking at, and `since` the number of events that it holds."""

    seat: Side
    version: Count | None = None
    since: Count = 0


class CommandRequest(SeatRequest, kw_only=True):
    command: AnyCommand


class StandingOrderRequest(SeatRequest, kw_only=True):
    """A null `threshold` goes back to being asked."""

    kind: str
    threshold: Number | None


class DelegateRequest(SeatRequest, kw_only=True):
    """Moves the remaining ships straight ahead, or lets `captain` play one `ship` or the rest of the `phase`."""

    task: Literal["hold-course", "ship", "phase"]
    ship: str = ""


class AdvanceRequest(Struct, forbid_unknown_fields=True):
    since: Count = 0


class PreviewRequest(Struct, forbid_unknown_fields=True):
    seat: Side
    aim: AnyAim
