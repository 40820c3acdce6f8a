"""Refits and troops that keep a ship whole, or help it in a boarding action."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.pieces import Ship
from highorbit.gothic.words import count

_TALONS: Final = Modifier(-2, "talons")


class ExtraRepairs(Module):
    def __init__(self, id: str, name: str, dice: int) -> None:
        super().__init__(id, name, f"{count(dice, 'more die', 'more dice')} to repair critical hits.")
        self.change = Modifier(dice, name.lower())

    def repair_dice(self, battle: Battle, ship: Ship, changes: list[Modifier]) -> None:
        if ship.has(self.id):
            changes.append(self.change)


class CrystalWeb(Module):
    def __init__(self) -> None:
        summary = "In each End Phase without critical damage it rolls a die for each hit left. Any 6 restores one hit."
        super().__init__("crystal-web", "Crystal web", summary)

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships if battle.phase == "end" else []:
            if ship.active and ship.has(self.id) and not ship.criticals and ship.hits < ship.profile.hits:
                mended = run.successes("repair", ship.hits, 6) > 0
                ship.hits += int(mended)
                text = f"The crystal web of {ship.name} mends {'one hit' if mended else 'nothing'}."
                run.tell("repair" if mended else "test", text, ship.side, ship.id, ship.id)


class Troops(Module):
    """They count on top of the crew's own bonus."""

    def __init__(self, id: str, name: str, bonus: int) -> None:
        super().__init__(id, name, f"A further +{bonus} in boarding actions.")
        self.modifier = Modifier(bonus, name)

    def boarding_modifiers(
        self, battle: Battle, ships: list[Ship], enemies: list[Ship], modifiers: list[Modifier]
    ) -> None:
        if any(ship.has(self.id) for ship in ships):
            modifiers.append(self.modifier)


class Veterans(Module):
    def __init__(self, id: str, name: str) -> None:
        super().__init__(id, name, "It may roll again in a boarding action. The second roll stands.")

    def rerolls_boarding(self, battle: Battle, ship: Ship) -> bool:
        return ship.has(self.id)


class Talons(Module):
    def __init__(self) -> None:
        super().__init__("talons", "Talons", "Those who board it or raid it have -2.")

    def boarding_modifiers(
        self, battle: Battle, ships: list[Ship], enemies: list[Ship], modifiers: list[Modifier]
    ) -> None:
        if ships[0].side == battle.side and any(enemy.has(self.id) for enemy in enemies):
            modifiers.append(_TALONS)

    def raid_modifiers(self, battle: Battle, raider: Ship | None, target: Ship, modifiers: list[Modifier]) -> None:
        if target.has(self.id):
            modifiers.append(_TALONS)
