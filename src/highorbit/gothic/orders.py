"""The six special orders."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Choice, Question
from highorbit.gothic import words
from highorbit.gothic.battle import Battle, with_quadrants
from highorbit.gothic.formation import members, under_way, unit_name
from highorbit.gothic.leadership import command_check, needs_command_check
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.terms import Order
from highorbit.gothic.words import figure

ORDERS: Final[list[Order]] = [
    "all-ahead-full",
    "come-to-new-heading",
    "burn-retros",
    "lock-on",
    "reload-ordnance",
    "brace-for-impact",
]
ORDER_NAMES: Final = words.ORDER_NAMES

_MOVED: Final = Ban("Special Orders", "An order is given before the ship moves.")
_UNDER_WAY: Final = Ban("Squadron Command Checks", "A squadron takes its order before any of its ships moves.")
_ONE_ORDER: Final = Ban("Special Orders", "A ship can be on only one special order.")
_BRACED: Final = Ban("Brace for Impact", "A braced ship can take no other order until the end of its next turn.")
_FAILED: Final = Ban("Command Checks", "A command check has failed this turn, so the fleet gets no more orders.")
_BRACE_FAILED: Final = Ban("Brace for Impact", "It has failed to brace, and can try again only when it is attacked.")
_BRACE_TERMS: Final = "Bracing saves half of it, for half fire and no orders next turn."
_BRACE_CHOICES: Final = [Choice("yes", "Brace for Impact"), Choice("no", "Take the hit")]
# The note of a ship that is locked to another, so that its guns are halved and its great weapons cannot fire.
ENTANGLED: Final = "entangled"
# Stands for the attacker when a ship braces in its Movement Phase with nothing attacking it.
NO_ATTACKER: Final = "(movement)"


def halves_firepower(ship: Ship) -> bool:
    return ship.order != "" and ship.order != "lock-on" and ship.order != "reload-ordnance"


def halves_guns(ship: Ship) -> bool:
    """Whether its order halves its ordinary guns."""
    return halves_firepower(ship) and (ship.braced or not ship.has("tenacity"))


def why_not_its_move(battle: Battle, ship: Ship) -> Ban | None:
    if battle.acting_ship and battle.acting_ship != ship.id:
        ordered = members(battle, battle.ship(battle.acting_ship))
        if not any(member.id == ship.id for member in ordered):
            return Ban("Command Checks", f"{unit_name(ordered)} has its order and must move first.")
    moving = under_way(battle)
    if moving and not any(member.id == ship.id for member in moving):
        return Ban("Manoeuvring Squadrons", f"{moving[0].squadron} has begun to move and must finish first.")
    return None


def going_first(battle: Battle) -> list[Ship]:
    """The ships, if any, that must finish their move before any other may begin."""
    return members(battle, battle.ship(battle.acting_ship)) if battle.acting_ship else under_way(battle)


def free_to_go(battle: Battle, side: str) -> list[Ship]:
    """The side's fleet, less ships that `why_not_its_move` is sure to hold back."""
    first = going_first(battle)
    if not first:
        return battle.fleet(side)
    return [ship for ship in first if ship.side == side and ship.active and not ship.profile.scenery]


def why_not_order(battle: Battle, ship: Ship, order: str) -> Ban | None:
    """A squadron takes only an order that each of its ships could take."""
    ban = _why_not_ship(battle, ship, order)
    if ban is not None:
        return ban
    for member in members(battle, ship):
        if member is not ship:
            ban = _UNDER_WAY if member.has_moved else _why_not_ship(battle, member, order)
            if ban is not None:
                return ban if member.has_moved else Ban(ban.rule, f"{member.name}, in its squadron: {ban.reason}")
    return why_not_its_move(battle, ship)


def give_order(battle: Battle, run: Run, ship: Ship, order: str) -> None:
    forbid(why_not_order(battle, ship, order))
    if order == "brace-for-impact":
        _try_to_brace(battle, run, ship, NO_ATTACKER)
        return
    ships, name = members(battle, ship), ORDER_NAMES[order]
    passed = command_check(battle, run, ship, order)
    dice = run.last_roll
    if not passed:
        text = f"{unit_name(ships)} fails its command check for {name}. The fleet gets no more orders this turn."
        run.tell("order-failed", text, ship.side, ship.id)
        _checked(battle, run, ships, order, dice, False)
        return
    if not ship.profile.stationary:
        battle.acting_ship = ship.id
    for member in ships:
        member.order = order
        if order == "reload-ordnance":
            member.loaded = member.craft_loaded = True
    run.tell("order", f"{unit_name(ships)} goes on {name}.", ship.side, ship.id)
    for member in ships:
        for module in battle.setting.modules:
            module.order_given(battle, run, member, order)
    if order == "all-ahead-full":
        roll_extra_speed(battle, run, ship)
    _checked(battle, run, ships, order, dice, True)


