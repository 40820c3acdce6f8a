"""Ship classes, fleets and the set-up of a battle."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from highorbit.core.schema.messages import Name
from highorbit.core.schema.record import Count, Seed
from highorbit.gothic.schema.terms import (
    MAX_SHIPS,
    Arc,
    Critical,
    Distance,
    Mount,
    Quadrant,
    ShipType,
    Side,
    Small,
    WeaponKind,
)

Armour = Annotated[int, Meta(ge=2, le=6)]
Change = Annotated[int, Meta(ge=-100, le=100)]
Percent = Annotated[int, Meta(ge=1, le=1000)]
Category = Literal["battleship", "grand-cruiser", "battlecruiser", "heavy-cruiser", "cruiser", "escort", "defence"]
OptionNames = Annotated[tuple[Name, ...], Meta(max_length=100)]


class WeaponData(Struct, forbid_unknown_fields=True):
    """`range` is the speed of torpedoes, and `ordnance` names what tubes or bays launch.

    Of the `pattern`s, `tracking` batteries count every ship as closing; `pulsar` and `phantom` lances score extra hits.
    An `integral` weapon is spared by a critical hit on its mount.
    So many `dice` of `die` sides are added to `strength` at each use. A gun that `reloads` shares the tubes' loading.
    """

    mount: Mount
    kind: WeaponKind
    range: Distance
    strength: Small
    arcs: list[Arc]
    ordnance: list[str] = []
    integral: bool = False
    pattern: Literal["", "tracking", "pulsar", "phantom", "gunz"] = ""
    dice: Annotated[int, Meta(ge=0, le=4)] = 0
    die: Literal[3, 6] = 6
    reloads: bool = False

    @property
    def most(self) -> int:
        return self.strength + self.dice * self.die

    @property
    def average(self) -> int:
        """Rounded up."""
        return self.strength + (self.dice * (self.die + 1) + 1) // 2

    @property
    def rating(self) -> str:
        """The strength as a data sheet writes it: `6`, `D6` or `2D6+2`."""
        if not self.dice:
            return str(self.strength)
        return f"{self.dice if self.dice > 1 else ''}D{self.die}" + (f"+{self.strength}" if self.strength else "")

    @property
    def title(self) -> str:
        """`port batteries`."""
        kind = "gunz" if self.pattern == "gunz" else self.kind.replace("-", " ")
        if self.kind == "lances" and self.pattern:
            kind = f"{self.pattern} {kind}"
        return kind if self.mount in ("hull", "quadrant") else f"{self.mount} {kind}"


class WeaponChange(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """What an option does to the weapons of these `mounts` and `kinds`; an empty list means all. 0 keeps a figure."""

    mounts: list[Mount] = []
    kinds: list[WeaponKind] = []
    remove: bool = False
    range: Distance = 0.0
    strength: Small = 0
    range_percent: Percent = 100
    extra_range: Distance = 0.0
    strength_percent: Percent = 100
    launches: list[str] = []
    also_launches: list[str] = []
    # Attack craft become the kinds whose ids start with this, where there are any.
    prefix: Name = ""


class Eligibility(Struct, forbid_unknown_fields=True, omit_defaults=True, frozen=True):
    """What a ship must be, with its earlier options, to take an option. An empty field asks nothing.

    `also_classes` are let off the `categories`. It `lacks` those special rules. `ordnance` asks for tubes or bays.
    """

    factions: tuple[str, ...] = ()
    categories: tuple[Category, ...] = ()
    classes: tuple[str, ...] = ()
    except_classes: tuple[str, ...] = ()
    most_points: Count = 0
    mount: Mount | Literal[""] = ""
    launches: str = ""
    weapon: WeaponKind | Literal[""] = ""
    also_classes: tuple[str, ...] = ()
    except_factions: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    ordnance: bool = False


class CommanderData(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """His ship is the `flagship` if he leads the fleet. With a `leadership` of 0 the ship still rolls for its own."""

    title: Name
    flagship: bool
    leadership: Annotated[int, Meta(ge=0, le=10)] = 0


class Slot(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """How many options of a `group` a legal ship has."""

    group: Name
    least: Small = 0
    most: Small = 100


class OptionData(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Anything that sets a ship apart from its class: a variant, a refit, a commander, a Mark of Chaos.

    It `requires` any one of those options or groups, and `excludes` all of these. `hits`, `speed`, `shields` and
    `turrets` are added to the ship's, and `turns` and `faction` replace them. On the fleet commander's ship any
    `flagship_special` rules stand in for the `special` ones. `heavy_salvo_points` are added for torpedoes of
    strength 7 or more. One with a `rule` needs that optional rule. `price_percent` scales the whole price so far.
    The factions in `double_for` pay twice as much.
    """

    id: Name
    name: Name
    group: Name = "variant"
    points: Annotated[int, Meta(ge=-10_000, le=10_000)] = 0
    points_per_bay: Small = 0
    heavy_salvo_points: Small = 0
    price_percent: Percent = 100
    double_for: list[Name] = []
    only: Eligibility = Eligibility()
    requires: list[str] = []
    excludes: list[str] = []
    change: list[WeaponChange] = []
    add: Annotated[list[WeaponData], Meta(max_length=40)] = []
    hits: Change = 0
    speed: Change = 0
    shields: Change = 0
    turrets: Change = 0
    turns: Literal[0, 45, 90] = 0
    large_base: bool = False
    faction: Name = ""
    special: list[str] = []
    flagship_special: list[str] = []
    loses: list[str] = []
    commander: CommanderData | None = None
    rerolls: Small = 0
    rule: Name = ""
    # It replaces a fixed leadership.
    leadership: Annotated[int, Meta(ge=0, le=10)] = 0
    # Ordnance that comes to the battle with the ship: how many markers of each kind.
    markers: dict[str, Small] = {}
    # A share of the price that the ship had before the first option with one.
    surcharge_percent: Small = 0
    hits_percent: Percent = 100
    # By faction, the rules that stand in for the `special` ones.
    faction_special: dict[str, list[str]] = {}


