"""Finds which objects override a method, so that a loop which runs very often can pass over those that do nothing."""

from functools import cache
from typing import TypeVar

T = TypeVar("T")


def overriding(objects: list[T], *methods: str) -> list[T]:
    """Those whose class has replaced its base's version of any of the methods."""
    return [each for each in objects if not _overridden(type(each).__mro__).isdisjoint(methods)]


def unvouched(objects: list[T]) -> set[str]:
    """The methods that a class of theirs overrides without naming them in a `vouches_for` of its own."""
    return {name for each in objects for name in _unvouched(type(each).__mro__)}


@cache
def _unvouched(classes: tuple[type, ...]) -> set[str]:
    names: set[str] = set()
    for index, each in enumerate(classes):
        inherited = {name for base in classes[index + 1 :] for name in vars(base)}
        names.update(inherited.intersection(vars(each)).difference(vars(each).get("vouches_for", ())))
    return names


@cache
def _overridden(classes: tuple[type, ...]) -> set[str]:
    seen: set[str] = set()
    again: set[str] = set()
    for base in classes:
        again.update(seen.intersection(vars(base)))
        seen.update(vars(base))
    return again
