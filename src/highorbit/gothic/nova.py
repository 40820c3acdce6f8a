"""Where a nova cannon's template may go, and what it might hit from there. Nothing here changes the battle."""

from typing import Final

from highorbit.core.ceilings import first_best
from highorbit.core.chance import at_least
from highorbit.core.geometry import (
    NEVER,
    TOLERANCE,
    clamp,
    crosses,
    direction,
    heading_of,
    length,
    turn_between,
    within,
)
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import need_to_fire, unspent
from highorbit.gothic.orders import ENTANGLED, ORDER_NAMES, halves_firepower
from highorbit.gothic.phases.shooting import why_not_shoot
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import FRONT, LEFT, REAR, RIGHT, Weapon
from highorbit.gothic.scatter import ON_TARGET, lands_within
from highorbit.gothic.stakes import Stake, ceilings
from highorbit.gothic.template import HOLE_RADIUS, TEMPLATE_RADIUS, covers, expected_damage, pieces
from highorbit.gothic.terrain.features import chart, field_around
from highorbit.gothic.words import figure

NOVA_CANNON: Final = "nova-cannon"
MINIMUM_RANGE: Final = 30.0
DIRECT_HIT: Final = ON_TARGET

_RULE: Final = "Nova Cannon"
# Two places this close can be covered from the point between them.
_PAIR: Final = 7.0


class Risk:
    """The chance that the template ends up touching a piece, and that the `hole` does. `damage` is past shields."""

    def __init__(self, piece: Piece, chance: float, hole: float, damage: float) -> None:
        self.piece = piece
        self.chance = chance
        self.hole = hole
        self.damage = damage


def cannon_of(ship: Ship) -> Weapon | None:
    """One that has yet to fire, if there is one."""
    found: Weapon | None = None
    for weapon in ship.profile.weapons:
        if weapon.kind == NOVA_CANNON and (found is None or unspent(ship, weapon)):
            found = weapon
    return found


def why_out_of_action(ship: Ship, cannon: Weapon) -> Ban | None:
    if ship.crippled:
        return Ban("Crippled Ships", "A crippled ship cannot fire its nova cannon.")
    if ENTANGLED in ship.notes:
        return Ban("Massive Claws", "A ship in the grip of claws cannot fire such a weapon.")
    if halves_firepower(ship):
        return Ban(ORDER_NAMES[ship.order], f"A ship on {ORDER_NAMES[ship.order]} cannot fire its nova cannon.")
    if ship.suffers(cannon.mount):
        return Ban("Critical Hits", "The nova cannon is damaged.")
    return None if unspent(ship, cannon) else Ban("Direct Fire", "The nova cannon has already fired this turn.")


def why_not_fire(battle: Battle, ship: Ship) -> Ban | None:
    cannon = cannon_of(ship)
    if cannon is None:
        return Ban(_RULE, f"{ship.name} has no nova cannon.")
    ban = why_out_of_action(ship, cannon) or why_not_shoot(battle, ship)
    if ban is None and field_around(battle, ship.x, ship.y) is not None:
        return Ban("Asteroid Fields", "A nova cannon does not work inside an asteroid field.")
    return ban


def range_to(ship: Ship, x: float, y: float) -> float:
    """From the stem to the near edge of a template centred there."""
    return length(x - ship.x, y - ship.y) - TEMPLATE_RADIUS


def why_not_place(battle: Battle, ship: Ship, cannon: Weapon, x: float, y: float) -> Ban | None:
    distance = range_to(ship, x, y)
    if not MINIMUM_RANGE - TOLERANCE <= distance <= cannon.range + TOLERANCE:
        limits = f"{figure(MINIMUM_RANGE)} to {figure(cannon.range)} cm"
        return Ban(_RULE, f"The template's edge must be {limits} away, not {figure(max(0.0, distance))}.")
    if not ship.arcs_to(x, y) & cannon.arcs:
        return Ban("Fire Arcs", "The template is outside the nova cannon's arc.")
    if not battle.setting.surface(ship.x).holds(x, y):
        return Ban(_RULE, "The template must be placed on the table.")
    for hulk in battle.hulks():
        if hulk.side == ship.side and covers(hulk, x, y):
            return Ban("Catastrophic Damage", "A ship cannot fire on a hulk of its own side.")
    return _why_out_of_sight(battle, ship, x, y)


def nearest_place(battle: Battle, ship: Ship, cannon: Weapon, x: float, y: float) -> tuple[float, float]:
    """The point brought into arc and range, and drawn back to the table's edge or to whatever blocks the view."""
    heading = heading_of(x - ship.x, y - ship.y)
    ux, uy = direction(heading)
    if not ship.arcs_to(ship.x + ux * cannon.range, ship.y + uy * cannon.range) & cannon.arcs:
        arcs = [90.0 * quarter for quarter, arc in enumerate((FRONT, RIGHT, REAR, LEFT)) if arc & cannon.arcs]
        edges = [ship.heading + middle + side for middle in arcs for side in (-44.9, 44.9)]
        wanted = heading
        heading = min(edges, key=lambda edge: abs(turn_between(wanted, edge)), default=heading)
        ux, uy = direction(heading)
    near = MINIMUM_RANGE + TEMPLATE_RADIUS
    far = clamp(length(x - ship.x, y - ship.y), near, cannon.range + TEMPLATE_RADIUS)
    if _reachable(battle, ship, ship.x + ux * far, ship.y + uy * far):
        return ship.x + ux * far, ship.y + uy * far
    while far - near > 0.1:
        middle = (near + far) / 2
        if _reachable(battle, ship, ship.x + ux * middle, ship.y + uy * middle):
            near = middle
        else:
            far = middle
    return ship.x + ux * near, ship.y + uy * near


