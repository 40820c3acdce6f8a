"""Direct fire."""

from typing import Literal

from msgspec import Struct

from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.schema.terms import Arc, Strength


class Fire(Command, tag="fire"):
    """Fires everything of that kind that bears. To split fire, name one kind and give the `strength` to use."""

    ship: str
    target: str
    weapon: Literal["batteries", "lances", "all"] = "all"
    strength: Strength | None = None


class FireOption(Option, tag="fire"):
    """The firepower and lance strength that bear. With `test`, the ship must first pass a leadership test."""

    ship: str
    target: str
    batteries: int
    lances: int
    test: bool


class Shot(Struct, frozen=True, forbid_unknown_fields=True):
    """A volley that a ship has fired in this phase."""

    target: str
    weapon: str
    arc: Arc
    at_ordnance: bool = False


ShootingCommand = Fire
