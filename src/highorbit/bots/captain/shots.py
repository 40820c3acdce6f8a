"""The shots on offer, sorted by who fires. Each is weighed only when it is asked for."""

from typing import Final

from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.shooting import FireOption
from highorbit.gothic.sights import Sights
from highorbit.gothic.volleys import Volley, volleys

_TESTED_SUPPORT: Final = 0.6


class Shot:
    """`victim` is the first that would be hit, and `spare` the number of others in its squadron that could be."""

    def __init__(self, sights: Sights, target: Piece) -> None:
        fired: list[Volley] = volleys(sights, sights.bearing(target))
        self.hits: float = sum([volley.expected_hits() * _unsaved(volley) for volley in fired], 0.0)
        self.victim = fired[0].victims[0].piece
        self.spare = len(fired[0].victims) - 1
        self.shielded = not all(volley.gun.ignores_shields for volley in fired)


class Unit:
    """A ship or a squadron in formation. `offers` are its places among the options."""

    def __init__(self, ships: list[Ship]) -> None:
        self.ships = ships
        self.offers: list[int] = []
        self.sights: Sights | None = None
        self.shots: dict[str, Shot] = {}


class Shots:
    """A squadron's shot is offered through each of its ships, and the first such option stands for it."""

    def __init__(self, view: Battle, options: list[FireOption]) -> None:
        self.view = view
        self.options = options
        self.units: list[Unit] = []
        self._firers: list[Unit] = []
        self._targets: list[str] = []
        self._support: dict[str, float] = {}
        by_ship: dict[str, Unit] = {}
        for index, option in enumerate(options):
            id: str = option.ship
            unit = by_ship.get(id)
            if unit is None:
                unit = Unit(members(view, view.ship(id)))
                self.units.append(unit)
                for ship in unit.ships:
                    by_ship[ship.id] = unit
            unit.offers.append(index)
            self._firers.append(unit)

    def of(self, unit: Unit) -> list[int]:
        """A place for each of its targets."""
        first: dict[str, int] = {}
        for index in unit.offers:
            first.setdefault(self.options[index].target, index)
        return list(first.values())

    def weighed(self, index: int) -> Shot:
        unit = self._firers[index]
        target: str = self.options[index].target
        shot = unit.shots.get(target)
        if shot is None:
            sights = unit.sights = unit.sights or Sights(self.view, unit.ships)
            shot = unit.shots[target] = Shot(sights, self.view.piece(target))
        return shot

    def support(self, target: str) -> float:
        """What the whole fleet could put on the target."""
        if target not in self._support:
            self._targets = self._targets or [option.target for option in self.options]
            total = 0.0
            counted: set[Unit] = set()
            for index, other in enumerate(self._targets):
                if other == target and self._firers[index] not in counted:
                    counted.add(self._firers[index])
                    total += self.weighed(index).hits * (_TESTED_SUPPORT if self.options[index].test else 1.0)
            self._support[target] = total
        return self._support[target]


def _unsaved(volley: Volley) -> float:
    victim = volley.victims[0].piece
    return pierce_chance(victim) if volley.gun.deflectable and isinstance(victim, Ship) else 1.0
