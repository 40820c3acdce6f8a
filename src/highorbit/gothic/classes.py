"""The ship classes that come with the ruleset."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from highorbit.core.names import look_up, slug
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.profile import Profile
from highorbit.gothic.schema.data import ClassFile, OptionFile
from highorbit.gothic.schema.setup import ClassData, FleetShip, OptionData
from highorbit.gothic.shipyard import Shipyard, find_option
from highorbit.gothic.tables import DATA, read_data

# The groups of options that a ship can only earn in a campaign.
EARNED: Final = ("crew-skill", "engine-refit", "ship-refit", "weapons-refit", "appeal", "rank")


@cache
def ship_classes() -> list[ClassData]:
    names = sorted(path.name for path in (DATA / "ships").iterdir())
    return [data for name in names for data in read_data(f"ships/{name}", ClassFile).classes]


@cache
def common_options() -> list[OptionData]:
    """The options and commanders that belong to no one class, in the order in which they apply."""
    return [
        option
        for name in ("options.toml", "bio-enhancements.toml", "refits.toml", "commanders.toml", "scenario-options.toml")
        for option in read_data(name, OptionFile).options
    ]


@cache
def stock_classes() -> dict[str, ClassData]:
    return _by_name(ship_classes())


def _by_name(classes: Sequence[ClassData]) -> dict[str, ClassData]:
    known = {slug(data.name): data for data in classes}
    for data in classes:
        for name in (data.full_name, data.full_name.replace(" class ", " "), f"{data.name} class"):
            known.setdefault(slug(name), data)
    return known


def find_class(name: str, own: Sequence[ClassData] = ()) -> ClassData:
    """One that comes with the ruleset, or one of the player's `own`."""
    for data in own:
        if data.name == name:
            return data
    return look_up(name, _by_name(own) | stock_classes() if own else stock_classes(), "ship class")


def is_own(data: ClassData) -> bool:
    return slug(data.name) not in stock_classes()


def shipyard_for(classes: list[ClassData]) -> Shipyard:
    """What a new game's save will hold. Any game may need the Transport, for a decoy or as a Q-ship's disguise."""
    return Shipyard([*classes, find_class("Transport")], common_options())


@cache
def _shipyard() -> Shipyard:
    return shipyard_for(ship_classes())


@cache
def _commanders() -> list[OptionData]:
    return [option for option in common_options() if option.commander is not None]


@cache
def _conversions() -> set[str]:
    return {slug(name) for option in common_options() if option.faction for name in (option.id, option.name)}


def fleet_profile(entry: FleetShip, own: Sequence[ClassData] = ()) -> Profile:
    """A fleet's ship with its options and commander. The message of a BadInput starts with the field at fault."""
    field = "class"
    try:
        data = find_class(entry.ship_class, own)
        name = data.name
        shipyard = Shipyard([data], common_options()) if own and is_own(data) else _shipyard()
        field = "commander"
        commander = (find_option(entry.commander, _commanders(), "commander").id,) if entry.commander.strip() else ()
        # Only a conversion to another faction lets aboard a commander whom the class itself would refuse.
        converted = any(slug(typed) in _conversions() for typed in entry.options)
        if not converted:
            shipyard.profile(name, commander)
        field = "options"
        return shipyard.profile(name, entry.options + commander)
    except BadInput as error:
        raise BadInput(f"{field}: {error}") from None
