"""Buying and placing planetary defences: the lists, the commands and the shop that the browser draws."""

from typing import Literal

from msgspec import Struct, field

from highorbit.core.schema.messages import Ban, Command, Name, Number, Option, Point
from highorbit.core.schema.record import Count
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.schema.terms import Small

DefenceKind = Literal["ship", "mine", "minefield", "ordnance"]


class DefenceEntry(Struct, forbid_unknown_fields=True):
    """A line of a list. One of the kind `ship` has a class, which gives its price. A `most` of 0 is no limit."""

    id: Name
    name: Name
    summary: str = ""
    kind: DefenceKind = "ship"
    ship_class: Name = field(name="class", default="")
    points: Count = 0
    most: Small = 0
    # For the kind `ordnance`: boarding torpedoes, or a kind of attack craft.
    marker: str = ""


class DefenceList(Struct, forbid_unknown_fields=True):
    id: Name
    name: Name
    entries: list[DefenceEntry] = field(name="entry")
    factions: list[Name] = []
    # Whether the entries of the list that serves every faction follow its own.
    with_standard: bool = False
    # The ids of those that it leaves out.
    without: list[Name] = []


class WorldSize(Struct, forbid_unknown_fields=True):
    plus: int
    most: int


class WorldType(Struct, forbid_unknown_fields=True):
    name: str
    rolls: list[int]
    plus: int
    die: Literal[3, 6] = 6


class Worlds(Struct, forbid_unknown_fields=True):
    sizes: dict[str, WorldSize]
    types: dict[str, WorldType]


class BuyDefence(Command, tag="buy-defence"):
    """Buys an entry of the list and places it. It forms a squadron with the defence that it is to `join`."""

    defence: Name
    at: Point
    heading: Number = 0.0
    join: str = ""


class PlaceDefence(Command, tag="place-defence"):
    """Moves a defence, or places one that came with the fleet."""

    id: str
    at: Point
    heading: Number = 0.0
    join: str = ""


class SellDefence(Command, tag="sell-defence"):
    id: str


class FinishDefences(Command, tag="finish-defences"):
    """Points that are left are lost."""


class BuyDefenceOption(Option, tag="buy-defence"):
    """`site` is one legal place for it."""

    defence: str
    points: int
    site: Point


class PlaceDefenceOption(Option, tag="place-defence"):
    id: str
    site: Point


class WareCard(Struct):
    """An entry of the list. One that `turns` has a heading to choose, and `ban` says why no more can be bought."""

    id: str
    name: str
    summary: str
    kind: DefenceKind
    ground: bool
    points: int
    most: int
    owned: int
    sheet: ClassData | None
    radius: float
    turns: bool
    ban: Ban | None
    marker: str = ""


class Cover(Struct):
    """The outline of what a defence can reach with one kind of weapon, less what is hidden from it."""

    kind: Literal["guns", "ordnance"]
    points: list[Point]


class WorkCard(Struct):
    """A defence that the side has. One that came with the fleet has no `ware`, and cannot be sold."""

    id: str
    name: str
    ware: str
    points: int
    placed: bool
    ground: bool
    turns: bool
    at: Point
    heading: float
    squadron: str
    covers: list[Cover]


class Shop(Struct):
    """`terms` says where the `budget` came from. Rolled defences have their worth in `lots`, and which are `spent`.

    `view` holds the corners of the ground that is being fortified.
    """

    terms: str
    budget: int
    left: int
    lots: list[int]
    spent: list[bool]
    wares: list[WareCard]
    works: list[WorkCard]
    view: list[Point]
    finish_ban: Ban | None


FortifyingCommand = BuyDefence | PlaceDefence | SellDefence | FinishDefences
