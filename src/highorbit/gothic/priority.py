"""Target priority: each weapon owes its fire to the closest enemy that it can shoot at."""

from highorbit.core.geometry import TOLERANCE, within
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.sights import Gun, Sights, in_reach, span


def priority_target(sights: Sights, gun: Gun) -> Piece:
    """The closest enemy for a gun, which is its own aim if none is closer.

    Ordnance is compared with ordnance, and hulks never count. A squadron is as close as its nearest ship.
    """
    ships = isinstance(gun.aim, Ship)
    key = (gun.ship.id, gun.weapon.index, ships)
    closest = sights.owed.get(key) if sights.owed else None
    if closest is None and (not sights.owed or key not in sights.owed):
        ranked = _ranked(sights, ships)
        if not ranked or sights.distance(ranked[0]) >= sights.distance(gun.aim) - TOLERANCE:
            return gun.aim
        closest = sights.owed[key] = next((rival for rival in ranked if sights.reaches(gun, rival)), None)
    if closest is None or sights.distance(closest) >= sights.distance(gun.aim) - TOLERANCE:
        return gun.aim
    return closest


def priority_modifiers(battle: Battle, ship: Ship, target: Piece) -> list[Modifier]:
    modifiers: list[Modifier] = []
    for module in battle.setting.modules:
        module.priority_modifiers(battle, ship, target, modifiers)
    return modifiers


def free_guns(sights: Sights, guns: list[Gun]) -> list[Gun]:
    """Those of the guns that may fire at their aim without a test."""
    return guns if sights.priority_test == "passed" else [gun for gun in guns if _is_free(sights, gun)]


def all_free(sights: Sights, guns: list[Gun]) -> bool:
    return sights.priority_test == "passed" or all(_is_free(sights, gun) for gun in guns)


def _is_free(sights: Sights, gun: Gun) -> bool:
    ship, battle = gun.ship, sights.battle
    # What is left of a gun that has fired would be split between ordnance targets.
    split = (
        not isinstance(gun.aim, Ship)
        and any(shot.at_ordnance for shot in ship.shots)
        and len(ship.spent) > 0
        and ship.spent[gun.weapon.index] > 0
    )
    ignored = sights.no_test is not None and not isinstance(gun.aim, Ship)
    if not split and not ignored and priority_target(sights, gun) is gun.aim:
        return True
    return any(module.always_a_target(battle, ship, gun.aim) for module in battle.setting.hooks.always_a_target)


def _ranked(sights: Sights, ships: bool) -> list[Piece]:
    ranked = sights.ranked.get(ships)
    if ranked is None:
        rivals = _rivals(sights, ships)
        ranked = sights.ranked[ships] = _nearest_first(sights, rivals) if len(rivals) > 1 else rivals
    return ranked


def _rivals(sights: Sights, ships: bool) -> list[Piece]:
    battle, ship = sights.battle, sights.unit[0]
    if ships:
        x, y, most = ship.x, ship.y, span(sights.unit)
        return [
            enemy
            for enemy in battle.ships_of(other_side(ship.side))
            if within(enemy.x - x, enemy.y - y, most) and in_reach(sights.unit, enemy) and _in_the_fight(enemy, ship)
        ]
    rivals: list[Piece] = [marker for marker in battle.ordnance if marker.side != ship.side]
    for module in battle.setting.modules:
        rivals.extend(module.other_ordnance(battle, ship))
    return [rival for rival in rivals if in_reach(sights.unit, rival)]


def _nearest_first(sights: Sights, rivals: list[Piece]) -> list[Piece]:
    """By their squadrons' distance, and then by their own. Two sorts of plain numbers are quicker than one of pairs."""
    first = sights.unit[0]
    order = sorted(range(len(rivals)), key=[first.range_to(rival) for rival in rivals].__getitem__)
    order.sort(key=[sights.distance(rival) for rival in rivals].__getitem__)
    return [rivals[index] for index in order]


def _in_the_fight(enemy: Ship, firer: Ship) -> bool:
    return enemy.active and not enemy.profile.scenery and enemy.facing(firer.x, firer.y).active
