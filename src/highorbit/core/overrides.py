"""Finds which objects override a method, so that a loop which runs very often can pass over those that do nothing."""

from functools import cache
from typing import TypeVar

T = TypeVar("T")


def overriding(objects: list[T], *methods: str) -> list[T]:
    """Those whose class has replaced its base's version of any of the methods."""
    return [each for each in objects if not _overridden(type(each).__mro__).isdisjoint(methods)]


@cache
def _overridden(classes: tuple[type, ...]) -> set[str]:
    seen: set[str] = set()
    again: set[str] = set()
    for base in classes:
        again.update(seen.intersection(vars(base)))
        seen.update(vars(base))
    return again
