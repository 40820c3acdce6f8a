"""The commands that belong to no one chapter. `any_command` gathers all of them."""

from highorbit.core.schema.messages import Command
from highorbit.gothic.schema.terms import Order


class GiveOrder(Command, tag="order"):
    ship: str
    order: Order


class EndPhase(Command, tag="end-phase"):
    """Does what is left of the phase: hulks drift, salvoes run, damage control is rolled."""


class Special(Command, tag="special"):
    """A command that the module `rule` adds."""

    rule: str
    action: str = ""
    ship: str = ""
    target: str = ""