def roll_extra_speed(battle: Battle, run: Run, ship: Ship) -> None:
    """One roll serves the whole squadron."""
    ships = [member for member in members(battle, ship) if member.order == ship.order]
    extra = run.total("speed", all_ahead_full_dice(battle, ship), by=ship.name)
    for member in ships:
        member.extra_speed = extra
    run.tell("speed", f"{unit_name(ships)} gains {extra} cm.", ship.side, ship.id)


def all_ahead_full_dice(battle: Battle, ship: Ship) -> int:
    """A squadron rolls for its weakest engines."""
    each: list[int] = []
    for member in members(battle, ship):
        dice = 4
        for module in battle.setting.modules:
            dice = module.all_ahead_full_dice(battle, member, dice)
        each.append(dice)
    return min(each)


def may_brace(battle: Battle, ship: Ship, attacker: str) -> bool:
    if ship.quadrants:
        return ship.active and may_brace(battle, battle.struck(ship, battle.find(attacker)), attacker)
    if not ship.active or ship.saves or ship.failed_brace == attacker:
        return False
    return _special_ban(battle, ship, "brace-for-impact") is None


def offer_brace(battle: Battle, run: Run, ship: Ship, attacker: str, threat: str, expected: float) -> None:
    """Asks before any die of an attack is rolled. `expected` is the damage that it would do to the ship unbraced."""
    if expected <= 0.0 or not may_brace(battle, ship, attacker):
        return
    if ship.quadrants:
        ship = battle.struck(ship, battle.find(attacker))
    amount = figure(expected) if expected >= 0.05 else "under 0.1"
    ships = members(battle, ship)
    left: int = sum([member.hits for member in ships])
    whole = f" All of {ship.squadron} would brace." if len(ships) > 1 else ""
    text = f"{threat} Expected damage: {amount}, of {left} left.{whole} {_BRACE_TERMS}"
    if run.ask(Question(ship.side, "brace", ship.id, text, _BRACE_CHOICES, "no", "yes", expected)) == "yes":
        _try_to_brace(battle, run, ship, attacker)


def brace(battle: Battle, ship: Ship) -> None:
    ship.replaced_order = ship.order
    ship.order = "brace-for-impact"
    ship.braced_turns = turns_braced(battle, ship)
    if ship.quadrant:
        battle.whole(ship).gather()


def turns_braced(battle: Battle, ship: Ship) -> int:
    """End Phases from now to the end of the ship's next turn."""
    return 3 if ship.side == battle.side else 2


def _checked(battle: Battle, run: Run, ships: list[Ship], order: str, dice: list[int], passed: bool) -> None:
    for member in ships:
        for module in battle.setting.modules:
            module.order_checked(battle, run, member, order, dice, passed)


def _why_not_ship(battle: Battle, ship: Ship, order: str) -> Ban | None:
    if ship.has_moved:
        return _MOVED
    if ship.braced:
        return _BRACED
    if order == "brace-for-impact":
        if ship.failed_brace:
            return _BRACE_FAILED
    elif ship.order:
        return _ONE_ORDER
    elif battle.orders_failed and needs_command_check(battle, ship, order) and not _undeterred(battle, ship):
        return _FAILED
    return _special_ban(battle, ship, order)


def _undeterred(battle: Battle, ship: Ship) -> bool:
    return any(module.outlasts_failed_check(battle, ship) for module in battle.setting.hooks.outlasts_failed_check)


def _try_to_brace(battle: Battle, run: Run, ship: Ship, attacker: str) -> None:
    ships = members(battle, ship)
    if not command_check(battle, run, ship, "brace-for-impact"):
        for member in with_quadrants(ships):
            member.failed_brace = attacker
        run.tell("order-failed", f"{unit_name(ships)} fails to brace.", ship.side, ship.id)
    else:
        for member in with_quadrants(ships):
            if member.active and not member.braced and _special_ban(battle, member, "brace-for-impact") is None:
                brace(battle, member)
        run.tell("brace", f"{unit_name(ships)} braces for impact.", ship.side, ship.id)
    for member in ships:
        for module in battle.setting.modules:
            module.brace_checked(battle, run, member)


def _special_ban(battle: Battle, ship: Ship, order: str) -> Ban | None:
    for module in battle.setting.hooks.why_not_order:
        ban = module.why_not_order(battle, battle.whole(ship), order)
        if ban is not None:
            return ban
    return None
