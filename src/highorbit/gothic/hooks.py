"""The hooks on which special rules and scenarios hang. A module overrides those that it needs.

A module is shared by all games, so whatever it must remember goes in `battle.note`.
"""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Ban, Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.data import CriticalHit
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.schema.table import ScoreLine


@mypyc_attr(allow_interpreted_subclasses=True)
class Module:
    def __init__(self, id: str, name: str, summary: str) -> None:
        self.id = id
        self.name = name
        self.summary = summary

    def command_check(self, battle: Battle, ship: Ship, order: str, modifiers: list[Modifier]) -> None:
        """Adds modifiers to the ship's leadership for a command check."""

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return None

    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        return speed

    def all_ahead_full_dice(self, battle: Battle, ship: Ship, dice: int) -> int:
        return dice

    def gunnery_shifts(self, battle: Battle, ship: Ship, target: Piece, shifts: list[Modifier]) -> None:
        """Adds column shifts; a positive one is to the right."""

    def critical_table(self, battle: Battle, ship: Ship, table: list[CriticalHit]) -> list[CriticalHit]:
        """The rows for 2 to 12."""
        return table

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        pass

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        pass

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        """The commands that this module adds for the acting side now, each with the label of its button."""
        return []

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        """Applies one of its `commands`."""
        raise Refused(self.name, "This rule adds no commands.")


@mypyc_attr(allow_interpreted_subclasses=True)
class Scenario(Module):
    """`forces` says what fleets it needs, and `turns` is its length, or 0 for no limit."""

    def __init__(self, id: str, name: str, summary: str, forces: str, most_ships: int, turns: int) -> None:
        super().__init__(id, name, summary)
        self.forces = forces
        self.most_ships = most_ships
        self.turns = turns

    def why_not_class(self, data: ClassData) -> str | None:
        return None

    def why_not_fleets(self, first: list[ClassData], second: list[ClassData]) -> str | None:
        return None

    def set_up(self, battle: Battle, run: Run) -> None:
        """Sets the deployment zones and the side that deploys first."""

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        return []

    def why_over(self, battle: Battle) -> str | None:
        """Why the battle ends here and now, before its last turn."""
        return None
