"""The hooks on the turn sequence, and the class that a special rule extends."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Command, Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks.fleets import FleetHooks
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.deployment import SetUpChoice
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.schema.table import ScoreLine


@mypyc_attr(allow_interpreted_subclasses=True)
class Module(FleetHooks):
    # Hooks of this very class that keep to the limits in docs/speed.md. Naming them only makes simulations faster.
    vouches_for: ClassVar[tuple[str, ...]] = ()

    def __init__(self, id: str, name: str, summary: str) -> None:
        self.id = id
        self.name = name
        self.summary = summary
        # The keys of `Setup.options` that a scenario or an optional rule reads.
        self.choices: list[SetUpChoice] = []

    def classes_needed(self, classes: list[ClassData]) -> list[ClassData]:
        """Any others that an optional rule may bring into a battle between ships of these classes."""
        return []

    def fleets_chosen(self, battle: Battle, run: Run) -> None:
        """A new battle has its ships, but has yet to roll their leaderships."""

    def begin(self, battle: Battle, run: Run) -> None:
        """A new battle has rolled its leaderships, and its scenario has set up."""

    def defences_placed(self, battle: Battle, run: Run, side: str) -> None:
        """The side has finished placing its planetary defences."""

    def resume(self, battle: Battle, run: Run) -> None:
        """A position has been opened. One that was exported lacks every secret."""

    def check(self, battle: Battle) -> None:
        """Raises BadInput if a position or a save holds notes of this module's that make no sense."""

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        pass

    def why_not_end_phase(self, battle: Battle) -> Ban | None:
        return None

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        """The phase is ending, but hulks have yet to drift, salvoes to run and damage control to be rolled."""

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        pass

    def end_of_battle(self, battle: Battle, run: Run) -> None:
        """The battle is over, and its result is about to be worked out."""

    def other_losses(self, battle: Battle, side: str) -> list[ScoreLine]:
        """The victory points that the side has given away in anything but ships."""
        return []

    def after_result(self, battle: Battle, run: Run) -> None:
        """The battle's result has been told."""

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        """`act` is move, shoot, launch-torpedoes, launch-craft, ram, board, teleport, disengage, assault or
        enter-low-orbit.
        """
        return None

    def interrupts(self, battle: Battle) -> str:
        """The side, if any, that must take one of this module's options before anything else happens."""
        return ""

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        """The simplest way to add commands: those that the side may give now, each with the label of its button."""
        return []

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        """Applies one of its `commands`."""

    def options(self, battle: Battle, side: str) -> list[Option]:
        """The options for commands of a type of its own."""
        return []

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        """Applies or refuses a command of a type of its own. False if the command is not this module's."""
        return False

    def conceal(self, view: Battle, side: str) -> None:
        """Takes out of a copy of the battle what the side may not know."""
