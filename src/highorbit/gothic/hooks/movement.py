"""Hooks on moving."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.compulsion import Compulsion
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.hooks.command import CommandHooks
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.movement import Step


@mypyc_attr(allow_interpreted_subclasses=True)
class MovementHooks(CommandHooks):
    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        return speed

    def least_move(self, battle: Battle, ship: Ship, distance: float) -> float:
        return distance

    def run_up(self, battle: Battle, ship: Ship, distance: float) -> float:
        """How far the ship must move before each turn."""
        return distance

    def turn_limit(self, battle: Battle, ship: Ship, degrees: float) -> float:
        return degrees

    def swerves(self, battle: Battle, ship: Ship) -> bool:
        """Whether the ship may turn whatever its order, though only just as its run-up ends."""
        return False

    def late_turn(self, battle: Battle, ship: Ship, at_end: bool) -> float:
        """How far a ship under sail may turn during its move, or `at_end` of it, instead of before it."""
        return 0.0

    def shrugs_off_debris(self, battle: Battle, ship: Ship) -> bool:
        """Whether it takes no harm from moving through blast markers, and none from solar flares."""
        return False

    def moves_again(self, battle: Battle, ship: Ship) -> bool:
        """Whether the ship has a second move, once all ordnance has moved in its own turn."""
        return False

    def rides_out_flare(self, battle: Battle, run: Run, ships: list[Ship]) -> list[Ship]:
        """A solar flare is about to strike those ships. Returns any of them that escape it."""
        return []

    def slowed_by_blast_markers(self, battle: Battle, ship: Ship) -> bool:
        return True

    def gravity_wells(self, battle: Battle) -> list[tuple[Ship, float]]:
        """Ships that have a well like a planet's, each with how far it reaches from the edge of the base."""
        return []

    def may_turn_free(self, battle: Battle, ship: Ship, at_start: bool) -> bool:
        """Whether a gravity well can turn the ship at that end of its move."""
        return True

    def why_not_move_yet(self, battle: Battle, ship: Ship) -> Ban | None:
        """What must be settled before a ship that has to move can do so."""
        return None

    def compulsion(self, battle: Battle, ship: Ship) -> Compulsion | None:
        """What is demanded of the ship's move. It comes before keeping formation."""
        return None

    def before_move(self, battle: Battle, run: Run, ship: Ship, path: list[Step]) -> list[Step]:
        """The ship is about to move along a legal path. Returns the path that it really takes."""
        return path

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        """What a ship, hulk or ordnance marker would meet along a track. It changes nothing, as previews call it."""
        return []

    def after_move(self, battle: Battle, run: Run, ship: Ship) -> None:
        """The ship has finished its move and is still on the table."""

    def leaves_table(self, battle: Battle, run: Run, ship: Ship, edge: str) -> bool:
        """The ship is at the north, east, south or west edge. True if this dealt with it; otherwise it disengages."""
        return False
