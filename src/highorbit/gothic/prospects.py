"""The shots that a squadron or a lone ship is offered at one target."""

from mypy_extensions import mypyc_attr

from highorbit.core.schema.messages import Option
from highorbit.gothic.gun_kinds import GUN_KINDS
from highorbit.gothic.gunnery import unspent
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.priority import free_guns
from highorbit.gothic.random_strength import unrolled
from highorbit.gothic.schema.shooting import FireOption
from highorbit.gothic.sights import Gun, Sights
from highorbit.gothic.volleys import strength_of, volleys


@mypyc_attr(acyclic=True)
class Prospect:
    """`guns` are all that bear, and `free` counts those that need no test.

    A `feeble` shot has so little firepower that a column shift decides whether it rolls any dice.
    """

    def __init__(self, sights: Sights, ready: list[Ship], target: Piece) -> None:
        self.target = target
        self.guns = sights.bearing(target)
        self.free = 0
        self.feeble = False
        self.options: list[Option] = []
        if self.guns:
            self._offer(sights, ready)

    def _offer(self, sights: Sights, ready: list[Ship]) -> None:
        free, target = free_guns(sights, self.guns), self.target
        guns = free if sights.priority_test == "failed" else self.guns
        self.free = len(free)
        if not guns:
            return
        self.feeble = not _sure_of_dice(sights, guns)
        if self.feeble and not any(volley.dice for volley in volleys(sights, guns)):
            return
        batteries, lances = strength_of(sights, guns, "batteries"), strength_of(sights, guns, "lances")
        others = [gun.kind for gun in guns if gun.kind != "batteries" and gun.kind != "lances"]
        strengths = {kind: strength_of(sights, guns, kind) for kind in others}
        for ship in ready:
            if any(gun.ship is ship and gun.aim is target for gun in guns):
                self.options.append(FireOption(ship.id, target.id, batteries, lances, len(free) < len(guns), strengths))


def _sure_of_dice(sights: Sights, guns: list[Gun]) -> bool:
    # Firepower 3 rolls a die in every column, and halving with its squadron can cost an escort's gun one point.
    sure = 3 if len(sights.unit) == 1 else 4
    if any(not GUN_KINDS[gun.kind].gunnery or unspent(gun.ship, gun.weapon) >= sure for gun in guns):
        return True
    return any(unrolled(gun.ship, gun.weapon) for gun in guns)
