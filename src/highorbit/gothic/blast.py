"""Blast markers: which ships they touch, and where new ones go. A gas cloud counts as one in every respect."""

from typing import Final

from highorbit.core.geometry import (
    NEVER,
    TOLERANCE,
    crosses,
    direction,
    heading_of,
    length,
    overlaps,
    turn_between,
    within,
)
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import BLAST_RADIUS, BlastMarker, Piece, Ship
from highorbit.gothic.profile import FRONT, LARGE_BASE
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.terrain.region import Region

# The note of a ship on which gas clouds have no effect for now.
IGNORES_CLOUDS: Final = "ignores-gas-clouds"
# From a ship's base. A marker counts for the ship if it touches a base that overlaps its own.
REACH: Final = 2.0 * LARGE_BASE + BLAST_RADIUS
# Up to this many are quicker to look through than to look up.
_FEW: Final = 32
# Degrees between the places tried when fanning markers around a base.
_FAN_STEP: Final = 2.0
# Degrees from the middle of a quadrant. Its edge is too short for all its markers, so they overlap.
_QUADRANT_PLACES: Final = [20.0, -5.0, -30.0, 32.5, 7.5, -17.5]


def touching(marker: BlastMarker, piece: Piece) -> bool:
    return within(marker.x - piece.x, marker.y - piece.y, piece.radius + BLAST_RADIUS)


def anywhere(battle: Battle) -> bool:
    return len(battle.blast_markers) > 0 or len(chart(battle).clouds) > 0 or battle.setting.has_vortex


def in_contact(battle: Battle, ship: Ship) -> int:
    """The markers that touch the ship's base, or the base of a ship that overlaps it. A quadrant counts its own."""
    if not anywhere(battle):
        return 0
    survey = battle.survey
    markers = None if survey is None else survey.markers_in_contact.get(ship)
    if markers is None:
        markers = _in_contact(battle, ship)
        # A copy that a bot is trying out may move, even during a survey.
        if survey is not None and battle.find(ship.id) is ship:
            survey.markers_in_contact[ship] = markers
    return markers


def _in_contact(battle: Battle, ship: Ship) -> int:
    markers = int(_in_vortex(battle, ship))
    x, y, reach = ship.x, ship.y, ship.radius + REACH
    near = [marker for marker in _around(battle, x, y) if within(marker.x - x, marker.y - y, reach)]
    clouds = [cloud for cloud in _clouds(battle, ship) if cloud.touches(x, y, reach)]
    if not near and not clouds:
        return markers
    bases = _overlapping(battle, ship) if clouds or not all(touching(marker, ship) for marker in near) else []
    for marker in near:
        if touching(marker, ship) or any(touching(marker, base) for base in bases):
            markers += int(not ship.quadrant or ship.arcs_to(marker.x, marker.y) & FRONT != 0)
    for cloud in clouds:
        if any(cloud.touches(base.x, base.y, base.radius) for base in [ship, *bases]):
            markers += 1
    return markers


def _around(battle: Battle, x: float, y: float) -> list[BlastMarker]:
    """At least the markers that could count for a ship there."""
    markers, register = battle.blast_markers, battle.register
    if register is None or len(markers) <= _FEW or battle.setting.hooks.foreign:
        return markers
    # A view may have a shorter list of its own, which must not displace the battle's.
    return register.blasts.around(markers, x, y, battle.kept is not None)


def _overlapping(battle: Battle, ship: Ship) -> list[Ship]:
    x, y, radius = ship.x, ship.y, ship.radius
    return [
        other
        for other in battle.ships_by(ship)
        if overlaps(other.x - x, other.y - y, radius + other.radius) and other is not ship and other.on_table
    ]


def launched_into(battle: Battle, launcher: str, ux: float, uy: float) -> bool:
    """Whether ordnance that leaves the ship in that direction passes the markers on its base."""
    ship = battle.ship(launcher)
    return in_contact(battle, ship.facing(ship.x + ux, ship.y + uy)) > 0


def touches_any(battle: Battle, piece: Piece) -> bool:
    if isinstance(piece, Ship) and (piece.quadrant or _in_vortex(battle, piece)):
        return in_contact(battle, piece) > 0
    return any(touching(marker, piece) for marker in battle.blast_markers) or any(
        cloud.touches(piece.x, piece.y, piece.radius) for cloud in _clouds(battle, piece)
    )


def shields_up(battle: Battle, ship: Ship) -> int:
    shields = ship.shields
    return max(0, shields - in_contact(battle, ship)) if shields > 0 else 0


def in_line(battle: Battle, firer: Piece, target: Piece) -> bool:
    x, y, dx, dy = firer.x, firer.y, target.x - firer.x, target.y - firer.y
    aside = (abs(dx) + abs(dy)) * BLAST_RADIUS
    for marker in battle.blast_markers:
        mx, my = marker.x - x, marker.y - y
        # The first test is quick, and rules out all but the markers near the line.
        if abs(mx * dy - my * dx) <= aside and crosses(mx, my, dx, dy, BLAST_RADIUS):
            return True
    return any(cloud.crossed(firer.x, firer.y, target.x, target.y) < NEVER for cloud in _clouds(battle, firer))


