"""What the campaign screen draws. It names no ruleset: commands travel as plain data, ready to be sent back."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Event, Id, Name, Question, Result
from highorbit.core.schema.record import Seed
from highorbit.server.schema import PERSON, Named, SeatRequest

# Axial coordinates (q, r).
Hex = tuple[int, int]
# The same, on a chart without hexes, where they need not be whole.
Spot = tuple[float, float]
Fact = tuple[str, str]
Document = Annotated[dict[str, Any], Meta(extra_json_schema={"additionalProperties": True})]


class Blank(Struct):
    """Something to fill in, which replaces `key` in a command or in the terms. `several` is a list of `choices`.

    A `file` is one of the `choices`, or else the text of a file of at `most` so many bytes.
    """

    key: str
    label: str
    kind: Literal["number", "text", "switch", "choice", "several", "file"]
    least: int = 0
    most: int = 0
    choices: list[Named] = []
    hint: str = ""


class Directive(Struct):
    """A button. It gives its `command` `at-once`, or opens a `form` of its blanks, or a form with a `forecast`.

    With a `ban` it is only shown. One with a `warning` asks first. `ship_class` is a class to picture beside it,
    and `place` one to point out on the map.
    """

    label: str
    command: Document
    group: str = ""
    price: str = ""
    detail: str = ""
    how: Literal["at-once", "form", "forecast"] = "at-once"
    blanks: list[Blank] = []
    ban: str = ""
    warning: str = ""
    ship_class: str = ""
    place: str = ""


class Likeness(Struct):
    """Enough of a class to draw it."""

    faction: str
    type: str
    stationary: bool


class VesselCard(Struct):
    id: str
    name: str
    ship_class: str
    hits: int
    left: int
    notes: list[str]
    record: list[str]
    directives: list[Directive] = []
    rules: list[str] = []


class PlaceCard(Struct):
    """A planet or a system. `marks` are drawn round it. One that is `stale` is out of sight, and shown as last seen.

    A system has a `kind`, and no `army`.
    """

    id: str
    name: str
    at: Spot
    owner: str
    major: bool
    summary: str
    army: int | None
    marks: list[Named]
    stale: bool
    facts: list[Fact]
    ships: list[VesselCard]
    directives: list[Directive]
    kind: str = ""


class FlotillaCard(Struct):
    """`move` lacks its `to`, which is any hex. `steps` are those within this turn's reach."""

    id: str
    name: str
    at: Hex
    owner: str
    strength: int
    summary: str
    route: list[Hex]
    facts: list[Fact]
    ships: list[VesselCard]
    directives: list[Directive]
    move: Directive | None
    steps: list[Hex]


class PowerCard(Struct):
    """A seat, as the viewer knows it."""

    name: str
    faction: str
    standing: str
    directives: list[Directive]


class StarChart(Struct):
    """`lanes` join places, and so do `gates`, each with its owner. Hexes outside `sight` are in the fog."""

    hexes: list[Hex]
    sight: list[Hex]
    lanes: list[tuple[Spot, Spot]]
    gates: list[tuple[Hex, Hex, str]]
    bodies: list[tuple[Hex, str]]
    places: list[PlaceCard]
    fleets: list[FlotillaCard]


class Account(Struct):
    """One turn's ledger. Each line is a kind, a text and an amount."""

    turn: int
    unit: str
    opening: float
    lines: list[tuple[str, str, float]]
    closing: float


class Trend(Struct):
    """By seat, the value in each turn."""

    title: str
    series: dict[str, list[tuple[int, float]]]


class RegisterCard(Struct):
    """A commander and his fleet, which has no place on the map. `units` are its ships under their headings."""

    id: str
    owner: str
    name: str
    summary: str
    score: int
    facts: list[Fact]
    notes: list[str]
    units: list[tuple[str, list[VesselCard]]]


class Levy(Struct):
    """Ships to be picked for the `command`, in place of its suggested `ships`, with their `points`."""

    command: Document
    budget: int
    points: dict[str, int]
    units: list[tuple[str, list[VesselCard]]]


