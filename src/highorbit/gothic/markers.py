"""Ordnance markers, and their written form."""

from __future__ import annotations

from typing import Final

from highorbit.gothic.fields import fields_of, fill
from highorbit.gothic.pieces import Piece
from highorbit.gothic.schema.ordnance import MarkerRecord

SALVO_RADIUS: Final = 1.25
_MARKER: Final = [name for name in MarkerRecord.__struct_fields__ if name not in ("at", "heading")]


class Marker(Piece):
    """An ordnance marker. `MarkerRecord` stores each of these fields under the same name."""

    def __init__(self, id: str, side: str, kind: str, strength: int, speed: float) -> None:
        super().__init__(id, "torpedo salvo", side, SALVO_RADIUS)
        self.kind = kind
        self.strength = strength
        self.speed = speed
        # The ship on whose base it waits, until its first move.
        self.launcher = ""
        self.attacked: tuple[str, ...] = ()
        self.attacked_last_turn: tuple[str, ...] = ()

    def copy(self) -> Marker:
        other = Marker(self.id, self.side, self.kind, self.strength, self.speed)
        other.follow(self)
        other.launcher = self.launcher
        other.attacked = self.attacked
        other.attacked_last_turn = self.attacked_last_turn
        return other


def marker_record(marker: Marker) -> MarkerRecord:
    return MarkerRecord(at=marker.at, heading=marker.heading, **fields_of(marker, _MARKER))


def read_marker(record: MarkerRecord) -> Marker:
    marker = Marker(record.id, record.side, record.kind, record.strength, record.speed)
    fill(marker, record, _MARKER)
    marker.place(record.at[0], record.at[1], record.heading)
    return marker
