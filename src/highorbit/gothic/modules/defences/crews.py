"""The leadership and orders of planetary defences."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.pieces import Ship

DEFENCE_CREW: Final = "defence-crew"
LEADERSHIP: Final = 7

_RULE: Final = "Planetary Defences Leadership"
_NO_ORDERS: Final = Ban(_RULE, "A planetary defence can only Reload Ordnance or Brace for Impact.")


class DefenceCrew(Module):
    def __init__(self) -> None:
        summary = "Takes every test on leadership 7. Its only orders are Reload Ordnance and Brace for Impact."
        super().__init__(DEFENCE_CREW, "Defence crew", summary)

    def fleets_chosen(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships:
            if ship.has(DEFENCE_CREW):
                ship.leadership = LEADERSHIP

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        allowed = order == "reload-ordnance" or order == "brace-for-impact"
        return _NO_ORDERS if not allowed and ship.has(DEFENCE_CREW) else None
