"""Starts scenarios with scripted dice, on an empty table."""

from highorbit.bots.captain.captain import Captain
from highorbit.core.bot import step
from highorbit.core.dice import Dice
from highorbit.core.game import start
from highorbit.gothic.muster import muster
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from tests.gothic.helpers import asked

PLANET = {"features": [{"kind": "planet", "at": [60, 60], "size": "medium"}], "low_orbit": True}


def squadron(ship_class, number, name="Red"):
    return [FleetShip(ship_class, squadron=name) for _ in range(number)]


def fleet(ships):
    return Fleet([FleetShip(each) if isinstance(each, str) else each for each in ships])


def begin(scenario, first, second, options=None, seed=0, **dice):
    setup = Setup(
        scenario,
        {"a": fleet(first), "b": fleet(second)},
        options={"battlezone": "none", "defences": "none", **(options or {})},
    )
    new_game(setup, record=False)
    battle = muster(setup)
    battle.dice = Dice(seed, "", {purpose.replace("_", "-"): rolls for purpose, rolls in dice.items()})
    return start(RULES, battle)


def put(game, *berths, kind=""):
    """Each berth is an id, x, y and a heading."""
    ships = [{"ship": id, "at": [x, y], "heading": heading} for id, x, y, heading in berths]
    return asked(game, {"do": "deploy-unit", "ships": ships, "kind": kind})


def mark(game, id, x, y, **fields):
    return asked(game, {"do": "place-contact", "contact": id, "at": [x, y], **fields})


def special(game, action, **fields):
    return asked(game, {"do": "special", "rule": game.state.setting.scenario.id, "action": action, **fields})


def finish_set_up(game):
    bots = dict.fromkeys("ab", Captain(0))
    while game.state.phase == "deployment":
        step(game, bots)
    return game
