"""What the browser draws. It holds no rules, so every figure and reason is worked out here."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Ban, Modifier, Number, Point
from highorbit.gothic.schema.any_command import AnyCommand
from highorbit.gothic.schema.cards import CardFace
from highorbit.gothic.schema.deployment import DeployOption, Zone
from highorbit.gothic.schema.fortifying import Shop
from highorbit.gothic.schema.movement import MoveOption
from highorbit.gothic.schema.ordnance import LaunchOption
from highorbit.gothic.schema.shooting import Fire
from highorbit.gothic.schema.terms import (
    Arc,
    Critical,
    Edge,
    Mount,
    Order,
    Phase,
    Quadrant,
    ShipType,
    Side,
    Status,
    Strength,
    WeaponKind,
)


class WeaponCard(Struct):
    """`strength` is the data sheet's, `ready` what is left to fire now, and `note` why they differ."""

    name: str
    mount: Mount
    kind: WeaponKind
    range: float
    arcs: list[Arc]
    strength: int
    ready: int
    note: str
    # The dice for a strength that is yet to be rolled, such as `D6+2`. The figures above are then averages.
    rating: str = ""


class CriticalCard(Struct):
    id: Critical
    name: str
    effect: str


class QuadrantCard(Struct):
    """One quarter of a star fort, as it stands now. With no `hits` it is wreckage."""

    name: Quadrant
    hits: int
    starting_hits: int
    crippled: bool
    shields: int
    starting_shields: int
    turrets: int
    order: Order | Literal[""]
    order_name: str
    criticals: list[CriticalCard]
    weapons: list[WeaponCard]


class ShipCard(Struct):
    """`shields`, `turrets`, `speed` and `leadership` are as they stand now. `order` is empty for none.

    `badges` are a few words each on a passing state, such as "Grappled".
    """

    id: str
    name: str
    side: Side
    ship_class: str
    full_class: str
    faction: str
    type: ShipType
    points: int
    status: Status
    at: Point
    heading: float
    radius: float
    hits: int
    starting_hits: int
    crippled: bool
    shields: int
    starting_shields: int
    turrets: int
    armour: int
    prow_armour: int
    rear_armour: int
    speed: float
    turn: int
    leadership: int
    order: Order | Literal[""]
    order_name: str
    loaded: bool
    criticals: list[CriticalCard]
    weapons: list[WeaponCard]
    special: list[str]
    squadron: str = ""
    commander: str = ""
    rerolls: int = 0
    badges: list[str] = []
    # A star fort's, clockwise from its heading. Destroyed, it may stay on the table as a `wreck`.
    quadrants: list[QuadrantCard] = []
    wreck: bool = False
    # Its speeds with the sun ahead, astern and abeam, and the name of any holofields that work.
    sails: list[float] = []
    holofields: str = ""
    # Whether its shields and its turrets are the same spores.
    spores: bool = False


class MarkerCard(Struct):
    """An ordnance marker. `reach` is where its next move would end, if it has no choice.

    A wave lists its `craft` by kind, one for each squadron, and where each is drawn in `places`.
    """

    id: str
    kind: str
    name: str
    side: Side
    at: Point
    heading: float
    radius: float
    strength: int
    reach: Point
    craft: list[str] = []
    places: list[Point] = []
    note: str = ""


class Shape(Struct):
    """Anything else that is drawn. A circle has its centre in `points`, and is a ring if it has an `inner` radius.

    `label` is written beside it, and `detail` is shown on request.
    """

    form: Literal["circle", "polygon", "line"]
    style: Literal[
        "planet",
        "moon",
        "gravity-well",
        "gas-cloud",
        "asteroid-field",
        "minefield",
        "warp-rift",
        "contact",
        "zone",
        "forbidden",
        "objective",
        "danger",
        "template",
        "reach",
        "link",
        "sensors",
    ]
    points: list[Point]
    radius: float = 0.0
    inner: float = 0.0
    label: str = ""
    detail: str = ""
    side: str = ""