def scatter_dice(distance: float) -> int:
    return 1 if distance <= 45.0 + TOLERANCE else 2 if distance <= 60.0 + TOLERANCE else 3


def risks(battle: Battle, ship: Ship, x: float, y: float) -> list[Risk]:
    """Everything that a template placed there might hit, the likeliest first."""
    dice = scatter_dice(range_to(ship, x, y))
    fires = at_least(need_to_fire(battle, ship, NOVA_CANNON))
    found: list[Risk] = []
    for piece in pieces(battle):
        distance = length(piece.x - x, piece.y - y)
        if distance > 6.0 * dice + piece.radius + TEMPLATE_RADIUS:
            continue
        chance = fires * lands_within(distance, piece.radius + TEMPLATE_RADIUS, dice)
        hole = fires * lands_within(distance, piece.radius + HOLE_RADIUS, dice)
        damage = 0.0
        if isinstance(piece, Ship):
            damage = hole * expected_damage(battle, piece, True)
            damage += (chance - hole) * expected_damage(battle, piece, False)
        if chance > 0.0:
            found.append(Risk(piece, chance, hole, damage))
    found.sort(key=lambda risk: -risk.chance)
    return found


def worth(battle: Battle, ship: Ship, x: float, y: float) -> float:
    """Roughly the hits to be gained. Shields knocked down count for a little, and the side's own losses double."""
    total = 0.0
    for risk in risks(battle, ship, x, y):
        total += Stake(battle, risk.piece, ship.side).worth(risk.chance, risk.hole)
    return total


def places(battle: Battle, ship: Ship, cannon: Weapon, most: int = 1000) -> list[tuple[float, float]]:
    """Legal places that touch an enemy ship or marker: on its stem, or as near to it as the rules allow."""
    found: list[tuple[float, float]] = []
    for piece in pieces(battle):
        if piece.side == ship.side or (isinstance(piece, Ship) and piece.hulk):
            continue
        reach = piece.radius + TEMPLATE_RADIUS
        distance = ship.range_to(piece) - TEMPLATE_RADIUS
        if not MINIMUM_RANGE - reach <= distance <= cannon.range + reach:
            continue
        if not _near_arc(ship, cannon, piece, reach):
            continue
        x, y = nearest_place(battle, ship, cannon, piece.x, piece.y)
        if within(piece.x - x, piece.y - y, reach) and why_not_place(battle, ship, cannon, x, y) is None:
            found.append((x, y))
            if len(found) == most:
                break
    return found


def best_place(battle: Battle, ship: Ship, cannon: Weapon) -> tuple[float, float] | None:
    """On an enemy, or between two that the hole can cover together."""
    spots = places(battle, ship, cannon)
    if len(spots) < 2:
        return spots[0] if spots else None
    # Ships that are stacked give the same place many times.
    spots = list(dict.fromkeys(spots + _between(spots)))

    def value_of(index: int) -> float:
        x, y = spots[index]
        return worth(battle, ship, x, y) if why_not_place(battle, ship, cannon, x, y) is None else -NEVER

    fires = at_least(need_to_fire(battle, ship, NOVA_CANNON))
    scattered = [(x, y, scatter_dice(range_to(ship, x, y))) for x, y in spots]
    return spots[first_best(ceilings(battle, ship.side, fires, scattered), value_of)]


def _between(spots: list[tuple[float, float]]) -> list[tuple[float, float]]:
    found: list[tuple[float, float]] = []
    for index, (x, y) in enumerate(spots):
        for other in range(index):
            other_x, other_y = spots[other]
            if within(x - other_x, y - other_y, _PAIR):
                found.append(((x + other_x) / 2, (y + other_y) / 2))
    return found


def _near_arc(ship: Ship, cannon: Weapon, piece: Piece, reach: float) -> bool:
    """A quick test that is never wrong when it says no."""
    x, y, dx, dy = piece.x, piece.y, ship.ux * (reach * 1.5), ship.uy * (reach * 1.5)
    arcs = ship.arcs_to(x + dx, y + dy) | ship.arcs_to(x - dx, y - dy)
    return (arcs | ship.arcs_to(x + dy, y - dx) | ship.arcs_to(x - dy, y + dx)) & cannon.arcs != 0


def _reachable(battle: Battle, ship: Ship, x: float, y: float) -> bool:
    return battle.setting.surface(ship.x).holds(x, y) and _why_out_of_sight(battle, ship, x, y) is None


def _why_out_of_sight(battle: Battle, ship: Ship, x: float, y: float) -> Ban | None:
    """The line of fire runs to the template's near edge, so the obstacle itself can be fired upon."""
    part = 1.0 - TEMPLATE_RADIUS / length(x - ship.x, y - ship.y)
    dx, dy = (x - ship.x) * part, (y - ship.y) * part
    if any(body.touches(ship.x + dx, ship.y + dy) for body in chart(battle).bodies):
        # A template may lie over a planet, but not hang out behind it.
        dx, dy = x - ship.x, y - ship.y
    for hulk in battle.hulks():
        if not covers(hulk, x, y) and crosses(hulk.x - ship.x, hulk.y - ship.y, dx, dy, hulk.radius):
            return Ban("Catastrophic Damage", f"The hulk of {hulk.name} blocks the line of fire.")
    for module in battle.setting.hooks.blocks_fire:
        ban = module.blocks_fire(battle, ship, ship.x + dx, ship.y + dy)
        if ban is not None:
            return ban
    return None
