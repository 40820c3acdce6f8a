"""The shots on offer, sorted by who fires. Each is weighed only when it is asked for."""

from typing import Final

from highorbit.bots.captain.kept_weighings import KeptWeighings
from highorbit.bots.captain.weighing import Shot, Unit
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.shooting import FireOption
from highorbit.gothic.sights import Sights

_TESTED_SUPPORT: Final = 0.6


class Shots:
    """For one decision. A squadron's shot is offered through each of its ships, and the first option stands for it."""

    def __init__(self, view: Battle, options: list[FireOption], kept: KeptWeighings) -> None:
        self._view = view
        self._options = options
        self._kept = kept
        self._markers = {marker.id: marker for marker in view.ordnance}
        self._sights: dict[Unit, Sights] = {}
        self._targets: list[str] = []
        self._support: dict[str, float] = {}
        self._firers = [kept.unit_of(view, option.ship) for option in options]
        # Each unit's places among the options, as runs from a start up to an end.
        self.offers: dict[Unit, list[tuple[int, int]]] = {}
        start = 0
        for end in range(1, len(options) + 1):
            if end == len(options) or self._firers[end] is not self._firers[start]:
                self.offers.setdefault(self._firers[start], []).append((start, end))
                start = end

    def of(self, unit: Unit) -> dict[str, int]:
        """The option for each of its targets."""
        first: dict[str, int] = {}
        for start, end in self.offers[unit]:
            for index in range(start, end):
                target: str = self._options[index].target
                if target not in first:
                    first[target] = index
        return first

    def piece(self, id: str) -> Piece:
        return self._markers.get(id) or self._view.piece(id)

    def victim(self, shot: Shot) -> Piece:
        piece = self.piece(shot.victim)
        return piece.quadrants[shot.quadrant] if shot.quadrant >= 0 and isinstance(piece, Ship) else piece

    def known(self, unit: Unit, target: str) -> Shot | None:
        self._sights_of(unit)
        shot = self._kept.find(unit, target)
        return shot if shot is not None and shot.stands(self._view, self._markers.get(target)) else None

    def weighed(self, unit: Unit, target: str) -> Shot:
        shot = self.known(unit, target)
        if shot is None:
            shot = Shot(self._sights_of(unit), self.piece(target))
            self._kept.keep(unit, target, shot)
        return shot

    def support(self, target: str) -> float:
        """What the whole fleet could put on the target."""
        if target not in self._support:
            self._targets = self._targets or [option.target for option in self._options]
            total = 0.0
            counted: set[Unit] = set()
            for index, other in enumerate(self._targets):
                if other == target and self._firers[index] not in counted:
                    unit = self._firers[index]
                    counted.add(unit)
                    total += self.weighed(unit, target).hits * (_TESTED_SUPPORT if self._options[index].test else 1.0)
            self._support[target] = total
        return self._support[target]

    def _sights_of(self, unit: Unit) -> Sights:
        sights = self._sights.get(unit)
        if sights is None:
            sights = self._sights[unit] = Sights(self._view, [self._view.ship(id) for id in unit.ids])
            self._kept.check_crews(unit, [ship.id for ship in sights.ships])
        return sights
