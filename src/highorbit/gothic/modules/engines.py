"""Special rules for how a class handles."""

from typing import ClassVar

from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.pieces import Ship


class ImprovedThrusters(Module):
    def __init__(self, id: str = "improved-thrusters", name: str = "Improved thrusters", dice: int = 1) -> None:
        super().__init__(id, name, f"{'One' if dice == 1 else dice} more D6 on All Ahead Full.")
        self.dice = dice

    def all_ahead_full_dice(self, battle: Battle, ship: Ship, dice: int) -> int:
        return dice + self.dice if ship.has(self.id) else dice


class TightTurns(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("run_up",)

    def __init__(self, id: str, name: str) -> None:
        super().__init__(id, name, "It can turn 5 cm sooner.")

    def run_up(self, battle: Battle, ship: Ship, distance: float) -> float:
        return max(0.0, distance - 5.0) if ship.has(self.id) else distance


class Ponderous(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_order",)

    def __init__(self) -> None:
        super().__init__("ponderous", "Ponderous", "Cannot use Come to New Heading.")

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        if order == "come-to-new-heading" and ship.has(self.id):
            return Ban(self.name, f"The {ship.profile.name} class is too heavy to Come to New Heading.")
        return None
