"""The bodies of the API's requests and replies."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Ban, Event, Name, Number, Question, Result
from highorbit.core.schema.record import Count, Seed
from highorbit.gothic.schema.any_command import AnyCommand
from highorbit.gothic.schema.deployment import SetUpChoice
from highorbit.gothic.schema.house_rules import Shortfall
from highorbit.gothic.schema.setup import ClassData, Fleet
from highorbit.gothic.schema.table import AnyAim, Board, Controls, HandCard, StandingOrderKind
from highorbit.gothic.schema.terms import Side

PERSON = "person"
Points = Annotated[int, Meta(ge=100, le=20_000)]


class Health(Struct):
    status: Literal["ok"]
    version: str
    compiled: bool


class Problem(Struct):
    """The body of every error. `rule` is set when the rules refused a command."""

    message: str
    rule: str = ""


class Named(Struct):
    id: str
    name: str
    summary: str


class RuleCard(Named):
    """An optional rule, with its own options."""

    choices: list[SetUpChoice]


class SizeCard(Struct):
    """`budgets` is what each side may spend."""

    points: int
    budgets: dict[str, int]


class FactionCard(Struct):
    name: str
    fleet_list: str
    attack_rating: int


class ScenarioCard(Struct):
    """`classes` names the ships that may be chosen, and `fleets` holds the default forces, of `size` and `factions`.

    `parts` says what each side plays, where they differ. `turns` is 0 for no limit. `choices` are its own options.
    One whose forces are `dealt` takes no fleets.
    """

    id: str
    name: str
    summary: str
    forces: str
    most_ships: int
    classes: list[str]
    fleets: dict[str, Fleet]
    factions: dict[str, str]
    parts: dict[str, str]
    sizes: list[SizeCard]
    size: int
    turns: int
    choices: list[SetUpChoice]
    defended: bool
    dealt: bool = False


class Catalogue(Struct):
    """All that the new-game screen offers. `players` starts with `person`; the rest are bots."""

    scenarios: list[ScenarioCard]
    classes: list[ClassData]
    players: list[Named]
    rules: list[RuleCard]
    standing_orders: list[StandingOrderKind]
    factions: list[FactionCard]
    defences: list[SetUpChoice]
    battlezones: list[Named]
    sub_plots: list[Named]


class ForcesRequest(Struct, forbid_unknown_fields=True):
    """Each side's forces leave its points `set_aside` unspent."""

    scenario: str
    points: Points | None = None
    factions: dict[Side, Name] = {}
    set_aside: dict[Side, Annotated[int, Meta(ge=0, le=20_000)]] = {}
    rules: Annotated[list[str], Meta(max_length=100)] = []
    options: dict[str, str] = {}


class Forces(Struct):
    fleets: dict[Side, Fleet]
    factions: dict[Side, str]


class OptionOffer(Struct):
    """`options` are those that the ship has after taking this one, or after giving up a `chosen` option."""

    id: str
    name: str
    points: int
    chosen: bool
    options: tuple[str, ...]


class ShipOffers(Struct):
    """What the ship has and could have. It keeps the options `without_commander` if its commander leaves.

    `sheet` is its data sheet as fitted.
    """

    points: int
    options: list[OptionOffer]
    commanders: list[OptionOffer]
    without_commander: tuple[str, ...]
    sheet: ClassData


class FleetCheck(Fleet):
    """A fleet, with the scenario and the optional rules under which it is to play."""

    scenario: str = ""
    rules: Annotated[tuple[str, ...], Meta(max_length=100)] = ()


class FleetReport(Struct):
    """`problems` are the broken restrictions of the fleet list. They are advice, and do not stop a game.

    `shortfalls` are what the optional rules hold against the fleet, and do stop it.
    """

    points: int
    ships: list[ShipOffers]
    problems: list[str]
    shortfalls: list[Shortfall]


class AttackRollRequest(Struct, forbid_unknown_fields=True):
    factions: dict[Side, Name]
    seed: Seed | None = None


class AttackRoll(Struct):
    """The `attacker` must play side a. `scenario` is random, and an attacker who `chooses` may pick another."""

    rolls: dict[str, list[int]]
    attacker: Side
    chooses: bool
    scenario: str


class NewGame(Struct, forbid_unknown_fields=True):
    """An empty body is a quick battle. Without a `seed` the dice cannot be predicted.

    A side that is not in `fleets` gets default forces for the size in `points` and its faction. Side a attacks.
    `deck` is the text of a deck of advantage cards, and brings in that rule. With `real_dice` the people type rolls.
    """

    scenario: str = "cruiser-clash"
    name: Name = ""
    fleets: dict[Side, Fleet] = {}
    players: dict[Side, str] = {}
    rules: Annotated[list[str], Meta(max_length=100)] = []
    seed: Seed | None = None
    points: Points | None = None
    factions: dict[Side, Name] = {}
    options: Annotated[dict[Name, Name], Meta(max_length=100)] = {}
    deck: str = ""
    real_dice: bool = False


class Seating(Struct):
    """What an exported game holds beside the engine's save. A side that is not named is a person's."""

    name: Name = ""
    players: dict[Name, str] = {}


class GameSummary(Struct):
    id: str
    name: str
    scenario: str
    players: dict[str, str]
    fleets: dict[str, str]
    turn: int
    result: Result | None
    updated: datetime
    ruleset: str
    waiting: list[str]


class Frame(Struct):
    """An event, and the JSON merge patch that turns the board before it into the board after it."""

    event: Event
    patch: dict[str, Any]


class Table(Struct):
    """A game as one seat sees it; `seat` is empty for a spectator.

    `frames` holds the events from number `since` on, starting from `before` and ending at `board`. After an undo or an
    answer `since` can be lower than was asked, and the events that the client holds beyond it are void. With `running`,
    bots have more to play, and the client should call `advance`.
    """

    id: str
    name: str
    players: dict[str, str]
    seat: str
    version: int
    waiting: list[str]
    running: bool
    since: int
    before: Board
    frames: list[Frame]
    board: Board
    controls: Controls
    hand: list[HandCard]
    question: Question | None
    standing_orders: dict[str, float]
    undo_ban: Ban | None
    result: Result | None


class SeatRequest(Struct, forbid_unknown_fields=True, kw_only=True):
    """`version` is that of the table which the seat was looking at, and `since` the number of events that it holds."""

    seat: Name
    version: Count | None = None
    since: Count = 0


class CommandRequest(SeatRequest, kw_only=True):
    command: AnyCommand


class StandingOrderRequest(SeatRequest, kw_only=True):
    """A null `threshold` goes back to being asked."""

    kind: str
    threshold: Number | None


class DelegateRequest(SeatRequest, kw_only=True):
    """`hold-course` moves the remaining ships straight ahead. The other tasks are played by `captain`.

    `ship` plays a marker, or a ship with its squadron. `fire` fires every gun and launches nothing. `ordnance` finishes
    the Shooting Phase, if it is that, and plays the Ordnance Phase. `phase` plays the rest of any phase.
    `defences` spends what is left for planetary defences, and leaves the person to look them over.
    """

    task: Literal["hold-course", "ship", "phase", "fire", "ordnance", "defences"]
    ship: str = ""


class AdvanceRequest(Struct, forbid_unknown_fields=True):
    since: Count = 0


class PreviewRequest(Struct, forbid_unknown_fields=True):
    seat: Side
    aim: AnyAim
