"""Positions with Orks. Ship `a` is at (60, 60) facing north, and unscripted dice roll 1."""

from tests.gothic.helpers import ONES, b, play

PURPOSES = "firepower torpedo-strength launch-bays klaws mad-meks hulk-critical thrusters field-size"
AWAY = b("Lunar", (170, 5), 0)
FULL = "all-ahead-full"


def scrap(phase, ships, *commands, **fields):
    """As `play`, with the Orks' dice too."""
    purposes = [*ONES, *PURPOSES.split()]
    dice = {purpose: fields.pop(purpose.replace("-", "_"), []) + [1] * 60 for purpose in purposes}
    return play(phase, ships, *commands, dice=dice, **fields)


def warlord(*upgrades):
    return ["ork-warlord", *upgrades]


def special(rule, action, target=""):
    return {"do": "special", "rule": rule, "action": action, "ship": "a", "target": target}
