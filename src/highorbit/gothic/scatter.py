"""The chance that a nova cannon's shell lands near a point."""

from functools import lru_cache
from math import acos, pi
from typing import Final

from highorbit.core.chance import added, at_least
from highorbit.core.geometry import TOLERANCE, clamp, tidy

# Two of the scatter die's six faces show a hit.
ON_TARGET: Final = 5

_DIRECT: Final = at_least(ON_TARGET)
_D6: Final = [0.0] + [1 / 6] * 6
_SCATTER: Final = [_D6, added(_D6, _D6), added(added(_D6, _D6), _D6)]
_BANDS_TO_A_CENTIMETRE: Final = 25.0
_SLACK: Final = 0.5 / _BANDS_TO_A_CENTIMETRE + 1.1 * TOLERANCE


def lands_within(distance: float, reach: float, dice: int) -> float:
    """The chance that the template's middle ends within `reach` of a point `distance` from where it was placed."""
    scattered = 0.0
    odds = _SCATTER[dice - 1]
    for miss in range(dice, len(odds)):
        if distance + miss <= reach + TOLERANCE:
            scattered += odds[miss]
        elif abs(distance - miss) < reach:
            cosine = (miss * miss + distance * distance - reach * reach) / (2.0 * miss * distance)
            scattered += odds[miss] * tidy(acos(clamp(cosine, -1.0, 1.0)) / pi)
    return (_DIRECT if distance <= reach + TOLERANCE else 0.0) + (1.0 - _DIRECT) * scattered


class Bound:
    """A little more than `lands_within`, or a little less, from a table that is filled as it is read.

    Moving a point by half a band does no more to its chance than changing the reach by as much.
    """

    def __init__(self, reach: float, dice: int, upper: bool) -> None:
        self._reach = reach + (_SLACK if upper else -_SLACK)
        self._dice = dice
        self._chances = [-1.0] * (band_of(6.0 * dice + reach) + 2)

    def at(self, band: int) -> float:
        if band >= len(self._chances):
            return 0.0
        chance = self._chances[band]
        if chance < 0.0:
            chance = self._chances[band] = lands_within((band + 0.5) / _BANDS_TO_A_CENTIMETRE, self._reach, self._dice)
        return chance


def band_of(distance: float) -> int:
    return int(distance * _BANDS_TO_A_CENTIMETRE)


@lru_cache(maxsize=256)
def bounds(reach: float, upper: bool) -> list[Bound]:
    """For one die of scatter, two and three."""
    return [Bound(reach, dice, upper) for dice in (1, 2, 3)]
