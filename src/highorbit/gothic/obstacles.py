"""Where the nova cannon's template meets planets, moons, asteroid fields and warp rifts."""

from highorbit.core.geometry import NEVER, TOLERANCE, direction, heading_of, length
from highorbit.core.run import Run
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import BLAST_RADIUS, Ship
from highorbit.gothic.template import TEMPLATE_RADIUS, Beam
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.terrain.region import ASTEROIDS, RIFT, Region
from highorbit.gothic.words import count


class Obstacle:
    """A feature that the template meets after `distance` cm, coming from the point (x, y) outside it."""

    def __init__(self, region: Region, distance: float, x: float, y: float) -> None:
        self.region = region
        self.distance = distance
        self.x = x
        self.y = y


def first_obstacle(battle: Battle, beam: Beam, radius: float, through_asteroids: bool = False) -> Obstacle | None:
    """What a circle of that radius first meets along the beam. As with guns, a planet beneath the firer is not one."""
    found: Obstacle | None = None
    for region in chart(battle).obstacles:
        if (through_asteroids and region.kind == ASTEROIDS) or (region.solid and region.touches(beam.x, beam.y)):
            continue
        distance = region.reached(beam.x, beam.y, beam.ux, beam.uy, beam.length, radius)
        if distance < (NEVER if found is None else found.distance):
            x, y = beam.point(distance)
            found = Obstacle(region, distance, x, y)
    return found


def touched_by_template(battle: Battle, firer: Ship, x: float, y: float) -> Obstacle | None:
    """The planet, moon or asteroid field that a template placed there is fired upon."""
    heading, distance = heading_of(x - firer.x, y - firer.y), length(x - firer.x, y - firer.y)
    obstacle = first_obstacle(battle, Beam(firer.x, firer.y, heading, distance), 0.0)
    if obstacle is not None and obstacle.region.kind != RIFT and obstacle.region.touches(x, y, TEMPLATE_RADIUS):
        back_x, back_y = Beam(obstacle.x, obstacle.y, heading, 0.0).point(-BLAST_RADIUS)
        return Obstacle(obstacle.region, distance, back_x, back_y)
    for region in chart(battle).obstacles:
        if region.kind != RIFT and region.touches(x, y, TEMPLATE_RADIUS):
            return Obstacle(region, distance, x, y)
    return None


def pit(battle: Battle, run: Run, obstacle: Obstacle) -> None:
    """D6 blast markers, side by side along the edge. A warp rift has no rock to throw up."""
    region = obstacle.region
    if region.kind == RIFT:
        return
    number = run.total("blast-markers", 1)
    x, y, outward = _against(region, obstacle.x, obstacle.y)
    blast.place(battle, x, y)
    for side, markers in ((90.0, number // 2), (-90.0, (number - 1) // 2)):
        next_x, next_y, facing = x, y, outward
        for _ in range(markers):
            ux, uy = direction(facing + side)
            next_x, next_y, facing = _against(region, next_x + ux * 2 * BLAST_RADIUS, next_y + uy * 2 * BLAST_RADIUS)
            blast.place(battle, next_x, next_y)
    run.tell("blast", f"Rock boils off the {region.name}: {count(number, 'blast marker')}.", points=[(x, y)])


def _against(region: Region, x: float, y: float) -> tuple[float, float, float]:
    """The nearest place for a marker that touches the edge from outside, and the heading away from the edge."""
    ux, uy = direction(heading_of(x - region.x, y - region.y))
    while region.gap(x, y) <= TOLERANCE:
        x, y = x + ux * BLAST_RADIUS, y + uy * BLAST_RADIUS
    edge_x, edge_y = region.nearest(x, y)
    outward = heading_of(x - edge_x, y - edge_y)
    ux, uy = direction(outward)
    return edge_x + ux * BLAST_RADIUS, edge_y + uy * BLAST_RADIUS, outward
