"""Special rules for how a class handles."""

from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.pieces import Ship


class ImprovedThrusters(Module):
    def __init__(self) -> None:
        super().__init__("improved-thrusters", "Improved thrusters", "One more D6 on All Ahead Full.")

    def all_ahead_full_dice(self, battle: Battle, ship: Ship, dice: int) -> int:
        return dice + 1 if ship.has(self.id) else dice


class Ponderous(Module):
    def __init__(self) -> None:
        super().__init__("ponderous", "Ponderous", "Cannot use Come to New Heading.")

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        if order == "come-to-new-heading" and ship.has(self.id):
            return Ban(self.name, f"The {ship.profile.name} class is too heavy to Come to New Heading.")
        return None
