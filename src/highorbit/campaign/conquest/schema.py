"""The conquest campaign's set-up and state. Sums of money are in IO unless they are called prices, which are in FP."""

# msgspec copies an empty default for each record.
# ruff: noqa: RUF012

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from highorbit.campaign.schema import Engagement, Ids, Record, Vessel
from highorbit.core.schema.messages import Id, Name, Result
from highorbit.core.schema.record import Count, DiceRecord, Seed

Coordinate = Annotated[int, Meta(ge=-100, le=100)]
# Axial coordinates (q, r). The centre of a pointy-topped hex is at x = √3 (q + r/2), y = 1.5 r.
Hex = tuple[Coordinate, Coordinate]
Scope = Literal["system", "segmentum", "galaxy"]
Improvement = Literal["mine", "orbital-mine", "colony", "installation", "station"]
Facility = Literal["mine", "orbital-mine", "colony", "installation", "station", "gate"]
Phenomenon = Literal["asteroid-field", "gas-cloud", "warp-rift"]
Phase = Literal["muster", "orders", "battles", "landings"]
Amount = Annotated[int, Meta(ge=0, le=100_000)]
Positive = Annotated[int, Meta(ge=1, le=100_000)]
Need = Annotated[int, Meta(ge=1, le=7)]
Throw = tuple[Annotated[int, Meta(ge=0, le=2)], Annotated[int, Meta(ge=1, le=10)], Annotated[int, Meta(ge=0, le=7)]]


class PlanetFigures(Record, frozen=True):
    output: Amount
    militia: Annotated[int, Meta(ge=0, le=100)]


class FacilityFigures(Record, frozen=True):
    price: Positive
    output: Annotated[int, Meta(ge=-100_000, le=100_000)]


class ScopeFigures(Record, frozen=True):
    homes: Throw
    neutrals: Throw
    each: bool
    bodies: Throw
    turns: Positive


class Figures(Record, frozen=True):
    """`figures.toml`."""

    io_per_fp: Positive
    starting_points: Annotated[int, Meta(ge=0, le=5000)]
    detection: Annotated[int, Meta(ge=0, le=5)]
    troop_price: Positive
    troop_upkeep: Amount
    infiltrator_price: Positive
    infiltrator_need: Need
    hit_price: Amount
    critical_percent: Amount
    crew_restores: Positive
    field_repair_need: Need
    experience_need: Need
    scrap_percent: Annotated[int, Meta(ge=0, le=100)]
    hulk_percent: Annotated[int, Meta(ge=0, le=100)]
    capture_percent: Amount
    hold: Positive
    gate_losses: tuple[int, ...]
    installation_militia: Annotated[int, Meta(ge=0, le=100)]
    militia_regrowth: Amount
    battle_points: Amount
    station: Name
    battle_rules: tuple[Name, ...]
    gate_factions: tuple[Name, ...]
    home: PlanetFigures
    neutral: PlanetFigures
    transports: dict[Name, Positive]
    improvements: dict[Facility, FacilityFigures]
    names: dict[Name, dict[Facility, Name]]
    scopes: dict[Scope, ScopeFigures]


class Contender(Record, frozen=True):
    """`faction` is a faction or a fleet list."""

    faction: Name
    name: Name = ""


class Terms(Record, frozen=True):
    """What the players agree on. They take the seats a to h in order. A `turn_limit` of 0 is the scope's own.

    `rules` are optional rules for the battles. With `estimated`, those left to the bots are estimated and not played.
    `figures` overrides any part of `figures.toml`.
    """

    players: Annotated[tuple[Contender, ...], Meta(min_length=2, max_length=8)]
    scope: Scope = "system"
    turn_limit: Annotated[int, Meta(ge=0, le=1000)] = 0
    rules: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    defender_wins_ties: bool = False
    installation_kills_once: bool = False
    both_mines: bool = False
    improve_any_planet: bool = False
    self_destruct_rolls_each_hit: bool = False
    estimated: bool = False
    figures: dict[str, Any] = {}
    seed: Seed = 0
    secret: Annotated[str, Meta(max_length=64)] = ""


