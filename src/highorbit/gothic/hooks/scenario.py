"""The class that a scenario extends."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.core.schema.messages import Command
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks.module import Module
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.deployment import Call, Ground
from highorbit.gothic.schema.setup import ClassData
from highorbit.gothic.schema.table import ScoreLine


@mypyc_attr(allow_interpreted_subclasses=True)
class Scenario(Module):
    """`forces` says what fleets it needs, and `turns` is its length, or 0 for no limit.

    It offers `sizes` in points, `size` by default, and reads the `choices`. `parts` names what sides a and b play.
    """

    def __init__(self, id: str, name: str, summary: str, forces: str, most_ships: int, turns: int) -> None:
        super().__init__(id, name, summary)
        self.forces = forces
        self.most_ships = most_ships
        self.turns = turns
        self.sizes: list[int] = []
        self.size = 0
        self.parts = ("", "")
        # If the scenario deals the forces and takes no fleets: each side's faction, and what it counts as in points.
        self.dealt_factions: list[str] = []
        self.dealt_points = 0
        self.marker_name = "contact marker"
        # Whether side b holds a world, with an allowance for its defences.
        self.defended = False

    def budgets(self, points: int) -> tuple[int, int]:
        """What sides a and b may spend in a battle of that size."""
        return points, points

    def why_not_class(self, data: ClassData) -> str | None:
        return None

    def why_not_fleets(self, first: list[ClassData], second: list[ClassData]) -> str | None:
        return None

    def check_forces(self, battle: Battle) -> None:
        """Raises BadInput if the fleets of a new battle, with their squadrons and roles, do not suit it."""

    def gather(self, battle: Battle, run: Run) -> None:
        """Settles which ships take part, before leaderships are rolled."""

    def set_up(self, battle: Battle, run: Run) -> None:
        """Lays out the table, and gives the sides their zones or makes the first calls on them."""

    def stronghold(self, battle: Battle) -> Ship | None:
        """The fort that takes the place of a planet, if one does."""
        return None

    def call_kinds(self) -> dict[str, str]:
        """For each kind of call that it makes, its subject: a `unit`, a `contact`, a `cluster` or `nothing`."""
        return {}

    def call_label(self, battle: Battle, call: Call) -> str:
        """What the side is asked to do, in a few words."""
        return "Deploy"

    def ground(self, battle: Battle, call: Call) -> Ground | None:
        """Where the call's subject may be placed, or None if the call is met by one of the scenario's `commands`."""
        return None

    def placed(self, battle: Battle, run: Run, call: Call, ships: list[Ship]) -> None:
        """A call has been met by placing those ships, or with none a contact marker."""

    def first_turn(self, battle: Battle) -> str:
        """The side that begins, or nothing if they roll for it."""
        return ""

    def bombarded(self, battle: Battle, run: Run, ship: Ship, points: int) -> None:
        """The ship's ordnance has struck the planet, which in an assault is worth that many points."""

    def is_secret(self, command: Command) -> bool:
        return False

    def objective(self, battle: Battle, side: str) -> str:
        """What the side is playing for, and how far it has got."""
        return ""

    def score(self, battle: Battle, side: str) -> list[ScoreLine]:
        return []

    def why_over(self, battle: Battle) -> str | None:
        """Why the battle ends here and now, before its last turn."""
        return None

    def verdict(self, battle: Battle) -> tuple[str, str] | None:
        """The winner and the name of the result, where the higher score does not decide."""
        return None
