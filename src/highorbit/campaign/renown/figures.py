"""The campaign's tables, as `figures.toml` holds and explains them."""

from importlib.resources import files
from typing import Final, Literal

from msgspec import Struct, field

from highorbit.campaign.renown.schema import Appeal, Orders, SystemType
from highorbit.core.documents import convert, parse


class Rank(Struct, forbid_unknown_fields=True):
    """A `leadership` replaces the flagship's, and a `bonus` is added to it."""

    title: str
    leadership: int = 0
    bonus: int = 0
    rerolls: int = 0
    marks: int = 0


class Faction(Struct, forbid_unknown_fields=True):
    """One that `evolves` takes bio-enhancements for refits. It attacks in one scenario `instead` of another.

    Its pirate base may be a ship of the class `haven` or `hulk`.
    """

    ranks: str
    upgrades: str = ""
    favours: str = ""
    imperium: bool = False
    forts: bool = False
    evolves: bool = False
    haven: str = ""
    hulk: str = ""
    retinue: list[str] = []
    instead: dict[str, str] = {}


class Favour(Struct, forbid_unknown_fields=True):
    id: str
    text: str
    lends: list[str] = []
    options: list[str] = []
    on: Literal["choice", "flagship", "lords"] = "choice"
    ships: int = 1
    lasts: bool = False
    each_game: bool = False


class MissionFigures(Struct, forbid_unknown_fields=True):
    sizes: list[int]
    scenarios: list[str]
    renown: int


class FortFigures(Struct, forbid_unknown_fields=True):
    ship_class: str = field(name="class")
    renown: int
    worlds: list[SystemType]
    early_return: int
    safe_move: int


class Figures(Struct, forbid_unknown_fields=True):
    bands: list[int]
    appeals: list[int]
    admiral: int
    turns_per_player: int
    fleet_points: int
    pirate_points: int
    pirates: list[str]
    uninhabited_cut: int
    system_cut: int
    convoy_points: int
    orders: list[Orders]
    deck: list[SystemType]
    dead_world: list[SystemType]
    new_leadership: int
    green_leadership: int
    reinforcing_escorts: int
    special_torpedoes: list[str]
    bio_enhancements: list[list[str]]
    marks: list[str]
    granted: dict[Appeal, int]
    fort: FortFigures
    missions: dict[str, MissionFigures]
    repairs: dict[str, list[int]]
    factions: dict[str, Faction]
    ranks: dict[str, list[Rank]]
    upgrades: dict[str, dict[str, list[str]]]
    favours: dict[str, list[Favour]]


FIGURES: Final = convert(parse((files("highorbit.campaign.renown") / "figures.toml").read_bytes()), Figures)
FAVOURS: Final = {favour.id: favour for table in FIGURES.favours.values() for favour in table}


def band(renown: int) -> int:
    """The row of any table that goes by renown."""
    return sum(renown >= least for least in FIGURES.bands) - 1
