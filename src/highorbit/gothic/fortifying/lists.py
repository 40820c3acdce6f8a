"""The points lists from which defences are bought."""

from functools import cache

from msgspec.structs import replace

from highorbit.core.names import slug
from highorbit.core.schema.errors import Refused
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.defences.kinds import GROUND_UNIT, is_planetary_defence
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.fortifying import DefenceEntry, DefenceList
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.tables import DATA, read_data

RULE = "Planetary Defences"


@cache
def defence_lists() -> list[DefenceList]:
    names = sorted(path.name for path in (DATA / "defence-lists").iterdir())
    lists = [read_data(f"defence-lists/{name}", DefenceList) for name in names]
    standard = next(each.entries for each in lists if not each.factions)
    return [
        replace(each, entries=each.entries + [entry for entry in standard if entry.id not in each.without])
        if each.with_standard
        else each
        for each in lists
    ]


def list_for(faction: str) -> DefenceList:
    own = [each for each in defence_lists() if faction in each.factions]
    return (own or [each for each in defence_lists() if not each.factions])[0]


def listed_classes() -> set[str]:
    return {entry.ship_class for each in defence_lists() for entry in each.entries if entry.ship_class}


def is_on_the_lists(ship: Ship) -> bool:
    """A star fort is not: it is bought as one of the fleet, so it takes nothing from the share for defences."""
    return ship.profile.name in listed_classes()


def sheet(battle: Battle, entry: DefenceEntry) -> ClassData | None:
    return battle.setting.shipyard.classes.get(entry.ship_class)


def price(battle: Battle, entry: DefenceEntry) -> int:
    data = sheet(battle, entry)
    return entry.points if data is None else data.points


def on_the_ground(battle: Battle, entry: DefenceEntry) -> bool:
    data = sheet(battle, entry)
    return data is not None and GROUND_UNIT in data.special


def entries(battle: Battle, side: str) -> list[DefenceEntry]:
    """The side's list. A game keeps its own data sheets, so a class that it lacks is not for sale."""
    profiles = [ship.profile for ship in battle.ships if ship.side == side and not is_planetary_defence(ship.profile)]
    factions = [profile.data.faction for profile in profiles if profile.data.faction != "Merchant"]
    found = list_for(factions[0] if factions else "").entries
    return [entry for entry in found if entry.kind != "ship" or sheet(battle, entry) is not None]


def find_entry(battle: Battle, side: str, name: str) -> DefenceEntry:
    wanted = slug(name)
    for entry in entries(battle, side):
        if wanted and wanted in (entry.id, slug(entry.name), slug(entry.ship_class)):
            return entry
    known = ", ".join([entry.id for entry in entries(battle, side)])
    raise Refused(RULE, f"{name!r} is not on the list. Choose from {known}.")
