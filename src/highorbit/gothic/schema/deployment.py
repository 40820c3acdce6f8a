"""Setting ships up, and bringing them on later."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from highorbit.core.schema.messages import Command, Id, Name, Number, Option, Point
from highorbit.gothic.schema.terms import MAX_SHIPS, Small


class Deploy(Command, tag="deploy"):
    """Without a `heading` the ship faces the way that its zone does."""

    ship: str
    at: Point
    heading: Number | None = None


class Berth(Struct, forbid_unknown_fields=True):
    ship: str
    at: Point
    heading: Number


class DeployUnit(Command, tag="deploy-unit"):
    """Places a whole squadron or a lone ship. `kind` is needed where there are two ways, such as alert and standby."""

    ships: Annotated[list[Berth], Meta(min_length=1, max_length=MAX_SHIPS)]
    kind: str = ""


class PlaceContact(Command, tag="place-contact"):
    """`holds` is the secret choice for a cluster of ordnance."""

    contact: str
    at: Point
    holds: Literal["torpedoes", "attack-craft"] = "torpedoes"


class SpringCluster(Command, tag="spring-cluster"):
    """Torpedoes take the `heading`. Attack craft need a kind in `craft` for each squadron."""

    contact: str
    heading: Number = 0.0
    craft: Annotated[list[Name], Meta(max_length=20)] = field(default_factory=list)
    singly: bool = False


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


class Area(Struct, frozen=True):
    """A rectangle, or a stretch of an edge, in which ships face within `spread` degrees of `heading`."""

    left: float
    bottom: float
    right: float
    top: float
    heading: float = 0.0
    spread: float = 180.0
    name: str = ""


class Circle(Struct, frozen=True):
    at: Point
    radius: float


class Ground(Struct, frozen=True):
    """Where something may be placed: wholly in one of the `areas`, in any circle of `near` and in none of `away`.

    `rule` says so in words, and `wish` and `heading` are the suggestion. With `anchored`, one ship in `near` is enough.
    `parallel` ships share a heading, `abeam` ones keep the first `near` circle's centre on a beam, `clear` ones keep
    out of celestial phenomena, and `pinned` ones are only turned.
    """

    rule: str
    areas: tuple[Area, ...]
    wish: Point
    heading: float = 0.0
    near: tuple[Circle, ...] = ()
    away: tuple[Circle, ...] = ()
    anchored: bool = False
    parallel: bool = False
    abeam: bool = False
    clear: bool = False
    pinned: bool = False


class UnitOption(Option, tag="deploy-unit"):
    """`ship` is the first of the unit's `ships`. An `optional` one may be left for a later turn."""

    ship: str
    ships: list[str]
    kind: str
    ground: Ground
    optional: bool


class ContactOption(Option, tag="place-contact"):
    contact: str
    ground: Ground
    cluster: bool
    optional: bool


class ClusterOption(Option, tag="spring-cluster"):
    """A salvo to aim, or that many `squadrons` to choose from the `kinds`."""

    contact: str
    squadrons: int
    kinds: list[str]


class Call(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that a side has yet to place or choose. Lower stages come first, and sides alternate within one.

    `subject` is a unit's first ship or a contact marker. What `kind` and `detail` mean is up to the scenario.
    """

    side: Literal["a", "b"]
    kind: Name
    subject: Name = ""
    stage: Small = 0
    detail: Name = ""
    optional: bool = False


class Contact(Struct, frozen=True, forbid_unknown_fields=True):
    """A contact marker. What it `holds` and its `units`, by their first ships, are secret until it is face up."""

    id: Id
    side: Literal["a", "b"]
    state: Literal["held", "face-down", "face-up"] = "held"
    at: Point = (0.0, 0.0)
    edge: Literal["", "north", "east", "south", "west"] = ""
    holds: Literal["", "ships", "torpedoes", "attack-craft"] = ""
    units: Annotated[tuple[Name, ...], Meta(max_length=MAX_SHIPS)] = ()
    strength: Small = 0


class Staging(Struct, frozen=True, forbid_unknown_fields=True):
    """A scenario's pieces that are not ships, and the steps that it still waits for."""

    calls: Annotated[tuple[Call, ...], Meta(max_length=4 * MAX_SHIPS)] = ()
    contacts: Annotated[tuple[Contact, ...], Meta(max_length=MAX_SHIPS)] = ()


class SetUpChoice(Struct, frozen=True):
    """A key of `Setup.options` that a scenario or an optional rule reads. The first of its `values` is the default.

    It counts `only_with` that other choice at that value. A number with a `price` comes out of its `side`'s points.
    """

    id: str
    label: str
    values: tuple[str, ...]
    only_with: tuple[str, str] | None = None
    side: str = ""
    price: int = 0


DeploymentCommand = Deploy | DeployUnit | PlaceContact | SpringCluster
