"""Friendly ships that lie alongside a fort, or dock at its piers."""

from typing import Final

from highorbit.core.geometry import TOLERANCE, direction, within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.colossi.counters import counter, set_counter
from highorbit.gothic.modules.star_fort.forts import forts
from highorbit.gothic.modules.star_fort.rotation import rotation
from highorbit.gothic.pieces import Ship

PIER_RADIUS: Final = 0.5
DOCKYARD: Final = Modifier(4, "being docked")
TURNS_TO_RELOAD: Final = 2
# The ship's counter of the full turns that it has spent docked and unbraced.
TURNS_DOCKED: Final = "turns-docked"


def piers(fort: Ship) -> list[tuple[float, float]]:
    """On the edge of the base, wherever one of the two quadrants that meet there still stands."""
    found: list[tuple[float, float]] = []
    for index, quadrant in enumerate([] if rotation(fort) else fort.quadrants):
        if quadrant.active or fort.quadrants[index - 1].active:
            ux, uy = direction(quadrant.heading - 45.0)
            found.append((fort.x + ux * fort.radius, fort.y + uy * fort.radius))
    return found


def harbours(battle: Battle, ship: Ship) -> list[Ship]:
    """The friendly forts, of those that do not rotate, that the ship touches."""
    if ship.profile.stationary:
        return []
    return [fort for fort in forts(battle) if fort.side == ship.side and fort.touches(ship) and not rotation(fort)]


def is_docked(battle: Battle, ship: Ship) -> bool:
    places = [place for fort in harbours(battle, ship) for place in piers(fort)]
    return any(within(x - ship.x, y - ship.y, ship.radius + PIER_RADIUS) for x, y in places)


def count_turns_docked(battle: Battle, run: Run) -> None:
    """As a turn ends, before any brace lapses. A ship's own turn is a full one if it has not moved in it."""
    for ship in battle.ships:
        own_turn = ship.side == battle.side
        if not ship.active or ship.braced or (own_turn and ship.moved > TOLERANCE) or not is_docked(battle, ship):
            if TURNS_DOCKED in ship.notes:
                set_counter(ship, TURNS_DOCKED, 0)
        elif own_turn:
            turns = (counter(ship, TURNS_DOCKED) + 1) % TURNS_TO_RELOAD
            set_counter(ship, TURNS_DOCKED, turns)
            if turns == 0 and not (ship.loaded and ship.craft_loaded):
                ship.loaded = ship.craft_loaded = True
                run.tell("repair", f"{ship.name} reloads its ordnance in dock.", ship.side, ship.id, ship.id)
