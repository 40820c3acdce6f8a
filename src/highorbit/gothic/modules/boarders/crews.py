"""Crews that fight better than most at close quarters."""

from highorbit.core.schema.messages import Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.boarding import Party


class FierceCrew(Module):
    """`raiding` is added to its own hit-and-run attacks, and taken from those against it."""

    def __init__(self, id: str, name: str, boarding: int, raiding: int) -> None:
        raids = f" +{raiding} to its hit-and-run attacks, and −{raiding} to those against it." if raiding else ""
        super().__init__(id, name, f"+{boarding} in boarding actions.{raids}")
        self.boarding = boarding
        self.raiding = raiding

    def boarding_bonus(self, battle: Battle, ship: Ship) -> Modifier | None:
        return Modifier(self.boarding, self.name) if ship.has(self.id) else None

    def raid_modifiers(self, battle: Battle, raider: Ship | None, target: Ship, modifiers: list[Modifier]) -> None:
        if self.raiding and raider is not None and raider.has(self.id):
            modifiers.append(Modifier(self.raiding, f"{self.name} attacking"))
        if self.raiding and target.has(self.id):
            modifiers.append(Modifier(-self.raiding, f"{self.name} defending"))


class Retinue(Module):
    """A party that teleports as well as the crew."""

    def __init__(self, party: Party, summary: str) -> None:
        super().__init__(party.id, party.name, summary)
        self.party = party

    def teleport_parties(self, battle: Battle, ship: Ship, parties: list[Party]) -> None:
        if ship.has(self.id):
            parties.append(self.party)


class ChosenTerminators(Module):
    def __init__(self) -> None:
        super().__init__(
            "chosen-terminators", "Chosen Terminators", "Its teleport attack rolls two dice and picks one."
        )

    def teleport_parties(self, battle: Battle, ship: Ship, parties: list[Party]) -> None:
        if ship.has(self.id):
            parties[0] = Party(parties[0].id, self.name, 2, True)
