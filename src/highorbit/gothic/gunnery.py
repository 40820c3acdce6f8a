"""One ship's guns: their strength, what they bear on, and the Gunnery table. Nothing here changes the battle."""

from typing import Final

from highorbit.core.geometry import TOLERANCE, crosses
from highorbit.core.schema.messages import Ban, Modifier
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.gun_kinds import GUN_KINDS
from highorbit.gothic.orders import ENTANGLED, halves_guns
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import ARCS, FRONT, LEFT, REAR, RIGHT, Weapon, half
from highorbit.gothic.tables import TABLES

CLOSE_RANGE: Final = 15.0
LONG_RANGE: Final = 30.0
# A ship that moved less than this is shot at as a defence.
UNDER_WAY: Final = 5.0
DEFENCES: Final = 0
ORDNANCE: Final = 4

_TABLE: Final[list[list[int]]] = TABLES.gunnery
_CLOSE: Final = Modifier(-1, "within 15 cm")
LONG_SHIFT: Final = Modifier(1, "beyond 30 cm")
BLAST_SHIFT: Final = Modifier(1, "blast markers")


def gunnery_dice(firepower: int, column: int) -> int:
    """Firepower above 20 is looked up as 20 and the remainder."""
    column = max(DEFENCES, min(ORDNANCE, column))
    dice = (firepower // 20) * _TABLE[19][column]
    return dice + _TABLE[firepower % 20 - 1][column] if firepower % 20 else dice


def remaining(ship: Ship, weapon: Weapon) -> int:
    """The weapon's strength after the damage that cannot be repaired."""
    rolled = ship.rolled[weapon.index] if ship.rolled else 0
    strength = rolled or weapon.strength
    if ship.weapon_losses:
        lost = ship.weapon_losses[weapon.index]
        # Dice that are yet to be rolled may still beat the losses.
        strength = max(0 if rolled or lost >= weapon.most else 1, strength - lost)
    housing = ship.housing(weapon)
    if housing is not ship and not housing.active:
        return 0
    return half(strength) if housing.crippled else strength


def undamaged(ship: Ship, weapon: Weapon) -> int:
    """What damage has left of the weapon's strength."""
    housing = ship.housing(weapon)
    if not housing.criticals:
        return remaining(ship, weapon)
    strength = 0 if housing.silenced(weapon) else remaining(ship, weapon)
    halved = housing.suffers("solar-sails") or (weapon.kind == "batteries" and housing.suffers("main-armament"))
    return half(strength) if halved else strength


def effective(ship: Ship, weapon: Weapon) -> int:
    """The weapon's strength after damage and orders."""
    strength = undamaged(ship, weapon)
    ship = ship.housing(weapon)
    if weapon.kind == "torpedoes" or weapon.kind == "launch-bays":
        if ship.quadrant and not ship.craft_loaded:
            return 0
        return half(strength) if ship.braced else strength
    if ship.notes and ENTANGLED in ship.notes:
        strength = half(strength)
    if not halves_guns(ship):
        return strength
    return strength - strength // 4 if not ship.braced and ship.has("motion-tracking-targeters") else half(strength)


def needs_reloading(ship: Ship, weapon: Weapon) -> bool:
    """Of a gun that shares the tubes' loading. What is left of split fire can still be used."""
    return weapon.reloads and not ship.loaded and not (ship.spent and ship.spent[weapon.index])


def unspent(ship: Ship, weapon: Weapon) -> int:
    if weapon.reloads and needs_reloading(ship, weapon):
        return 0
    return max(0, effective(ship, weapon) - ship.spent[weapon.index]) if ship.spent else effective(ship, weapon)


def has_unfired_guns(ship: Ship) -> bool:
    return any(unspent(ship, gun) for gun in ship.profile.guns)


def blocking_hulk(battle: Battle, ship: Ship, target: Piece) -> Ship | None:
    for hulk in battle.hulks():
        if hulk is target:
            continue
        if crosses(hulk.x - ship.x, hulk.y - ship.y, target.x - ship.x, target.y - ship.y, hulk.radius):
            return hulk
    return None


def why_no_line(battle: Battle, ship: Ship, target: Piece) -> Ban | None:
    """Why the ship has no line of fire to the target."""
    hulk = blocking_hulk(battle, ship, target)
    if hulk is not None:
        return Ban("Catastrophic Damage", f"The hulk of {hulk.name} blocks the line of fire.")
    for module in battle.setting.hooks.blocks_fire:
        ban = module.blocks_fire(battle, ship, target.x, target.y)
        if ban is not None:
            return ban
    return None


def need_to_fire(battle: Battle, ship: Ship, kind: str) -> int:
    """What the ship must roll for that kind of weapon to fire at all, or 0."""
    need = 0
    for module in battle.setting.hooks.need_to_fire:
        need = max(need, module.need_to_fire(battle, ship, kind))
    return need


def has_shot(ship: Ship, target: Piece, kind: str) -> bool:
    return len(ship.shots) > 0 and any(shot.target == target.id and shot.weapon == kind for shot in ship.shots)


def firing_arc(ship: Ship, target: Piece, weapon: str) -> int:
    """On the line between two arcs the ship uses its stronger, and keeps to that for this target."""
    arcs = ship.arcs_to(target.x, target.y)
    if arcs & (arcs - 1) == 0:
        return arcs
    for shot in ship.shots:
        if shot.target == target.id:
            return ARCS[shot.arc]
    best, most = 0, -1
    for arc in (FRONT, RIGHT, LEFT, REAR):
        if arcs & arc:
            guns = guns_in(ship, target, weapon, arc)
            worth = sum([unspent(ship, gun) * GUN_KINDS[gun.kind].worth for gun in guns])
            if worth > most:
                best, most = arc, worth
    return best


def bearing_guns(ship: Ship, target: Piece, weapon: str) -> list[Weapon]:
    """The unfired guns, of one kind or "all", that have the target in range and arc."""
    return guns_in(ship, target, weapon, firing_arc(ship, target, weapon))


def column_shifts(battle: Battle, ship: Ship, target: Piece) -> list[Modifier]:
    shifts: list[Modifier] = []
    distance = ship.range_to(target)
    if distance <= CLOSE_RANGE + TOLERANCE:
        shifts.append(_CLOSE)
    elif distance > LONG_RANGE + TOLERANCE:
        shifts.append(LONG_SHIFT)
    if (
        blast.in_contact(battle, ship.facing(target.x, target.y))
        or (
            blast.in_contact(battle, battle.struck(target, ship))
            if isinstance(target, Ship)
            else blast.touches_any(battle, target)
        )
        or blast.in_line(battle, ship, target)
    ):
        shifts.append(BLAST_SHIFT)
    for module in battle.setting.hooks.gunnery_shifts:
        module.gunnery_shifts(battle, ship, target, shifts)
    return shifts


def without_range(shifts: list[Modifier]) -> list[Modifier]:
    return [shift for shift in shifts if shift != _CLOSE and shift != LONG_SHIFT]


def target_column(target: Ship, aspect: int) -> tuple[int, str]:
    """The column for a ship that shows the firer that arc, and its name."""
    if target.moved < UNDER_WAY - TOLERANCE or target.profile.type == "defence":
        return DEFENCES, "defences"
    if target.profile.escort:
        if aspect == FRONT:
            return 2, "escort, closing"
        return (3, "escort, moving away") if aspect == REAR else (4, "escort, abeam")
    if aspect == FRONT:
        return 1, "capital ship, closing"
    return (2, "capital ship, moving away") if aspect == REAR else (3, "capital ship, abeam")


def guns_in(ship: Ship, target: Piece, weapon: str, arc: int) -> list[Weapon]:
    """As `bearing_guns`, with the arc already chosen."""
    distance = ship.range_to(target) - TOLERANCE
    return [
        gun
        for gun in ship.profile.guns
        if gun.arcs & arc
        and distance <= gun.range
        and (weapon == "all" or weapon == gun.kind)
        and unspent(ship, gun) > 0
        and not has_shot(ship, target, gun.kind)
    ]
