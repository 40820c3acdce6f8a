"""The conquest campaign's commands and options. `docs/conquest.md` describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from highorbit.campaign.conquest.schema import Facility, Hex, Improvement
from highorbit.campaign.schema import BattleCommand, Ids
from highorbit.core.schema.messages import Answer, Command, Id, Name, Option
from highorbit.gothic.schema.setup import OptionNames

MAX_ORDERS = 500
Number = Annotated[int, Meta(ge=1, le=100)]
Units = Annotated[int, Meta(ge=0, le=10_000)]
Cargo = Annotated[int, Meta(ge=-10_000, le=10_000)]
Target = Facility | Literal["army"]


class Build(Command, tag="build"):
    """The ships join `fleet`, or else a fleet that is staying at the planet, or else a new one."""

    planet: Id
    ship_class: Name = field(name="class")
    number: Number = 1
    options: OptionNames = ()
    name: Name = ""
    fleet: str = ""


class Improve(Command, tag="improve"):
    planet: Id
    improvement: Improvement


class Train(Command, tag="train"):
    """Troops are army units on the ground, and crew aboard a fleet."""

    planet: Id
    unit: Literal["troops", "infiltrators"]
    number: Number = 1


class Load(Command, tag="load"):
    """Between a fleet and its owner's planet below. Numbers under zero unload."""

    fleet: Id
    troops: Cargo = 0
    infiltrators: Cargo = 0


class Repair(Command, tag="repair"):
    ship: Id
    what: Literal["all", "hits", "criticals"] = "all"


class Recrew(Command, tag="recrew"):
    """Spends one of the troops that the ship's fleet carries."""

    ship: Id


class Scrap(Command, tag="scrap"):
    ship: Id


class Regroup(Command, tag="regroup"):
    """Moves ships, with their cargo, to a fleet in the same hex, or without `into` to a new one called `name`."""

    ships: Ids
    into: str = ""
    name: Name = ""


class FormSquadron(Command, tag="form-squadron"):
    """Puts escorts in the squadron of that name, or without one takes them out of theirs."""

    ships: Ids
    name: Name = ""


class Move(Command, tag="move"):
    """By the shortest route, over as many turns as it takes. To its own hex, it stops the fleet."""

    fleet: Id
    to: Hex
    fast_assault: bool = False


class Jump(Command, tag="jump"):
    """Through a warp gate, to a planet whose gate is linked to it."""

    fleet: Id
    to: Id


class SendUnits(Command, tag="send-units"):
    """Through a warp gate, between two of the seat's own planets."""

    planet: Id
    to: Id
    troops: Units = 0
    infiltrators: Units = 0


class PlaceGate(Command, tag="place-gate"):
    """On an ally's planet it needs a `link` to a gate on one of the seat's own, which pays for it."""

    planet: Id
    link: str = ""


class LinkGates(Command, tag="link-gates"):
    planet: Id
    to: Id
    linked: bool = True


class SetGate(Command, tag="set-gate"):
    """Without a `payer`, it keeps the one that it has."""

    planet: Id
    closed: bool = False
    payer: str = ""


class RazeGate(Command, tag="raze-gate"):
    """Destroys the gate that `owner` has on one of the seat's planets."""

    planet: Id
    owner: Id


class Infiltrate(Command, tag="infiltrate"):
    """From a planet or a fleet one step away. Squads that get in stay as spies, but one is spent on any `sabotage`."""

    source: Id
    planet: Id
    squads: Number = 1
    sabotage: Target | Literal[""] = ""


class Sabotage(Command, tag="sabotage"):
    """Spends a squad that is already on the planet."""

    planet: Id
    target: Target


class Treaty(Command, tag="treaty"):
    player: Id
    alliance: bool = False
    gate_sites: bool = False
    gate_use: bool = False


Order = (
    Build
    | Improve
    | Train
    | Load
    | Repair
    | Recrew
    | Scrap
    | Regroup
    | FormSquadron
    | Move
    | Jump
    | SendUnits
    | PlaceGate
    | LinkGates
    | SetGate
    | RazeGate
    | Infiltrate
    | Sabotage
    | Treaty
)


class Plan(Command, tag="plan"):
    """Replaces all the seat's orders for this turn."""

    orders: Annotated[list[Order], Meta(max_length=MAX_ORDERS)]


class Cancel(Command, tag="cancel"):
    """Strikes out an order, counted from 0, and any later ones that depended on it."""

    index: Annotated[int, Meta(ge=0)]


class Finish(Command, tag="finish"):
    """The seat has no more orders to give, or no more landings to make."""


class Proceed(Command, tag="proceed"):
    """Everyone is ready. This is then the only option of the first seat, so it is played for it."""


class Invade(Command, tag="invade"):
    """Lands that many army units: the troops aboard first, and then the warships' crews."""

    planet: Id
    units: Annotated[int, Meta(ge=1, le=10_000)]


class Bombard(Command, tag="bombard"):
    planet: Id


class RazeColony(Command, tag="raze-colony"):
    planet: Id


AnyCommand = Order | Plan | Cancel | Finish | Proceed | Invade | Bombard | RazeColony | BattleCommand | Answer


class Offer(Option, tag="offer"):
    """An order that may be given as it stands. `subject` is the planet, fleet, ship or seat whose panel it belongs on.

    It takes `cost` IO from the treasury. Numbers in the order may be changed, and are checked when it is given.
    """

    subject: str
    label: str
    cost: int
    order: Order


class MoveOption(Option, tag="move"):
    """The fleet may be sent to any hex. It reaches one of `steps` in this turn."""

    fleet: str
    steps: list[Hex]
    may_fast_assault: bool


class InvadeOption(Option, tag="invade"):
    """Up to `most` units. `usual` leaves each warship its last hit, and `chance` is that of winning with so many."""

    planet: str
    most: int
    usual: int
    chance: float


class GroundOdds(Struct):
    """`survivors[n]` is the chance that the attacker wins with n units left. `losses` is its mean loss, win or lose."""

    attackers: int
    defenders: int
    installation: bool
    chance: float
    losses: float
    survivors: list[float]


class Forecast(Struct):
    """An attack, from what the seat knows. The chance in `orbit` is an estimate; the `ground` odds are exact.

    `seen` is the turn in which the place was last in sight, if it is not now.
    """

    route: list[Hex]
    strength: int
    enemy_strength: int
    orbit: float
    ground: GroundOdds | None
    in_sight: bool
    seen: int | None
