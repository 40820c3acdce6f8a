"""The Shooting Phase: who may fire at what. `volleys` works out the dice and `firing` rolls them."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.firing import open_fire
from highorbit.gothic.formation import members, unit_name, units
from highorbit.gothic.gunnery import (
    bearing_guns,
    firing_arc,
    has_shot,
    has_unfired_guns,
    needs_reloading,
    undamaged,
    unspent,
    why_no_line,
)
from highorbit.gothic.leadership import leadership_test
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.priority import free_guns, priority_modifiers, priority_target
from highorbit.gothic.profile import ARC_NAMES
from highorbit.gothic.prospects import Prospect
from highorbit.gothic.random_strength import unrolled
from highorbit.gothic.schema.shooting import Fire
from highorbit.gothic.sights import OPENED_FIRE, Sights, in_reach_of, sights_of
from highorbit.gothic.turn import commanded
from highorbit.gothic.volleys import Volley, strength_of, volleys
from highorbit.gothic.words import figure

_FIRED: Final = Ban("Direct Fire", "This ship finished firing when another began.")
_LAUNCHING: Final = Ban("Launching Ordnance", "Ordnance is launched after all direct fire, and launching has begun.")
_IN_PARTS: Final = Ban("Splitting Fire", "One kind of weapon cannot be fired in parts at the same target.")


class Attack:
    """What a `fire` command comes to. `bearing` is all that could join in, and `guns` what is told to."""

    def __init__(self, sights: Sights, ship: Ship, target: Piece, command: Fire) -> None:
        self.sights = sights
        self.ship = ship
        self.target = target
        self.command = command
        self.limit: int = command.strength or 0
        self.bearing = sights.bearing(target, command.weapon)
        self.guns = [gun for gun in self.bearing if gun.ship is ship] if command.alone else self.bearing

    def needs_test(self) -> bool:
        """Holding back part of a volley from a ship is splitting fire, so it is tested before the first part."""
        if self.sights.priority_test == "passed":
            return False
        if isinstance(self.target, Ship):
            if len(self.guns) < len(self.bearing):
                return True
            if self.limit and self.limit < strength_of(self.sights, self.guns, self.command.weapon):
                return True
            if self.limit and any(unrolled(gun.ship, gun.weapon) for gun in self.guns):
                return True
        return len(free_guns(self.sights, self.guns)) < len(self.guns)

    def as_ordered(self) -> list[Volley]:
        return volleys(self.sights, self.guns, self.limit, self.command.first)

    def untested(self) -> list[Volley]:
        """What is fired at the target after a failed test."""
        return volleys(self.sights, free_guns(self.sights, self.bearing), 0, self.command.first)


def why_not_shoot(battle: Battle, ship: Ship) -> Ban | None:
    if battle.launching:
        return _LAUNCHING
    if ship.has_fired and not any(member.id == battle.acting_ship for member in members(battle, ship)):
        return _FIRED
    return battle.why_not_act(ship, "shoot")


def why_not_attack(attack: Attack) -> Ban | None:
    sights, ship, target = attack.sights, attack.ship, attack.target
    weapon: str = attack.command.weapon
    ban = why_not_shoot(sights.battle, ship)
    if ban is not None:
        return ban
    if target.side == ship.side:
        return Ban("Direct Fire", "A ship cannot fire on its own side, not even on a hulk.")
    if isinstance(target, Ship) and not target.on_table:
        return Ban("Direct Fire", f"{target.name} is not on the table.")
    if not attack.guns:
        if bearing_guns(ship, target, weapon):
            return why_no_line(sights.battle, ship, target) or _IN_PARTS
        return _why_nothing_bears(ship, target, weapon)
    if attack.limit and weapon == "all":
        return Ban("Splitting Fire", "Say which kind of weapon is split.")
    if attack.limit and attack.limit > strength_of(sights, attack.guns, weapon):
        strength = strength_of(sights, attack.guns, weapon)
        return Ban("Splitting Fire", f"Only strength {strength} bears on {target.name}.")
    if sights.priority_test == "failed" and not free_guns(sights, attack.guns):
        name = unit_name(sights.unit)
        return sights.no_test or Ban(
            "Target Priority", f"{name} failed its leadership test, and must fire at the closest enemy."
        )
    return None


def targets(battle: Battle, side: str) -> list[Piece]:
    enemies: list[Piece] = [ship for ship in battle.ships if ship.side != side and ship.on_table]
    enemies.extend([marker for marker in battle.ordnance if marker.side != side])
    return enemies


def fire_options(battle: Battle, side: str) -> list[Option]:
    """A squadron's shot is offered through each ship that bears. Those that would roll no dice are not offered."""
    options: list[Option] = []
    enemies = targets(battle, side)
    for unit in units(battle, side):
        ready = ready_to_fire(battle, unit)
        if not ready:
            continue
        in_range = in_reach_of(ready, enemies)
        if in_range:
            sights = Sights(battle, unit)
            for target in in_range:
                options.extend(Prospect(sights, ready, target).options)
    return options


