"""The planet that three of the scenarios are fought over."""

from typing import Final

from msgspec.structs import replace

from highorbit.core.geometry import TOLERANCE
from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.fortifying.terms import PLANET, choice
from highorbit.gothic.ground import strip
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.staged import BIOSPHERES
from highorbit.gothic.schema.deployment import Circle, Ground
from highorbit.gothic.terrain.features import change_terrain, in_low_orbit, planet
from highorbit.gothic.terrain.generate import PlanetRequest, lay_out

# The role of a defending space hulk that is a pirate base, and takes the planet's place.
BASE: Final = "pirate-base"


def hulk_base(battle: Battle) -> Ship | None:
    for ship in battle.ships:
        if ship.role == BASE and ship.side == "b" and ship.profile.stationary and ship.has("ork-hulk"):
            return ship
    return None


def base_destroyed(battle: Battle) -> bool:
    hulk = hulk_base(battle)
    return hulk is not None and hulk.hits == 0


def planet_size(battle: Battle, run: Run, usual: str = "") -> str:
    """The one that the set-up names, or else the scenario's `usual` one, or else a rolled one."""
    named = choice(battle.setting.options, PLANET)
    if named != "usual" or usual:
        return usual if named == "usual" else named
    roll = run.total("planet-size", 1)
    return "small" if roll == 1 else "large" if roll == 6 else "medium"


def lay_out_world(battle: Battle, run: Run, size: str, x: float, low_orbit: bool) -> None:
    lay_out(battle, run, BIOSPHERES, PlanetRequest(x, battle.setting.height / 2, size, low_orbit))


def set_up_siege(battle: Battle, run: Run, approach: float) -> None:
    """`approach` is from the attacker's edge to the planet's centre. The rulebook allows up to 150 cm."""
    hulk = hulk_base(battle)
    x, y = battle.setting.width - approach, battle.setting.height / 2
    lay_out_world(battle, run, planet_size(battle, run) if hulk is None else "small", x, True)
    if hulk is None:
        return
    # The planet stays for its well and its low orbit, but inside the hulk's base, which ordnance meets first.
    features = [replace(each, radius=hulk.radius / 2) if each.size else each for each in battle.terrain.features]
    change_terrain(battle, features=tuple(features))
    hulk.status = "active"
    hulk.place(x, y, 90.0)
    run.tell("deploy", f"{hulk.name} takes the planet's place.", "b", hulk.id, points=[hulk.at])


def world(battle: Battle) -> tuple[Circle, float]:
    """The planet, and how far its gravity well reaches from its centre. A position may have none, and gets a point."""
    found = planet(battle)
    if found is None:
        return Circle((battle.setting.width / 2, battle.setting.height / 2), 0.0), 0.0
    return Circle((found.x, found.y), found.radius), found.radius + found.well


def attackers_ground(battle: Battle) -> Ground:
    area = strip(battle, "east", 15.0)
    rule = "The attackers start within 15 cm of the east edge."
    return Ground(rule, (area,), (area.left, battle.setting.height / 2), 270.0)


def under_altitude(ship: Ship, altitude: float) -> bool:
    return ship.active and in_low_orbit(ship) and ship.y <= altitude + TOLERANCE
