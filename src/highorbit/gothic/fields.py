"""Copies the fields that a record and its object hold under the same name."""

from typing import Any

from msgspec import UNSET


def fields_of(source: object, names: list[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def fill(target: object, record: object, names: list[str]) -> None:
    for name in names:
        value = getattr(record, name)
        if value is not UNSET:
            setattr(target, name, value)