class SurfaceCard(Struct):
    """A table drawn beside the main one. Its points have x from `left` on, and its south edge is the planet."""

    name: str
    left: float
    width: float
    height: float


class Notice(Struct):
    """Something to keep in sight for the whole battle, such as an objective or a radiation burst."""

    title: str
    text: str
    side: str = ""


class ScoreLine(Struct):
    ship: str
    reason: str
    points: int


class SideCard(Struct):
    name: str
    faction: str
    score: int
    lines: list[ScoreLine]


class PlayedCard(Struct):
    """`on` lists the ships on which it is still in effect."""

    face: CardFace
    on: list[str]


class SideCards(Struct):
    """What everyone knows of a side's cards: how many it holds, how many are `left` to draw, and those it played."""

    held: int
    left: int
    played: list[PlayedCard]


class MissionShown(Struct):
    """A mission card that the seat may see. `progress` says how far it has got, and `points` what it has scored."""

    side: Side
    face: CardFace
    face_down: bool
    progress: str
    points: int


class Board(Struct):
    """One moment of a battle. It has no nulls, so that a merge patch can turn it into the next.

    `side` has the turn, or is deploying. `turns` is the game's length, or 0. `zones` is empty after deployment.
    """

    scenario: str
    table: Point
    turn: int
    turns: int
    phase: Phase
    side: Side
    sides: dict[str, SideCard]
    ships: dict[str, ShipCard]
    ordnance: dict[str, MarkerCard]
    blast_markers: dict[str, Point]
    blast_radius: float
    range_bands: list[float]
    zones: dict[str, Zone]
    overlays: dict[str, Shape] = {}
    surfaces: list[SurfaceCard] = []
    notices: list[Notice] = []
    cards: dict[str, SideCards] = {}
    missions: dict[str, MissionShown] = {}
    sunward: Edge | Literal[""] = ""


class Action(Struct):
    """A button, such as ending the phase. `warning` is what would be lost, and `subject` a piece to highlight."""

    label: str
    command: AnyCommand
    ban: Ban | None = None
    warning: str = ""
    subject: str = ""
    detail: str = ""
    chance: float | None = None


class HandCard(Struct):
    """A card in the seat's hand, with a way to play it on each target, or else the `ban` that says why not."""

    face: CardFace
    plays: list[Action]
    ban: Ban | None


class Dial(Struct):
    """A setting of a tool: a number from `least` to `most`, or with `labels` the index of one of them."""

    id: str
    label: str
    value: int
    least: int = 0
    most: int = 1
    labels: list[str] = []


class Tool(Struct):
    """Something that is set up on the table, previewed and then confirmed.

    With a `start` it is aimed at a point, first that one, and with a `heading` it is turned too. A `primary` tool is
    taken up as soon as its piece is selected.
    """

    id: str
    label: str
    hint: str
    confirm: str
    subject: str = ""
    start: Point | None = None
    heading: float | None = None
    dials: list[Dial] = []
    primary: bool = False
    ban: Ban | None = None


class VolleyPreview(Struct):
    """One kind of weapon's dice. For batteries, a positive shift is to the right of `column`, and so worse."""

    weapon: WeaponKind
    strength: int
    column: str
    shifts: list[Modifier]
    dice: int
    need: int
    reroll: bool
    note: str = ""
    # The least and the most firepower, if it is yet to be rolled. `strength` and `dice` are then for an average roll.
    rolled: tuple[int, int] | None = None


class ShotPreview(Struct):
    """A shot at a ship or a marker, or, with a `ban`, why there is none.

    `damage[n]` is the exact chance that n hits pass shields and brace. `test` is the chance of passing the leadership
    test for target priority, if one is needed; `damage`, `chance` (of any) and `expected` allow for it. `variants` are
    other ways to take the shot.
    """

    target: str
    range: float
    command: Fire | None = None
    ban: Ban | None = None
    volleys: list[VolleyPreview] = []
    shields: int = 0
    braced: bool = False
    test: float | None = None
    damage: list[float] = []
    chance: float = 0.0
    expected: float = 0.0
    note: str = ""
    variants: list[Action] = []
    # Whether the `shields` are spores.
    spores: bool = False


