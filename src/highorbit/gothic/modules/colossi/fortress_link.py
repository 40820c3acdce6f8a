"""Blackstone Fortresses that charge together: who is linked, the space between them, and the line of their shot."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE, clamp, overlaps, within
from highorbit.core.schema.messages import Ban
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.colossi.counters import counter
from highorbit.gothic.obstacles import first_obstacle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.template import TEMPLATE_RADIUS, Beam

FORTRESS: Final = "blackstone-fortress"
RULE: Final = "Activated Blackstone Fortress"
MOST_LINKED: Final = 3
WIDEST_GAP: Final = 2 * TEMPLATE_RADIUS
# For each fortress in the link.
RANGE: Final = 90.0
LANCES: Final = 8

# The ship's notes: turns of charging begun, of which the last is the one in which it fires; the id of the first
# fortress of its link; and its own End Phases until it recovers from a disruption.
CHARGE: Final = "fortress-charge"
LINK: Final = "fortress-link"
STUNNED: Final = "fortress-stunned"
FULL_CHARGE: Final = 3

# Centimetres between the points of a track that are tested against the space between fortresses.
_GRAIN: Final = 0.25


def links(battle: Battle) -> list[list[Ship]]:
    """Each fortress that is charging alone, and each group that is charging together."""
    groups: dict[str, list[Ship]] = {}
    for ship in battle.ships:
        if ship.notes and counter(ship, CHARGE):
            groups.setdefault(f"{ship.side} {ship.notes.get(LINK, ship.id)}", []).append(ship)
    return list(groups.values())


def link_of(battle: Battle, ship: Ship) -> list[Ship]:
    for link in links(battle):
        if ship in link:
            return link
    return []


def why_unsound(link: list[Ship]) -> Ban | None:
    """Why these cannot charge together, or go on doing so."""
    if len(link) > MOST_LINKED:
        return Ban(RULE, "No more than three fortresses can combine their shot.")
    for index, ship in enumerate(link):
        if not ship.has(FORTRESS):
            return Ban(RULE, f"{ship.name} is not a Blackstone Fortress.")
        if not ship.active or ship.crippled:
            return Ban(RULE, f"{ship.name} is {'crippled' if ship.active else 'out of the battle'}.")
        for other in link[:index]:
            dx, dy, touch = other.x - ship.x, other.y - ship.y, ship.radius + other.radius
            if overlaps(dx, dy, touch) or not within(dx, dy, touch + WIDEST_GAP):
                return Ban(RULE, f"The bases of {other.name} and {ship.name} must be 0 to 5 cm apart.")
    return None


def middle(link: list[Ship]) -> tuple[float, float]:
    return sum([ship.x for ship in link]) / len(link), sum([ship.y for ship in link]) / len(link)


def beam_of(battle: Battle, link: list[Ship], heading: float) -> Beam:
    x, y = middle(link)
    beam = Beam(x, y, heading, RANGE * len(link))
    obstacle = first_obstacle(battle, beam, TEMPLATE_RADIUS)
    if obstacle is not None:
        beam.length = obstacle.distance
    return beam


def why_not_heading(link: list[Ship], heading: float) -> Ban | None:
    x, y = middle(link)
    beam = Beam(x, y, heading, RANGE)
    for ship in link:
        ahead = (ship.x - x) * beam.ux + (ship.y - y) * beam.uy > TOLERANCE
        if ahead and beam.meets(ship, TEMPLATE_RADIUS) < NEVER:
            return Ban(RULE, f"The shot cannot cross the stem of {ship.name}.")
    return None


def clear_heading(link: list[Ship], heading: float) -> float:
    """The nearest that the link can fire. Bases that do not overlap always leave one."""
    for step in range(360):
        tried = heading + ((step + 1) // 2) * (1.0 if step % 2 else -1.0)
        if why_not_heading(link, tried) is None:
            return tried % 360.0
    return heading


def between(link: list[Ship], x: float, y: float, radius: float) -> bool:
    """Whether a base touches the strip, as wide as their bases, that runs from one linked stem to another."""
    for index, ship in enumerate(link):
        for other in link[:index]:
            span = max(TOLERANCE, ship.range_to(other))
            ux, uy = (other.x - ship.x) / span, (other.y - ship.y) / span
            along = (x - ship.x) * ux + (y - ship.y) * uy
            aside = abs((x - ship.x) * uy - (y - ship.y) * ux)
            if within(along - clamp(along, 0.0, span), max(0.0, aside - ship.radius), radius):
                return True
    return False


def first_between(link: list[Ship], track: Track, radius: float) -> float:
    """Where a base that follows the track first touches the space between the fortresses, or NEVER."""
    x, y = middle(link)
    distance = track.contact(x, y, radius + 2 * link[0].radius + WIDEST_GAP)
    while distance < track.length + _GRAIN:
        x, y, _ = track.pose(min(distance, track.length))
        if between(link, x, y, radius):
            return min(distance, track.length)
        distance += _GRAIN
    return NEVER
