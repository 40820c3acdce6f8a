"""Builds positions and reads their outcomes. Unscripted dice roll 1: shots miss, tests pass and wrecks drift."""

from contextlib import contextmanager

import pytest

from highorbit.core.schema.errors import Refused
from highorbit.gothic.positions import outcome, play_commands, play_position, read_position
from highorbit.gothic.rules import RULES

PURPOSES = "leadership speed hit brace critical critical-table extra-damage catastrophe explosion repair turret"
ONES = {purpose: [1] * 40 for purpose in [*PURPOSES.split(), "premature-detonation", "blast-damage", "blast-removal"]}
ONES |= {purpose: [1] * 40 for purpose in ["boarding", "hit-and-run"]}
ONES |= {purpose: [1] * 40 for purpose in ["resilience", "attack-run", "craft-in-blast"]}
ONES |= {purpose: [1] * 40 for purpose in ["holofield", "superstructure", "impaler", "webway"]}
ONES |= {purpose: [1] * 40 for purpose in ["capacitors", "weave", "daemons", "rift-closes"]}
END = {"do": "end-phase"}
YES = {"do": "answer", "choice": "yes"}
BRACE = "brace-for-impact"


def ship(id, ship_class, at, heading=0, **fields):
    """The first letter of the id is the side."""
    return {"id": id, "class": ship_class, "side": id[0], "at": list(at), "heading": heading, **fields}


def a(ship_class="Lunar", at=(60, 60), heading=0, **fields):
    return ship("a", ship_class, at, heading, **fields)


def b(ship_class="Murder", at=(80, 60), heading=270, **fields):
    """By default 20 cm to starboard of `a`, and closing."""
    return ship("b", ship_class, at, heading, **fields)


def salvo(id, at, heading=0, strength=6):
    return {"id": id, "side": id[0], "at": list(at), "heading": heading, "strength": strength}


def order(name, id="a"):
    return {"do": "order", "ship": id, "order": name}


def turn(degrees):
    return {"turn": degrees}


def move(*steps, id="a"):
    return {"do": "move", "ship": id, "path": [step if isinstance(step, dict) else {"ahead": step} for step in steps]}


def fire(weapon="all", target="b", id="a", **fields):
    return {"do": "fire", "ship": id, "target": target, "weapon": weapon, **fields}


def launch(bearing=0, **fields):
    return {"do": "launch", "ship": "a", "bearing": bearing, **fields}


def play(phase, ships, *commands, **fields):
    """Each keyword is a field of the position, or else the dice for a purpose."""
    dice = {purpose: fields.pop(purpose.replace("-", "_"), []) + ones for purpose, ones in ONES.items()}
    document = {"phase": phase, "ships": ships, "commands": list(commands), "dice": dice, **fields}
    return play_position(read_position(document))


def then(game, *commands):
    play_commands(game, [RULES.read_command(command) for command in commands])
    return game


def asked(game, command):
    """The question at which the command stops, if any."""
    game.play(game.waiting()[0], RULES.read_command(command))
    return game.question


def state(game, id="b"):
    return outcome(game)["ships"][id]


def markers(game):
    return outcome(game)["blast_markers"]


def salvoes(game):
    return list(outcome(game)["ordnance"].values())


def rolls(game, purpose):
    return [roll for event in game.events("") for roll in event.rolls if roll.purpose == purpose]


def thrown(game, purpose="hit"):
    """How many dice each roll for that purpose had."""
    return [len(roll.dice) for roll in rolls(game, purpose)]


def two_dice(total):
    return [total // 2, total - total // 2]


@contextmanager
def refused(rule):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.rule == rule
