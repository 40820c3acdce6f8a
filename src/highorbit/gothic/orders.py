"""The six special orders."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Choice, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.leadership import command_check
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
ORDER_NAMES: Final = {
    "all-ahead-full": "All Ahead Full",
    "come-to-new-heading": "Come to New Heading",
    "burn-retros": "Burn Retros",
    "lock-on": "Lock On",
    "reload-ordnance": "Reload Ordnance",
    "brace-for-impact": "Brace for Impact",
}

_MOVED: Final = Ban("Special Orders", "An order is given before the ship moves.")
_ONE_ORDER: Final = Ban("Special Orders", "A ship can be on only one special order.")
_BRACED: Final = Ban("Brace for Impact", "A braced ship can take no other order until the end of its next turn.")
_FAILED: Final = Ban("Command Checks", "A command check has failed this turn, so the fleet gets no more orders.")
_BRACE_FAILED: Final = Ban("Brace for Impact", "It has failed to brace, and can try again only when it is attacked.")
_BRACE_CHOICES: Final = [Choice("yes", "Brace for Impact"), Choice("no", "Take the hit")]
# Stands for the attacker when a ship braces in its Movement Phase with nothing attacking it.
_NO_ATTACKER: Final = "(movement)"


def halves_firepower(ship: Ship) -> bool:
    return ship.order != "" and ship.order != "lock-on" and ship.order != "reload-ordnance"


def why_not_its_move(battle: Battle, ship: Ship) -> Ban | None:
    if battle.acting_ship and battle.acting_ship != ship.id:
        return Ban("Command Checks", f"{battle.ship(battle.acting_ship).name} has its order and must move first.")
    return None


def why_not_order(battle: Battle, ship: Ship, order: str) -> Ban | None:
    if ship.has_moved:
        return _MOVED
    if ship.braced:
        return _BRACED
    if order == "brace-for-impact":
        if ship.failed_brace:
            return _BRACE_FAILED
    elif ship.order:
        return _ONE_ORDER
    elif battle.orders_failed:
        return _FAILED
    return _special_ban(battle, ship, order) or why_not_its_move(battle, ship)


def give_order(battle: Battle, run: Run, ship: Ship, order: str) -> None:
    forbid(why_not_order(battle, ship, order))
    if order == "brace-for-impact":
        _try_to_brace(battle, run, ship, _NO_ATTACKER)
        return
    name = ORDER_NAMES[order]
    passed = command_check(battle, run, ship, order)
    dice = run.last_roll
    if not passed:
        text = f"{ship.name} fails its command check for {name}. The fleet gets no more orders this turn."
        run.tell("order-failed", text, ship.side, ship.id)
        for module in battle.setting.modules:
            module.order_checked(battle, run, ship, order, dice, False)
        return
    ship.order = order
    battle.acting_ship = ship.id
    if order == "reload-ordnance":
        ship.loaded = ship.craft_loaded = True
    run.tell("order", f"{ship.name} goes on {name}.", ship.side, ship.id)
    for module in battle.setting.modules:
        module.order_given(battle, run, ship, order)
    if order == "all-ahead-full":
        roll_extra_speed(battle, run, ship)
    for module in battle.setting.modules:
        module.order_checked(battle, run, ship, order, dice, True)


def roll_extra_speed(battle: Battle, run: Run, ship: Ship) -> None:
    ship.extra_speed = run.total("speed", all_ahead_full_dice(battle, ship))
    run.tell("speed", f"{ship.name} gains {ship.extra_speed} cm.", ship.side, ship.id)


def all_ahead_full_dice(battle: Battle, ship: Ship) -> int:
    dice = 4
    for module in battle.setting.modules:
        dice = module.all_ahead_full_dice(battle, ship, dice)
    return dice


def may_brace(battle: Battle, ship: Ship, attacker: str) -> bool:
    if not ship.active or ship.braced or ship.failed_brace == attacker:
        return False
    return _special_ban(battle, ship, "brace-for-impact") is None


def offer_brace(battle: Battle, run: Run, ship: Ship, attacker: str, threat: str, expected: float) -> None:
    """Asks before any die of an attack is rolled. `expected` is the damage that it would do to the ship unbraced."""
    if expected <= 0.0 or not may_brace(battle, ship, attacker):
        return
    amount = figure(expected) if expected >= 0.05 else "under 0.1"
    text = f"{threat} Expected damage: {amount}, of {ship.hits} left. Brace for Impact?"
    if run.ask(Question(ship.side, "brace", ship.id, text, _BRACE_CHOICES, "no", "yes", expected)) == "yes":
        _try_to_brace(battle, run, ship, attacker)


def turns_braced(battle: Battle, ship: Ship) -> int:
    """End Phases from now to the end of the ship's next turn."""
    return 3 if ship.side == battle.side else 2


def _try_to_brace(battle: Battle, run: Run, ship: Ship, attacker: str) -> None:
    if not command_check(battle, run, ship, "brace-for-impact"):
        ship.failed_brace = attacker
        run.tell("order-failed", f"{ship.name} fails to brace.", ship.side, ship.id)
        return
    ship.replaced_order = ship.order
    ship.order = "brace-for-impact"
    ship.braced_turns = turns_braced(battle, ship)
    run.tell("brace", f"{ship.name} braces for impact.", ship.side, ship.id)


def _special_ban(battle: Battle, ship: Ship, order: str) -> Ban | None:
    for module in battle.setting.modules:
        ban = module.why_not_order(battle, ship, order)
        if ban is not None:
            return ban
    return None
