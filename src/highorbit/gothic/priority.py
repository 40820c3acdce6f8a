"""Target priority: each weapon owes its fire to the closest enemy that it can shoot at."""

from highorbit.core.geometry import TOLERANCE
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import blocking_hulk, firing_arc, strength_of
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import Weapon


def priority_target(battle: Battle, ship: Ship, gun: Weapon, target: Piece) -> Piece:
    """The closest enemy for a gun that bears on `target`. Ordnance is compared with ordnance, and hulks never count."""
    closest, least = target, ship.range_to(target) - TOLERANCE
    rivals: list[Piece] = []
    if isinstance(target, Ship):
        rivals.extend([enemy for enemy in battle.ships if enemy.side != ship.side and enemy.active])
    else:
        rivals.extend([marker for marker in battle.ordnance if marker.side != ship.side])
    for rival in rivals:
        distance = ship.range_to(rival)
        if distance < least and gun.arcs & firing_arc(ship, rival, "all") and not blocking_hulk(battle, ship, rival):
            closest, least = rival, distance
    return closest


def free_guns(battle: Battle, ship: Ship, target: Piece, guns: list[Weapon]) -> list[Weapon]:
    """Those of the guns that may fire at the target without a test."""
    if ship.priority_test == "passed":
        return guns
    if not isinstance(target, Ship) and any(shot.at_ordnance for shot in ship.shots):
        # What is left of a gun that has fired would be split between ordnance targets.
        guns = [gun for gun in guns if not (ship.spent and ship.spent[gun.index])]
    return [gun for gun in guns if priority_target(battle, ship, gun, target) is target]


def needs_test(battle: Battle, ship: Ship, target: Piece, guns: list[Weapon], limit: int) -> bool:
    """Holding back part of a volley from a ship is splitting fire, so it is tested before the first part is fired."""
    if ship.priority_test == "passed":
        return False
    if limit and isinstance(target, Ship) and limit < strength_of(ship, guns, guns[0].kind):
        return True
    return len(free_guns(battle, ship, target, guns)) < len(guns)
