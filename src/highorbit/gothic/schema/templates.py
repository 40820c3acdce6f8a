"""Weapons that use the nova cannon's template."""

from typing import Annotated

from msgspec import Meta

from highorbit.core.schema.messages import Command, Number, Option, Point


class FireNovaCannon(Command, tag="fire-nova-cannon"):
    """`at` is the middle of the template, before it scatters."""

    ship: str
    at: Point


class NovaCannonOption(Option, tag="fire-nova-cannon"):
    """The template's near edge goes `minimum` to `maximum` cm away. Placed `at`, it is legal and touches an enemy."""

    ship: str
    minimum: float
    maximum: float
    at: Point


class FireArmageddonGun(Command, tag="fire-armageddon-gun"):
    ship: str


class Overcharge(Command, tag="overcharge"):
    """Begins the three turns of an Armageddon overcharge, before the ship moves."""

    ship: str


class ChargeFortress(Command, tag="charge-fortress"):
    """Begins to charge a Blackstone Fortress in place of its move, linked with any `partners`."""

    ship: str
    partners: Annotated[tuple[str, ...], Meta(max_length=10)] = ()


class FireFortress(Command, tag="fire-fortress"):
    ship: str
    heading: Number


class FortressOption(Option, tag="fire-fortress"):
    """The shot goes in any direction that clears the linked fortresses' stems, as `heading` does."""

    ship: str
    range: float
    heading: float


TemplateCommand = FireNovaCannon | FireArmageddonGun | Overcharge | ChargeFortress | FireFortress
