"""The data files that ship with the ruleset."""

from msgspec import Struct, field

from highorbit.gothic.schema.setup import ClassData, OptionData
from highorbit.gothic.schema.terms import Critical


class CriticalHit(Struct, forbid_unknown_fields=True):
    """A row of a critical hits table. One without an `id` leaves no lasting effect."""

    name: str
    id: Critical | None = None
    effect: str = ""
    repairable: bool = False
    damage: int = 0
    die: int = 0


class Tables(Struct, forbid_unknown_fields=True):
    gunnery: list[list[int]]
    starting_leadership: list[int]
    criticals: list[CriticalHit]
    defence_criticals: list[CriticalHit]
    fort_criticals: list[CriticalHit]


class ClassFile(Struct, forbid_unknown_fields=True):
    classes: list[ClassData] = field(name="class")


class OptionFile(Struct, forbid_unknown_fields=True):
    options: list[OptionData] = field(name="option")


class SiegeSize(Struct, forbid_unknown_fields=True):
    points: int
    breach: int


class SiegeFile(Struct, forbid_unknown_fields=True):
    turns: int
    size: int
    sizes: list[SiegeSize]
