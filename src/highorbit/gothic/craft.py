"""The kinds of attack craft, from `data/craft.toml`, and lists of squadrons."""

from typing import Final

from highorbit.gothic.schema.ordnance import CraftData, CraftFile
from highorbit.gothic.tables import read_data
from highorbit.gothic.words import count, listed


class Craft:
    def __init__(self, index: int, data: CraftData) -> None:
        self.id: str = data.id
        self.name: str = data.name
        self.speed = float(data.speed)
        self.save: int = data.save
        self.fighter = "fighter" in data.roles
        self.bomber = "bomber" in data.roles
        self.boat = "assault-boat" in data.roles
        self.torpedoes: int = data.torpedoes
        self.torpedo_speed = float(data.torpedo_speed)
        self.turret_need: int = data.turret_need
        self.attack_die: int = data.attack_die
        self.accurate: bool = data.accurate
        self.unlimited: bool = data.unlimited
        self.strikes = self.bomber or self.boat
        # A wave loses its plain fighters first, and then whatever else acts as one.
        self.rank = index + (2000 if not self.fighter else 1000 if self.strikes else 0)


CRAFT: Final = {data.id: Craft(index, data) for index, data in enumerate(read_data("craft.toml", CraftFile).craft)}


def in_order_of_loss(kinds: list[str]) -> list[str]:
    return sorted(kinds, key=lambda kind: CRAFT[kind].rank)


def without(kinds: tuple[str, ...], gone: list[str]) -> list[str]:
    """What is left when one squadron goes for each entry of `gone` that has a match."""
    left = list(kinds)
    for kind in gone:
        if kind in left:
            left.remove(kind)
    return left


def described(kinds: list[str]) -> str:
    """`1 fighter and 3 bombers`."""
    return listed([count(kinds.count(kind), CRAFT[kind].name) for kind in dict.fromkeys(kinds)])
