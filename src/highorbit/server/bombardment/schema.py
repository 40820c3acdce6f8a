"""The bodies of a bombardment's requests and replies."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from highorbit.bombardment.schema.commands import Arrange, FlyShip, SendSquads, SiegeCommand, UseSystem
from highorbit.bombardment.schema.state import Seat
from highorbit.bombardment.schema.table import DesignSheet, SiegeBoard, SiegeControls
from highorbit.core.schema.messages import Ban, Command, Name, Question, Result
from highorbit.core.schema.record import Seed
from highorbit.server.schema import Frame, Named, SeatRequest


class SiegeForcesRequest(Struct, forbid_unknown_fields=True):
    """`size` is `full` or `short`. `forces` is the text of a forces file."""

    size: Name = "full"
    forces: Annotated[str, Meta(max_length=1_000_000)] = ""


class NewSiege(SiegeForcesRequest):
    name: Name = ""
    players: dict[Seat, str] = {}
    seed: Seed | None = None
    real_dice: bool = False


class SiegeForce(Struct):
    """`pieces` counts each design, by its id."""

    side: Seat
    name: str
    points: int
    budget: int
    pieces: dict[str, int]


class SiegeForces(Struct):
    """All that the new-game screen shows of the scenario."""

    scenario: Named
    about: str
    sizes: list[Named]
    players: list[str]
    forces: list[SiegeForce]
    designs: dict[str, DesignSheet]


class SiegeTable(Struct):
    """A bombardment as one seat sees it. The fields that it shares with `Table` mean the same."""

    id: str
    name: str
    players: dict[str, str]
    seat: str
    version: int
    running: bool
    since: int
    before: SiegeBoard
    frames: list[Frame]
    board: SiegeBoard
    designs: dict[str, DesignSheet]
    controls: SiegeControls
    question: Question | None
    undo_ban: Ban | None
    result: Result | None


class SiegeCommandRequest(SeatRequest, kw_only=True):
    command: SiegeCommand


class SiegeDelegateRequest(SeatRequest, kw_only=True):
    """`captain` plays one `piece` for this phase, or the rest of the phase, or the rest of the side's turn."""

    task: Literal["piece", "phase", "turn"]
    piece: Name = ""


class SuggestLayout(Command, tag="suggest"):
    """Asks for another arrangement."""

    seed: Seed


class SiegePreviewRequest(Struct, forbid_unknown_fields=True):
    seat: Seat
    aim: Arrange | FlyShip | UseSystem | SendSquads | SuggestLayout