class Decision(Struct):
    """The one thing that a seat must settle before anything else."""

    title: str
    text: str
    directives: list[Directive]
    levy: Levy | None = None


class Situation(Struct):
    """What a ruleset shows a seat. `focus` is the place or fleet that most needs it, and `finish` ends its part.

    A campaign that is played a `decision` at a time has `registers`, best first, and the `mission` in hand.
    """

    turn: int
    turns: int
    phases: list[str]
    phase: str
    prompt: str
    focus: str
    figures: list[Fact]
    powers: dict[str, PowerCard]
    chart: StarChart
    orders: list[Directive]
    directives: list[Directive]
    finish: Directive | None
    accounts: list[Account]
    trends: list[Trend]
    sites: dict[str, Spot]
    likenesses: dict[str, Likeness]
    papers: list[Literal["Ledger", "Charts", "Diplomacy"]]
    registers: list[RegisterCard] = []
    mission: list[Fact] = []
    decision: Decision | None = None


class FateRow(Struct):
    """A ship's row in the form for a battle with miniatures: how it began, and what it may end with."""

    id: str
    name: str
    side: str
    hits: int
    damage: int
    quadrants: list[int]
    criticals: list[str]
    states: list[str]
    possible_criticals: list[str]


class ForceCard(Struct):
    seat: str
    name: str
    strength: int
    ships: list[VesselCard]


class EngagementCard(Struct):
    """A battle that is still to be settled. `claim` is a result that waits to be confirmed.

    With `scored`, its form asks for victory points too.
    """

    id: str
    title: str
    scenario: str
    forces: list[ForceCard]
    status: str
    on_table: bool
    form: list[FateRow]
    claim: list[str]
    directives: list[Directive]
    scored: bool


class Dispatch(Struct):
    """The report of a turn. `replays` are the battles in it that can be watched."""

    turn: int
    events: list[Event]
    replays: list[str]


class CampaignTable(Struct):
    """A campaign as one seat sees it. With `running`, bots have more to play, and the client should call `advance`."""

    id: str
    name: str
    players: dict[str, str]
    seat: str
    version: int
    waiting: list[str]
    running: bool
    situation: Situation
    engagements: list[EngagementCard]
    reports: list[Dispatch]
    question: Question | None
    may_delegate: bool
    result: Result | None


class Chance(Struct):
    title: str
    chance: float
    exact: bool
    detail: str


class Prospect(Struct):
    """What a command is likely to come to. `survivors[n]` is the chance of winning on the ground with n units left.

    A move with no `chances` is no attack.
    """

    title: str
    route: list[Hex]
    chances: list[Chance]
    survivors: list[float]
    notes: list[str]


class CampaignCard(Struct):
    """A ruleset, for the new-campaign page. `terms` are the usual values of its `blanks`.

    With `own_fleets` an entrant's terms may have a `fleet`, and those of the `loyal` factions may make it a `rebel`.
    """

    id: str
    name: str
    summary: str
    seats: tuple[int, int]
    players: list[Named]
    factions: list[Named]
    blanks: list[Blank]
    terms: Document
    own_fleets: bool = False
    loyal: list[str] = []


class Entrant(Struct, forbid_unknown_fields=True):
    faction: Name
    player: Name = PERSON
    name: Name = ""
    terms: Document = {}


class NewCampaign(Struct, forbid_unknown_fields=True):
    """The entrants take the seats from a on. `terms` are the ruleset's own. Without a `seed` the dice are secret."""

    entrants: Annotated[list[Entrant], Meta(min_length=2, max_length=8)]
    ruleset: Name = "conquest"
    name: Name = ""
    terms: Document = {}
    seed: Seed | None = None


class CampaignCommand(SeatRequest, kw_only=True):
    command: Document


class EngagementRequest(SeatRequest, kw_only=True):
    engagement: Id
