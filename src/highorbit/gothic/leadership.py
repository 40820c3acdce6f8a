"""Leadership tests and command checks."""

from typing import Final

from highorbit.core.chance import total_at_most
from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members, squadron, unit_name
from highorbit.gothic.pieces import Ship
from highorbit.gothic.rerolls import offer_reroll
from highorbit.gothic.tables import TABLES
from highorbit.gothic.words import ORDER_NAMES

# Leadership is never modified above this, so 11 and 12 always fail.
HIGHEST: Final = 10
UNDER_FIRE: Final = Modifier(-1, "under fire")
ENEMY_CONTACTS: Final = Modifier(1, "enemy contacts")


def leadership(ship: Ship) -> int:
    """After lasting effects."""
    value = ship.profile.leadership or ship.leadership
    if ship.criticals:
        value -= (3 if ship.suffers("bridge") else 0) + 2 * ship.criticals.count("command-tower")
        value -= int(ship.suffers("infinity-circuit")) + int(ship.suffers("commanders"))
    return max(0, value)


def roll_starting_leadership(battle: Battle, run: Run, ship: Ship) -> None:
    """Escorts roll once for the squadron, and not at all if one of them has been given its value."""
    if ship.profile.leadership:
        ship.leadership = ship.profile.leadership
        return
    ships = squadron(battle, ship) if ship.profile.escort else [ship]
    value: int = max([member.leadership for member in ships if member is not ship], default=0)
    if value == 0:
        table: list[int] = TABLES.starting_leadership
        for module in battle.setting.modules:
            table = module.starting_leadership(battle, ship, table)
        value = table[run.total("starting-leadership", 1) - 1]
    for member in ships:
        if member is ship or member.leadership == 0:
            member.leadership = value
    run.tell("set-up", f"{unit_name(ships)} has leadership {value}.", ship.side, ship.id)


def command_modifiers(battle: Battle, ship: Ship, order: str) -> list[Modifier]:
    modifiers: list[Modifier] = []
    if any(blast.in_contact(battle, member) for member in members(battle, ship)):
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


def navigation_modifiers(battle: Battle, ship: Ship) -> list[Modifier]:
    modifiers: list[Modifier] = []
    for module in battle.setting.modules:
        module.navigation_modifiers(battle, ship, modifiers)
    return modifiers


def leader(battle: Battle, ship: Ship) -> Ship:
    """The ship in formation with this one whose leadership stands highest."""
    ship = battle.whole(ship)
    ships = members(battle, ship)
    return ship if len(ships) == 1 else max(ships, key=lambda member: _standing(battle, member))


def needed(battle: Battle, ship: Ship, modifiers: list[Modifier], alone: bool = False) -> int:
    """The highest total that passes a test with those modifiers, on top of the standing ones.

    A squadron tests on its best leadership, unless the ship tests `alone`.
    """
    value = _standing(battle, ship if alone else leader(battle, ship))
    for modifier in modifiers:
        value += modifier.amount
    return min(HIGHEST, value)


def pass_chance(battle: Battle, ship: Ship, modifiers: list[Modifier], dice: int = 2, alone: bool = False) -> float:
    """Without a commander's re-roll."""
    return 1.0 if _always_passes(battle, ship) else total_at_most(dice, needed(battle, ship, modifiers, alone))


def leadership_test(
    battle: Battle,
    run: Run,
    ship: Ship,
    modifiers: list[Modifier],
    dice: int = 2,
    free_reroll: bool = False,
    alone: bool = False,
    check: str = "",
) -> bool:
    """The caller tells the outcome. `check` names the order, if this is a command check.

    A failure is rolled again with a `free_reroll` or a commander's, and no test is rolled thrice.
    """
    if _always_passes(battle, ship):
        return True
    need = needed(battle, ship, modifiers, alone)
    if any(
        each.passes_unrolled(battle, run, ship, check, total_at_most(dice, need)) for each in battle.setting.modules
    ):
        run.last_roll = []
        return True
    shown = standing_modifiers(battle, ship if alone else leader(battle, ship)) + modifiers
    if sum(run.roll("leadership", dice, "at-most", need, shown)) <= need:
        return True
    name = ship.name if alone else unit_name(members(battle, ship))
    if free_reroll or offer_reroll(battle, run, battle.whole(ship), name, check, total_at_most(dice, need)):
        return sum(run.roll("leadership", dice, "at-most", need, shown)) <= need
    return False


def _standing(battle: Battle, ship: Ship) -> int:
    ship = battle.whole(ship)
    value = leadership(ship)
    for modifier in standing_modifiers(battle, ship):
        value += modifier.amount
    return value


def _always_passes(battle: Battle, ship: Ship) -> bool:
    return any(module.passes_every_test(battle, ship) for module in battle.setting.modules)


def needs_command_check(battle: Battle, ship: Ship, order: str) -> bool:
    return not any(module.waives_command_check(battle, ship, order) for module in battle.setting.modules)


def command_check(battle: Battle, run: Run, ship: Ship, order: str) -> bool:
    if not needs_command_check(battle, ship, order):
        run.last_roll = []
        return True
    passed = leadership_test(
        battle, run, ship, command_modifiers(battle, ship, order), check=ORDER_NAMES.get(order, order)
    )
    if not passed and ship.side == battle.side:
        battle.orders_failed = True
    return passed