class ClassData(Struct, forbid_unknown_fields=True):
    """A ship's data sheet. `special` names the modules that hold its special rules.

    `category` is given where the fleet lists tell the class from others of its `type`. `options` are its own variants.
    `scenery` can be attacked, but is never harmed, belongs to no fleet and is nobody's closest target.
    With `quadrants`, the hits, shields, turrets and weapons on the `quadrant` mount are those of each of four. It has
    `rerolls` of its own, and may carry the commanders of the factions that it `serves`.
    It rams with its `ram_dice` if it has any, and otherwise with its hits.
    A class with a `leadership` does not roll for one, and can be given no other.
    One with `sails` turns before it moves. They are its speeds with the sun ahead, astern and abeam.
    """

    name: Name
    full_name: Name
    faction: Name
    type: ShipType
    points: Count
    hits: Annotated[int, Meta(ge=1, le=100)]
    speed: Distance
    turns: Literal[0, 45, 90, 180]
    shields: Small
    armour: Armour
    turrets: Small
    weapons: Annotated[list[WeaponData], Meta(max_length=40)]
    prow_armour: Armour | None = None
    rear_armour: Armour | None = None
    large_base: bool = False
    ram_dice: Small = 0
    never_crippled: bool = False
    scenery: bool = False
    leadership: Annotated[int, Meta(ge=0, le=10)] = 0
    special: list[str] = []
    category: Category | Literal[""] = ""
    options: list[OptionData] = []
    quadrants: bool = False
    rerolls: Small = 0
    serves: list[Name] = []
    slots: list[Slot] = []
    sails: Annotated[list[Distance], Meta(min_length=3, max_length=3)] | None = None


OwnClasses = Annotated[list[ClassData], Meta(max_length=100)]


class FleetShip(Struct, forbid_unknown_fields=True):
    """A ship without a name is given one, and one without a leadership or a `commander` rolls for it."""

    ship_class: Name = field(name="class")
    name: Name = ""
    leadership: Annotated[int, Meta(ge=1, le=10)] | None = None
    squadron: Name = ""
    role: Name = ""
    options: OptionNames = ()
    commander: Name = ""


class Fleet(Struct, forbid_unknown_fields=True):
    """Without a `list`, it is checked against its faction's usual fleet list. `classes` are the player's own."""

    ships: Annotated[list[FleetShip], Meta(min_length=1, max_length=MAX_SHIPS)]
    name: Name = ""
    fleet_list: Name = field(name="list", default="")
    classes: OwnClasses = []


class Scars(Struct, forbid_unknown_fields=True):
    """What a ship brings from earlier battles. A station in quadrants has its `damage` by quadrant."""

    damage: Small | dict[Quadrant, Small] = 0
    criticals: Annotated[tuple[Critical, ...], Meta(max_length=200)] = ()


class Setup(Struct, forbid_unknown_fields=True):
    """With a `secret`, the dice come from a keyed hash of it instead of from `seed`.

    Side a is the attacker. `options` holds choices for the scenario and the modules, such as the `battlezone`.
    `scars` is by ship id: `a1` is the first of side a's fleet.
    """

    scenario: str
    fleets: dict[Side, Fleet]
    rules: list[str] = []
    seed: Seed = 0
    secret: str = ""
    options: dict[str, str] = {}
    scars: dict[str, Scars] = {}
