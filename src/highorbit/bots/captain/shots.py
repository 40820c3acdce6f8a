"""The shots on offer, sorted by who fires. Each is weighed only when it is asked for."""

from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.bots.captain.kept_weighings import KeptWeighings
from highorbit.bots.captain.lines_of_fire import DrawnLines
from highorbit.bots.captain.weighing import Shot, Unit
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.shooting import FireOption
from highorbit.gothic.sights import Sights

_TESTED_SUPPORT: Final = 0.6


@mypyc_attr(acyclic=True)
class Offer:
    """A run of one unit's options, from `start`. `targets` holds the place within it of the first for each."""

    def __init__(self, unit: Unit, start: int, targets: dict[str, int]) -> None:
        self.unit = unit
        self.start = start
        self.targets = targets


class Shots:
    """For one decision. A squadron's shot is offered through each of its ships, and the first option stands for it."""

    def __init__(self, view: Battle, options: list[FireOption], kept: KeptWeighings) -> None:
        self._view = view
        self._options = options
        self._kept = kept
        self._markers = {marker.id: marker for marker in view.ordnance}
        self._sights: dict[Unit, Sights] = {}
        self._lines: DrawnLines = {}
        self._support: dict[str, float] = {}
        self.offers: list[Offer] = []
        offered: set[Unit] = set()
        start = 0
        while start < len(options):
            unit = kept.unit_of(view, options[start].ship)
            if not _repeats(options, start, unit.options):
                self._read(unit, start)
            self.offers.append(Offer(unit, start, self._other_targets(unit) if unit in offered else unit.targets))
            offered.add(unit)
            start += len(unit.options)

    def piece(self, id: str) -> Piece:
        return self._markers.get(id) or self._view.piece(id)

    def victim(self, shot: Shot) -> Piece:
        piece = self.piece(shot.victim)
        return piece.quadrants[shot.quadrant] if shot.quadrant >= 0 and isinstance(piece, Ship) else piece

    def known(self, unit: Unit, target: str) -> Shot | None:
        shot = self._kept.find(unit, target)
        return shot if shot is not None and shot.stands(self._view, self._markers) else None

    def weighed(self, unit: Unit, target: str) -> Shot:
        sights = self.muster(unit)
        shot = self.known(unit, target)
        if shot is None:
            shot = Shot(sights, self.piece(target), self._lines)
            self._kept.keep(unit, target, shot)
        return shot

    def support(self, target: str) -> float:
        """What the whole fleet could put on the target."""
        if target not in self._support:
            total = 0.0
            for offer in self.offers:
                place = offer.targets.get(target)
                if place is not None:
                    share = _TESTED_SUPPORT if self._options[offer.start + place].test else 1.0
                    total += self.weighed(offer.unit, target).hits * share
            self._support[target] = total
        return self._support[target]

    def muster(self, unit: Unit) -> Sights:
        """It must come before any of the unit's shots is taken as `known`."""
        sights = self._sights.get(unit)
        if sights is None:
            sights = self._sights[unit] = Sights(self._view, [self._view.ship(id) for id in unit.ids])
            self._kept.check_crews(unit, [ship.id for ship in sights.ships])
        return sights

    def _read(self, unit: Unit, start: int) -> None:
        options, end = self._options, start
        targets: dict[str, int] = {}
        while end < len(options) and self._kept.unit_of(self._view, options[end].ship) is unit:
            target: str = options[end].target
            if target not in targets:
                targets[target] = end - start
            end += 1
        unit.options, unit.targets = options[start:end], targets

    def _other_targets(self, unit: Unit) -> dict[str, int]:
        """Those that the unit's earlier offers lack."""
        taken = {target for offer in self.offers if offer.unit is unit for target in offer.targets}
        return {target: place for target, place in unit.targets.items() if target not in taken}


def _repeats(options: list[FireOption], start: int, run: list[FireOption]) -> bool:
    """A large battle offers the very same options again until something changes them."""
    if not run or start + len(run) > len(options):
        return False
    return all(options[start + place] is option for place, option in enumerate(run))
