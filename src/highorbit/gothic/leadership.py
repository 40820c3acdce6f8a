"""Leadership tests and command checks."""

from typing import Final

from highorbit.core.chance import lowest_at_most, total_at_most
from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.formation import members, squadron, unit_name
from highorbit.gothic.pieces import Ship
from highorbit.gothic.rerolls import offer_reroll
from highorbit.gothic.tables import TABLES
from highorbit.gothic.words import ORDER_NAMES

# Leadership is never modified above this, so 11 and 12 always fail.
HIGHEST: Final = 10
UNDER_FIRE: Final = Modifier(-1, "under fire")
ENEMY_CONTACTS: Final = Modifier(1, "enemy contacts")
_DISCARD: Final = Modifier(0, "the highest die is discarded")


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
        value = table[run.total("starting-leadership", 1, by=ship.name) - 1]
    for member in ships:
        if member is ship or member.leadership == 0:
            member.leadership = value
    run.tell("set-up", f"{unit_name(ships)} has leadership {value}.", ship.side, ship.id)


def command_modifiers(battle: Battle, ship: Ship, order: str) -> list[Modifier]:
    modifiers: list[Modifier] = []
    if any(blast.in_contact(battle, member) for member in members(battle, ship)):
        modifiers.append(UNDER_FIRE)
    for enemy in battle.ships_of(other_side(ship.side)):
        if enemy.order and enemy.active and not _hides_orders(battle, enemy):
            modifiers.append(ENEMY_CONTACTS)
            break
    for module in battle.setting.hooks.command_check:
        module.command_check(battle, ship, order, modifiers)
    return _felt(ship, modifiers)


def standing_modifiers(battle: Battle, ship: Ship) -> list[Modifier]:
    """Those that count in every test."""
    modifiers: list[Modifier] = []
    for module in battle.setting.hooks.leadership_modifiers:
        module.leadership_modifiers(battle, ship, modifiers)
    return _felt(ship, modifiers)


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
    for modifier in _felt(ship, modifiers):
        value += modifier.amount
    return min(HIGHEST, value)


def pass_chance(
    battle: Battle, ship: Ship, modifiers: list[Modifier], dice: int = 2, alone: bool = False, check: str = ""
) -> float:
    """Without any re-roll."""
    if _always_passes(battle, ship):
        return 1.0
    return _chance(dice, needed(battle, ship, modifiers, alone), _discards(battle, ship, check))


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
    discards, modules = _discards(battle, ship, check), battle.setting.modules
    chance = _chance(dice, need, discards)
    if any(each.passes_unrolled(battle, run, ship, check, chance) for each in modules):
        run.last_roll = []
        return True
    shown = standing_modifiers(battle, ship if alone else leader(battle, ship)) + _felt(ship, modifiers)
    if _rolls_under(run, ship, dice, need, shown, discards):
        return True
    name = ship.name if alone else unit_name(members(battle, ship))
    again = free_reroll or any(each.rerolls_test(battle, run, ship, check, chance) for each in modules)
    if again or offer_reroll(battle, run, battle.whole(ship), name, check, chance):
        return _rolls_under(run, ship, dice, need, shown, discards)
    return False


def _rolls_under(run: Run, ship: Ship, dice: int, need: int, shown: list[Modifier], discards: bool) -> bool:
    if not discards:
        return sum(run.roll("leadership", dice, "at-most", need, shown, by=ship.name)) <= need
    rolled = sorted(run.roll("leadership", dice + 1, "total", 0, [_DISCARD], by=ship.name))
    kept = run.last_roll = rolled[:-1]
    text = f"The crew of {ship.name} discards the {rolled[-1]}, and scores {sum(kept)} against leadership {need}."
    run.tell("test", text, ship.side, ship.id)
    return sum(kept) <= need


def _chance(dice: int, need: int, discards: bool) -> float:
    return lowest_at_most(dice, need) if discards else total_at_most(dice, need)


def _discards(battle: Battle, ship: Ship, check: str) -> bool:
    return any(module.discards_highest(battle, ship, check) for module in battle.setting.hooks.discards_highest)


def _hides_orders(battle: Battle, ship: Ship) -> bool:
    return any(module.hides_orders(battle, ship) for module in battle.setting.modules)


def _felt(ship: Ship, modifiers: list[Modifier]) -> list[Modifier]:
    return [each for each in modifiers if each.amount >= 0] if ship.profile.ignores_penalties else modifiers


def _standing(battle: Battle, ship: Ship) -> int:
    ship = battle.whole(ship)
    value = leadership(ship)
    for modifier in standing_modifiers(battle, ship):
        value += modifier.amount
    return value


def _always_passes(battle: Battle, ship: Ship) -> bool:
    return any(module.passes_every_test(battle, ship) for module in battle.setting.hooks.passes_every_test)


def needs_command_check(battle: Battle, ship: Ship, order: str) -> bool:
    return not any(
        module.waives_command_check(battle, ship, order) for module in battle.setting.hooks.waives_command_check
    )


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
