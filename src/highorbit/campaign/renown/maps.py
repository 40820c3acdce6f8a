"""Sub-sector maps: generated, printed in the rulebook, or read from a file."""

from importlib.resources import files
from itertools import combinations, cycle, islice
from math import ceil, cos, dist, sin, sqrt, tau
from typing import Annotated, Final, Literal, TypeVar

from msgspec import Meta, Struct, field

from highorbit.campaign.renown.figures import FIGURES
from highorbit.campaign.renown.schema import MOST_SYSTEMS, Chart, Coordinate, Star, SystemType
from highorbit.core.dice import Dice
from highorbit.core.documents import convert, parse, tidied
from highorbit.core.names import look_up, slug
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Name

T = TypeVar("T")

_STEMS: Final = ("Ald", "Brax", "Cael", "Dorn", "Esh", "Gol", "Hadr", "Ish", "Kel", "Myr", "Orph", "Sab", "Thal", "Vex")
_ENDINGS: Final = ("ara", "enna", "eron", "ia", "imar", "is", "oth", "una", "us")
_MARGIN: Final = 6.0
_UNNAMED: Final = "The sub-sector"
_PRINTED: Final = files("highorbit.campaign.renown") / "sub-sectors"
PRINTED_MAPS: Final = sorted(file.name.removesuffix(".toml") for file in _PRINTED.iterdir())


class _Entry(Struct, forbid_unknown_fields=True):
    name: Name
    type: SystemType
    routes: Annotated[list[Name], Meta(max_length=MOST_SYSTEMS)] = []
    at: tuple[Coordinate, Coordinate] | None = None
    naval_base: bool = False


class _MapFile(Struct, forbid_unknown_fields=True):
    systems: Annotated[list[_Entry], Meta(min_length=2, max_length=MOST_SYSTEMS)] = field(name="system")
    name: Name = ""
    version: Literal[1] = 1


def find_map(text: str) -> Chart:
    """A printed sub-sector by its name, or the map in the text of a file."""
    if "=" in text or ":" in text:
        return read_map(text.encode())
    name = look_up(text, {each: each for each in PRINTED_MAPS}, "sub-sector")
    return read_map((_PRINTED / f"{name}.toml").read_bytes())


def read_map(data: bytes) -> Chart:
    """A route need be written at only one end. Systems without a place are set round a circle."""
    written = convert(tidied(parse(data), {"type"}), _MapFile)
    ids = [slug(entry.name) for entry in written.systems]
    for index, id in enumerate(ids):
        if not id or id in ids[:index]:
            raise BadInput(f"system[{index}].name: each system needs a name of its own")
    links = set()
    for index, (id, entry) in enumerate(zip(ids, written.systems, strict=True)):
        for route in entry.routes:
            try:
                links.add(frozenset((id, look_up(route, {each: each for each in ids}, "system"))))
            except BadInput as error:
                raise BadInput(f"system[{index}].routes: {error}") from None
    stars = {}
    for index, (id, entry) in enumerate(zip(ids, written.systems, strict=True)):
        angle, radius = tau * index / len(ids), 50 - _MARGIN
        at = entry.at or (round(50 + radius * sin(angle), 1), round(50 + radius * cos(angle), 1))
        routes = tuple(other for other in ids if other != id and frozenset((id, other)) in links)
        stars[id] = Star(entry.name, entry.type, at, routes, entry.naval_base)
    chart = Chart(written.name or _UNNAMED, stars)
    check_chart(chart)
    return chart


def check_chart(chart: Chart) -> None:
    stars = chart.systems
    for id, star in stars.items():
        if any(other not in stars or id not in stars[other].routes for other in star.routes):
            raise BadInput(f"routes: each of those from {star.name} needs a system that has it too")
    reached = list(stars)[:1]
    for id in reached:
        reached.extend(other for other in stars[id].routes if other not in reached)
    for id, star in stars.items():
        if id not in reached:
            raise BadInput(f"routes: none leads from {stars[reached[0]].name} to {star.name}")


def generate_map(dice: Dice, players: int) -> Chart:
    """Systems lie in the cells of a grid. Two are joined unless a third is between them, so no routes cross."""
    number = 4 + 2 * players
    side = ceil(sqrt(number + 2))
    cell = (100 - 2 * _MARGIN) / side
    cells = _dealt(dice, [(column, row) for column in range(side) for row in range(side)])[:number]
    places = [
        (round(_MARGIN + cell * (x + _jitter(dice)), 1), round(_MARGIN + cell * (y + _jitter(dice)), 1))
        for x, y in cells
    ]
    names = _dealt(dice, [stem + ending for stem in _STEMS for ending in _ENDINGS])
    routes: list[list[str]] = [[] for _ in places]
    for (one, first), (other, second) in combinations(enumerate(places), 2):
        middle = ((first[0] + second[0]) / 2, (first[1] + second[1]) / 2)
        if all(dist(middle, at) >= dist(first, second) / 2 for at in places if at not in (first, second)):
            routes[one].append(slug(names[other]))
            routes[other].append(slug(names[one]))
    types = list(islice(cycle(FIGURES.deck), number))
    stars = [Star(names[index], types[index], at, tuple(routes[index])) for index, at in enumerate(places)]
    return Chart(f"The {names[-1]} Sub-sector", {slug(star.name): star for star in stars})


def _jitter(dice: Dice) -> float:
    return 0.25 + dice.below(51) / 100


def _dealt(dice: Dice, cards: list[T]) -> list[T]:
    return [cards.pop(dice.below(len(cards))) for _ in range(len(cards))]
