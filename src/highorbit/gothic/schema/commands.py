"""A battle's commands, and the options that say within which limits they may be given."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Answer, Command, Number, Option, Point
from highorbit.gothic.schema.terms import Distance, Order

Strength = Annotated[int, Meta(ge=1, le=1000)]


class Deploy(Command, tag="deploy"):
    """Without a `heading` the ship faces the way that its zone does."""

    ship: str
    at: Point
    heading: Number | None = None


class GiveOrder(Command, tag="order"):
    ship: str
    order: Order


class Step(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Either a distance `ahead` or a `turn` in degrees, positive to starboard."""

    ahead: Distance = 0.0
    turn: Number = 0.0


class Move(Command, tag="move"):
    ship: str
    path: Annotated[list[Step], Meta(max_length=20)]


class Fire(Command, tag="fire"):
    """Fires everything of that kind that bears. To split fire, name one kind and give the `strength` to use."""

    ship: str
    target: str
    weapon: Literal["batteries", "lances", "all"] = "all"
    strength: Strength | None = None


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


class EndPhase(Command, tag="end-phase"):
    """Does what is left of the phase: hulks drift, salvoes run, damage control is rolled."""


class Special(Command, tag="special"):
    """A command that the module `rule` adds."""

    rule: str
    action: str = ""
    ship: str = ""
    target: str = ""


AnyCommand = Deploy | GiveOrder | Move | Fire | Launch | MoveOrdnance | EndPhase | Special | Answer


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


class MoveOption(Option, tag="move"):
    """Up to `turns` turns of `turn` degrees, each after `run_up` cm. Blast markers on the way can shorten the move."""

    ship: str
    minimum: float
    maximum: float
    turns: int
    turn: float
    run_up: float


class FireOption(Option, tag="fire"):
    """The firepower and lance strength that bear. With `test`, the ship must first pass a leadership test."""

    ship: str
    target: str
    batteries: int
    lances: int
    test: bool


class LaunchOption(Option, tag="launch"):
    """Any bearing within `spread` degrees of `centre` that is not aimed at a friendly hulk, as `clear` is not."""

    ship: str
    strength: int
    speed: float
    centre: float
    spread: float
    clear: float
    may_split: bool
