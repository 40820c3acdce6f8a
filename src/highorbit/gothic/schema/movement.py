"""Moving a ship."""

from typing import Annotated

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Command, Number, Option
from highorbit.gothic.schema.terms import Distance


class Step(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Either a distance `ahead` or a `turn` in degrees, positive to starboard.

    A `free` turn is a gravity well's, and is the first or the last step of its path.
    """

    ahead: Distance = 0.0
    turn: Number = 0.0
    free: bool = False


class Move(Command, tag="move"):
    ship: str
    path: Annotated[list[Step], Meta(max_length=20)]


class MoveOption(Option, tag="move"):
    """Up to `turns` turns of `turn` degrees, each after `run_up` cm. Blast markers on the way can shorten the move.

    A ship under `sail` turns only before it moves, and `maximum` is for its best heading. One that can `swerve`
    turns only just as its run-up ends.
    """

    ship: str
    minimum: float
    maximum: float
    turns: int
    turn: float
    run_up: float
    sail: bool = False
    swerve: bool = False


MovementCommand = Move
