"""Crews and commanders that change leadership."""

from typing import Final

from highorbit.core.geometry import within
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.pieces import Ship

_SIREN_RANGE: Final = 15.0
_SIREN: Final = Modifier(-2, "Mark of Slaanesh")
_RENEGADE: Final = Modifier(-1, "renegade")


class LeadershipModifier(Module):
    """It counts on top of a commander's leadership, too."""

    def __init__(self, id: str, name: str, amount: int) -> None:
        super().__init__(id, name, f"{amount:+d} leadership.")
        self.modifier = Modifier(amount, name.lower())

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        if ship.has(self.id):
            modifiers.append(self.modifier)


class SpaceMarineLeadership(Module):
    def __init__(self) -> None:
        super().__init__("space-marine-leadership", "Space Marine leadership", "Rolls a leadership of 8 to 10.")

    def starting_leadership(self, battle: Battle, ship: Ship, table: list[int]) -> list[int]:
        return [8, 8, 9, 9, 10, 10] if ship.has(self.id) else table


class BargeLord(Module):
    def __init__(self) -> None:
        super().__init__("barge-lord", "Chaos Lord", "Adds 1 to the leadership rolled, up to 9.")

    def starting_leadership(self, battle: Battle, ship: Ship, table: list[int]) -> list[int]:
        return [min(9, value + 1) for value in table] if ship.has(self.id) else table


class Renegade(Module):
    def __init__(self) -> None:
        super().__init__("renegade", "Renegade", "A Navy ship turned traitor. A cruiser has -1 leadership.")

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        if ship.has(self.id) and not ship.profile.escort:
            modifiers.append(_RENEGADE)


class MarkOfSlaanesh(Module):
    def __init__(self) -> None:
        super().__init__("mark-of-slaanesh", "Mark of Slaanesh", "Enemy ships within 15 cm have -2 leadership.")

    def leadership_modifiers(self, battle: Battle, ship: Ship, modifiers: list[Modifier]) -> None:
        if not ship.active:
            return
        for enemy in battle.ships_with(self.id):
            if enemy.side != ship.side and enemy.active and within(enemy.x - ship.x, enemy.y - ship.y, _SIREN_RANGE):
                # Two Marks are no worse than one.
                modifiers.append(_SIREN)
                return
