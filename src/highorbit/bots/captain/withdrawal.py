"""When a fleet that is outmatched should take its winnings and go."""

from typing import Final

from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.pieces import Ship
from highorbit.gothic.sequence import score
from highorbit.gothic.staging import waiting

# Below this share of the enemy's strength, a longer fight is a lost one.
_OUTMATCHED: Final = 0.85


def strength(ships: list[Ship]) -> float:
    total = 0.0
    for ship in ships:
        if ship.active or waiting(ship):
            total += ship.profile.points * ship.hits / ship.profile.hits
    return total


def quits_while_ahead(view: Battle, side: str) -> bool:
    """Whether it is the weaker, and would win if all its ships left now."""
    own = [ship for ship in view.ships if ship.side == side]
    if any(waiting(ship) for ship in own):
        return False
    if strength(own) >= _OUTMATCHED * strength([ship for ship in view.ships if ship.side != side]):
        return False
    after = view.copy()
    for ship in after.fleet(side):
        ship.status = "disengaged"
    return score(after, side) > score(after, other_side(side))
