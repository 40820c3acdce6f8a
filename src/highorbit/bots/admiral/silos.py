"""Buying a world's ground defences, and firing its silos."""

from typing import Final

from highorbit.bots.admiral.worth import loss
from highorbit.core.geometry import clamp, heading_of, turn_between
from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.fortifying.lists import find_entry
from highorbit.gothic.fortifying.sites import why_not_site
from highorbit.gothic.fortifying.works import blueprint, works
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.defences.kinds import is_ground
from highorbit.gothic.phases.launching import salvoes, why_not_launch
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import FRONT
from highorbit.gothic.schema.fortifying import BuyDefence, BuyDefenceOption
from highorbit.gothic.schema.ordnance import Launch, LaunchOption
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.torpedoes import contacts, expected_hits, run_of

# For their price these do most against a landing: see docs/prices.md.
_BEST_BUYS: Final = ("missile-silo", "air-base", "laser-silo")
# Ships come down from the west and level out eastwards, and a silo's arc is narrow.
_MIDDLE: Final = 50.0
_GAP: Final = 6.0
_PLACES: Final = 24
_SURE_SHOT: Final = 36.0
# A transport scores as soon as it is that close, so it has to be met on its way down.
_TRANSPORT_SHOT: Final = 51.0
# In hits.
_WORTH_A_SALVO: Final = 0.8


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


def without_silos(view: Battle, options: list[Option]) -> list[Option]:
    return [each for each in options if not _is_a_silos(view, each)]


def silo_launch(view: Battle, options: list[Option]) -> Launch | None:
    """The salvo from the ground that adds most to those that are already aimed."""
    silos = [each for each in sure_shots(view, options) if isinstance(each, LaunchOption) and _is_a_silos(view, each)]
    aimed: dict[str, float] = {}
    for salvo in view.ordnance if silos else []:
        for ship, damage in _struck(view, salvo) if salvo.launcher else []:
            aimed[ship.id] = aimed.get(ship.id, 0.0) + damage
    best: Launch | None = None
    top = _WORTH_A_SALVO
    for option in silos:
        silo = view.ship(option.ship)
        for enemy in view.fleet(other_side(silo.side)):
            bearing = turn_between(silo.heading, heading_of(enemy.x - silo.x, enemy.y - silo.y))
            command = Launch(
                silo.id, clamp(round(bearing, 1), option.centre - option.spread, option.centre + option.spread)
            )
            if silo.range_to(enemy) > option.speed + enemy.radius or why_not_launch(view, silo, command) is not None:
                continue
            value = 0.0
            for ship, damage in _struck(view, salvoes(view, silo, command)[0]):
                before = aimed.get(ship.id, 0.0)
                gain = loss(view, ship, before + damage) - loss(view, ship, before)
                value += -gain if ship.side == silo.side else gain
            if value > top:
                best, top = command, value
    return best


def _struck(view: Battle, salvo: Marker) -> list[tuple[Ship, float]]:
    """The ships that a salvo's next move reaches, and the damage that each can expect."""
    struck: list[tuple[Ship, float]] = []
    strength = float(salvo.strength)
    for _, ship in contacts(view, salvo, run_of(salvo)):
        if not isinstance(ship, Ship) or strength < 0.5:
            break
        hits = expected_hits(
            view, salvo, ship, ship.turrets, ship.armour(ship.arcs_to(salvo.x, salvo.y)), round(strength)
        )
        if ship.active:
            struck.append((ship, hits * (0.5 if ship.braced else 0.7)))
        strength -= hits + ship.turrets / 2
    return struck


def _is_a_silos(view: Battle, option: Option) -> bool:
    return isinstance(option, LaunchOption) and is_ground(view.ship(option.ship).profile)


def _waits(view: Battle, silo: Ship) -> bool:
    if not is_ground(silo.profile):
        return False
    for enemy in view.fleet(other_side(silo.side)):
        reach = _TRANSPORT_SHOT if enemy.has("transport") else _SURE_SHOT
        if silo.range_to(enemy) <= reach and silo.arcs_to(enemy.x, enemy.y) & FRONT:
            return False
    return True
