"""Warlords, and the upgrades that they bring aboard."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import unspent
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.orks.hulk import MAD_MEKS, ORK_HULK
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import Weapon
from highorbit.gothic.random_strength import unrolled
from highorbit.gothic.schema.commands import Special

# A hulk's note of the mount that has this turn's re-roll.
NOMINATED: Final = "re-roll-nominated"

_MEGA_ARMOUR: Final = Modifier(1, "mega-armour")


class Warlord(Module):
    def __init__(self) -> None:
        super().__init__("ork-warlord", "Warlord", "Doubles the boarding value of any ship but a hulk.")

    def boarding_value(self, battle: Battle, ship: Ship, value: int) -> int:
        return value * 2 if ship.has(self.id) and not ship.has(ORK_HULK) else value


class Kustom(Module):
    """Re-rolls the strength of one kind of weapon."""

    def __init__(self, id: str, name: str, kind: str, weapons: str) -> None:
        summary = f"Re-rolls a low roll for its {weapons}. On a hulk, only for the one chosen or first used."
        super().__init__(id, name, summary)
        self.kind = kind

    def rerolls_strength(self, battle: Battle, ship: Ship, weapon: Weapon) -> bool:
        if weapon.kind != self.kind or not ship.has(self.id):
            return False
        if not ship.has(ORK_HULK):
            return True
        return ship.notes[NOMINATED] == weapon.mount if NOMINATED in ship.notes else self._none_rolled(ship)

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        return [
            (f"{self.name}: {weapon.data.title}", Special(self.id, weapon.mount, ship.id))
            for ship in (battle.fleet(side) if battle.phase == "shooting" else [])
            if ship.has(self.id) and ship.has(ORK_HULK) and NOMINATED not in ship.notes and self._none_rolled(ship)
            for weapon in ship.profile.weapons
            if weapon.kind == self.kind and unspent(ship, weapon) and (ship.loaded or self.kind != "torpedoes")
        ]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        ship = battle.ship(command.ship)
        ship.note(NOMINATED, command.action)
        text = f"{ship.name} keeps its {self.name.lower()} for the {command.action} weapons."
        run.tell("test", text, side, ship.id)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships:
            if NOMINATED in ship.notes:
                ship.note(NOMINATED, None)

    def _none_rolled(self, ship: Ship) -> bool:
        return all(unrolled(ship, weapon) for weapon in ship.profile.weapons if weapon.kind == self.kind)


class MadMeks(Module):
    def __init__(self) -> None:
        summary = "Re-rolls its failures in damage control. A hulk ignores a critical hit on a 6 instead."
        super().__init__(MAD_MEKS, "Mad meks", summary)

    def rerolls_repairs(self, battle: Battle, ship: Ship) -> bool:
        return ship.has(MAD_MEKS)


class MegaArmour(Module):
    def __init__(self) -> None:
        super().__init__("mega-armour", "Mega-armoured boarding parties", "A further +1 in boarding actions.")

    def boarding_modifiers(
        self, battle: Battle, ships: list[Ship], enemies: list[Ship], modifiers: list[Modifier]
    ) -> None:
        if any(ship.has(self.id) for ship in ships):
            modifiers.append(_MEGA_ARMOUR)
