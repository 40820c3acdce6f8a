"""What beams, missiles, scanners and tractor beams can reach. Nothing here changes the state."""

from typing import Final

from highorbit.bombardment.courses import pull
from highorbit.bombardment.figures import D10, GUNNERY, LOWER, SURFACE, inches
from highorbit.bombardment.harm import need_to_hit
from highorbit.bombardment.schema.commands import System
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.siege import Siege, band, distance
from highorbit.core.geometry import TOLERANCE, crosses, within

RULES: Final = {"beams": "Beams", "missiles": "Missiles", "scan": "Scanning", "tractor": "Tractor Beams"}


def measured_range(source: Piece, target: Piece) -> float:
    return distance(source, target) + GUNNERY.across_levels[abs(band(source) - band(target))]


def ready_systems(siege: Siege, piece: Piece) -> list[System]:
    systems: list[System] = []
    if piece.dark or not piece.design or piece.kind == "missiles":
        return systems
    design, used = siege.design(piece), piece.used
    if design.scanners > used.count("scan"):
        systems.append("scan")
    if design.beams is not None and "beams" not in used:
        systems.append("beams")
    if design.missiles is not None and "missiles" not in used:
        systems.append("missiles")
    if design.tractor and "tractor" not in used:
        systems.append("tractor")
    return systems


def is_target(piece: Piece, system: System, target: Piece) -> bool:
    """Whether the system works on such a thing at all. It reads nothing that is hidden from the piece's side."""
    if system == "tractor":
        return target.kind == "ship" and target is not piece
    if target.side == piece.side:
        return False
    if system == "scan":
        return target.uncounted
    if target.kind == "section":
        return target.hull > 0
    return not target.hidden and target.kind != "missiles" and (target.kind != "troops" or system == "beams")


def obstacle(siege: Siege, piece: Piece, system: System, target: Piece) -> str:
    """What keeps the system from a target of the right kind, or nothing."""
    apart = distance(piece, target)
    if system == "tractor":
        if piece.level != target.level or piece.level == SURFACE:
            return "A tractor beam holds only a ship in flight on the same level."
        if target.held_by or not pull(siege, piece, target):
            return "It is already held, or too large for this beam."
        return _too_far(apart, GUNNERY.tractor_range)
    if piece.level <= LOWER and target.level <= LOWER:
        if system != "missiles" and apart > GUNNERY.horizon + TOLERANCE:
            return f"It is over the horizon, which is {inches(GUNNERY.horizon)} away."
        if behind_a_mountain(siege, piece, target):
            return "A mountain is in the way."
    if system == "missiles":
        return _too_far(apart, GUNNERY.missile_range)
    beams = siege.design(piece).beams
    limit = float(beams.range) if system == "beams" and beams is not None else GUNNERY.scan_range
    return _too_far(measured_range(piece, target), limit)


def _too_far(measured: float, limit: float) -> str:
    return "It is out of range." if measured > limit + TOLERANCE else ""


def behind_a_mountain(siege: Siege, piece: Piece, target: Piece) -> bool:
    """A mountain does not hide what is on top of it."""
    for mountain in siege.theatre.mountains:
        dx, dy, radius = mountain.x - piece.x, mountain.y - piece.y, mountain.radius
        on_top = within(dx, dy, radius) or within(mountain.x - target.x, mountain.y - target.y, radius)
        if not on_top and crosses(dx, dy, target.x - piece.x, target.y - piece.y, radius):
            return True
    return False


def targets(siege: Siege, piece: Piece, system: System) -> list[Piece]:
    return [t for t in siege.active() if is_target(piece, system, t) and not obstacle(siege, piece, system, t)]


def has_target(siege: Siege, piece: Piece, system: System, among: list[Piece]) -> bool:
    return any(is_target(piece, system, t) and not obstacle(siege, piece, system, t) for t in among)


def beam_need(siege: Siege, piece: Piece, target: Piece) -> int:
    return need_to_hit(siege.design(target).aspect, measured_range(piece, target))


def chance(need: int) -> float:
    return (D10 + 1 - need) / D10


def likely_damage(siege: Siege, piece: Piece, system: System, target: Piece) -> float:
    """Roughly the damage of beams or missiles, or the squads that they kill in the open."""
    design, struck = siege.design(piece), siege.design(target)
    if system == "beams" and design.beams is not None:
        hits, strength = design.beams.count * chance(beam_need(siege, piece, target)), design.beams.strength
    elif system == "missiles" and design.missiles is not None:
        hits = design.missiles.count - (0 if target.dark else struck.point_defence) * chance(GUNNERY.point_defence)
        strength = design.missiles.strength
    else:
        return 0.0
    if target.kind == "troops":
        return hits
    # Even a volley that the shields should stop is sometimes lucky.
    through = max(hits - target.shields, hits / (2 + 2 * target.shields), 0.0)
    return through * past_armour(strength, struck.armour)


def past_armour(strength: int, armour: int) -> float:
    """The mean damage of one hit."""
    return strength - (strength - strength // 2) * armour / D10