def first_on(battle: Battle, track: Track, radius: float, ship: Ship | None = None) -> float:
    """Where a base of that radius first meets a marker along the track, or NEVER."""
    first = NEVER
    left, bottom, right, top = track.bounds(radius + BLAST_RADIUS)
    for marker in battle.blast_markers:
        if left <= marker.x <= right and bottom <= marker.y <= top:
            first = min(first, track.contact(marker.x, marker.y, radius + BLAST_RADIUS))
    for cloud in _clouds(battle, ship):
        first = min(first, cloud.contact(track, radius))
    return first


def place(battle: Battle, x: float, y: float) -> None:
    battle.blast_markers.append(BlastMarker(battle.new_id("blast"), x, y))


def place_against(battle: Battle, ship: Ship, x: float, y: float) -> None:
    """One marker on the ship's base, facing the point (x, y) or fanned as little from it as there is room for."""
    ship = ship.facing(x, y)
    reach = ship.radius + BLAST_RADIUS
    bearing = heading_of(x - ship.x, y - ship.y)
    if ship.quadrant:
        _place_on_quadrant(battle, ship, turn_between(ship.heading, bearing) >= -TOLERANCE)
        return
    near = [other for other in battle.ships if _is_near(ship, other)]
    bystanders = [other for other in near if not ship.touches(other)]
    neighbours = [other for other in near if ship.touches(other)]
    markers = [marker for marker in battle.blast_markers if within(marker.x - ship.x, marker.y - ship.y, 2 * reach)]
    spot: tuple[float, float] | None = None
    if neighbours and not any(touching(marker, ship) for marker in markers):
        # The first marker goes between the ship and the neighbour that is nearest to the firer.
        nearest = min(neighbours, key=lambda other: (other.x - x) ** 2 + (other.y - y) ** 2)
        spot = _fan(ship, bearing, markers, bystanders, nearest)
    if spot is None:
        spot = _fan(ship, bearing, markers, bystanders, None)
    if spot is None:
        spot = _fan(ship, bearing, [], bystanders, None)
    if spot is None:
        ux, uy = direction(bearing)
        spot = ship.x + ux * reach, ship.y + uy * reach
    place(battle, spot[0], spot[1])


def scatter(battle: Battle, x: float, y: float, number: int) -> None:
    """An explosion's markers: one where the ship was, and the rest packed around it in hexagonal rings."""
    place(battle, x, y)
    left, ring = number - 1, 1
    while left > 0:
        for index in range(min(left, 6 * ring)):
            ux, uy = direction(60.0 * (index % 6))
            vx, vy = direction(60.0 * (index % 6) + 120.0)
            along = index // 6
            place(
                battle, x + (ux * ring + vx * along) * 2 * BLAST_RADIUS, y + (uy * ring + vy * along) * 2 * BLAST_RADIUS
            )
        left -= 6 * ring
        ring += 1


def _in_vortex(battle: Battle, ship: Ship) -> bool:
    if battle.setting.has_vortex:
        for enemy in battle.ships:
            reach = enemy.profile.vortex
            if reach and enemy.side != ship.side and enemy.active and within(enemy.x - ship.x, enemy.y - ship.y, reach):
                return True
    return False


def _clouds(battle: Battle, piece: Piece | None) -> list[Region]:
    return [] if isinstance(piece, Ship) and piece.notes and IGNORES_CLOUDS in piece.notes else chart(battle).clouds


def _place_on_quadrant(battle: Battle, quadrant: Ship, clockwise: bool) -> None:
    """The first goes between it and the neighbour nearer to the line of fire, and the rest touch no other."""
    reach, hand = quadrant.radius + BLAST_RADIUS, 1.0 if clockwise else -1.0
    own = [
        marker
        for marker in battle.blast_markers
        if touching(marker, quadrant) and quadrant.arcs_to(marker.x, marker.y) & FRONT
    ]
    best, most = (0.0, 0.0), -1.0
    for angle in _QUADRANT_PLACES if own else [45.0]:
        ux, uy = direction(quadrant.heading + hand * angle)
        x, y = quadrant.x + ux * reach, quadrant.y + uy * reach
        room: float = min([length(marker.x - x, marker.y - y) for marker in own], default=0.0)
        if room > most + TOLERANCE:
            best, most = (x, y), room
    place(battle, best[0], best[1])


def _is_near(ship: Ship, other: Ship) -> bool:
    reach = ship.radius + other.radius + 2 * BLAST_RADIUS
    return within(other.x - ship.x, other.y - ship.y, reach) and other is not ship and other.on_table


def _fan(
    ship: Ship, bearing: float, markers: list[BlastMarker], bystanders: list[Ship], neighbour: Ship | None
) -> tuple[float, float] | None:
    reach = ship.radius + BLAST_RADIUS
    for index in range(int(360.0 / _FAN_STEP)):
        ux, uy = direction(bearing + _FAN_STEP * ((index + 1) // 2) * (1.0 if index % 2 else -1.0))
        x, y = ship.x + ux * reach, ship.y + uy * reach
        if neighbour is not None and not within(neighbour.x - x, neighbour.y - y, neighbour.radius + BLAST_RADIUS):
            continue
        if any(overlaps(marker.x - x, marker.y - y, 2 * BLAST_RADIUS) for marker in markers):
            continue
        if not any(within(other.x - x, other.y - y, other.radius + BLAST_RADIUS) for other in bystanders):
            return x, y
    return None
