"""Boarding, teleport attacks and disengaging."""

from msgspec import Struct

from highorbit.core.schema.messages import Command


class DeclareBoarding(Command, tag="board"):
    """Declared in the Movement Phase, and fought in the End Phase."""

    ship: str
    target: str


class Teleport(Command, tag="teleport"):
    ship: str
    target: str
    party: str = "crew"


class Disengage(Command, tag="disengage"):
    """An escort takes its squadron with it."""

    ship: str


class Party(Struct, frozen=True):
    """Who can teleport once a turn. They roll `dice` attacks, of which with `pick_one` only one counts."""

    id: str
    name: str
    dice: int = 1
    pick_one: bool = False


BoardingCommand = DeclareBoarding | Teleport | Disengage
