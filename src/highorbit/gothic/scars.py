"""Starting a battle with the damage of earlier ones."""

from typing import Any

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.setup import Scars


def scar_ships(battle: Battle, scars: dict[str, Scars]) -> None:
    for id, scar in scars.items():
        ship = battle.find(id)
        if not isinstance(ship, Ship):
            raise BadInput(f"scars: there is no ship {id!r}")
        damage: Any = scar.damage
        if damage and isinstance(damage, dict) != bool(ship.quadrants):
            raise BadInput(f"scars.{id}.damage: a station in quadrants, and only that, takes it by quadrant")
        if not ship.quadrants:
            ship.hits -= damage or 0
            ship.criticals = scar.criticals
        for quadrant in ship.quadrants if damage else []:
            quadrant.hits = max(0, quadrant.hits - damage.get(quadrant.quadrant, 0))
            if quadrant.hits == 0:
                quadrant.status = "destroyed"
        ship.gather()
        if ship.hits <= 0:
            raise BadInput(f"scars.{id}.damage: a {ship.profile.name} has only {ship.profile.hits} hits")
