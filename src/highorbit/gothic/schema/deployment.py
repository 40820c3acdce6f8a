"""Setting ships up, and bringing them on later."""

from msgspec import Struct

from highorbit.core.schema.messages import Command, Number, Option, Point


class Deploy(Command, tag="deploy"):
    """Without a `heading` the ship faces the way that its zone does."""

    ship: str
    at: Point
    heading: Number | None = None


class Zone(Struct, frozen=True):
    """Where a side's stems may be set up, and the way that its ships face."""

    left: Number
    bottom: Number
    right: Number
    top: Number
    heading: Number


class DeployOption(Option, tag="deploy"):
    ship: str
    zone: Zone


class Staging(Struct, frozen=True, forbid_unknown_fields=True):
    """A scenario's pieces that are not ships."""


DeploymentCommand = Deploy
