"""Tabletop effects: fighting sunward, solar flares and radiation bursts."""

from typing import Final

from highorbit.core.geometry import TOLERANCE, direction
from highorbit.core.run import Run
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import take_damage
from highorbit.gothic.orders import offer_brace
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.sails import sun_bearing
from highorbit.gothic.terrain.features import change_terrain, in_low_orbit
from highorbit.gothic.terrain.generate import GENERATORS
from highorbit.gothic.terrain.perils import lose_marker

_FLARE_NEED: Final = 6
_BURST_NEED: Final = 5


def has_glare(battle: Battle) -> bool:
    terrain = battle.terrain
    return bool(terrain.sunward and terrain.battlezone and GENERATORS[terrain.battlezone].glare)


def fires_sunward(battle: Battle, ship: Piece, target: Piece) -> bool:
    """Whether the glare counts, and the target is in the quarter that faces the sunward edge."""
    if not has_glare(battle) or in_low_orbit(ship):
        return False
    ux, uy = direction(sun_bearing(battle))
    dx, dy = target.x - ship.x, target.y - ship.y
    return dx * ux + dy * uy >= abs(dx * uy - dy * ux) - TOLERANCE


def roll_for_the_sun(battle: Battle, run: Run) -> None:
    """At the start of each player's turn."""
    terrain = battle.terrain
    if terrain.flaring or terrain.interference:
        change_terrain(battle, flaring=False, interference=0)
    if terrain.radiation_bursts:
        if run.successes("radiation-burst", terrain.radiation_bursts, _BURST_NEED):
            level = run.total("interference", 1)
            change_terrain(battle, interference=level)
            run.tell("radiation", f"A radiation burst takes {level} from all leadership this turn.", amount=level)
        else:
            run.tell("test", "There is no radiation burst.")
    if terrain.solar_flares:
        if run.successes("solar-flare", terrain.solar_flares, _FLARE_NEED):
            change_terrain(battle, solar_flares=0, flaring=True)
            solar_flare(battle, run)
        else:
            run.tell("test", "There is no solar flare.")


def _exposed(battle: Battle, ship: Ship) -> bool:
    return not any(module.shrugs_off_debris(battle, ship) for module in battle.setting.modules)


def solar_flare(battle: Battle, run: Run) -> None:
    ux, uy = direction(sun_bearing(battle))
    ships = [ship for ship in battle.ships if ship.active and not in_low_orbit(ship) and _exposed(battle, ship)]
    for module in battle.setting.modules:
        escaped = module.rides_out_flare(battle, run, ships)
        ships = [ship for ship in ships if ship not in escaped and ship.active]
    flare(battle, run, [(ship, ship.x + ux * 100.0, ship.y + uy * 100.0) for ship in ships])


def flare(battle: Battle, run: Run, struck: list[tuple[Ship, float, float]]) -> None:
    """On all ordnance, and on those ships, each from its own point."""
    struck = [each for each in struck if _exposed(battle, each[0])]
    ships = [ship.facing(x, y) for ship, x, y in struck]
    for ship, x, y in struck:
        blast.place_against(battle, ship, x, y)
    run.tell("flare", "A solar flare leaves a blast marker on every ship.")
    for ship in ships:
        if ship.active and ship.shields == 0:
            offer_brace(battle, run, ship, "(solar flare)", f"{ship.name} has no shields against the flare.", 1.0)
            take_damage(battle, run, ship, 1, 4)
    for marker in [marker for marker in battle.ordnance if not in_low_orbit(marker)]:
        if run.successes("flare-ordnance", 1, 4):
            lose_marker(battle, run, marker, f"The flare destroys a {marker.name}.")
        else:
            run.tell("test", f"A {marker.name} survives the flare.", marker.side, marker.id)
