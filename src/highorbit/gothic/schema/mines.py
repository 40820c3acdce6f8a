"""Orbital mines and minefields: their figures, commands and options."""

from msgspec import Struct

from highorbit.core.schema.messages import Command, Option, Point
from highorbit.gothic.schema.terms import Strength
from highorbit.gothic.schema.terrain import FeatureNumber


class MineData(Struct, forbid_unknown_fields=True):
    name: str
    points: int
    speed: float
    dice: int
    dice_if_hit: int


class MinefieldData(Struct, forbid_unknown_fields=True):
    name: str
    points: int
    most: int
    step: float
    anchorage: float
    range: float
    need: int


class MinesFile(Struct, forbid_unknown_fields=True):
    mine: MineData
    minefield: MinefieldData


class ActivateMine(Command, tag="activate-mine"):
    """Puts a mine against the field's edge, as near to `at` as it can be. `target` picks among enemies in the field."""

    field: FeatureNumber
    at: Point
    target: str = ""


class ActivateMineOption(Option, tag="activate-mine"):
    """The field has `mines` still to place, and `targets` are the enemy ships inside it."""

    field: int
    mines: int
    targets: list[str]


class FireAtMinefield(Command, tag="fire-at-minefield"):
    """Fires everything that bears on the nearest point of the field."""

    ship: str
    field: FeatureNumber


class LaunchMines(Command, tag="launch-mines"):
    """Without a `number`, one from each working bay."""

    ship: str
    number: Strength | None = None


MineCommand = ActivateMine | FireAtMinefield | LaunchMines
