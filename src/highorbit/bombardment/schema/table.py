"""What the browser draws of a bombardment. It is made from a seat's view, so it holds no secret."""

from typing import Literal

from msgspec import Struct

from highorbit.bombardment.schema.commands import SiegeCommand
from highorbit.bombardment.schema.data import Mountain
from highorbit.bombardment.schema.state import PieceKind, Seat, Status
from highorbit.core.schema.messages import Ban, Point

Look = Literal["capital", "warship", "bomber", "escort", "transport", "lander", "guns", "missiles", ""]


class DesignSheet(Struct):
    name: str
    kind: str
    look: Look
    points: int
    interspatial: bool
    figures: list[tuple[str, str]]
    systems: list[str]


class PieceCard(Struct):
    """`level` runs from 0, the surface, to 3, low orbit. A `hidden` piece is a secret from the attacker.

    `troops` is -1 where they cannot be counted.
    """

    id: str
    name: str
    side: Seat
    kind: PieceKind
    design: str
    status: Status
    at: Point
    heading: float
    level: int
    hull: int
    full_hull: int
    shields: int
    focus: str
    hidden: bool
    troops: int
    boarders: int
    held_by: str
    notes: list[str]


class SiegeLine(Struct):
    """`ship` is the name of what scored."""

    ship: str
    reason: str
    points: int


class SiegeSide(Struct):
    name: str
    faction: str
    score: int
    lines: list[SiegeLine]


class SiegeNotice(Struct):
    title: str
    text: str
    side: str = ""


class SiegeBoard(Struct):
    """The `phase` is `deployment` for all of the set-up."""

    scenario: str
    table: tuple[float, float]
    mountains: list[Mountain]
    section_side: float
    turn: int
    turns: int
    phase: str
    side: Seat
    pieces: dict[str, PieceCard]
    sides: dict[str, SiegeSide]
    notices: list[SiegeNotice]


class SiegeChoice(Struct):
    """One way to do a task. `target` is the piece to tap for it, if there is one."""

    label: str
    detail: str
    command: SiegeCommand
    target: str = ""


class SiegeTask(Struct):
    """Something that a piece can do, or with no `piece` a step of the set-up. `command` is where to start from.

    `most` is the number of squads that can be sent, and `towing` names a ship that can be carried.
    """

    piece: str
    label: str
    command: SiegeCommand
    choices: list[SiegeChoice]
    advised: bool
    most: int = 0
    towing: str = ""


class SiegeControls(Struct):
    """`warning` says what ending the phase now would cost."""

    prompt: str
    tasks: list[SiegeTask]
    can_end: bool = False
    warning: str = ""


class RangeRing(Struct):
    radius: float
    label: str
    danger: bool = False


class SiegePreview(Struct):
    """The nearest command to an aim, and what it would do. A move ends `at` a place on a `level`."""

    command: SiegeCommand
    label: str
    summary: str = ""
    ban: Ban | None = None
    warnings: list[str] = []
    at: Point | None = None
    level: int = 0
    rings: list[RangeRing] = []
    blamed: list[str] = []
