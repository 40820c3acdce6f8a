"""The saving roll of holofields and shadowfields, against any attack that does not use the Gunnery table."""

from typing import Final

from highorbit.core.chance import at_least
from highorbit.core.run import Run
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.words import count

HOLOFIELD_NEED: Final = 2


def pierce_chance(ship: Ship) -> float:
    """The chance that one such attack is not saved."""
    return 1.0 - at_least(HOLOFIELD_NEED) if ship.veiled else 1.0


def past_holofields(battle: Battle, run: Run, ship: Ship, number: int, source: Piece, what: str = "hit") -> int:
    """How many of the attacks are left. Each that is saved leaves a blast marker. Any brace has been offered."""
    if number == 0 or not ship.veiled:
        return number
    saved = run.successes("holofield", number, HOLOFIELD_NEED, by=ship.name)
    for _ in range(saved):
        blast.place_against(battle, ship, source.x, source.y)
    share = f"{saved} of {count(number, what)}" if number > 1 else f"the {what}"
    outcome = f"turn aside {share}" if saved else "fail"
    text = f"The {ship.profile.holofields} of {ship.name} {outcome}."
    run.tell("holofields" if saved else "test", text, target=ship.id, amount=saved)
    return number - saved
