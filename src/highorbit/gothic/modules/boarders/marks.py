"""The Marks of Chaos that bear on boarding."""

from typing import ClassVar

from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.pieces import Ship


class MarkOfKhorne(Module):
    def __init__(self, id: str, critical_bonus: int) -> None:
        criticals = f", and it has +{critical_bonus} to score critical hits in the fight" if critical_bonus else ""
        super().__init__(id, "Mark of Khorne", f"Its boarding value is doubled{criticals}.")
        self.critical_bonus = critical_bonus

    def boarding_value(self, battle: Battle, ship: Ship, value: int) -> int:
        return value * 2 if ship.has(self.id) else value

    def boarding_critical_bonus(self, battle: Battle, ship: Ship) -> int:
        return self.critical_bonus if ship.has(self.id) else 0


class MarkOfNurgle(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_boarded",)

    def __init__(self) -> None:
        super().__init__("mark-of-nurgle", "Mark of Nurgle", "It has one more hit, and cannot be boarded.")

    def why_not_boarded(self, battle: Battle, ship: Ship) -> Ban | None:
        return Ban(self.name, f"No crew will board {ship.name}.") if ship.has(self.id) else None
