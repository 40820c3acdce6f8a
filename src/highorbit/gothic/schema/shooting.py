"""Direct fire."""

from typing import Literal

from msgspec import Struct, field

from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.schema.terms import Arc, Strength


class Fire(Command, tag="fire"):
    """Fires everything of that kind that bears. To split fire, name one kind and give the `strength` to use.

    The ship's squadron joins in, unless it fires `alone`. A `target` in a squadron sets the category of target.
    `first` is the gunnery weapon whose hits land first.
    """

    ship: str
    target: str
    weapon: Literal[
        "batteries", "heavy-gunz", "bombardment-cannon", "lances", "warp-cannon", "pyro-acid", "bio-plasma", "all"
    ] = "all"
    strength: Strength | None = None
    alone: bool = False
    first: Literal["batteries", "bombardment-cannon"] = "batteries"


class FireOption(Option, tag="fire", gc=False):
    """What the ship and its squadron can bring to bear, with any `others` by kind of weapon.

    With `test`, it must first pass a leadership test.
    """

    ship: str
    target: str
    batteries: int
    lances: int
    test: bool
    others: dict[str, int] = field(default_factory=dict)


class Shot(Struct, frozen=True, forbid_unknown_fields=True):
    """A volley that a ship has fired in this phase."""

    target: str
    weapon: str
    arc: Arc
    at_ordnance: bool = False


ShootingCommand = Fire
