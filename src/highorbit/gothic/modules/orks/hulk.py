"""The Ork space hulk. Its leadership is on its data sheet, and `warlords` has what its Warlord changes."""

from typing import Final

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.colossi.space_hulk import Hulk
from highorbit.gothic.pieces import Ship

ORK_HULK: Final = "ork-hulk"
MAD_MEKS: Final = "mad-meks"


class OrkHulk(Hulk):
    def __init__(self) -> None:
        summary = (
            "Under way it always moves 10 cm, and turns at the end of every second move. Never crippled; its own "
            "critical hits, which are never repaired; twice the usual attack craft."
        )
        super().__init__(ORK_HULK, "Ork Hulks", summary)

    def takes_critical(self, battle: Battle, run: Run, ship: Ship) -> bool:
        if ship.has(ORK_HULK) and ship.has(MAD_MEKS):
            saved = run.successes("mad-meks", 1, 6) > 0
            outcome = "make light of" if saved else "can do nothing about"
            run.tell("test", f"The mad meks of {ship.name} {outcome} a critical hit.", ship.side, ship.id)
            if saved:
                return True
        return super().takes_critical(battle, run, ship)
