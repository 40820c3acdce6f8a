"""Ordnance: its commands, options and markers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Command, Id, Number, Option, Point
from highorbit.gothic.schema.terms import Distance, Side, Strength


class Spread(Struct, forbid_unknown_fields=True):
    """The second half of a split salvo."""

    bearing: Number
    strength: Strength


class Launch(Command, tag="launch"):
    """Launches torpedoes on a `bearing` in degrees from the ship's heading, positive to starboard."""

    ship: str
    bearing: Number = 0.0
    split: Spread | None = None


class MoveOrdnance(Command, tag="move-ordnance"):
    marker: str


class LaunchOption(Option, tag="launch"):
    """Any bearing within `spread` degrees of `centre` that is not aimed at a friendly hulk, as `clear` is not."""

    ship: str
    strength: int
    speed: float
    centre: float
    spread: float
    clear: float
    may_split: bool


class MarkerRecord(Struct, forbid_unknown_fields=True):
    id: Id
    side: Side
    at: Point
    strength: Annotated[int, Meta(ge=1, le=100)]
    kind: Literal["torpedoes"] = "torpedoes"
    heading: Number = 0.0
    speed: Distance = 30.0
    launcher: str = ""
    has_moved: bool = False
    attacked: tuple[str, ...] = ()
    attacked_last_turn: tuple[str, ...] = ()


OrdnanceCommand = Launch | MoveOrdnance
