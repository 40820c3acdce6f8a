"""The pieces of a bombardment, as they are played with and saved."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from highorbit.bombardment.schema.data import Design, Focus, Mountain, Scale
from highorbit.core.schema.messages import Id, Name, Number
from highorbit.core.schema.record import Count, DiceRecord

Seat = Literal["a", "b"]
Phase = Literal["city", "defences", "approach", "movement", "fire", "assault", "over"]
Edge = Literal["north", "east", "south", "west"]
# A `counter` is a battery or a blank, as the attacker sees it.
PieceKind = Literal["ship", "satellite", "battery", "blank", "counter", "section", "troops", "missiles"]
Status = Literal["waiting", "active", "away", "destroyed", "captured", "fled", "removed"]
Few = Annotated[int, Meta(ge=0, le=10_000)]


class Squads(Struct, frozen=True, array_like=True):
    assault: Few = 0
    heavy: Few = 0


class Piece(Struct, omit_defaults=True, gc=False):
    """Anything on the table. No field is changed in place, so a shallow copy is a whole one."""

    id: Id
    name: Name
    side: Seat
    kind: PieceKind
    design: Name = ""
    status: Status = "waiting"
    x: Number = 0.0
    y: Number = 0.0
    heading: Number = 0.0
    level: Annotated[int, Meta(ge=0, le=3)] = 0
    # For a salvo, the missiles in it.
    hull: Few = 0
    shields: Few = 0
    focus: Focus | Literal[""] = ""
    hidden: bool = False
    # Whether the attacker is kept from counting the garrison.
    uncounted: bool = False
    troops: Squads = Squads()
    boarders: Squads = Squads()
    # The squads that have come in during this phase, and so go no further.
    arrived: Squads = Squads()
    # Only in a view: there is an uncounted garrison here, which the boarders have met.
    guarded: bool = False
    used: tuple[str, ...] = ()
    # Everything is shut down for a blast-off.
    dark: bool = False
    # The last turns in which it changed level, and used thrusters or tunnelled.
    shifted: Count = 0
    boosted: Count = 0
    held_by: str = ""
    # A salvo's target.
    target: str = ""
    # The turn on which a ship comes out of interspace, or a salvo burns out.
    due: Count = 0
    edge: Edge | Literal[""] = ""
    # The reserve battlegroup, from 1.
    group: Count = 0


class Theatre(Struct, frozen=True):
    """What no command changes."""

    scale: Scale
    width: Annotated[float, Meta(ge=24, le=200)]
    height: Annotated[float, Meta(ge=24, le=200)]
    mountains: list[Mountain]
    designs: dict[str, Design]


class SiegeRecord(Struct):
    turn: Count
    phase: Phase
    side: Seat
    pieces: dict[str, Piece]
    reinforced: Count
    made: Count
    dice: DiceRecord


class SiegeSetup(Struct):
    """`files` are the texts of forces files, each by the name under which its faults are reported."""

    scale: str = "full"
    seed: int = 0
    secret: str = ""
    files: dict[str, bytes] = {}
