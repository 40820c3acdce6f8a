"""Builds battles with a sub-plot for side a."""

from highorbit.core.dice import Dice
from highorbit.core.game import start
from highorbit.core.schema.messages import Answer
from highorbit.gothic.modules.sub_plots.rule import plot_of
from highorbit.gothic.muster import muster
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from tests.gothic.helpers import END, ONES, play

IMPERIAL = ("Retribution", "Lunar", "Dauntless")
CHAOS = ("Desolator", "Murder", "Iconoclast")


def fleet(ships):
    return Fleet([ship if isinstance(ship, FleetShip) else FleetShip(ship, leadership=8) for ship in ships])


def begun(plot, effect=(), first=IMPERIAL, second=CHAOS, seed=0, **dice):
    """A new Skirmish. Each further keyword is the dice for a purpose."""
    options = {"sub-plot-a": plot, "sub-plot-b": "none"}
    battle = muster(Setup("skirmish", {"a": fleet(first), "b": fleet(second)}, ["sub-plots"], options=options))
    script = {purpose.replace("_", "-"): rolls for purpose, rolls in dice.items()}
    battle.dice = Dice(seed, "", {"sub-plot-effect": list(effect), **script})
    return start(RULES, battle)


def ask(game):
    (option,) = game.options("a")
    game.play("a", option.command)
    return game.question


def answer(game, choice):
    game.play("a", Answer(choice))
    return game.state


def notes(plot, **more):
    return {"sub-plot-a": plot} | {f"sub-plot-a-{what}": value for what, value in more.items()}


def during(plot, phase, ships, *commands, effect=(), **fields):
    """`plot` is an id, or the battle's notes."""
    dice = {purpose: fields.pop(purpose.replace("-", "_"), []) + ones for purpose, ones in ONES.items()}
    dice["sub-plot-effect"] = list(effect)
    given = notes(plot) if isinstance(plot, str) else plot
    return play(phase, ships, *commands, rules=["sub-plots"], notes=given, dice=dice, **fields)


def ended(plot, ships, turn=8):
    """The last End Phase of a Skirmish, which whoever has done more damage wins."""
    limit = {"turn-limit": str(turn)}
    return during(plot, "end", ships, END, scenario="skirmish", side="b", turn=turn, options=limit).state


def renown(plot, ships, **fields):
    return ended(plot, ships, **fields).notes["sub-plot-a-renown"]


def achieved(game):
    return plot_of(game.state, "a").achieved(game.state, "a")
