"""Hands each hook to the part of the fort's rules that it concerns."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.pieces import Ship

STAR_FORT: Final = "star-fort"


class StarFort(Module):
    def __init__(self) -> None:
        super().__init__(STAR_FORT, "Star fort", "Four quadrants, each with its own hits, shields and orders.")

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        if ship.has(STAR_FORT) and order not in ("lock-on", "reload-ordnance", "brace-for-impact"):
            return Ban("Ramilies Class Star Fort", "A star fort can only Reload Ordnance, Lock On or Brace for Impact.")
        return None

    def order_given(self, battle: Battle, run: Run, ship: Ship, order: str) -> None:
        for quadrant in ship.quadrants:
            if quadrant.active:
                quadrant.order = order
                quadrant.craft_loaded = quadrant.craft_loaded or order == "reload-ordnance"

    def craft_limit(self, battle: Battle, ship: Ship, squadrons: int) -> int:
        return 2 * squadrons if ship.has(STAR_FORT) else squadrons
