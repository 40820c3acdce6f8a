"""Leadership tests and command checks."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.tables import TABLES

# Leadership is never modified above this, so 11 and 12 always fail.
HIGHEST: Final = 10
UNDER_FIRE: Final = Modifier(-1, "under fire")
ENEMY_CONTACTS: Final = Modifier(1, "enemy contacts")


def leadership(ship: Ship) -> int:
    """After lasting effects."""
    return max(0, ship.leadership - 3) if ship.suffers("bridge") else ship.leadership


def roll_starting_leadership(run: Run, ship: Ship) -> None:
    ship.leadership = TABLES.starting_leadership[run.total("starting-leadership", 1) - 1]
    run.tell("set-up", f"{ship.name} has leadership {ship.leadership}.", ship.side, ship.id)


def command_modifiers(battle: Battle, ship: Ship, order: str) -> list[Modifier]:
    modifiers: list[Modifier] = []
    if blast.in_contact(battle, ship):
        modifiers.append(UNDER_FIRE)
    for enemy in battle.ships:
        if enemy.side != ship.side and enemy.order and enemy.active:
            modifiers.append(ENEMY_CONTACTS)
            break
    for module in battle.setting.modules:
        module.command_check(battle, ship, order, modifiers)
    return modifiers


def needed(ship: Ship, modifiers: list[Modifier]) -> int:
    """The highest total that passes."""
    value = leadership(ship)
    for modifier in modifiers:
        value += modifier.amount
    return min(HIGHEST, value)


def leadership_test(run: Run, ship: Ship, modifiers: list[Modifier]) -> bool:
    need = needed(ship, modifiers)
    return sum(run.roll("leadership", 2, "at-most", need, modifiers)) <= need


def command_check(battle: Battle, run: Run, ship: Ship, order: str) -> bool:
    passed = leadership_test(run, ship, command_modifiers(battle, ship, order))
    if not passed and ship.side == battle.side:
        battle.orders_failed = True
    return passed
