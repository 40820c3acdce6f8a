"""The rulebook's tables and our lists of names, from `data/`."""

from importlib.resources import files
from typing import Final, TypeVar

from highorbit.core.documents import convert, parse
from highorbit.gothic.schema.data import Tables

T = TypeVar("T")

DATA: Final = files("highorbit.gothic") / "data"


def read_data(name: str, schema: type[T]) -> T:
    return convert(parse((DATA / name).read_bytes()), schema, name)


TABLES: Final = read_data("tables.toml", Tables)
