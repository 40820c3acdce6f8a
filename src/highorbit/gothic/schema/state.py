"""A battle as it is written down, in a saved game or a position. `docs/formats.md` describes each field."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from highorbit.core.schema.messages import Die, Id, Name, Number, Point, Result
from highorbit.core.schema.record import Count, DiceRecord, Seed
from highorbit.gothic.schema.any_command import AnyCommand
from highorbit.gothic.schema.deployment import Staging, Zone
from highorbit.gothic.schema.ordnance import MarkerRecord
from highorbit.gothic.schema.setup import ClassData, OptionData, OptionNames, OwnClasses
from highorbit.gothic.schema.shooting import Shot
from highorbit.gothic.schema.terms import (
    MAX_SHIPS,
    Critical,
    Distance,
    Edge,
    Note,
    Order,
    Phase,
    Quadrant,
    Side,
    Small,
    Status,
)
from highorbit.gothic.schema.terrain import Terrain

Length = Annotated[float, Meta(ge=30, le=600)]


class QuadrantRecord(Struct, forbid_unknown_fields=True, omit_defaults=True):
    criticals: Annotated[tuple[Critical, ...], Meta(max_length=200)] = ()
    order: Order | Literal[""] = ""
    replaced_order: Order | Literal[""] = ""
    braced_turns: Annotated[int, Meta(ge=0, le=3)] = 0
    failed_brace: str = ""
    craft_loaded: bool = True
    notes: dict[str, Note] = {}


class ShipRecord(Struct, forbid_unknown_fields=True):
    id: Id
    ship_class: Name = field(name="class")
    side: Side
    at: Point
    heading: Number = 0.0
    name: Name = ""
    options: OptionNames = ()
    status: Status = "active"
    leadership: Annotated[int, Meta(ge=0, le=10)] = 7
    damage: Small | dict[Quadrant, Small] = 0
    criticals: Annotated[tuple[Critical, ...], Meta(max_length=200)] = ()
    loaded: bool = True
    moved: Distance | UnsetType = UNSET
    order: Order | Literal[""] = ""
    replaced_order: Order | Literal[""] = ""
    braced_turns: Annotated[int, Meta(ge=0, le=3)] = 0
    failed_brace: str = ""
    shaken_by: str = ""
    extra_speed: Small = 0
    has_moved: bool = False
    has_fired: bool = False
    priority_test: Literal["", "passed", "failed"] = ""
    spent: tuple[Small, ...] = ()
    rolled: tuple[Small, ...] = ()
    shots: tuple[Shot, ...] = ()
    squadron: Name = ""
    role: Name = ""
    commander: Name = ""
    flagship: bool = False
    rerolls: Small | UnsetType = UNSET
    craft_loaded: bool = True
    left_by: Edge | Literal[""] = ""
    shield_change: Annotated[int, Meta(ge=-100, le=100)] = 0
    turret_change: Annotated[int, Meta(ge=-100, le=100)] = 0
    weapon_losses: tuple[Small, ...] = ()
    quadrants: dict[Quadrant, QuadrantRecord] | UnsetType = UNSET
    notes: dict[str, Note] = {}


class Moment(Struct, forbid_unknown_fields=True, kw_only=True):
    """Where the turn sequence stands."""

    phase: Phase
    turn: Annotated[int, Meta(ge=1, le=10_000)] = 1
    side: Side = "a"
    first_side: Side = "a"
    acting_side: Side | Literal[""] = ""
    acting_ship: str = ""
    orders_failed: bool = False
    launching: bool = False
    zones: dict[Side, Zone] = {}
    staging: Staging = Staging()
    terrain: Terrain = Terrain()
    notes: dict[str, Note] = {}


class BattleRecord(Moment, kw_only=True):
    ships: Annotated[dict[str, ShipRecord], Meta(max_length=2 * MAX_SHIPS)]
    ordnance: dict[str, MarkerRecord]
    blast_markers: dict[str, Point]
    markers_made: Count
    dice: DiceRecord
    result: Result | UnsetType = UNSET


class SettingRecord(Struct, forbid_unknown_fields=True):
    scenario: str
    rules: list[str]
    table: tuple[Length, Length]
    fleets: dict[Side, Name]
    classes: list[ClassData]
    options: dict[str, str] = {}
    ship_options: list[OptionData] = []


class Position(Moment, kw_only=True):
    ships: Annotated[list[ShipRecord], Meta(min_length=1, max_length=2 * MAX_SHIPS)]
    scenario: str = ""
    rules: list[str] = []
    options: dict[str, str] = {}
    table: tuple[Length, Length] = (180.0, 120.0)
    fleets: dict[Side, Name] = {}
    ordnance: Annotated[list[MarkerRecord], Meta(max_length=2000)] = []
    blast_markers: Annotated[list[Point], Meta(max_length=2000)] = []
    commands: Annotated[list[AnyCommand], Meta(max_length=10_000)] = []
    dice: dict[str, list[Die]] = {}
    seed: Seed = 0
    classes: OwnClasses = []
