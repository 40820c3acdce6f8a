"""Buying a world's ground defences, and holding their fire."""

from typing import Final

from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.fortifying.lists import find_entry
from highorbit.gothic.fortifying.sites import why_not_site
from highorbit.gothic.fortifying.works import blueprint, works
from highorbit.gothic.modules.defences.kinds import is_ground
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import FRONT
from highorbit.gothic.schema.fortifying import BuyDefence, BuyDefenceOption
from highorbit.gothic.schema.ordnance import LaunchOption
from highorbit.gothic.surface import LOW_ORBIT

# For their price these do most against a landing: see docs/prices.md.
_BEST_BUYS: Final = ("missile-silo", "air-base", "laser-silo")
# Ships come down from the west and level out eastwards, and a silo's arc is narrow.
_MIDDLE: Final = 45.0
_GAP: Final = 7.0
_PLACES: Final = 24
_SURE_SHOT: Final = 36.0
# A transport scores as soon as it is that close, so it has to be met on its way down.
_TRANSPORT_SHOT: Final = 51.0


def best_buy(view: Battle, seat: str, options: list[Option]) -> Command | None:
    """None leaves the rest of the allowance to the captain."""
    if view.setting.scenario.id != "planetary-assault":
        return None
    offered = [option.defence for option in options if isinstance(option, BuyDefenceOption)]
    for id in _BEST_BUYS:
        if id not in offered:
            continue
        work = blueprint(view, find_entry(view, seat, id), works(view, seat))
        for place in range(_PLACES):
            x = LOW_ORBIT.left + _MIDDLE + _GAP * ((place + 1) // 2) * (1 if place % 2 else -1)
            if why_not_site(view, work.at(x, 0.0, 0.0)) is None:
                return BuyDefence(id, (x, 0.0))
    return None


def sure_shots(view: Battle, options: list[Option]) -> list[Option]:
    """Silos seldom get to reload, so they launch only at what cannot get out of the way."""
    return [each for each in options if not (isinstance(each, LaunchOption) and _waits(view, view.ship(each.ship)))]


def _waits(view: Battle, silo: Ship) -> bool:
    if not is_ground(silo.profile):
        return False
    for enemy in view.fleet(other_side(silo.side)):
        reach = _TRANSPORT_SHOT if enemy.has("transport") else _SURE_SHOT
        if silo.range_to(enemy) <= reach and silo.arcs_to(enemy.x, enemy.y) & FRONT:
            return False
    return True
