"""Leadership tests and command checks."""

from typing import Final

from highorbit.core.chance import total_at_most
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


def roll_starting_leadership(battle: Battle, run: Run, ship: Ship) -> None:
    table: list[int] = TABLES.starting_leadership
    for module in battle.setting.modules:
        table = module.starting_leadership(battle, ship, table)
    ship.leadership = table[run.total("starting-leadership", 1) - 1]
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


def standing_modifiers(battle: Battle, ship: Ship) -> list[Modifier]:
    """Those that count in every test."""
    modifiers: list[Modifier] = []
    for module in battle.setting.modules:
        module.leadership_modifiers(battle, ship, modifiers)
    return modifiers


def needed(battle: Battle, ship: Ship, modifiers: list[Modifier]) -> int:
    """The highest total that passes a test with those modifiers, on top of the standing ones."""
    value = leadership(ship)
    for modifier in standing_modifiers(battle, ship) + modifiers:
        value += modifier.amount
    return min(HIGHEST, value)


def pass_chance(battle: Battle, ship: Ship, modifiers: list[Modifier], dice: int = 2) -> float:
    """Without a commander's re-roll."""
    return 1.0 if _always_passes(battle, ship) else total_at_most(dice, needed(battle, ship, modifiers))


def leadership_test(
    battle: Battle, run: Run, ship: Ship, modifiers: list[Modifier], dice: int = 2, free_reroll: bool = False
) -> bool:
    """The caller tells the outcome. With a `free_reroll` a failure is rolled again, and no test is rolled thrice."""
    if _always_passes(battle, ship):
        return True
    need = needed(battle, ship, modifiers)
    for _ in range(2 if free_reroll else 1):
        if sum(run.roll("leadership", dice, "at-most", need, standing_modifiers(battle, ship) + modifiers)) <= need:
            return True
    return False


def _always_passes(battle: Battle, ship: Ship) -> bool:
    return any(module.passes_every_test(battle, ship) for module in battle.setting.modules)


def command_check(battle: Battle, run: Run, ship: Ship, order: str) -> bool:
    passed = leadership_test(battle, run, ship, command_modifiers(battle, ship, order))
    if not passed and ship.side == battle.side:
        battle.orders_failed = True
    return passed
