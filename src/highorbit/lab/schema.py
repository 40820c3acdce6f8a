"""Jobs, and the reports on them. All of it goes to JSON and back with msgspec, fleets included.

A job is played in rounds. A round is one game in each of the job's arms: a match has one arm, a comparison two
(without the change, then with it) and a break-even search one for each budget. Game `n` is in round `n // arms` and
arm `n % arms`. Pairs are in the order of the sides, a then b. Shares run from 0 to 1, and intervals are 95%.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from highorbit.core.schema.messages import Name
from highorbit.gothic.schema.setup import Fleet, Setup
from highorbit.gothic.schema.terms import Side

COMMAND_LIMIT = 20_000
MOST_GAMES = 1_000_000_000

Games = Annotated[int, Meta(ge=1, le=MOST_GAMES)]
Budget = Annotated[int, Meta(ge=0, le=20_000)]
Points = Annotated[int, Meta(ge=-20_000, le=20_000)]


class BaseJob(Struct, kw_only=True, forbid_unknown_fields=True, tag_field="kind"):
    """`setup.seed` fixes every game. `games` is the number in each arm. A game past the limit is unfinished."""

    setup: Setup
    games: Games = 100
    bots: tuple[Name, Name] = ("captain", "captain")
    title: Name = ""
    command_limit: Games = COMMAND_LIMIT


class Match(BaseJob, kw_only=True, tag="match"):
    """Fleet against fleet."""


class Change(Struct, kw_only=True, forbid_unknown_fields=True):
    """What a comparison alters: any of these together.

    `rules` are switched on and `options` set. A side holds its `cards` from the start. `fleets` replace the set-up's.
    `points` buy a side stock ships for up to that much, or if negative take away ships worth at least that.
    """

    rules: list[Name] = []
    options: dict[str, str] = {}
    cards: dict[Side, list[Name]] = {}
    fleets: dict[Side, Fleet] = {}
    points: dict[Side, Points] = {}


class Comparison(BaseJob, kw_only=True, tag="comparison"):
    """The set-up without and with a change, on the same seeds."""

    change: Change


class BreakEven(BaseJob, kw_only=True, tag="break-even"):
    """The points at which `side` is even with the other's fleet, from `steps` budgets between `low` and `high`.

    In each game it gets a new stock fleet of `faction`, by default that of its fleet in the set-up. With `keep` the
    stock ships join that fleet instead of replacing it. A limit of 0 is half, or twice, the other fleet's points.
    """

    side: Side = "b"
    low: Budget = 0
    high: Budget = 0
    steps: Annotated[int, Meta(ge=3, le=25)] = 7
    faction: Name = ""
    keep: bool = False


Job = Match | Comparison | BreakEven


class Estimate(Struct):
    value: float
    low: float
    high: float


class GameLine(Struct):
    """`number` is what `replay` takes. `winner` is a side, `draw` or `unfinished`."""

    number: int
    arm: int
    winner: Literal["a", "b", "draw", "unfinished"]
    scores: tuple[int, int]
    turns: int


class ShipReport(Struct):
    """Over the finished games that the ship was in. `hits_lost[n]` counts those in which it ended n hits down.

    `fates` counts `intact`, `damaged`, `crippled`, `disengaged`, `captured` and `destroyed`. The first four survive.
    """

    id: str
    side: str
    name: str
    ship_class: str
    points: int
    hits: int
    games: int
    survival: Estimate
    damage: Estimate
    fates: dict[str, int]
    hits_lost: list[int]


class Bin(Struct):
    """The games that side a ended from `low` to `high` points ahead, both included."""

    low: int
    high: int
    games: int


class TrendPoint(Struct):
    games: int
    estimate: Estimate


class ArmReport(Struct):
    """`win_rates` are of all games. `share` is side a's with half for a draw or an unfinished game, so 0.5 is even.

    `margin` is side a's score less b's. `points` are the fleets' mean costs. `trend` is `share` as the games went by.
    `notable` has each side's `best-a`, `best-b`, and the `closest` game. A break-even search lists no `ships`.
    """

    label: str
    fleets: tuple[str, str]
    points: tuple[float, float]
    games: int
    wins: tuple[int, int]
    draws: int
    unfinished: int
    win_rates: tuple[Estimate, Estimate]
    share: Estimate
    scores: tuple[Estimate, Estimate]
    margin: Estimate
    turns: float
    margins: list[Bin]
    trend: list[TrendPoint]
    ships: list[ShipReport]
    notable: dict[str, GameLine]


class Difference(Struct):
    """With the change less without it, for side a. It did `better`, `worse` or the `same` on so many seeds."""

    share: Estimate
    margin: Estimate
    better: int
    worse: int
    same: int


class CurvePoint(Struct):
    points: float
    share: Estimate


class EvenPoint(Struct):
    """`steps` are the measured shares of `side`, one for each arm, and `curve` is the fit through them.

    `points` is the whole fleet's cost. It is None if the fit does not clearly rise through a half among the budgets.
    """

    side: Side
    against: float
    points: Estimate | None
    steps: list[CurvePoint]
    curve: list[CurvePoint]


class Report(Struct, kw_only=True):
    """`played` of `total` games. `summary` is the finding in a sentence or two. `games` lists only the first ones."""

    format: Literal["highorbit-lab-report"] = "highorbit-lab-report"
    version: int = 1
    release: str
    title: str
    summary: str
    job: Job
    played: int
    total: int
    arms: list[ArmReport]
    difference: Difference | None = None
    even: EvenPoint | None = None
    games: list[GameLine] = field(default_factory=list)

    @property
    def complete(self) -> bool:
        return self.played == self.total
