"""Transports, and the ships converted from them."""

from typing import Final

from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.pieces import Ship

_CRAMPED: Final = Modifier(-1, "cramped bays")


class MerchantDrives(Module):
    def __init__(self) -> None:
        super().__init__("merchant-drives", "Merchant drives", "Only 3D6 on All Ahead Full.")

    def all_ahead_full_dice(self, battle: Battle, ship: Ship, dice: int) -> int:
        return dice - 1 if ship.has(self.id) else dice


class MerchantCrew(Module):
    def __init__(self) -> None:
        super().__init__("merchant-crew", "Merchant crew", "Rolls a leadership one lower, from 5 to 8.")

    def starting_leadership(self, battle: Battle, ship: Ship, table: list[int]) -> list[int]:
        return [value - 1 for value in table] if ship.has(self.id) else table


class CrampedBays(Module):
    def __init__(self) -> None:
        super().__init__("cramped-bays", "Cramped bays", "-1 leadership to Reload Ordnance.")

    def command_check(self, battle: Battle, ship: Ship, order: str, modifiers: list[Modifier]) -> None:
        if order == "reload-ordnance" and ship.has(self.id):
            modifiers.append(_CRAMPED)
