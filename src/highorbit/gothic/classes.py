"""The ship classes that come with the ruleset."""

from functools import cache

from highorbit.core.names import look_up, slug
from highorbit.gothic.schema.data import ClassFile
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.tables import DATA, read_data


@cache
def ship_classes() -> list[ClassData]:
    names = sorted(path.name for path in (DATA / "ships").iterdir())
    return [data for name in names for data in read_data(f"ships/{name}", ClassFile).classes]


@cache
def _by_name() -> dict[str, ClassData]:
    known = {slug(data.name): data for data in ship_classes()}
    for data in ship_classes():
        for name in (data.full_name, data.full_name.replace(" class ", " "), f"{data.name} class"):
            known.setdefault(slug(name), data)
    return known


def find_class(name: str) -> ClassData:
    return look_up(name, _by_name(), "ship class")


def why_not_playable(data: ClassData) -> str | None:
    for weapon in data.weapons:
        if weapon.kind in ("nova-cannon", "launch-bays"):
            return f"the {data.name} carries {weapon.kind.replace('-', ' ')}, which the referee does not handle yet"
    return None
