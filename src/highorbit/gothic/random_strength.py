"""Weapons whose strength is rolled each time that they are used. A roll stands until the Shooting Phase ends."""

from typing import Final

from highorbit.core.chance import added, mixed
from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Weapon

_PURPOSES: Final = {"torpedoes": "torpedo-strength", "launch-bays": "launch-bays"}
_AGAIN: Final = Modifier(0, "a roll below the average is re-rolled")


def unrolled(ship: Ship, weapon: Weapon) -> bool:
    return weapon.dice > 0 and not (ship.rolled and ship.rolled[weapon.index])


def set_roll(ship: Ship, weapon: Weapon, strength: int) -> None:
    rolled = list(ship.rolled) or [0] * len(ship.profile.weapons)
    rolled[weapon.index] = strength
    ship.rolled = tuple(rolled)


def rerolls(battle: Battle, ship: Ship, weapon: Weapon) -> bool:
    return any(module.rerolls_strength(battle, ship, weapon) for module in battle.setting.modules)


def strength_odds(battle: Battle, ship: Ship, weapon: Weapon) -> list[float]:
    """The chance of each strength, before damage and orders."""
    odds = [0.0] * weapon.plus + [1.0]
    for _ in range(weapon.dice):
        odds = added(odds, [0.0] + [1.0 / weapon.die] * weapon.die)
    if not rerolls(battle, ship, weapon):
        return odds
    kept = [0.0 if _is_low(weapon, strength) else chance for strength, chance in enumerate(odds)]
    return mixed(kept, 1.0, odds, 1.0 - sum(kept, 0.0))


def throw(run: Run, ship: Ship, weapon: Weapon, again: bool = False) -> int:
    """A D3 is half a D6, rounded up."""
    reasons = [Modifier(weapon.plus, "from the data sheet")] if weapon.plus else []
    if weapon.die == 3:
        reasons.append(Modifier(0, "a D3 is half the die"))
    dice = run.roll(
        _PURPOSES.get(weapon.kind, "firepower"), weapon.dice, "total", 0, reasons + [_AGAIN] * again, by=ship.name
    )
    return weapon.plus + sum([(die * weapon.die + 5) // 6 for die in dice])


def roll_strength(battle: Battle, run: Run, ship: Ship, weapon: Weapon) -> None:
    """Does nothing if the strength is fixed, or has been rolled."""
    if not unrolled(ship, weapon):
        return
    strength = throw(run, ship, weapon)
    if _is_low(weapon, strength) and rerolls(battle, ship, weapon):
        strength = throw(run, ship, weapon, True)
    set_roll(ship, weapon, strength)
    text = f"{ship.name} rolls {strength} on {weapon.data.rating} for its {weapon.data.title}."
    run.tell("test", text, ship.side, ship.id)


def _is_low(weapon: Weapon, strength: int) -> bool:
    return 2 * (strength - weapon.plus) < weapon.dice * (weapon.die + 1)
