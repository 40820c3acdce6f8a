"""Celestial phenomena."""

from msgspec import Struct

from highorbit.core.schema.messages import Command


class Terrain(Struct, frozen=True, forbid_unknown_fields=True):
    """The battlefield's features and effects."""


class EnterLowOrbit(Command, tag="enter-low-orbit"):
    ship: str


TerrainCommand = EnterLowOrbit
