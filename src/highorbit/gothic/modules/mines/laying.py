"""Puts mines and minefields on the table, and says where they may lie.

The `lay_` functions check nothing, as a scenario may have rules of its own for where they go.
"""

from typing import Any, Final

from highorbit.core.geometry import TOLERANCE, length, overlaps, within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.markers import MINE, SALVO_RADIUS, Marker
from highorbit.gothic.schema.mines import MinesFile
from highorbit.gothic.schema.terrain import Feature
from highorbit.gothic.tables import read_data
from highorbit.gothic.terrain.features import add_feature, chart
from highorbit.gothic.terrain.region import Region
from highorbit.gothic.words import figure

_DATA: Final = read_data("mines.toml", MinesFile)
ORBITAL_MINE: Final = _DATA.mine
MINEFIELD: Final = _DATA.minefield
MINES: Final = "Orbital Mines"
MINEFIELDS: Final = "Minefields"
# The start of a note for each mine that was paid for. The rest of the key is its id, and the value is its side.
BOUGHT: Final = "mines/bought/"
_RIFT_GAP: Final = 30.0
_NEAR_RIFT: Final = Ban("Warp Rifts", "No defence may be placed within 30 cm of a warp rift.")


def make_mine(battle: Battle, side: str, x: float, y: float) -> Marker:
    """Puts in play a mine that is worth no victory points."""
    id = battle.new_id(MINE)
    # A position numbers its markers afresh, but remembers the mines that have gone.
    while BOUGHT + id in battle.notes:
        id = battle.new_id(MINE)
    mine = Marker(id, side, MINE, 1, ORBITAL_MINE.speed)
    mine.place(x, y, 0.0)
    battle.ordnance.append(mine)
    return mine


def lay_mine(battle: Battle, run: Run, side: str, x: float, y: float) -> Marker:
    """Lays a mine that the side has bought, and so scores for the enemy once it is gone."""
    mine = make_mine(battle, side, x, y)
    battle.note(BOUGHT + mine.id, side)
    run.tell("set-up", f"{battle.fleet_name(side)} lays an orbital mine.", side, mine.id, points=[mine.at])
    return mine


def why_not_mine(battle: Battle, x: float, y: float, anchored: bool = False) -> Ban | None:
    """One that is `anchored` has been found a place in orbit already, which may be round a fort."""
    if not battle.setting.table.holds(x, y):
        return Ban(MINES, "A mine must be on the table.")
    bodies = chart(battle).bodies
    if not anchored and not any(within(body.x - x, body.y - y, body.radius + body.well) for body in bodies):
        return Ban(MINES, "A mine must be within the gravity well of a planet or moon.")
    if any(rift.gap(x, y) < _RIFT_GAP + SALVO_RADIUS - TOLERANCE for rift in chart(battle).rifts):
        return _NEAR_RIFT
    for region in chart(battle).obstacles:
        if not region.side and region.touches(x, y, SALVO_RADIUS):
            return Ban(MINES, f"A mine cannot touch the {region.name}, which would destroy it.")
    if any(mine.is_mine and overlaps(mine.x - x, mine.y - y, 2 * SALVO_RADIUS) for mine in battle.ordnance):
        return Ban(MINES, "Mines may touch, but cannot overlap.")
    return None


def roll_minefield_size(run: Run) -> tuple[float, float]:
    """Its length and width, the longer first. The caller tells the log."""
    sides = [(die + 1) // 2 * MINEFIELD.step for die in run.roll("minefield-size", 2)]
    return max(sides), min(sides)


def minefield(side: str, x: float, y: float, size: tuple[float, float], heading: float = 90.0) -> Feature:
    """A field centred on a point, with its length along the heading."""
    owner: Any = side
    return Feature("minefield", (x, y), size[0], size[1], heading, side=owner)


def lay_minefield(battle: Battle, run: Run, field: Feature) -> Region:
    text = f"{battle.fleet_name(field.side)} lays a minefield, {figure(field.length)} by {figure(field.width)} cm."
    region = add_feature(battle, field)
    run.tell("set-up", text, field.side, points=[field.at])
    return region


def why_not_minefield(battle: Battle, field: Feature, anchored: bool = False) -> Ban | None:
    """How many a side may have, `MINEFIELD.most`, is a matter for whatever sells them."""
    region = Region(0, field)
    if not all(battle.setting.table.holds(x, y) for x, y in region.corners()):
        return Ban(MINEFIELDS, "The whole minefield must be on the table.")
    if any(_gap(region, rift) < _RIFT_GAP - TOLERANCE for rift in chart(battle).rifts):
        return _NEAR_RIFT
    features = [other for other in chart(battle).regions if not other.side]
    if not anchored and not any(_gap(region, other) <= MINEFIELD.anchorage + TOLERANCE for other in features):
        near = figure(MINEFIELD.anchorage)
        return Ban(MINEFIELDS, f"A minefield needs an edge within {near} cm of a planet, moon or other phenomenon.")
    for other in chart(battle).obstacles:
        if (other.solid or other.side) and _gap(region, other) <= TOLERANCE:
            return Ban(MINEFIELDS, f"A minefield cannot lie over a {other.name}.")
    for ship in battle.ships:
        if ship.on_table and region.touches(ship.x, ship.y, ship.radius):
            return Ban(MINEFIELDS, f"A minefield cannot lie over {ship.name}.")
    return None


def _gap(field: Region, other: Region) -> float:
    """Between the nearest points of a rectangle and of any feature."""
    corners = field.corners()
    if not other.band:
        nearest = field.gap(other.x, other.y)
        furthest = max([length(x - other.x, y - other.y) for x, y in corners])
        return max(0.0, nearest - other.radius, other.inner - furthest)
    for index, (x, y) in enumerate(corners):
        if other.crossed(x, y, corners[index - 1][0], corners[index - 1][1]) <= 2 * field.radius:
            return 0.0
    return min([other.gap(x, y) for x, y in corners] + [field.gap(x, y) for x, y in other.corners()])
