"""The Shooting Phase: direct fire. `gunnery` works out the dice and `damage` what the hits do."""

from typing import Final

from highorbit.core.chance import mean
from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Modifier, Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import take_hits
from highorbit.gothic.gunnery import (
    Volley,
    bearing_guns,
    blocking_hulk,
    firing_arc,
    has_shot,
    past_shields,
    strength_of,
    unspent,
    volleys,
)
from highorbit.gothic.leadership import leadership_test
from highorbit.gothic.markers import Marker
from highorbit.gothic.orders import may_brace, offer_brace
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.priority import free_guns, needs_test, priority_target
from highorbit.gothic.profile import ARC_NAMES, Weapon
from highorbit.gothic.schema.shooting import Fire, FireOption, Shot
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import count, figure

_FIRED: Final = Ban("Direct Fire", "This ship finished firing when another began.")
_LAUNCHING: Final = Ban("Launching Ordnance", "Ordnance is launched after all direct fire, and launching has begun.")
_LOCK_ON: Final = [Modifier(0, "Lock On re-rolls the misses")]


def why_not_shoot(battle: Battle, ship: Ship) -> Ban | None:
    if battle.launching:
        return _LAUNCHING
    return _FIRED if ship.has_fired and battle.acting_ship != ship.id else battle.why_not_act(ship, "shoot")


def why_not_fire(battle: Battle, ship: Ship, target: Piece, weapon: str, limit: int = 0) -> Ban | None:
    """`weapon` is one kind or "all", and a `limit` holds back the rest of that kind's strength."""
    ban = why_not_shoot(battle, ship)
    if ban is not None:
        return ban
    if target.side == ship.side:
        return Ban("Direct Fire", "A ship cannot fire on its own side, not even on a hulk.")
    if isinstance(target, Ship) and not target.on_table:
        return Ban("Direct Fire", f"{target.name} is not on the table.")
    guns = bearing_guns(ship, target, weapon)
    if not guns:
        return _why_nothing_bears(ship, target, weapon)
    hulk = blocking_hulk(battle, ship, target)
    if hulk is not None:
        return Ban("Catastrophic Damage", f"The hulk of {hulk.name} blocks the line of fire.")
    if limit and weapon == "all":
        return Ban("Splitting Fire", "Say whether it is the batteries or the lances that are split.")
    if limit and limit > strength_of(ship, guns, weapon):
        return Ban("Splitting Fire", f"Only strength {strength_of(ship, guns, weapon)} bears on {target.name}.")
    if ship.priority_test == "failed" and not free_guns(battle, ship, target, guns):
        return Ban("Target Priority", f"{ship.name} failed its leadership test, and must fire at the closest enemy.")
    return None


def targets(battle: Battle, side: str) -> list[Piece]:
    enemies: list[Piece] = [ship for ship in battle.ships if ship.side != side and ship.on_table]
    enemies.extend([marker for marker in battle.ordnance if marker.side != side])
    return enemies


def fire_options(battle: Battle, side: str) -> list[Option]:
    """Shots that would roll no dice are legal, but not offered."""
    options: list[Option] = []
    enemies = targets(battle, side)
    for ship in battle.fleet(side):
        if why_not_shoot(battle, ship) is not None:
            continue
        for target in enemies:
            if ship.range_to(target) > ship.profile.reach + TOLERANCE:
                continue
            guns = bearing_guns(ship, target, "all")
            if ship.priority_test == "failed":
                guns = free_guns(battle, ship, target, guns)
            if not guns or blocking_hulk(battle, ship, target) is not None:
                continue
            batteries, lances = strength_of(ship, guns, "batteries"), strength_of(ship, guns, "lances")
            if lances or batteries > 2 or volleys(battle, ship, target, guns)[0].dice:
                test = needs_test(battle, ship, target, guns, 0)
                options.append(FireOption(ship.id, target.id, batteries, lances, test))
    return options


def play_fire(battle: Battle, run: Run, side: str, command: Fire) -> None:
    ship = commanded(battle, side, command.ship, "shooting")
    fire(battle, run, ship, battle.piece(command.target), command.weapon, command.strength or 0)


def fire(battle: Battle, run: Run, ship: Ship, target: Piece, weapon: str, limit: int = 0) -> None:
    forbid(why_not_fire(battle, ship, target, weapon, limit))
    battle.acting_ship = ship.id
    ship.has_fired = True
    guns = bearing_guns(ship, target, weapon)
    if not needs_test(battle, ship, target, guns, limit):
        _attack(battle, run, ship, target, guns, limit)
    elif ship.priority_test == "failed":
        _attack(battle, run, ship, target, free_guns(battle, ship, target, guns), 0)
    elif leadership_test(battle, run, ship, []):
        ship.priority_test = "passed"
        run.tell("test", f"{ship.name} passes its leadership test and may pick its targets.", ship.side, ship.id)
        _attack(battle, run, ship, target, guns, limit)
    else:
        ship.priority_test = "failed"
        run.tell("test", f"{ship.name} fails its leadership test and must fire at the closest.", ship.side, ship.id)
        _fire_at_closest(battle, run, ship, target, guns, weapon)


