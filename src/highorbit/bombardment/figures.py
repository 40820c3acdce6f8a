"""The rules' figures, from `data/`, and the names of the sides and levels."""

from importlib.resources import files
from typing import Final, TypeVar

from highorbit.bombardment.schema.data import Figures
from highorbit.core.documents import convert, parse

T = TypeVar("T")

SCENARIO: Final = "planetary-bombardment"
TITLE: Final = "Planetary Bombardment"
SUMMARY: Final = "A game of its own, in inches and D10s. A fleet descends through the atmosphere to wreck a city."
FORCES: Final = "10,000 points of ships against 5,000 of defences and six reserves of 2,000. A short game has half."

ATTACKER: Final = "a"
DEFENDER: Final = "b"
SIDE_NAMES: Final = {"a": "Attacker", "b": "Defender"}

SURFACE: Final = 0
LOWER: Final = 1
UPPER: Final = 2
ORBIT: Final = 3
LEVELS: Final = ["the surface", "the lower atmosphere", "the upper atmosphere", "low orbit"]
D10: Final = 10


def read_data(name: str, schema: type[T]) -> T:
    return convert(parse((files("highorbit.bombardment") / "data" / name).read_bytes()), schema, name)


FIGURES: Final = read_data("rules.toml", Figures)
GRAVITY: Final = FIGURES.gravity
GUNNERY: Final = FIGURES.gunnery
INFANTRY: Final = FIGURES.infantry
CITY: Final = FIGURES.city
ARRIVALS: Final = FIGURES.arrivals


def inches(distance: float) -> str:
    return f"{round(distance, 1):g}″"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
