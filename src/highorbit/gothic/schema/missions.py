"""Invasion's mission cards."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from highorbit.gothic.schema.setup import Category

Number = Annotated[int, Meta(ge=1, le=20)]
Deed = Literal[
    "assault",
    "deliver",
    "board-dock",
    "beacons",
    "hunt-capital-ships",
    "hunt-escorts",
    "hunt-transports",
    "raid",
    "break-through",
    "guard-dock",
    "blockade",
    "survey",
]


class ForceKind(Struct, frozen=True, forbid_unknown_fields=True):
    """Any of the `classes`, or else any class in the `categories` from the `faction`, by default the deck's."""

    name: str
    plural: str = ""
    categories: tuple[Category, ...] = ()
    classes: tuple[str, ...] = ()
    faction: str = ""
    most_points: int = 1000
    squadron: bool = False


class Substitution(Struct, frozen=True, forbid_unknown_fields=True):
    """With a `need`, the forces in `take` come only on that score or more."""

    give: str
    number: Number
    take: dict[str, Number]
    need: int = 0


class MissionCard(Struct, frozen=True, forbid_unknown_fields=True):
    """It is worth a victory point at each of the two `steps`, which count its `deed`."""

    id: str
    name: str
    background: str
    forces: dict[str, Number]
    deed: Deed
    steps: tuple[Number, Number]


class MissionDeck(Struct, frozen=True, forbid_unknown_fields=True):
    faction: str
    cards: list[MissionCard] = field(name="card")


class MissionRules(Struct, frozen=True, forbid_unknown_fields=True):
    """A ship is at the dock or a beacon within `reach`, and holds its station with no enemy within `clear`."""

    reach: float
    clear: float
    forces: dict[str, ForceKind]
    substitutions: list[Substitution] = field(name="substitution")
