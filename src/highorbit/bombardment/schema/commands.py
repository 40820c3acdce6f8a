"""What the sides do in a bombardment, and the options that offer it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from highorbit.bombardment.schema.state import Edge, Few
from highorbit.core.schema.messages import Answer, Command, Name, Number, Option, Point

Drive = Literal["main", "thrusters", "tunnelling", "blast-off", "interspatial", "withdraw"]
Altitude = Literal["hold", "up", "down"]
System = Literal["beams", "missiles", "scan", "tractor"]
Means = Literal["foot", "transporters", "pods"]


class Posting(Struct, forbid_unknown_fields=True):
    """Where a piece starts. A ship with a `turn` comes in then by interspatial drive, from its `edge`."""

    piece: Name
    at: Point = (0.0, 0.0)
    heading: Number = 0.0
    troops: Few = 0
    turn: Few = 0
    edge: Edge = "north"


class Arrange(Command, tag="arrange"):
    """Sets up the city, the defences or the attacking fleet, whichever is due."""

    postings: Annotated[list[Posting], Meta(max_length=200)]


class FlyShip(Command, tag="fly"):
    """Flies straight `to` a point or at a ship to `ram` it, or stays put. `carry` takes a tractored ship along."""

    ship: Name
    to: Point | None = None
    altitude: Altitude = "hold"
    drive: Drive = "main"
    ram: Name = ""
    carry: bool = False


class UseSystem(Command, tag="use"):
    piece: Name
    system: System
    target: Name


class SendSquads(Command, tag="send"):
    """Sends squads from a piece into a `target`, or `to` a point on the ground."""

    piece: Name
    squads: Few
    by: Means = "foot"
    target: Name = ""
    to: Point | None = None


class FinishPhase(Command, tag="end-phase"):
    pass


SiegeCommand = Arrange | FlyShip | UseSystem | SendSquads | FinishPhase | Answer


class ArrangeOption(Option, tag="arrange"):
    pieces: list[str]
    troops: int


class FlyOption(Option, tag="fly"):
    ship: str
    reach: float


class SystemOption(Option, tag="use"):
    """The system has at least one target."""

    piece: str
    system: System


class SendOption(Option, tag="send"):
    piece: str
    by: Means
    squads: int


class WaitOption(Option, tag="wait"):
    """Keeps a phase from ending by itself, which would show that no hidden battery or garrison could act."""