class World(Record, frozen=True):
    """A planet's place on the chart. One with a `founder` is a home planet, whoever comes to hold it."""

    name: Name
    at: Hex
    founder: str = ""


class Body(Record, frozen=True):
    kind: Phenomenon
    at: Hex


class Chart(Record, frozen=True):
    """Every hex within `radius` of (0, 0). `lines` are the warp lines, between planets' ids."""

    radius: Annotated[int, Meta(ge=1, le=60)]
    worlds: dict[Id, World]
    lines: tuple[tuple[Id, Id], ...]
    bodies: tuple[Body, ...]


class Charter(Record, frozen=True):
    """What no command changes. Its `terms` have every name filled in, and neither the seed nor the secret."""

    terms: Terms
    figures: Figures
    chart: Chart


class Planet(Record, frozen=True):
    """`militia` is its own defence force, and `troops` the army units that cost upkeep.

    `infiltrators` are its owner's, and `spies` the squads of other seats. `incoming` troops and infiltrators are in a
    warp gate. In a view, a planet that is out of sight is as it was in the turn when it was last `seen`.
    """

    owner: str = ""
    militia: Amount = 0
    troops: Amount = 0
    infiltrators: Amount = 0
    improvements: tuple[Improvement, ...] = ()
    spies: dict[Id, Positive] = {}
    incoming: tuple[Amount, Amount] = (0, 0)
    seen: Count | None = None


class Flotilla(Record, frozen=True):
    """A fleet on the map. It takes one step of its `route` each turn. Its transports carry the troops and infiltrators.

    `came_from` is where it began the turn, if it has moved. One `in_gate` arrives when the next turn begins, and one
    that is `beaten` does nothing more in this one.
    """

    id: Id
    owner: Id
    name: Name
    at: Hex
    ships: Ids
    troops: Amount = 0
    infiltrators: Amount = 0
    route: tuple[Hex, ...] = ()
    fast_assault: bool = False
    came_from: Hex | None = None
    in_gate: bool = False
    beaten: bool = False


class Gate(Record, frozen=True):
    """`links` are the planets of its owner's other gates. On another's planet, its upkeep falls on the `payer`."""

    owner: Id
    planet: Id
    links: tuple[Id, ...] = ()
    closed: bool = False
    payer: str = ""


class Stance(Record, frozen=True):
    """What one seat offers another. Two that both offer an `alliance` have one, and only then do the grants hold."""

    alliance: bool = False
    gate_sites: bool = False
    gate_use: bool = False


class Line(Record, frozen=True, array_like=True):
    kind: Literal["grant", "output", "upkeep", "purchase", "repair", "scrap", "capture", "forfeit"]
    text: str
    amount: int


class Ledger(Record, frozen=True):
    """One turn's books. `output`, net of upkeep, and `strength` are as they stood when it began."""

    turn: Count = 0
    opening: int = 0
    lines: tuple[Line, ...] = ()
    output: int = 0
    strength: int = 0


class Player(Record, frozen=True):
    """`made` counts its ships and fleets, for their ids. It is `ready` when it has finished with this phase."""

    treasury: int = 0
    ledger: Ledger = Ledger()
    stances: dict[Id, Stance] = {}
    made: Count = 0
    ready: bool = False


class Beachhead(Record, frozen=True):
    """Troops that a fast assault has put down."""

    seat: Id
    troops: Amount


class CampaignRecord(Struct, forbid_unknown_fields=True):
    """`sites` says where each engagement is, and `acted` which planets have been attacked in this turn."""

    turn: Count
    phase: Phase
    players: dict[Id, Player]
    planets: dict[Id, Planet]
    ships: dict[Id, Vessel]
    fleets: dict[Id, Flotilla]
    gates: dict[Id, Gate]
    orders: dict[Id, list[dict[str, Any]]]
    memory: dict[Id, dict[Id, Planet]]
    engagements: dict[Id, Engagement]
    sites: dict[Id, Hex]
    beachheads: dict[Id, Beachhead]
    acted: list[Id]
    battles: Count
    dice: DiceRecord
    result: Result | None = None
