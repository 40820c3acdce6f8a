"""What bears on a target, and the dice that it rolls. Nothing here changes the battle."""

from typing import Final

from highorbit.core.chance import added, at_least, binomial, reduced
from highorbit.core.geometry import TOLERANCE, crosses
from highorbit.core.schema.messages import Modifier
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import LANCE_NEED
from highorbit.gothic.orders import halves_firepower
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import ARCS, FRONT, LEFT, REAR, RIGHT, Weapon, half
from highorbit.gothic.tables import TABLES

CLOSE_RANGE: Final = 15.0
LONG_RANGE: Final = 30.0
# A ship that moved less than this is shot at as a defence.
UNDER_WAY: Final = 5.0
DEFENCES: Final = 0
ORDNANCE: Final = 4
ORDNANCE_NEED: Final = 6

_TABLE: Final[list[list[int]]] = TABLES.gunnery
_CLOSE: Final = Modifier(-1, "within 15 cm")
_LONG: Final = Modifier(1, "beyond 30 cm")
_BLAST: Final = Modifier(1, "blast markers")


class Volley:
    """One kind of weapon fired at one target. `column` names the column before the `shifts`."""

    def __init__(self, kind: str, guns: list[Weapon], strength: int, reroll: bool) -> None:
        self.kind = kind
        self.guns = guns
        self.strength = strength
        self.reroll = reroll
        self.column = ""
        self.shifts: list[Modifier] = []
        self.dice = strength
        self.need = LANCE_NEED

    def hit_chance(self) -> float:
        chance = at_least(self.need)
        return chance * (2.0 - chance) if self.reroll else chance


def gunnery_dice(firepower: int, column: int) -> int:
    """Firepower above 20 is looked up as 20 and the remainder."""
    column = max(DEFENCES, min(ORDNANCE, column))
    dice = (firepower // 20) * _TABLE[19][column]
    return dice + _TABLE[firepower % 20 - 1][column] if firepower % 20 else dice


def effective(ship: Ship, weapon: Weapon) -> int:
    """The weapon's strength after damage and orders."""
    if ship.suffers(weapon.mount):
        return 0
    strength = max(0, weapon.strength - ship.weapon_losses[weapon.index]) if ship.weapon_losses else weapon.strength
    if ship.crippled:
        strength = half(strength)
    if weapon.kind == "torpedoes" or weapon.kind == "launch-bays":
        return half(strength) if ship.braced else strength
    return half(strength) if halves_firepower(ship) else strength


def unspent(ship: Ship, weapon: Weapon) -> int:
    return max(0, effective(ship, weapon) - ship.spent[weapon.index]) if ship.spent else effective(ship, weapon)


def blocking_hulk(battle: Battle, ship: Ship, target: Piece) -> Ship | None:
    for hulk in battle.ships:
        if not hulk.hulk or hulk is target:
            continue
        if crosses(hulk.x - ship.x, hulk.y - ship.y, target.x - ship.x, target.y - ship.y, hulk.radius):
            return hulk
    return None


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
            # A point of lance strength hits about as often as three of firepower.
            guns = _guns_in(ship, target, weapon, arc)
            worth = sum([unspent(ship, gun) * (3 if gun.kind == "lances" else 1) for gun in guns])
            if worth > most:
                best, most = arc, worth
    return best


def bearing_guns(ship: Ship, target: Piece, weapon: str) -> list[Weapon]:
    """The unfired guns, of one kind or "all", that have the target in range and arc."""
    return _guns_in(ship, target, weapon, firing_arc(ship, target, weapon))


def volleys(battle: Battle, ship: Ship, target: Piece, guns: list[Weapon], limit: int = 0) -> list[Volley]:
    """Batteries come first, so that the lances' blast markers do not spoil their aim."""
    result: list[Volley] = []
    for kind in ("batteries", "lances"):
        chosen = [gun for gun in guns if gun.kind == kind]
        if chosen:
            volley = Volley(kind, chosen, limit or strength_of(ship, chosen, kind), ship.order == "lock-on")
            if kind == "batteries":
                _lay_batteries(battle, ship, target, volley)
            elif not isinstance(target, Ship):
                volley.need = ORDNANCE_NEED
            result.append(volley)
    return result


def strength_of(ship: Ship, guns: list[Weapon], kind: str) -> int:
    strength = 0
    for gun in guns:
        if gun.kind == kind:
            strength += unspent(ship, gun)
    return strength


def past_shields(battle: Battle, target: Piece, fired: list[Volley]) -> list[float]:
    """The chance of each number of hits that the shields do not stop."""
    hits = [1.0]
    for volley in fired:
        hits = added(hits, binomial(volley.dice, volley.hit_chance()))
    return reduced(hits, blast.shields_up(battle, target)) if isinstance(target, Ship) else hits


def column_shifts(battle: Battle, ship: Ship, target: Piece) -> list[Modifier]:
    shifts: list[Modifier] = []
    distance = ship.range_to(target)
    if distance <= CLOSE_RANGE + TOLERANCE:
        shifts.append(_CLOSE)
    elif distance > LONG_RANGE + TOLERANCE:
        shifts.append(_LONG)
    if (
        blast.in_line(battle, ship, target)
        or blast.in_contact(battle, ship)
        or (blast.in_contact(battle, target) if isinstance(target, Ship) else blast.touches_any(battle, target))
    ):
        shifts.append(_BLAST)
    for module in battle.setting.modules:
        module.gunnery_shifts(battle, ship, target, shifts)
    return shifts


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


def _guns_in(ship: Ship, target: Piece, weapon: str, arc: int) -> list[Weapon]:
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


def _lay_batteries(battle: Battle, ship: Ship, target: Piece, volley: Volley) -> None:
    volley.shifts = column_shifts(battle, ship, target)
    shift: int = sum([modifier.amount for modifier in volley.shifts])
    if not isinstance(target, Ship):
        volley.column, volley.need = "ordnance", ORDNANCE_NEED
        volley.dice = gunnery_dice(volley.strength, ORDNANCE + shift)
        return
    # On the line between two aspects the firer takes the one with more hits to expect.
    aspects = target.arcs_to(ship.x, ship.y)
    best = -1
    for aspect in (FRONT, REAR, RIGHT, LEFT):
        if aspects & aspect:
            column, name = target_column(target, aspect)
            dice, need = gunnery_dice(volley.strength, column + shift), target.armour(aspect)
            if dice * (7 - need) > best:
                best = dice * (7 - need)
                volley.column, volley.dice, volley.need = name, dice, need
