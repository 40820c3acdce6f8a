"""Stock names for ships and squadrons."""

from functools import cache

from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.tables import read_data


@cache
def _ship_names() -> dict[str, list[str]]:
    return read_data("names.toml", dict[str, list[str]])


def stock_names(key: str) -> list[str]:
    return _ship_names().get(key, [])


def unused_name(data: ClassData, taken: set[str]) -> str:
    stock = [] if data.type == "escort" or data.hits == 1 else stock_names(data.faction)
    free = [name for name in stock if name not in taken]
    # A Q-ship's name must not give it away.
    stem = "Transport" if "q-ship" in data.special else data.name
    if data.type == "defence":
        # Short enough for its number to show on the table.
        stem = stem.removeprefix("Orbital ").removeprefix("Defence ").removeprefix("Dormant ")
    name = free[0] if free else f"{stem} 1"
    number = 1
    while name in taken:
        number += 1
        name = f"{stem} {number}"
    taken.add(name)
    return name