def ready_to_fire(battle: Battle, unit: list[Ship]) -> list[Ship]:
    return [ship for ship in unit if why_not_shoot(battle, ship) is None and has_unfired_guns(ship)]


def play_fire(battle: Battle, run: Run, side: str, command: Fire) -> None:
    ship = commanded(battle, side, command.ship, "shooting")
    attack = Attack(sights_of(battle, ship), ship, battle.piece(command.target), command)
    forbid(why_not_attack(attack))
    unit = attack.sights.unit
    battle.acting_ship = ship.id
    for member in unit:
        member.has_fired = True
        if len(unit) > 1 and OPENED_FIRE not in member.notes:
            member.note(OPENED_FIRE, len(battle.blast_markers))
    if not attack.needs_test():
        open_fire(battle, run, unit, attack.as_ordered())
    elif attack.sights.priority_test == "failed":
        open_fire(battle, run, unit, attack.untested())
    elif _test_priority(battle, run, ship, unit, attack.target):
        open_fire(battle, run, unit, attack.as_ordered())
    else:
        _fire_at_closest(battle, run, attack)


def finish_shooting(battle: Battle) -> None:
    battle.launching = False
    for ship in battle.ships:
        ship.has_fired = False
        ship.priority_test = ship.shaken_by = ""
        ship.spent = ship.rolled = ()
        ship.shots = ()
        if OPENED_FIRE in ship.notes:
            ship.note(OPENED_FIRE, None)


def _test_priority(battle: Battle, run: Run, ship: Ship, unit: list[Ship], target: Piece) -> bool:
    passed = leadership_test(battle, run, ship, priority_modifiers(battle, ship, target))
    for member in unit:
        member.priority_test = "passed" if passed else "failed"
    verb, outcome = ("passes", "may pick its targets") if passed else ("fails", "must fire at the closest")
    run.tell("test", f"{unit_name(unit)} {verb} its leadership test and {outcome}.", ship.side, ship.id)
    return passed


def _fire_at_closest(battle: Battle, run: Run, attack: Attack) -> None:
    ship, command = attack.ship, attack.command
    owed = [priority_target(attack.sights, gun) for gun in attack.guns]
    aims = [gun.aim for gun in attack.guns]
    open_fire(battle, run, attack.sights.unit, attack.untested())
    if not isinstance(attack.target, Ship):
        return
    for closest in owed:
        if closest not in aims and ship.active:
            order = Fire(ship.id, closest.id, command.weapon, None, False, command.first)
            forced = Attack(sights_of(battle, ship), ship, closest, order)
            if why_not_attack(forced) is None:
                open_fire(battle, run, forced.sights.unit, forced.untested())


def _why_nothing_bears(ship: Ship, target: Piece, weapon: str) -> Ban:
    what = "guns" if weapon == "all" else weapon.replace("-", " ")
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
    guns = [gun for gun in guns if undamaged(ship, gun)]
    if not guns:
        return Ban("Critical Hits", f"The {what} that would bear are damaged.")
    if all(needs_reloading(ship, gun) for gun in guns):
        return Ban("Reload Ordnance", f"The {what} cannot fire until the ship takes the Reload Ordnance order.")
    if any(unspent(ship, gun) and has_shot(ship, target, gun.kind) for gun in guns):
        return _IN_PARTS
    return Ban("Direct Fire", f"The {what} that bear have already fired this turn.")
