"""Finding forts."""

from typing import Final

from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship

STAR_FORT: Final = "star-fort"
RULE: Final = "Ramilies Class Star Fort"


def forts(battle: Battle) -> list[Ship]:
    """Those that are on the table and can fight."""
    return [ship for ship in battle.ships if ship.quadrants and ship.active and ship.has(STAR_FORT)]


def standing(fort: Ship) -> list[Ship]:
    """The quadrants that are not wrecked."""
    return [quadrant for quadrant in fort.quadrants if quadrant.active]
