"""Where a defence does most good, for the computer and for a ghost that has yet to be aimed."""

from typing import Final

from highorbit.core.geometry import NEVER, heading_of, length
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.fortifying.groups import why_not_join
from highorbit.gothic.fortifying.sites import any_site, candidates, orbits, why_not_site
from highorbit.gothic.fortifying.works import Work
from highorbit.gothic.phases.deployment import ground_for
from highorbit.gothic.schema.deployment import Area, Call
from highorbit.gothic.staging import as_side
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.terrain.features import first_obstacle, obstructed

# Nearer than this, defences share blast markers and nova cannon shells.
_ELBOW_ROOM: Final = 8.0


def enemy_ground(battle: Battle, side: str) -> Area | None:
    """Where the side's enemy will start, if that is known."""
    enemy = other_side(side)
    calls = (
        [Call(as_side(enemy), "zone")]
        if battle.zones
        else [each for each in battle.staging.calls if each.side == enemy]
    )
    for call in calls:
        ground = ground_for(battle, call)
        if ground is not None:
            return ground.areas[0] if len(ground.areas) == 1 else None
    return None


def threat(battle: Battle, side: str) -> tuple[float, float] | None:
    area = enemy_ground(battle, side)
    return None if area is None else ((area.left + area.right) / 2, (area.bottom + area.top) / 2)


def best_site(battle: Battle, side: str, work: Work, owned: list[Work]) -> Work | None:
    danger = threat(battle, side)
    others = [other for other in owned if other.placed and other.id != work.id]
    places = candidates(battle, work)
    places.sort(key=lambda at: -_merit(battle, work, at[0], at[1], others, danger))
    for x, y in places:
        trial = work.at(x, y, facing(battle, work, x, y, danger))
        if why_not_site(battle, trial) is None:
            return trial
    site = any_site(battle, work)
    return None if site is None else work.at(site[0], site[1], 0.0)


def facing(battle: Battle, work: Work, x: float, y: float, danger: tuple[float, float] | None) -> float:
    """A vessel points at the enemy, or else outwards, and a minefield lies across that line."""
    rings = orbits(battle)
    if not work.turns or not rings:
        return 0.0
    if danger is not None and work.kind != "minefield":
        return float(round(heading_of(danger[0] - x, danger[1] - y)))
    outwards = float(round(heading_of(x - rings[0].x, y - rings[0].y)))
    return outwards + 90.0 if work.kind == "minefield" and work.size[0] > work.size[1] else outwards


def squadron_mate(battle: Battle, work: Work, owned: list[Work]) -> str:
    """The nearest defence whose squadron it could join, if any."""
    mates = [other for other in owned if why_not_join(battle, work, other) is None]
    return min(mates, key=lambda other: length(other.x - work.x, other.y - work.y)).id if mates else ""


def _merit(
    battle: Battle, work: Work, x: float, y: float, others: list[Work], danger: tuple[float, float] | None
) -> float:
    gaps = [length(other.x - x, other.y - y) for other in others]
    merit = -sum([max(0.0, _ELBOW_ROOM - gap) for gap in gaps], 0.0)
    if work.ground:
        # Ships come down from the west, and a silo's arc is narrow.
        return merit - 0.1 * abs(x - LOW_ORBIT.left - 42.0)
    home = orbits(battle)[0]
    out = max(1.0, length(x - home.x, y - home.y))
    merit -= 0.5 * max(0.0, out - home.outer)
    if obstructed(battle, x, y, work.radius + 1.0):
        merit -= 20.0
    if danger is None:
        return merit + 0.1 * out + 0.1 * min([40.0, *gaps])
    way = max(1.0, length(danger[0] - home.x, danger[1] - home.y))
    ux, uy = (danger[0] - home.x) / way, (danger[1] - home.y) / way
    ahead = (x - home.x) * ux + (y - home.y) * uy
    if work.kind == "minefield":
        # It blocks its own side's fire too, so it guards a flank.
        return merit - 8.0 * abs(ahead / out - 0.3) + 0.1 * out
    if first_obstacle(battle, x, y, x + ux * 40.0, y + uy * 40.0)[0] < NEVER:
        merit -= 6.0
    # Guns that hang back are reached only after the fleet has met the enemy. Mines need a head start.
    station = (home.inner + home.outer) / 2 if home.name == "fort" else home.inner + 8.0
    return merit + (0.3 * ahead if work.kind == "mine" else 5.0 * ahead / out - 0.1 * abs(out - station))
