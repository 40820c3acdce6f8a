"""A fort's special orders, which its quadrants take in groups."""

from typing import Any, Final

from highorbit.core.game import forbid
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Ban, Option
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.leadership import command_check
from highorbit.gothic.modules.star_fort.forts import RULE, STAR_FORT, forts
from highorbit.gothic.orders import NO_ATTACKER, ORDER_NAMES, brace, why_not_order
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.star_fort import SplitOrder, SplitOrderOption
from highorbit.gothic.schema.terms import Order
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import listed

FORT_ORDERS: Final[list[Order]] = ["lock-on", "reload-ordnance", "brace-for-impact"]
OTHER_ORDER: Final = Ban(RULE, "A star fort can only Reload Ordnance, Lock On or Brace for Impact.")
_SPLIT: Final = "Split Orders"


def why_not_quadrant(battle: Battle, quadrant: Ship, order: str) -> Ban | None:
    ban = why_not_order(battle, quadrant, order) if quadrant.active else Ban(_SPLIT, "It is wreckage.")
    return None if ban is None else Ban(ban.rule, f"The {quadrant.quadrant} quadrant: {ban.reason}")


def split_options(battle: Battle, side: str) -> list[Option]:
    options: list[Option] = []
    for fort in forts(battle):
        for order in FORT_ORDERS if fort.side == side else []:
            able: Any = [each.quadrant for each in fort.quadrants if why_not_quadrant(battle, each, order) is None]
            if able:
                options.append(SplitOrderOption(fort.id, order, able))
    return options


def give_split_order(battle: Battle, run: Run, side: str, command: SplitOrder) -> None:
    fort, order = commanded(battle, side, command.ship, "movement"), command.order
    if not fort.has(STAR_FORT):
        raise Refused(_SPLIT, f"{fort.name} is not a star fort.")
    group = [quadrant for quadrant in fort.quadrants if quadrant.quadrant in command.quadrants]
    for quadrant in group:
        forbid(why_not_quadrant(battle, quadrant, order))
    # As in a squadron, one that is under fire hinders them all.
    passed = command_check(battle, run, max(group, key=lambda each: blast.in_contact(battle, each)), order)
    dice, name = run.last_roll, ORDER_NAMES[order]
    which = f"its {listed([each.quadrant for each in group])} quadrant{'s' if len(group) > 1 else ''}"
    bracing = order == "brace-for-impact"
    if passed:
        take_order(battle, fort, group, order)
        run.tell("brace" if bracing else "order", f"{fort.name} puts {which} on {name}.", side, fort.id)
    else:
        for quadrant in group if bracing else []:
            quadrant.failed_brace = NO_ATTACKER
        text = f"{fort.name} fails its command check for {name} in {which}. The fleet gets no more orders this turn."
        run.tell("order-failed", text, side, fort.id)
    for module in [] if bracing else battle.setting.modules:
        module.order_checked(battle, run, fort, order, dice, passed)


def take_order(battle: Battle, fort: Ship, group: list[Ship], order: str) -> None:
    """The basilica's torpedoes are reloaded with any quadrant."""
    for quadrant in group:
        if order == "brace-for-impact":
            brace(battle, quadrant)
        else:
            quadrant.order = order
        if order == "reload-ordnance":
            fort.loaded = quadrant.craft_loaded = True
    fort.gather()
