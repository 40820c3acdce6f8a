"""What every campaign stores and sends. Records are frozen, so copies of a state can share them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from highorbit.core.schema.messages import Award, Command, Event, Id, Name, Option
from highorbit.core.schema.record import Count, Seed
from highorbit.gothic.schema.setup import OptionNames
from highorbit.gothic.schema.terms import MAX_SHIPS, Critical, Side, Small

Criticals = Annotated[tuple[Critical, ...], Meta(max_length=200)]
Quadrants = Annotated[tuple[Small, ...], Meta(max_length=4)]
Ids = Annotated[tuple[Id, ...], Meta(max_length=MAX_SHIPS)]
Way = Literal["table", "bots", "miniatures"]
FateState = Literal["active", "disengaged", "landed", "hulk", "destroyed", "captured"]


class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Deed(Record, frozen=True):
    """A line of a service record."""

    turn: Count
    kind: Literal["battle", "kill", "scar", "promotion", "prize", "refit"]
    text: str


class Vessel(Record, frozen=True):
    """A ship on the register. With no hits left it is a hulk.

    A star fort's `damage` is the sum of that of its `quadrants`. A `prize` takes no refits, and sits out its owner's
    next `idle` battles. Escorts without a `squadron` are grouped by class for each battle.
    """

    id: Id
    owner: Id
    name: Name
    ship_class: Name = field(name="class")
    options: OptionNames = ()
    leadership: Annotated[int, Meta(ge=0, le=10)] = 0
    damage: Small = 0
    quadrants: Quadrants = ()
    criticals: Criticals = ()
    squadron: Name = ""
    role: Name = ""
    prize: bool = False
    idle: Small = 0
    record: tuple[Deed, ...] = ()


class Force(Record, frozen=True):
    """One side of an engagement, with its ships as they were when it began."""

    seat: Id
    name: Name
    ships: Annotated[tuple[Vessel, ...], Meta(min_length=1, max_length=MAX_SHIPS)]


class Fate(Record, frozen=True):
    """How a ship ended a battle. `damage` includes what it began with. `by` is its captors, or what killed it.

    `active` is still on the table, and `landed` has got through to the planet. Ships are named by their register ids.
    """

    state: FateState = "active"
    damage: Small = 0
    criticals: Criticals = ()
    quadrants: Quadrants = ()
    by: Ids = ()


class Outcome(Record, frozen=True):
    """`winner` is empty for a draw. `fates` has every ship of the engagement."""

    winner: Side | Literal[""]
    fates: Annotated[dict[Id, Fate], Meta(max_length=2 * MAX_SHIPS)]
    scores: dict[Side, int] = {}
    awards: tuple[Award, ...] = ()


class Engagement(Record, frozen=True):
    """A battle that the campaign has brought about. Side a is the attacker. Its id is never used again.

    `choices` has each seat's wish, and `way` is set once both have chosen. After that it is `joined`, and nobody may
    withdraw. A `claim` is a result that the `claimant` has entered and the other side has yet to confirm. With an
    `outcome`, or a seat that `withdrew`, it is settled. Views have no `seed` until then.
    """

    id: Id
    turn: Count
    place: str
    scenario: str
    attacker: Force
    defender: Force
    rules: tuple[str, ...] = ()
    options: dict[str, str] = {}
    seed: Seed = 0
    choices: dict[Id, Way] = {}
    way: Way | Literal["", "estimate"] = ""
    joined: bool = False
    claim: Outcome | None = None
    claimant: str = ""
    outcome: Outcome | None = None
    withdrew: str = ""

    @property
    def settled(self) -> bool:
        return self.outcome is not None or bool(self.withdrew)

    @property
    def seats(self) -> tuple[str, str]:
        return self.attacker.seat, self.defender.seat

    @property
    def forces(self) -> dict[Side, Force]:
        return {"a": self.attacker, "b": self.defender}

    def enemy_of(self, seat: str) -> str:
        return self.defender.seat if seat == self.attacker.seat else self.attacker.seat


class ChooseWay(Command, tag="choose-way"):
    """Once the way is agreed, choosing again throws out any claim, and the other side must choose again too."""

    engagement: Id
    way: Way


class Withdraw(Command, tag="withdraw"):
    """Gives up the field without a fight."""

    engagement: Id


class LetBotsFight(Command, tag="let-bots-fight"):
    engagement: Id


class EnterResult(Command, tag="enter-result"):
    """The result of a battle fought with miniatures."""

    engagement: Id
    outcome: Outcome


class ConfirmResult(Command, tag="confirm-result"):
    engagement: Id


class TableResult(Command, tag="table-result"):
    """The result of a battle played on the table. Only the host of that battle gives it, so it is never read."""

    engagement: Id
    outcome: Outcome


class WayOption(Option, tag="choose-way"):
    """`way` is the one agreed, if any. With `table`, the campaign is waiting for that battle to end."""

    engagement: str
    way: str


class ResultOption(Option, tag="enter-result"):
    """`form` is the outcome in which nothing has changed, and a ship may end in any of its `states`."""

    engagement: str
    form: Outcome
    states: dict[str, list[FateState]]
    hits: dict[str, int]
    criticals: dict[str, list[Critical]]


BattleCommand = ChooseWay | Withdraw | LetBotsFight | EnterResult | ConfirmResult


class TurnReport(Struct):
    """What a seat learnt in one turn."""

    turn: int
    events: list[Event]
