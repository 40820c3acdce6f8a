"""Finds the best of many candidates while weighing few, given a quick ceiling on the value of each."""

from collections.abc import Callable

from highorbit.core.geometry import NEVER


def first_best(ceilings: list[float], value_of: Callable[[int], float], bar: float = -NEVER) -> int:
    """The index of the highest value above the bar, the first of equals, or -1. No value may be over its ceiling."""
    best, top = -1, bar
    for index in sorted(range(len(ceilings)), key=ceilings.__getitem__, reverse=True):
        if ceilings[index] < top:
            break
        if ceilings[index] > top or index < best:
            value = value_of(index)
            if value > top or (value == top and index < best):
                best, top = index, value
    return best
