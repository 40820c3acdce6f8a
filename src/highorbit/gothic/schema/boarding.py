"""Ramming, boarding, teleport attacks and disengaging."""

from highorbit.core.schema.messages import Command


class DeclareBoarding(Command, tag="board"):
    ship: str
    target: str


class Disengage(Command, tag="disengage"):
    ship: str


BoardingCommand = DeclareBoarding | Disengage