class OrderControl(Struct):
    """`need` is the highest 2D6 total that passes, with the modifiers counted."""

    order: Order
    name: str
    effect: str
    need: int
    modifiers: list[Modifier]
    chance: float
    ban: Ban | None


class QuadrantOrders(Struct):
    """Quadrants that take an order together check with the lowest `chance` among them."""

    name: Quadrant
    orders: list[OrderControl]


class ShipControls(Struct):
    """What one of the seat's ships or markers can do in this phase. `ban` says why it can do nothing."""

    ban: Ban | None = None
    deploy: DeployOption | None = None
    orders: list[OrderControl] = []
    split_orders: list[QuadrantOrders] = []
    move: MoveOption | None = None
    move_note: str = ""
    shots: list[ShotPreview] = []
    launch: LaunchOption | None = None
    launch_ban: Ban | None = None
    warning: str = ""
    actions: list[Action] = []
    tools: list[Tool] = []


class Controls(Struct):
    """`prompt` says what the game waits for, and `ready` lists the pieces that can act, most pressing first.

    `extras` are those of them that have only something optional left, such as disengaging.
    """

    prompt: str
    ready: list[str] = []
    ships: dict[str, ShipControls] = {}
    actions: list[Action] = []
    tools: list[Tool] = []
    extras: list[str] = []
    shop: Shop | None = None


class StandingOrderKind(Struct):
    """A kind of question that a standing order can answer. `stake` names its threshold, if it has one."""

    kind: str
    label: str
    stake: str = ""


class Aim(Struct, tag_field="aim", forbid_unknown_fields=True):
    """Where the player is pointing. The reply is the nearest legal command."""

    ship: str


class DeployAim(Aim, tag="deploy"):
    to: Point


class MoveAim(Aim, tag="move"):
    """With a `heading`, the move ends as near to it as the ship can turn, and then as near to `to` as it can."""

    to: Point
    heading: Number | None = None


class FireAim(Aim, tag="fire"):
    target: str
    weapon: WeaponKind | Literal["all"] = "all"
    strength: Strength | None = None


class LaunchAim(Aim, tag="launch"):
    """With `split_to`, a second salvo of `split_strength` heads there."""

    to: Point
    split_to: Point | None = None
    split_strength: Strength = 3


class Placing(Struct, forbid_unknown_fields=True):
    to: Point
    heading: Number | None = None


class ToolAim(Aim, tag="tool"):
    """`ship` is the tool's subject. `adjusted` holds the ghosts that the player has dragged one by one."""

    tool: str
    to: Point | None = None
    heading: Number | None = None
    dials: dict[str, Annotated[int, Meta(ge=-1000, le=1000)]] = {}
    adjusted: dict[str, Placing] = {}


class DefenceAim(Aim, tag="defence"):
    """`ship` is a defence to move, or is empty to buy the `defence` of the list. Without `to`, a place is suggested.

    With `squadron`, it joins the nearest defence that it can.
    """

    defence: str = ""
    to: Point | None = None
    heading: Number | None = None
    squadron: bool = False


AnyAim = DefenceAim | DeployAim | MoveAim | FireAim | LaunchAim | ToolAim


class Ghost(Struct):
    """Where a ship or marker would end up. An `adjustable` one can be dragged on its own."""

    id: str
    at: Point
    heading: float
    track: list[Point] = []
    adjustable: bool = False


class Lane(Struct):
    """A salvo's first move, and the ships that it would meet, friends included."""

    start: Point
    end: Point
    strength: int
    contacts: list[str]


class Preview(Struct):
    """The command that an aim comes to. `track` runs to the ghost, and `shots` is what bears from there."""

    command: AnyCommand
    summary: str
    at: Point
    heading: float
    ban: Ban | None = None
    track: list[Point] = []
    shots: list[ShotPreview] = []
    lanes: list[Lane] = []
    warnings: list[str] = []
    ghosts: list[Ghost] = []
    shapes: list[Shape] = []
