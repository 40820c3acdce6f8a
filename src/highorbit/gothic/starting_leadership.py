"""Gives each ship its leadership before a battle."""

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.leadership import roll_starting_leadership
from highorbit.gothic.pieces import Ship


def settle_leadership(battle: Battle, run: Run, ship: Ship) -> None:
    """An escort squadron has one value: its commander's, or else the first that is given or rolled."""
    known = [other for other in _fellow_escorts(battle, ship) if other.leadership]
    if known:
        ship.leadership = next((other for other in known if other.commander), known[0]).leadership
    else:
        roll_starting_leadership(battle, run, ship)


def _fellow_escorts(battle: Battle, ship: Ship) -> list[Ship]:
    if not ship.profile.escort or not ship.squadron:
        return []
    return [
        other
        for other in battle.ships
        if other.side == ship.side and other.squadron == ship.squadron and other.profile.escort
    ]
