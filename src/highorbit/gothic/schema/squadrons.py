"""Moving a squadron."""

from typing import Annotated

from msgspec import Meta

from highorbit.core.schema.messages import Command
from highorbit.gothic.schema.movement import Move


class MoveSquadron(Command, tag="move-squadron"):
    """Moves ships of one squadron, one after another in this order."""

    moves: Annotated[list[Move], Meta(min_length=1, max_length=20)]


SquadronCommand = MoveSquadron
