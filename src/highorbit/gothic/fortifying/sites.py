"""Where a defence may be placed."""

from typing import Final

from highorbit.core.geometry import TOLERANCE, direction, length, overlaps, turn_between, within
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.fortifying.lists import RULE
from highorbit.gothic.fortifying.works import Work, scrap
from highorbit.gothic.modules.mines import laying
from highorbit.gothic.surface import LOW_ORBIT, is_low_orbit
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.words import figure

HIGH: Final = "High Orbit Defences"
LOW: Final = "Low Orbit Defences"
RIFT_GAP: Final = 30.0
FORT_REACH: Final = 30.0
_STEP: Final = 3.5


class Orbit:
    """The ring in which high orbit defences stand, round a planet, a moon or a fort that takes a planet's place."""

    def __init__(self, name: str, x: float, y: float, inner: float, outer: float) -> None:
        self.name = name
        self.x = x
        self.y = y
        self.inner = inner
        self.outer = outer


def orbits(battle: Battle) -> list[Orbit]:
    """The one that is fought over comes first."""
    found = [Orbit(body.name, body.x, body.y, body.radius, body.radius + body.well) for body in chart(battle).bodies]
    found.sort(key=lambda orbit: orbit.name != "planet")
    fort = battle.setting.scenario.stronghold(battle)
    return found if fort is None else [Orbit("fort", fort.x, fort.y, fort.radius, fort.radius + FORT_REACH), *found]


def why_not_site(battle: Battle, work: Work) -> Ban | None:
    if work.ground:
        ban = _why_not_ground(work)
    elif is_low_orbit(work.x):
        ban = Ban(HIGH, "Only silos and air bases go on the low orbit table.")
    elif not battle.setting.table.holds(work.x, work.y):
        ban = Ban(HIGH, "It must be on the table.")
    elif work.kind == "minefield":
        return _why_not_field(_without(battle, work), work)
    else:
        ban = _why_not_orbit(battle, work)
    if ban is None and work.kind == "mine":
        return laying.why_not_mine(_without(battle, work), work.x, work.y, anchored=True)
    return ban or _why_not_here(battle, work)


def candidates(battle: Battle, work: Work) -> list[tuple[float, float]]:
    """Places spread over the ground that is open to it, a base's width apart."""
    if work.ground:
        return [(LOW_ORBIT.left + 4.0 * step, 0.0) for step in range(1, int(LOW_ORBIT.width / 4.0))]
    places: list[tuple[float, float]] = []
    for orbit in orbits(battle):
        radius = orbit.outer - 0.2
        if work.kind == "minefield":
            radius = orbit.inner + laying.MINEFIELD.anchorage + min(work.size) / 2 - 0.2
        while radius > orbit.inner + work.radius:
            number = max(6, min(24, int(6.2 * radius / _STEP)))
            for index in range(number):
                ux, uy = direction(360.0 * index / number)
                places.append((round(orbit.x + ux * radius, 1), round(orbit.y + uy * radius, 1)))
            radius -= max(_STEP, (orbit.outer - orbit.inner) / 5)
    return places


def any_site(battle: Battle, work: Work) -> tuple[float, float] | None:
    """One that is legal on a heading of 0."""
    for x, y in candidates(battle, work):
        if why_not_site(battle, work.at(x, y, 0.0)) is None:
            return x, y
    return None


def _without(battle: Battle, work: Work) -> Battle:
    """A defence that is being moved is not in its own way."""
    if not work.id:
        return battle
    trial = battle.copy()
    scrap(trial, work)
    return trial


def _why_not_ground(work: Work) -> Ban | None:
    if not LOW_ORBIT.holds(work.x, work.y) or work.y > TOLERANCE:
        return Ban(LOW, "Silos and air bases stand on the ground edge of the low orbit table.")
    if abs(turn_between(0.0, work.heading)) > TOLERANCE:
        return Ban(LOW, "A ground defence faces straight up, away from the planet.")
    return None


def _why_not_orbit(battle: Battle, work: Work) -> Ban | None:
    rings = orbits(battle)
    for orbit in rings:
        if orbit.name != "fort" and overlaps(orbit.x - work.x, orbit.y - work.y, orbit.inner + work.radius):
            return Ban(HIGH, f"It orbits the {orbit.name}, so its base cannot be over it.")
    if any(within(orbit.x - work.x, orbit.y - work.y, orbit.outer) for orbit in rings):
        return None
    if not rings:
        return Ban(HIGH, "There is no planet or moon for it to orbit.")
    orbit = min(rings, key=lambda each: length(each.x - work.x, each.y - work.y) - each.outer)
    beyond = figure(max(0.1, length(orbit.x - work.x, orbit.y - work.y) - orbit.outer))
    where = "30 cm of the fort" if orbit.name == "fort" else "the gravity well of a planet or moon"
    return Ban(HIGH, f"It must be within {where}, and is {beyond} cm too far out.")


def _why_not_field(battle: Battle, work: Work) -> Ban | None:
    fort = battle.setting.scenario.stronghold(battle)
    anchored = fort is not None and work.outline().touches(fort.x, fort.y, fort.radius + laying.MINEFIELD.anchorage)
    return laying.why_not_minefield(battle, work.feature(), anchored)


def _why_not_here(battle: Battle, work: Work) -> Ban | None:
    if any(rift.gap(work.x, work.y) < RIFT_GAP + work.radius - TOLERANCE for rift in chart(battle).rifts):
        return Ban("Warp Rifts", "No defence may be placed within 30 cm of a warp rift.")
    if any(field.touches(work.x, work.y, work.radius) for field in chart(battle).minefields):
        return Ban(laying.MINEFIELDS, "A defence cannot stand in a minefield.")
    for other in battle.ships if work.fixed else []:
        in_the_way = other.active and other.profile.stationary and other.id != work.id
        if in_the_way and overlaps(other.x - work.x, other.y - work.y, other.radius + work.radius):
            return Ban(RULE, f"Stationary defences may touch but never overlap, and this overlaps {other.name}.")
    return None
