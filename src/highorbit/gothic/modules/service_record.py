"""Remembers what a campaign credits: who struck each ship last, and each side's victory points."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Award
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.scenarios.victory import victory_points

SERVICE_RECORD: Final = "service-record"
STRUCK_BY: Final = "struck-by"
VICTORY_POINTS: Final = "victory-points"


class ServiceRecord(Module):
    def __init__(self) -> None:
        super().__init__(SERVICE_RECORD, "Service Record", "Kills go on the ships' records in the campaign.")

    def attacked(self, battle: Battle, run: Run, ship: Ship, attacker: Piece | None) -> None:
        if attacker is not None and attacker.side != ship.side and ship.hits:
            ship.note(STRUCK_BY, (attacker.launcher if isinstance(attacker, Marker) else attacker.id) or None)

    def awards(self, battle: Battle) -> list[Award]:
        """The standard points, whatever the scenario scores. Surviving transports have an award of their own."""
        awards: list[Award] = []
        for side in SIDES:
            lines = [line for line in victory_points(battle, side) if line.reason != "transport value"]
            awards.append(Award(VICTORY_POINTS, side, "", sum([line.points for line in lines])))
        return awards
