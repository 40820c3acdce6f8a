"""The bodies of the lab's requests and replies, and the files of an experiment."""

from datetime import datetime
from typing import Annotated, Literal, cast

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Name
from highorbit.core.schema.record import Count, Seed
from highorbit.gothic.schema.any_command import AnyCommand
from highorbit.gothic.schema.table import Board, ShotPreview
from highorbit.gothic.schema.terms import Side
from highorbit.lab.schema import Budget, Change, Estimate, Job, Report, ShipReport
from highorbit.server.schema import NewGame

Rounds = Annotated[int, Meta(ge=1)]
Commands = Annotated[list[AnyCommand], Meta(max_length=10_000)]
Inquiry = Literal["odds", "match", "comparison", "break-even"]
State = Literal["running", "stopping", "paused", "failed", "finished"]
Format = Literal["html", "csv", "json"]


class NewMatch(Struct, kw_only=True, forbid_unknown_fields=True):
    """The `players` of the `battle` are both bots, and its `name` is the title. `games` is the number in each arm."""

    battle: NewGame
    games: Rounds = 100


class NewComparison(NewMatch, kw_only=True):
    change: Change


class NewBreakEven(NewMatch, kw_only=True):
    """A limit of 0 is half, or twice, the other fleet's points."""

    side: Side = "b"
    low: Budget | Literal[0] = 0
    high: Budget | Literal[0] = 0
    steps: Annotated[int, Meta(ge=3, le=25)] = 7
    keep: bool = False


class OddsJob(Struct, kw_only=True, forbid_unknown_fields=True):
    """`position` is the text of its file, whose own commands count unless `commands` are given.

    After those, `captain` can `play_on` for both sides to the end of the player's `turn` or of the `battle`.
    """

    position: str
    commands: Commands | None = None
    play_on: Literal["", "turn", "battle"] = ""
    samples: Rounds = 1000
    seed: Seed = 0
    title: Name = ""


class Resumption(Struct, forbid_unknown_fields=True):
    """More `rounds` than were first asked for make the experiment longer."""

    rounds: Rounds | None = None


class ReplayRequest(Struct, forbid_unknown_fields=True):
    game: Count


class WordedCommand(Struct):
    command: AnyCommand
    text: str


class OpenShot(Struct):
    """`gunners` is the name of the `ship`, or of its squadron."""

    ship: str
    gunners: str
    shot: ShotPreview


class Study(Struct):
    """A position before its `commands`, with the `shots` that can be fired in it. `position` is for an OddsJob."""

    position: str
    board: Board
    commands: list[WordedCommand]
    shots: list[OpenShot]


class ExactShot(Struct):
    """`damage[n]` is the chance that n hits pass shields and brace, before critical hits."""

    dice: int
    damage: list[float]


class OddsReport(Struct, kw_only=True):
    """Of the samples `played`, some `stopped` at a command made illegal, the first with that `refusal`.

    A ship's hits and hits lost are counted from the position. There are `win_rates` if the battle was played out.
    """

    format: Literal["highorbit-odds-report"] = "highorbit-odds-report"
    version: int = 1
    release: str
    title: str
    summary: str
    job: OddsJob
    commands: list[str]
    played: int
    stopped: int
    refusal: str
    exact: ExactShot | None
    fleets: tuple[str, str]
    win_rates: tuple[Estimate, Estimate] | None
    ships: list[ShipReport]


class Plan(Struct, kw_only=True):
    """What an experiment is to do: one of the two jobs, in `rounds` of one game or sample for each of its `arms`.

    The `version` is that of the whole folder.
    """

    version: Literal[1] = 1
    title: str
    about: str
    created: datetime
    arms: int = 1
    battles: Job | None = None
    odds: OddsJob | None = None

    @property
    def kind(self) -> Inquiry:
        return "odds" if self.battles is None else cast(Inquiry, self.battles.__struct_config__.tag)

    @property
    def rounds(self) -> int:
        return self.battles.games if self.battles else self.odds.samples if self.odds else 0

    @rounds.setter
    def rounds(self, rounds: int) -> None:
        if self.battles:
            self.battles.games = rounds
        elif self.odds:
            self.odds.samples = rounds


class Progress(Struct):
    played: int = 0
    summary: str = ""
    problem: str = ""


class Findings(Struct):
    """Neither report is there until the experiment has something to show."""

    battles: Report | None = None
    odds: OddsReport | None = None


class ExperimentCard(Struct):
    """`played` of `total` games or samples. A `failed` one has a `problem`."""

    id: str
    kind: Inquiry
    title: str
    about: str
    created: datetime
    state: State
    rounds: int
    played: int
    total: int
    summary: str
    problem: str


class Experiment(Struct):
    card: ExperimentCard
    findings: Findings
