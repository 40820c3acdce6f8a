"""The fire ship's command."""

from typing import Annotated

from msgspec import Meta, field

from highorbit.core.schema.messages import Command
from highorbit.gothic.schema.movement import Step


class Detonate(Command, tag="detonate"):
    """A fire ship that has yet to move may first follow a `path`: the start of any legal move, however short."""

    ship: str
    path: Annotated[list[Step], Meta(max_length=20)] = field(default_factory=list)
