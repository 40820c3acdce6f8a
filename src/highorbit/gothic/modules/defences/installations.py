"""The defences that never move: satellites and ground units."""

from typing import ClassVar, Final

from highorbit.core.geometry import TOLERANCE, turn_between
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Ban
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.defences.kinds import GROUND_UNIT, SATELLITE
from highorbit.gothic.pieces import Ship
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.terrain.features import in_low_orbit
from highorbit.gothic.words import count

_NEEDS_ENGINES: Final = ("move", "ram", "board", "disengage")
_DUG_IN: Final = Ban("Ground Units", "It is deep underground, where no ship can board it.")


class Installation(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_act",)

    def __init__(self, id: str, name: str, summary: str, fixed: Ban) -> None:
        super().__init__(id, name, f"{summary} Sheds D6 blast markers in each End Phase.")
        self.fixed = fixed

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        return self.fixed if ship.profile.stationary and act in _NEEDS_ENGINES and ship.has(self.id) else None

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "end" and battle.blast_markers:
            for ship in battle.ships:
                if ship.on_table and ship.has(self.id):
                    shed_blast_markers(battle, run, ship)


class Satellite(Installation):
    def __init__(self) -> None:
        fixed = Ban("Satellite Units", "A satellite never leaves its orbit.")
        super().__init__(SATELLITE, "Satellite", "Never moves, and fires all round.", fixed)

    def check(self, battle: Battle) -> None:
        for ship in battle.ships:
            if ship.on_table and ship.has(SATELLITE) and in_low_orbit(ship):
                raise BadInput(f"ships[{ship.id}].at: a satellite belongs on the main table, not in low orbit")


class GroundUnit(Installation):
    """The tables lie out of each other's reach, so neither its fire nor its ordnance can get to high orbit."""

    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_boarded",)

    def __init__(self) -> None:
        summary = "Fights only in low orbit, and cannot be rammed or boarded."
        super().__init__(GROUND_UNIT, "Ground unit", summary, Ban("Ground Units", "It is dug into the planet."))

    def check(self, battle: Battle) -> None:
        for ship in battle.ships:
            if not ship.on_table or not ship.has(GROUND_UNIT):
                continue
            if not in_low_orbit(ship) or ship.y > ship.radius + TOLERANCE:
                left, right = LOW_ORBIT.left, LOW_ORBIT.left + LOW_ORBIT.width
                raise BadInput(
                    f"ships[{ship.id}].at: a ground unit stands on the planet edge of low orbit, "
                    f"at y = 0 with x from {left:g} to {right:g}"
                )
            if abs(turn_between(0.0, ship.heading)) > TOLERANCE:
                raise BadInput(f"ships[{ship.id}].heading: a ground unit faces away from the planet, which is 0")

    def may_be_rammed(self, battle: Battle, ship: Ship) -> bool:
        return not ship.has(GROUND_UNIT)

    def why_not_boarded(self, battle: Battle, ship: Ship) -> Ban | None:
        return _DUG_IN if ship.has(GROUND_UNIT) else None


def shed_blast_markers(battle: Battle, run: Run, ship: Ship) -> None:
    """D6 of those that touch its base, the oldest first."""
    touching = [marker for marker in battle.blast_markers if blast.touching(marker, ship)]
    if touching:
        gone = touching[: run.total("defence-blast-removal", 1)]
        battle.blast_markers = [marker for marker in battle.blast_markers if marker not in gone]
        run.tell("blast-removal", f"{ship.name} sheds {count(len(gone), 'blast marker')}.", ship.side, ship.id)
