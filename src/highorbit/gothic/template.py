"""The nova cannon's template: what lies under it or in its way, and the hits that it scores."""

from typing import Final

from highorbit.core.chance import mean, reduced
from highorbit.core.geometry import NEVER, TOLERANCE, direction, first_contact, within
from highorbit.core.run import Run
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import take_hits
from highorbit.gothic.holofields import past_holofields, pierce_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import FRONT
from highorbit.gothic.terrain.wedge import Wedge
from highorbit.gothic.words import count

TEMPLATE_RADIUS: Final = 2.5
HOLE_RADIUS: Final = 0.6
_MOST_HITS: Final = 6
# The hits to expect past each number of shields: under the hole, and under the rest.
_HOLE_HITS: Final = [mean(reduced([0.0] + [1 / 6] * 6, shields)) for shields in range(_MOST_HITS + 1)]
_EDGE_HITS: Final = [mean(reduced([0.0, 1.0], shields)) for shields in range(_MOST_HITS + 1)]


class Struck:
    """A piece that the template touches, `distance` cm along its way, and whether the `hole` does too."""

    def __init__(self, piece: Piece, hole: bool, distance: float, way: "Beam") -> None:
        self.way = way
        self.piece = piece
        self.hole = hole
        self.distance = distance


class Beam:
    """The line along which the middle of the template is moved."""

    def __init__(self, x: float, y: float, heading: float, length: float) -> None:
        self.x = x
        self.y = y
        self.heading = heading
        self.ux, self.uy = direction(heading)
        self.length = length

    def point(self, distance: float) -> tuple[float, float]:
        return self.x + self.ux * distance, self.y + self.uy * distance

    def points(self) -> list[tuple[float, float]]:
        return [(self.x, self.y), self.point(self.length)]

    def meets(self, piece: Piece, reach: float) -> float:
        """Where the line first comes within `reach` of the piece's stem, or NEVER."""
        distance = first_contact(piece.x - self.x, piece.y - self.y, self.ux, self.uy, reach)
        return distance if distance <= self.length + TOLERANCE else NEVER


def pieces(battle: Battle) -> list[Piece]:
    found: list[Piece] = [ship for ship in battle.ships if ship.on_table]
    found.extend(battle.ordnance)
    return found


def covers(piece: Piece, x: float, y: float) -> bool:
    """Whether a template centred there touches the piece."""
    return within(piece.x - x, piece.y - y, piece.radius + TEMPLATE_RADIUS)


def under(battle: Battle, x: float, y: float) -> list[Struck]:
    return [
        Struck(piece, within(piece.x - x, piece.y - y, piece.radius + HOLE_RADIUS), 0.0, Beam(x, y, 0.0, 0.0))
        for piece in pieces(battle)
        if covers(piece, x, y)
    ]


def along(battle: Battle, beam: Beam, firers: list[str], stems: bool = False) -> list[Struck]:
    """In the order in which they are met. With `stems`, touching a ship's base is not enough."""
    struck: list[Struck] = []
    for piece in pieces(battle):
        size = 0.0 if stems and isinstance(piece, Ship) else piece.radius
        distance = beam.meets(piece, size + TEMPLATE_RADIUS)
        if distance < NEVER and piece.id not in firers:
            struck.append(Struck(piece, beam.meets(piece, size + HOLE_RADIUS) < NEVER, distance, beam))
    struck.sort(key=lambda each: each.distance)
    return struck


def expected_damage(battle: Battle, ship: Ship, hole: bool) -> float:
    """Past the shields, and unbraced."""
    return (_HOLE_HITS if hole else _EDGE_HITS)[min(_MOST_HITS, blast.shields_up(battle, ship))] * pierce_chance(ship)


def clear_ordnance(battle: Battle, run: Run, struck: list[Struck]) -> None:
    for each in struck:
        marker = each.piece
        if isinstance(marker, Marker) and marker in battle.ordnance:
            battle.ordnance.remove(marker)
            run.tell("detonation", f"A {marker.name} is wiped out.", target=marker.id, points=[marker.at])


def strike(battle: Battle, run: Run, firer: Ship, struck: list[Struck]) -> None:
    """D6 hits under the hole and one under the rest, whatever the armour."""
    clear_ordnance(battle, run, struck)
    for each in [part for whole in struck for part in _by_quadrant(whole, firer)]:
        ship = each.piece
        if isinstance(ship, Ship) and ship.on_table and past_holofields(battle, run, ship, 1, firer, "shot"):
            hits = run.total("template-hits", 1) if each.hole else 1
            how = "is struck squarely" if each.hole else "is caught in the blast"
            run.tell("blast", f"{ship.name} {how}: {count(hits, 'hit')}.", firer.side, firer.id, ship.id, amount=hits)
            take_hits(battle, run, ship, hits, firer)


def _by_quadrant(struck: Struck, firer: Ship) -> list[Struck]:
    """The hole strikes only the quadrant most under it as it arrives; of equals, the one towards the firer."""
    station, way = struck.piece, struck.way
    if not isinstance(station, Ship) or not station.quadrants:
        return [struck]
    parts: list[Struck] = []
    if struck.hole:
        x, y = way.point(way.meets(station, station.radius + HOLE_RADIUS))
        beneath = [quadrant for quadrant in station.quadrants if quadrant.arcs_to(x, y) & FRONT]
        nearest = max(beneath, key=lambda each: each.ux * (firer.x - each.x) + each.uy * (firer.y - each.y))
        parts.append(Struck(nearest, True, struck.distance, way))
    for quadrant in station.quadrants:
        touched = Wedge(0, quadrant).reached(way.x, way.y, way.ux, way.uy, way.length, TEMPLATE_RADIUS) < NEVER
        if touched and all(part.piece is not quadrant for part in parts):
            parts.append(Struck(quadrant, False, struck.distance, way))
    return parts
