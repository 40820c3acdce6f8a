"""The shots that a squadron or a lone ship is offered at one target."""

from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.core.schema.messages import Option
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.priority import all_free, free_guns
from highorbit.gothic.random_strength import unrolled
from highorbit.gothic.schema.shooting import FireOption
from highorbit.gothic.sights import Gun, Sights
from highorbit.gothic.volleys import deciding_guns, strength_of

_NO_GUNS: Final[list[Gun]] = []


@mypyc_attr(acyclic=True)
class Prospect:
    """`guns` are all that bear, and `barred` counts those that a failed test rules out. `test` says if one is needed.

    The shot may have so little firepower that a column shift for one of the `deciding` guns leaves it without dice.
    The `unshifted` are those of them that have no shift for blast markers yet.
    """

    def __init__(self, sights: Sights, ready: list[Ship], target: Piece) -> None:
        self.target = target
        self.guns = sights.bearing(target)
        self.barred = 0
        self.test = False
        self.deciding = _NO_GUNS
        self.unshifted = _NO_GUNS
        self._firing = _NO_GUNS
        self._rolls = False
        self.options: list[Option] = []
        if self.guns:
            self._offer(sights, ready)

    def is_freer(self, sights: Sights) -> bool:
        """Whether it is less bound by target priority than it was."""
        if self.barred:
            return len(self.guns) - len(free_guns(sights, self.guns)) < self.barred
        return self.test and all_free(sights, self.guns)

    def outlasts_shifts(self, sights: Sights) -> bool:
        """Whether it is still offered, or still not, now that the columns of its `deciding` guns may have changed."""
        return self._rolls_dice(sights, self._firing) == self._rolls

    def _offer(self, sights: Sights, ready: list[Ship]) -> None:
        guns, target = self.guns, self.target
        if sights.priority_test == "failed":
            guns = free_guns(sights, guns)
            self.barred = len(self.guns) - len(guns)
        self._firing, self._rolls = guns, len(guns) > 0 and self._rolls_dice(sights, guns)
        if not self._rolls:
            return
        self.test = sights.priority_test != "failed" and not all_free(sights, guns)
        batteries, lances = strength_of(sights, guns, "batteries"), strength_of(sights, guns, "lances")
        others: dict[str, int] = {}
        for gun in guns:
            if gun.kind != "batteries" and gun.kind != "lances" and gun.kind not in others:
                others[gun.kind] = strength_of(sights, guns, gun.kind)
        for ship in ready:
            if any(gun.ship is ship and gun.aim is target for gun in guns):
                self.options.append(FireOption(ship.id, target.id, batteries, lances, self.test, others))

    def _rolls_dice(self, sights: Sights, guns: list[Gun]) -> bool:
        if any(gun.weapon.dice > 0 and unrolled(gun.ship, gun.weapon) for gun in guns):
            return True
        rolls, self.deciding = deciding_guns(sights, guns)
        if self.deciding:
            self.unshifted = [gun for gun in self.deciding if not sights.is_fouled(sights.line(gun.ship, gun.aim))]
        return rolls
