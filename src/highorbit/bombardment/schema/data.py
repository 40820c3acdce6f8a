"""The data files: designs, forces and the rules' figures. Lengths are in inches."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Name

Rating = Annotated[int, Meta(ge=0, le=100)]
Positive = Annotated[int, Meta(ge=1, le=100)]
Focus = Literal["residential", "industrial", "governmental"]
Force = Annotated[list[Name], Meta(max_length=60)]


class Beams(Struct, frozen=True, forbid_unknown_fields=True):
    count: Positive
    strength: Positive
    range: Positive


class Missiles(Struct, frozen=True, forbid_unknown_fields=True):
    count: Positive
    strength: Positive


class Design(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Annotated[str, Meta(pattern=r"^[^\W_][^\x00-\x1f]*$", max_length=40)]
    kind: Literal["ship", "satellite", "battery"]
    size: Positive
    hull: Annotated[int, Meta(ge=1, le=1000)]
    armour: Annotated[int, Meta(ge=0, le=9)]
    aspect: Annotated[int, Meta(ge=0, le=6)]
    drive: Annotated[int, Meta(ge=0, le=24)] = 0
    beams: Beams | None = None
    missiles: Missiles | None = None
    shields: Rating = 0
    point_defence: Rating = 0
    scanners: Annotated[int, Meta(ge=0, le=10)] = 0
    tractor: Annotated[int, Meta(ge=0, le=1000)] = 0
    thrusters: Annotated[int, Meta(ge=0, le=12)] = 0
    tunnelling: Annotated[int, Meta(ge=0, le=24)] = 0
    interspatial: bool = False
    troops: Rating = 0
    heavy_troops: Rating = 0
    transporters: Rating = 0
    pods: Rating = 0


class ForcesFile(Struct, forbid_unknown_fields=True):
    """Designs, and forces that name them. A force that is left out is the usual one."""

    designs: Annotated[list[Design], Meta(max_length=200)] = []
    attackers: Force = []
    defences: Force = []
    reserves: Annotated[list[Force], Meta(max_length=6)] = []


class Scale(Struct, frozen=True):
    """A size of game: the points of each force, the defender's squads and the hull of each city section."""

    name: Name
    attackers: int
    defences: int
    reserve: int
    troops: Annotated[int, Meta(ge=0, le=1000)]
    section_hull: Annotated[int, Meta(ge=1, le=1000)]
    turns: Positive


class Mountain(Struct, frozen=True):
    x: float
    y: float
    radius: float


class Gravity(Struct, frozen=True):
    """`hold` and `climb` are by level, from the surface up."""

    hold: list[float]
    climb: list[float]
    landing: int
    blast_off: int
    ram_strength: int


class Gunnery(Struct, frozen=True):
    hit: int
    range_step: float
    across_levels: list[float]
    horizon: float
    scan_range: float
    tractor_range: float
    point_defence: int
    missile_range: float
    missile_speed: float
    missile_level_cost: float
    missile_turns: int


class Infantry(Struct, frozen=True):
    march: float
    drop_range: float
    kill: int


class CityFigures(Struct, frozen=True):
    sections: dict[Focus, int]
    points: dict[Focus, int]
    side: float
    size: int
    armour: int
    aspect: int


class Arrivals(Struct, frozen=True):
    stand_off: float
    interspatial_share: float
    satellite_speed: float
    satellite_return: int
    reinforcement: int
    groups: int


class Prices(Struct, frozen=True):
    rounding: int
    beam: float
    missile: float
    shield: float
    point_defence: float
    scanner: float
    tractor: float
    interspatial: float
    squad: float
    lift: float


class Figures(Struct, frozen=True):
    table: tuple[float, float]
    mountains: list[Mountain]
    scales: dict[str, Scale]
    gravity: Gravity
    gunnery: Gunnery
    infantry: Infantry
    city: CityFigures
    arrivals: Arrivals
    prices: Prices
    bounty: dict[str, float]
