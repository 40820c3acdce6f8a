"""What is on the battlefield, and where. Other rules ask here, and add features here."""

from typing import Any, Final

from msgspec.structs import replace

from highorbit.core.geometry import NEVER, within
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.terrain import Feature, Terrain
from highorbit.gothic.surface import is_low_orbit
from highorbit.gothic.terrain.region import ASTEROIDS, CLOUD, PLANET, RIFT, Region


class Chart:
    """The features by kind. `bodies` are planets and moons, and `obstacles` all that block a line of fire."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        regions = [Region(index + 1, feature) for index, feature in enumerate(terrain.features)]
        self.regions = regions
        self.clouds = [region for region in regions if region.kind == CLOUD]
        self.fields = [region for region in regions if region.kind == ASTEROIDS]
        self.minefields = [field for field in self.fields if field.side]
        self.rifts = [region for region in regions if region.kind == RIFT]
        self.bodies = [region for region in regions if region.solid]
        self.obstacles = [region for region in regions if region.kind != CLOUD]


# Copies of a battle share their features, so the chart last drawn is nearly always the one wanted.
_LATEST: Final = [Chart(Terrain())]


def chart(battle: Battle) -> Chart:
    terrain = battle.terrain
    latest = _LATEST[0]
    if latest.terrain is not terrain:
        if latest.terrain.features is terrain.features:
            latest.terrain = terrain
        else:
            latest = _LATEST[0] = Chart(terrain)
    return latest


def change_terrain(battle: Battle, **changes: Any) -> None:
    battle.terrain = replace(battle.terrain, **changes)


def add_feature(battle: Battle, feature: Feature) -> Region:
    """Puts a feature on the table, at set-up or in mid-game. The caller tells the log."""
    change_terrain(battle, features=(*battle.terrain.features, feature))
    return chart(battle).regions[-1]


def planet(battle: Battle) -> Region | None:
    """The planet that low orbit is above."""
    for body in chart(battle).bodies:
        if body.kind == PLANET:
            return body
    return None


def in_gravity_well(battle: Battle, x: float, y: float, radius: float = 0.0) -> bool:
    """Whether a base of that radius is in the well of the planet. `gravity.wells_at` counts moons and hulks too."""
    world = planet(battle)
    return world is not None and within(world.x - x, world.y - y, world.radius + world.well + radius)


def obstructed(battle: Battle, x: float, y: float, radius: float) -> bool:
    """Whether a base of that radius would touch any feature."""
    return any(region.touches(x, y, radius) for region in chart(battle).regions)


def in_low_orbit(piece: Piece) -> bool:
    return is_low_orbit(piece.x)


def field_around(battle: Battle, x: float, y: float) -> Region | None:
    """The asteroid field that a stem is inside."""
    for field in chart(battle).fields:
        if field.touches(x, y):
            return field
    return None


def first_obstacle(
    battle: Battle, x: float, y: float, to_x: float, to_y: float, asteroids: bool = True
) -> tuple[float, Region | None]:
    """How far a line of fire runs before it strikes a planet, moon, asteroid field or rift, and which; or NEVER.

    A planet or moon does not count if either end of the line is over it, nor a field without `asteroids`.
    """
    first = NEVER
    struck: Region | None = None
    for region in chart(battle).obstacles:
        distance = region.crossed(x, y, to_x, to_y) if asteroids or region.kind != ASTEROIDS else NEVER
        if distance < first and not (region.solid and (distance == 0.0 or region.touches(to_x, to_y))):
            first, struck = distance, region
    return first, struck


def check_terrain(battle: Battle) -> None:
    terrain = battle.terrain
    if not terrain.sunward and terrain.solar_flares:
        raise BadInput("terrain.sunward: solar flares need a sunward edge")
    for index, region in enumerate(chart(battle).regions):
        if not battle.setting.table.holds(region.x, region.y):
            raise BadInput(f"terrain.features[{index}].at: it is off the table")
    if terrain.low_orbit and planet(battle) is None:
        raise BadInput("terrain.low_orbit: there is no planet among the features")
    below = [f"ships[{ship.id}]" for ship in battle.ships if ship.on_table and in_low_orbit(ship)]
    below += [f"ordnance[{marker.id}]" for marker in battle.ordnance if in_low_orbit(marker)]
    if below and planet(battle) is None:
        raise BadInput(f"{below[0]}.at: it is in low orbit, and there is no planet in terrain.features")
    for index, jump in enumerate(terrain.jumps):
        if not isinstance(battle.find(jump.ship), Ship):
            raise BadInput(f"terrain.jumps[{index}].ship: there is no ship {jump.ship!r}")
        if all(rift.number != jump.rift for rift in chart(battle).rifts):
            raise BadInput(f"terrain.jumps[{index}].rift: feature {jump.rift} is not a warp rift")
