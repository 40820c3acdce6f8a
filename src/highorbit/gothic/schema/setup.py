"""Ship classes, fleets and the set-up of a battle."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from highorbit.core.schema.messages import Name
from highorbit.core.schema.record import Count, Seed
from highorbit.gothic.schema.terms import MAX_SHIPS, Arc, Distance, Mount, ShipType, Side, Small, WeaponKind

Armour = Annotated[int, Meta(ge=2, le=6)]


class WeaponData(Struct, forbid_unknown_fields=True):
    """`range` is the speed of ordnance."""

    mount: Mount
    kind: WeaponKind
    range: Distance
    strength: Small
    arcs: list[Arc]


class ClassData(Struct, forbid_unknown_fields=True):
    """A ship's data sheet. `special` names the modules that hold its special rules."""

    name: Name
    full_name: Name
    faction: Name
    type: ShipType
    points: Count
    hits: Annotated[int, Meta(ge=1, le=100)]
    speed: Distance
    turns: Literal[0, 45, 90]
    shields: Small
    armour: Armour
    turrets: Small
    weapons: Annotated[list[WeaponData], Meta(max_length=40)]
    prow_armour: Armour | None = None
    special: list[str] = []


class FleetShip(Struct, forbid_unknown_fields=True):
    """A ship without a name is given one, and one without a leadership rolls for it."""

    ship_class: Name = field(name="class")
    name: Name = ""
    leadership: Annotated[int, Meta(ge=1, le=10)] | None = None
    squadron: Name = ""
    role: Name = ""


class Fleet(Struct, forbid_unknown_fields=True):
    ships: Annotated[list[FleetShip], Meta(min_length=1, max_length=MAX_SHIPS)]
    name: Name = ""


class Setup(Struct, forbid_unknown_fields=True):
    """With a `secret`, the dice come from a keyed hash of it instead of from `seed`.

    Side a is the attacker. `options` holds choices for the scenario and the modules, such as the `battlezone`.
    """

    scenario: str
    fleets: dict[Side, Fleet]
    rules: list[str] = []
    seed: Seed = 0
    secret: str = ""
    options: dict[str, str] = {}
