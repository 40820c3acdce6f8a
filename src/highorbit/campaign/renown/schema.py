"""What a renown campaign stores and sends.

Every decision is a `Step` at the head of a seat's queue. Its options are `Offer`s, each with the command to send back,
except that a `force` step has one `ForceOption`. A battle has the options in `campaign/schema.py`.
"""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct, field

from highorbit.campaign.schema import BattleCommand, Engagement, Ids, Record, Vessel
from highorbit.core.schema.messages import Command, Id, Modifier, Name, Option, Result
from highorbit.core.schema.record import Count, DiceRecord, Seed
from highorbit.gothic.schema.setup import Fleet

MOST_SYSTEMS: Final = 60
Phase = Literal["founding", "build-up", "battle", "aftermath"]
SystemType = Literal[
    "agri-world", "civilised-world", "forge-world", "hive-world", "mining-world", "penal-colony", "uninhabited"
]
Orders = Literal["raid", "major-raid", "battle"]
Lair = Literal["base", "fort", "second-haven", "third-haven"]
Appeal = Literal["reinforcements", "refit", "other", "fort", "haven"]
Coordinate = Annotated[float, Meta(ge=0, le=100)]


class Star(Record, frozen=True):
    """A system on the map, which is 100 units square. Each of its `routes` is listed at both ends.

    A `naval_base` has double defences.
    """

    name: Name
    type: SystemType
    at: tuple[Coordinate, Coordinate]
    routes: tuple[Id, ...]
    naval_base: bool = False


class Chart(Record, frozen=True):
    name: Name
    systems: Annotated[dict[Id, Star], Meta(min_length=2, max_length=MOST_SYSTEMS)]


class Contender(Record, frozen=True):
    """`faction` is a faction or a fleet list, and `name` the commander's. Without a `fleet` he gets a stock one.

    Imperial and Space Marine fleets fight each other only if one is a `rebel`.
    """

    faction: Name
    name: Name = ""
    fleet: Fleet | None = None
    rebel: bool = False


class Terms(Record, frozen=True):
    """What the players agree on. They take the seats a to h in order.

    `map` is the text of a map file or the name of a printed sub-sector, and without one a map is generated.
    A campaign turn is one game, and a `turn_limit` of 0 is four for each player.
    With `systems_to_win`, the first to hold that many wins at once.
    `rules` are optional rules for the battles. With `estimated`, those left to the bots are estimated and not played.
    With `pick_scenarios`, the two players may agree on a scenario instead of rolling for it.
    """

    players: Annotated[tuple[Contender, ...], Meta(min_length=2, max_length=8)]
    map: Annotated[str, Meta(max_length=100_000)] = ""
    turn_limit: Annotated[int, Meta(ge=0, le=200)] = 0
    systems_to_win: Annotated[int, Meta(ge=0, le=MOST_SYSTEMS)] = 0
    rules: Annotated[tuple[Name, ...], Meta(max_length=20)] = ("sub-plots", "boarding-to-capture")
    pick_scenarios: bool = False
    estimated: bool = False
    seed: Seed = 0
    secret: Annotated[str, Meta(max_length=64)] = ""


class Charter(Record, frozen=True):
    """The part of the campaign that never changes."""

    terms: Terms
    chart: Chart


class System(Record, frozen=True):
    """Exterminatus can change its `type` from that on the chart."""

    type: SystemType
    owner: str = ""


class Hideout(Record, frozen=True):
    """Where a pirate base or a star fort is. A view has no `system` unless it is the owner's or has found it."""

    system: str = ""
    found_by: tuple[Id, ...] = ()


class Commander(Record, frozen=True):
    """`flagship` and `fort` are ships on the register, and `tally` is how his last game changed his renown.

    `repair_points`, `withdrawn` and the declared `appeals` are those of the aftermath in hand. `favours` are results
    of his other appeals that he still has, and `gifts` the options that they have lent to ships for one battle.

    `havens` are the ships on the register that are pirate bases, and `havens_earned` counts those granted on appeal,
    lost or not. With `hulk`, his pirate base is a space hulk.
    """

    renown: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    flagship: str = ""
    marks: tuple[Name, ...] = ()
    fort: str = ""
    hideouts: dict[Lair, Hideout] = field(default_factory=dict)
    games: Count = 0
    wins: Count = 0
    tally: tuple[Modifier, ...] = ()
    repair_points: Count = 0
    withdrawn: tuple[Id, ...] = ()
    appeals: tuple[Appeal, ...] = ()
    favours: tuple[Name, ...] = ()
    gifts: dict[Id, tuple[Name, ...]] = field(default_factory=dict)
    havens: dict[Lair, Id] = field(default_factory=dict)
    havens_earned: Count = 0
    hulk: bool = False

    @property
    def stations(self) -> dict[str, str]:
        """For each of his ships that lies hidden, its hideout."""
        return {id: lair for lair, id in (*self.havens.items(), ("fort", self.fort)) if id}


class Step(Record, frozen=True):
    """Something that a seat has yet to do. `subject` is the ship, or whatever else, that it is about."""

    kind: Name
    subject: str = ""


class Mission(Record, frozen=True):
    """The campaign turn in hand, filled in as the build-up goes. `target` is a base or fort under attack.

    `renown` is each seat's when the turn began, and `cuts` what it must take off its points. A view has only its own
    seat's `forces`.
    """

    attacker: Id
    defender: Id
    renown: dict[Id, Count]
    orders: Orders | Literal[""] = ""
    scenario: str = ""
    system: str = ""
    target: Lair | Literal[""] = ""
    size: Count = 0
    cuts: dict[Id, Count] = field(default_factory=dict)
    forces: dict[Id, Ids] = field(default_factory=dict)


class CampaignRecord(Struct, forbid_unknown_fields=True):
    """An escort with no hits left is a gap in its squadron, and a ship that is `idle` misses its owner's next game.

    `engagements` has the battle of this turn, or else of the last. `paused` is a seat whose secret command has yet to
    be followed by `proceed`. `serial` numbers the ships.
    """

    turn: Count
    phase: Phase
    commanders: dict[Id, Commander]
    systems: dict[Id, System]
    ships: dict[Id, Vessel]
    steps: dict[Id, tuple[Step, ...]]
    engagements: dict[Id, Engagement]
    paused: str
    serial: Count
    battles: Count
    dice: DiceRecord
    mission: Mission | None = None
    result: Result | None = None


class Choose(Command, tag="choose"):
    """Takes one of the offers for the seat's first step, whose kind is `step`."""

    step: Name
    choice: Annotated[str, Meta(max_length=400)]


class PickForce(Command, tag="pick-force"):
    ships: Ids


class Rename(Command, tag="rename"):
    """A seat may rename any of its ships whenever it has a step to take."""

    ship: Id
    name: Name


class Proceed(Command, tag="proceed"):
    """It is the only option when it is offered, so the host plays it."""


class Offer(Option, tag="offer"):
    """One answer to the question in `title`. `reason` says what comes of it.

    It is about a `system` on the map or a `ship` on the register, if it names one.
    """

    title: str
    label: str
    reason: str
    command: Choose
    system: str = ""
    ship: str = ""


class ForceOption(Option, tag="pick-force"):
    """Any of the `ships`, which come with their points, up to the `budget`. `reason` gives the scenario's limits.

    The `suggested` ones are a legal force.
    """

    title: str
    reason: str
    budget: int
    ships: dict[str, int]
    suggested: list[str]


AnyCommand = Choose | PickForce | Rename | Proceed | BattleCommand
