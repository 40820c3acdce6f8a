"""Detection and targeting gear."""

from typing import ClassVar, Final

from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members
from highorbit.gothic.hooks import Module
from highorbit.gothic.leadership import ENEMY_CONTACTS
from highorbit.gothic.pieces import Piece, Ship

_MATRIX: Final = Modifier(-1, "targeting matrix")
_LONG_RANGE: Final = Modifier(1, "beyond 30 cm")


class DetectionGear(Module):
    def __init__(self, id: str = "detection-gear", name: str = "Detection gear") -> None:
        super().__init__(id, name, "Its squadron gains +2 for enemy contacts, not +1.")

    def command_check(self, battle: Battle, ship: Ship, order: str, modifiers: list[Modifier]) -> None:
        if ENEMY_CONTACTS in modifiers and any(member.has(self.id) for member in members(battle, ship)):
            modifiers.append(Modifier(1, self.name.lower()))


class TargetingMatrix(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("gunnery_shifts",)

    def __init__(self) -> None:
        super().__init__("targeting-matrix", "Targeting matrix", "Its batteries shift one column left.")

    def gunnery_shifts(self, battle: Battle, ship: Ship, target: Piece, shifts: list[Modifier]) -> None:
        if ship.has(self.id):
            shifts.append(_MATRIX)


class LongRangeTargeting(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("gunnery_shifts",)

    def __init__(self, id: str = "long-range-targeting", name: str = "Long-range targeting") -> None:
        super().__init__(id, name, "No column shift for firing beyond 30 cm.")

    def gunnery_shifts(self, battle: Battle, ship: Ship, target: Piece, shifts: list[Modifier]) -> None:
        if ship.has(self.id) and _LONG_RANGE in shifts:
            shifts.remove(_LONG_RANGE)
