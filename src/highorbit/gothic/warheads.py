"""The kinds of special torpedo, from `data/warheads.toml`, and which of them a ship carries."""

from typing import Final

from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.ordnance import WarheadData, WarheadFile
from highorbit.gothic.tables import read_data

# The ship's note that its only salvo of special torpedoes is gone.
SPENT: Final = "special-torpedoes-spent"
_FILE: Final = read_data("warheads.toml", WarheadFile)
# The six of the table come first.
WARHEADS: Final = {data.id: data for data in _FILE.warhead + _FILE.other}


def allotted(ship: Ship) -> WarheadData | None:
    """The special torpedoes with which the ship began the battle."""
    for option in ship.profile.options:
        if option in WARHEADS:
            return WARHEADS[option]
    return None


def in_magazine(ship: Ship) -> WarheadData | None:
    """Those that it still has."""
    return None if SPENT in ship.notes else allotted(ship)


def has_barrage_bombs(ship: Ship) -> bool:
    warhead = in_magazine(ship)
    return warhead is not None and warhead.bombards


def title(warhead: WarheadData) -> str:
    return warhead.id.replace("-", " ").capitalize()
