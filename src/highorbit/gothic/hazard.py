"""Something that a moving piece meets on its way."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.core.run import Run
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Piece


@mypyc_attr(allow_interpreted_subclasses=True)
class Hazard:
    """`distance` is along the track. `warning` is for a player who plots the move; `danger`, in hits, is for a bot."""

    def __init__(self, distance: float, warning: str, danger: float) -> None:
        self.distance = distance
        self.warning = warning
        self.danger = danger

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        """The piece has got this far. Returns how many centimetres that takes off its move; NEVER stops it here."""
        raise NotImplementedError


def special_hazards(battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
    """Those that the battle's modules put in the piece's way."""
    met: list[Hazard] = []
    for module in battle.setting.hooks.hazards:
        met.extend(module.hazards(battle, piece, track))
    return met
