"""The house rules' commands, and their figures in `data/house_rules.toml`."""

from typing import Annotated

from msgspec import Meta, Struct

from highorbit.core.schema.messages import Command
from highorbit.gothic.schema.setup import FleetShip


class LinkFortresses(Command, tag="link-fortresses"):
    """Announces, before any ship moves, that Blackstone Fortresses are combining their warp cannons."""

    ship: str
    partners: Annotated[tuple[str, ...], Meta(max_length=50)]


class FireLink(Command, tag="fire-link"):
    """`ship` is the fortress from which the whole charge is fired."""

    ship: str


class FireHeavyShot(Command, tag="fire-heavy-shot"):
    ship: str


class SendRepairParty(Command, tag="send-repair-party"):
    ship: str
    target: str


HouseRuleCommand = LinkFortresses | FireLink | FireHeavyShot | SendRepairParty


class Shortfall(Struct):
    """Why an optional rule refuses a fleet. Adding the `ships` puts it right."""

    reason: str
    ships: list[FleetShip] = []


class LinkFigures(Struct, forbid_unknown_fields=True):
    gap: float
    extra_strength: int
    extra_range: float
    disruption_lances: int
    backlash: int


class RepairFigures(Struct, forbid_unknown_fields=True):
    range: float
    dice: int
    leadership: int


class CaptureFigures(Struct, forbid_unknown_fields=True):
    need: int
    prize_leadership: int
    prize_modifier: int
    lone_captor: int
    each_captor: int
    percent: int
    crippled_percent: int


class TransportFigures(Struct, forbid_unknown_fields=True):
    """Without `points`, the class costs what its data sheet says."""

    value: int
    points: int | None = None


class SupplyFigures(Struct, forbid_unknown_fields=True):
    fleet_points: int
    full_value: int
    leadership: int
    repair_dice: int
    usual_class: str
    transports: dict[str, TransportFigures]


class HeavyShotFigures(Struct, forbid_unknown_fields=True):
    range: float
    reloads: int


class HouseRuleFigures(Struct, forbid_unknown_fields=True, rename="kebab"):
    blackstone_link: LinkFigures
    repair_parties: RepairFigures
    boarding_to_capture: CaptureFigures
    logistic_support: SupplyFigures
    planet_killer: HeavyShotFigures
