"""A star fort's split orders."""

from typing import Annotated

from msgspec import Meta

from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.schema.terms import Order, Quadrant


class SplitOrder(Command, tag="split-order"):
    """One command check puts all those quadrants on the order."""

    ship: str
    order: Order
    quadrants: Annotated[list[Quadrant], Meta(min_length=1, max_length=4)]


class SplitOrderOption(Option, tag="split-order"):
    """Any of the `quadrants` may take the order together."""

    ship: str
    order: Order
    quadrants: list[Quadrant]
