"""Deploying assault points, from low orbit or, without that table, from the gravity well."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.forces import half_transports
from highorbit.gothic.scenarios.invasion.missions import credit, unfinished
from highorbit.gothic.scenarios.invasion.objectives import BERTHED
from highorbit.gothic.scenarios.planetary_assault import ASSAULT_CHOICES, DROP_ALTITUDE, LANDING
from highorbit.gothic.scenarios.worlds import under_altitude
from highorbit.gothic.set_up_options import chosen
from highorbit.gothic.terrain.features import in_gravity_well
from highorbit.gothic.words import figure

_UNLOADED: Final = "unloaded"
_FIRING: Final = ("shoot", "launch-torpedoes", "launch-craft")
_BUSY: Final = Ban("Invasion", "A ship that deploys assault points does nothing else that turn.")
_HOLDS_FIRE: Final = Ban("Invasion", "A ship that deploys assault points from high orbit cannot fire that turn.")
_NO_ORDERS: Final = Ban("Invasion", "A ship that deploys assault points from high orbit takes no order that turn.")


def has_low_orbit(battle: Battle) -> bool:
    return not chosen(battle, "low-orbit", "without")


def assault_value(battle: Battle, ship: Ship) -> float:
    points = half_transports(ship) or (0 if ship.profile.escort or ship.profile.speed == 0.0 else 1)
    return points / (1 if has_low_orbit(battle) else 2)


def why_busy(battle: Battle, ship: Ship, act: str) -> Ban | None:
    if LANDING not in ship.notes:
        return None
    return _BUSY if has_low_orbit(battle) else _HOLDS_FIRE if act in _FIRING else None


def why_no_orders(battle: Battle, ship: Ship) -> Ban | None:
    return _NO_ORDERS if LANDING in ship.notes and not has_low_orbit(battle) else None


def offer_assault(battle: Battle, run: Run, ship: Ship) -> None:
    """The ship's move is over, so this is where it will end its turn."""
    points = assault_value(battle, ship)
    if points == 0.0 or not unfinished(battle, ship.side, "assault") or not _in_place(battle, ship):
        return
    worth = f"{figure(points)} assault point{'' if points == 1.0 else 's'}"
    if ship.active:
        price = "does nothing else" if has_low_orbit(battle) else "holds its fire"
        text = f"{ship.name} can deploy {worth}, if it {price} this turn."
        if run.ask(Question(ship.side, "assault", ship.id, text, ASSAULT_CHOICES, "no", "yes", points)) == "no":
            return
    ship.note(LANDING if ship.active else _UNLOADED, True)
    run.tell("assault", f"{ship.name} deploys {worth}.", ship.side, ship.id, amount=points)
    credit(battle, run, ship.side, "assault", points)


def _in_place(battle: Battle, ship: Ship) -> bool:
    if ship.status == "landed":
        return BERTHED not in ship.notes and _UNLOADED not in ship.notes
    if not ship.active or battle.why_not_act(ship, "assault") is not None:
        return False
    if has_low_orbit(battle):
        return under_altitude(ship, DROP_ALTITUDE)
    return not ship.order and not ship.replaced_order and in_gravity_well(battle, ship.x, ship.y, ship.radius)
