"""Celestial phenomena and low orbit."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Command, Number, Option, Point
from highorbit.gothic.schema.terms import Edge, Side, Small

FeatureKind = Literal["gas-cloud", "asteroid-field", "warp-rift", "planet", "moon", "minefield"]
PlanetSize = Literal["small", "medium", "large"]
Battlezone = Literal[
    "flare-region", "mercurial-zone", "inner-biosphere", "primary-biosphere", "outer-reaches", "deep-space"
]
Extent = Annotated[float, Meta(ge=0, le=600)]
# Features are numbered from 1, in the order in which they are listed.
FeatureNumber = Annotated[int, Meta(ge=1, le=1000)]


class Feature(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A band `length` long on its `heading` and `width` across, or a disc, or with an `inner` radius a ring.

    A planet has a `size`. Without a `radius`, a planet or moon has the usual one. A minefield has a `side`.
    """

    kind: FeatureKind
    at: Point
    length: Extent = 0.0
    width: Extent = 0.0
    heading: Number = 90.0
    radius: Extent = 0.0
    inner: Extent = 0.0
    size: PlanetSize | Literal[""] = ""
    side: Side | Literal[""] = ""

    def __post_init__(self) -> None:
        if (self.kind == "minefield") != bool(self.side):
            raise ValueError("a minefield, and only a minefield, has a `side`: a or b")
        if self.side and (self.radius or min(self.length, self.width) < 1):
            raise ValueError("a minefield has a `length` and a `width` of at least 1 cm, and no `radius`")
        if (self.kind == "planet") != bool(self.size):
            raise ValueError("a planet, and only a planet, has a `size`: small, medium or large")
        if self.kind in ("planet", "moon"):
            if self.length or self.width or self.inner:
                raise ValueError(f"a {self.kind} is round, so it has no `length`, `width` or `inner`")
        elif (self.length or self.width) if self.radius else not (self.length and self.width):
            raise ValueError("give either a `length` and a `width`, or a `radius`")
        elif self.inner and self.inner >= self.radius:
            raise ValueError("a ring's `inner` radius is less than its `radius`")


class Jump(Struct, frozen=True, forbid_unknown_fields=True):
    """A ship that has navigated a warp rift, and may now be put down within `distance` of it."""

    ship: str
    rift: FeatureNumber
    distance: Extent


class Terrain(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The battlefield's features and effects.

    `solar_flares` and `radiation_bursts` are the dice rolled for them in each turn; `flaring` and `interference` are
    what they have brought in this one. `low_orbit` says that the scenario needs that table.
    """

    battlezone: Battlezone | Literal[""] = ""
    sunward: Edge | Literal[""] = ""
    features: Annotated[tuple[Feature, ...], Meta(max_length=1000)] = ()
    solar_flares: Small = 0
    radiation_bursts: Small = 0
    flaring: bool = False
    interference: Annotated[int, Meta(ge=0, le=6)] = 0
    low_orbit: bool = False
    jumps: tuple[Jump, ...] = ()


class EnterLowOrbit(Command, tag="enter-low-orbit"):
    """`along` is the distance from the low orbit table's west edge. What is not given is chosen for the ship."""

    ship: str
    along: Number | None = None
    heading: Number | None = None


class LeaveRift(Command, tag="leave-rift"):
    ship: str
    at: Point
    heading: Number


class LeaveRiftOption(Option, tag="leave-rift"):
    """Anywhere on the table within `distance` of the feature numbered `rift`, on any heading."""

    ship: str
    rift: int
    distance: float


class FireAtAsteroids(Command, tag="fire-at-asteroids"):
    """Fires everything that bears on the nearest point of the field."""

    ship: str
    field: FeatureNumber


class PlaceFeature(Command, tag="place-feature"):
    """Puts down the cloud or asteroid field that the side has in hand, with its middle there."""

    at: Point


class FeatureOption(Option, tag="place-feature"):
    side: str


TerrainCommand = EnterLowOrbit | LeaveRift | FireAtAsteroids | PlaceFeature


class Phenomenon(Struct, forbid_unknown_fields=True):
    """A row of a generator: one of them, or with `d3` a D3 and `plus`. A second D6 picks from six kinds or sizes."""

    kind: list[FeatureKind | Literal["solar-flare", "radiation-burst"]]
    d3: bool = False
    plus: int = 0
    size: list[PlanetSize] = []


class Generator(Struct, forbid_unknown_fields=True):
    """With `glare`, the rules for fighting sunward apply."""

    id: Battlezone
    name: str
    glare: bool
    rows: Annotated[list[Phenomenon], Meta(min_length=6, max_length=6)]


class Body(Struct, forbid_unknown_fields=True):
    """`well` is measured from the edge, and `pull` is how far a ship in low orbit falls."""

    diameter: float
    well: float
    pull: float


class BattlefieldData(Struct, forbid_unknown_fields=True):
    bodies: dict[str, Body]
    battlezones: list[Generator]