def finish_shooting(battle: Battle) -> None:
    battle.launching = False
    for ship in battle.ships:
        ship.has_fired = False
        ship.priority_test = ship.shaken_by = ""
        ship.spent = ()
        ship.shots = ()


def _fire_at_closest(battle: Battle, run: Run, ship: Ship, target: Piece, guns: list[Weapon], weapon: str) -> None:
    owed = [priority_target(battle, ship, gun, target) for gun in guns]
    _attack(battle, run, ship, target, free_guns(battle, ship, target, guns), 0)
    if not isinstance(target, Ship):
        return
    for closest in owed:
        if closest is not target and ship.active and why_not_fire(battle, ship, closest, weapon) is None:
            _attack(
                battle, run, ship, closest, free_guns(battle, ship, closest, bearing_guns(ship, closest, weapon)), 0
            )


def _attack(battle: Battle, run: Run, ship: Ship, target: Piece, guns: list[Weapon], limit: int) -> None:
    if not guns:
        return
    fired = volleys(battle, ship, target, guns, limit)
    arc = ARC_NAMES[firing_arc(ship, target, "all" if len(fired) > 1 else fired[0].kind)]
    was_hulk = isinstance(target, Ship) and target.hulk
    if isinstance(target, Ship) and may_brace(battle, target, ship.id):
        threat = f"{ship.name} is about to fire on {target.name}."
        offer_brace(battle, run, target, ship.id, threat, mean(past_shields(battle, target, fired)))
    hits_on_hulk = 0
    for volley in fired:
        _spend(ship, volley)
        ship.shots = (*ship.shots, Shot(target.id, volley.kind, arc, isinstance(target, Marker)))
        hits = _roll_to_hit(run, ship, target, volley)
        if was_hulk:
            hits_on_hulk += hits
        elif isinstance(target, Ship):
            take_hits(battle, run, target, hits, ship)
            if not target.active:
                # The lances are kept for another target.
                return
        elif hits and isinstance(target, Marker):
            battle.ordnance.remove(target)
            run.tell("detonation", "The salvo is shot down.", target=target.id, points=[target.at])
            return
    if hits_on_hulk and isinstance(target, Ship) and target.shaken_by != ship.id:
        # A hulk rolls once for all the fire of one ship.
        target.shaken_by = ship.id
        take_hits(battle, run, target, hits_on_hulk, ship)


def _roll_to_hit(run: Run, ship: Ship, target: Piece, volley: Volley) -> int:
    hits = run.successes("hit", volley.dice, volley.need, volley.shifts)
    if volley.reroll:
        hits += run.successes("hit", volley.dice - hits, volley.need, _LOCK_ON)
    name = target.name if isinstance(target, Ship) else f"a {target.name}"
    detail = f"firepower {volley.strength}; {volley.column}" if volley.column else f"strength {volley.strength}"
    text = f"{ship.name} fires {volley.kind} at {name} ({detail}): {count(hits, 'hit')}."
    run.tell(volley.kind, text, ship.side, ship.id, target.id, [ship.at, target.at], hits)
    return hits


def _spend(ship: Ship, volley: Volley) -> None:
    """Split fire uses the guns with the fewest arcs and the shortest range first, which leaves the most choice."""
    spent = list(ship.spent) or [0] * len(ship.profile.weapons)
    left = volley.strength
    for gun in sorted(volley.guns, key=lambda gun: (gun.arcs.bit_count(), gun.range)):
        used = min(left, unspent(ship, gun))
        spent[gun.index] += used
        left -= used
    ship.spent = tuple(spent)


def _why_nothing_bears(ship: Ship, target: Piece, weapon: str) -> Ban:
    what = "guns" if weapon == "all" else weapon
    guns = [gun for gun in ship.profile.guns if weapon in ("all", gun.kind)]
    if not guns:
        return Ban("Direct Fire", f"{ship.name} has no {what}.")
    arc = firing_arc(ship, target, weapon)
    guns = [gun for gun in guns if gun.arcs & arc]
    if not guns:
        return Ban("Fire Arcs", f"The target is in the {ARC_NAMES[arc]} arc, where {ship.name} has no {what}.")
    distance, reach = ship.range_to(target), max([gun.range for gun in guns])
    guns = [gun for gun in guns if distance <= gun.range + TOLERANCE]
    if not guns:
        return Ban("Range", f"The target is {figure(distance)} cm away, and the {what} reach {figure(reach)} cm.")
    guns = [gun for gun in guns if not ship.suffers(gun.mount)]
    if not guns:
        return Ban("Critical Hits", f"The {what} that would bear are damaged.")
    if any(unspent(ship, gun) and has_shot(ship, target, gun.kind) for gun in guns):
        return Ban("Splitting Fire", "One kind of weapon cannot be fired in parts at the same target.")
    return Ban("Direct Fire", f"The {what} that bear have already fired this turn.")
