"""The hooks on which special rules and scenarios hang, a file to each chapter of the rules.

A module overrides those that it needs. It is shared by all games, so whatever it must remember goes in `battle.note`
or `ship.note`.
"""

from highorbit.gothic.hooks.module import Module
from highorbit.gothic.hooks.scenario import Scenario

__all__ = ["Module", "Scenario"]
