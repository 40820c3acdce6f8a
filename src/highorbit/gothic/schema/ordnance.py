"""Ordnance: its commands, options, markers and kinds of craft."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from highorbit.core.schema.messages import Command, Id, Name, Number, Option, Point
from highorbit.gothic.schema.terms import Distance, Side, Strength

Names = Annotated[list[Name], Meta(max_length=200)]
SavedNames = Annotated[tuple[Name, ...], Meta(max_length=200)]


class CraftData(Struct, forbid_unknown_fields=True):
    """A kind of attack craft. `name` is that of one squadron, and `torpedoes` the strength that it releases.

    `accurate` bombers re-roll their number of attacks. `unlimited` craft are outside the fleet's limit.
    """

    id: str
    name: str
    speed: Distance
    roles: list[Literal["fighter", "bomber", "assault-boat", "torpedo-bomber"]]
    save: int = 0
    torpedoes: int = 0
    torpedo_speed: Distance = 0.0
    turret_need: int = 4
    attack_die: Literal[3, 6] = 6
    accurate: bool = False
    unlimited: bool = False


class CraftFile(Struct, forbid_unknown_fields=True):
    craft: list[CraftData]


class WarheadData(Struct, forbid_unknown_fields=True):
    """A kind of special torpedo. A `speed` replaces that of the tubes; `burns_out` and `blast_need` are D6 scores."""

    id: str
    name: str
    effect: str
    one_use: bool = False
    speed: Distance = 0.0
    burns_out: int = 0
    blast_need: int = 6
    guided: bool = False
    seeks: bool = False
    bombards: bool = False
    # It arms a mine instead of a salvo.
    mine: bool = False
    burns: bool = False
    implodes: bool = False


class WarheadFile(Struct, forbid_unknown_fields=True):
    warhead: Annotated[list[WarheadData], Meta(min_length=6, max_length=6)]
    other: list[WarheadData] = []


class Spread(Struct, forbid_unknown_fields=True):
    """The second half of a split salvo."""

    bearing: Number
    strength: Strength


class Launch(Command, tag="launch"):
    """Launches the torpedoes that bear on a `bearing` in degrees from the ship's heading, positive to starboard.

    `combine` names the ships of its squadron that add theirs. With `special`, they are its special torpedoes.
    """

    ship: str
    bearing: Number = 0.0
    split: Spread | None = None
    kind: Literal["torpedoes", "boarding-torpedoes"] = "torpedoes"
    combine: Names = field(default_factory=list)
    special: bool = False


class LaunchCraft(Command, tag="launch-craft"):
    """`craft` has a kind for each squadron. The markers in `recall` leave play first, to make room."""

    ship: str
    craft: Names
    singly: bool = False
    combine: Names = field(default_factory=list)
    recall: Names = field(default_factory=list)


class MoveOrdnance(Command, tag="move-ordnance"):
    """Moves a salvo. Boarding and guided torpedoes can `turn` first. Boarders pass enemy hulks unless told not to."""

    marker: str
    turn: Number = 0.0
    attack_hulks: bool = False


class RunSalvoes(Command, tag="run-salvoes"):
    """Moves all the side's salvoes that have yet to move, oldest first."""


class Fly(Command, tag="fly"):
    """Moves attack craft through the points of `path`. With `craft`, only those peel off and go.

    `target` picks among stacked bases, and `patrol` is the ship on which fighters go on patrol at the end.
    """

    marker: str
    path: Annotated[list[Point], Meta(max_length=50)] = field(default_factory=list)
    craft: Names = field(default_factory=list)
    target: str = ""
    patrol: str = ""


class Release(Command, tag="release-torpedoes"):
    """Turns that many of a wave's torpedo bombers, or with 0 all of them, into one salvo on a table `heading`."""

    marker: str
    heading: Number
    squadrons: Annotated[int, Meta(ge=0, le=200)] = 0


class Patrol(Command, tag="patrol"):
    """Before a ship moves, puts fighters that touch it on patrol, or with no `ship` takes them off."""

    marker: str
    ship: str = ""


class LaunchOption(Option, tag="launch"):
    """Any bearing within `spread` degrees of `centre` that is not aimed at a friendly hulk, as `clear` is not.

    A ship has one for each arc in which it has tubes. `partners` could add their torpedoes to it. `warhead` names
    the special torpedoes that it may launch instead, or with `only_special` must. With a `rating`, the strength is
    rolled at the launch, and `strength` is its average.
    """

    ship: str
    strength: int
    speed: float
    centre: float
    spread: float
    clear: float
    may_split: bool
    boarding: bool = False
    partners: list[str] = field(default_factory=list)
    warhead: str = ""
    only_special: bool = False
    rating: str = ""


class CraftOption(Option, tag="launch-craft"):
    """Up to `bays` squadrons of those `kinds`. Any beyond the fleet's `room`, which can be negative, need a recall."""

    ship: str
    kinds: list[str]
    bays: int
    room: int
    partners: list[str]


class FlyOption(Option, tag="fly"):
    """Any path on the table that is no longer than `reach`."""

    marker: str
    reach: float


class SteerOption(Option, tag="move-ordnance"):
    """Torpedoes that may turn by up to `limit` degrees."""

    marker: str
    limit: float


class ReleaseOption(Option, tag="release-torpedoes"):
    marker: str
    squadrons: int


class MarkerRecord(Struct, forbid_unknown_fields=True):
    """A wave has the kind `wave` and lists its `craft`, or has a kind of craft and a `strength` in squadrons."""

    id: Id
    side: Side
    at: Point
    strength: Strength | UnsetType = UNSET
    kind: Name = "torpedoes"
    heading: Number = 0.0
    speed: Distance | UnsetType = UNSET
    launcher: str = ""
    has_moved: bool = False
    attacked: tuple[str, ...] = ()
    attacked_last_turn: tuple[str, ...] = ()
    craft: SavedNames = ()
    stopped: SavedNames = ()
    carrier: str = ""
    partners: SavedNames = ()
    lag: Distance = 0.0
    patrol: str = ""
    outrun: bool = False
    short_burn: bool = False
    warhead: Name = ""
    quarry: str = ""
    boost: Distance = 0.0


OrdnanceCommand = Launch | LaunchCraft | MoveOrdnance | RunSalvoes | Fly | Release | Patrol
