"""Remembers who struck each ship last, so that a campaign can credit the kill."""

from typing import Final

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Piece, Ship

SERVICE_RECORD: Final = "service-record"
STRUCK_BY: Final = "struck-by"


class ServiceRecord(Module):
    def __init__(self) -> None:
        super().__init__(SERVICE_RECORD, "Service Record", "Kills go on the ships' records in the campaign.")

    def attacked(self, battle: Battle, run: Run, ship: Ship, attacker: Piece | None) -> None:
        if attacker is not None and attacker.side != ship.side and ship.hits:
            ship.note(STRUCK_BY, (attacker.launcher if isinstance(attacker, Marker) else attacker.id) or None)
