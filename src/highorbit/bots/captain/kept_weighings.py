"""Keeps the shots that have been weighed, as a volley changes only its firers, its victims and the space near them."""

from typing import Final

from highorbit.bots.captain.backdrop import Backdrop
from highorbit.bots.captain.estimate import ruin
from highorbit.bots.captain.weighing import Shot, Unit
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members, squadron
from highorbit.gothic.pieces import BlastMarker, Ship
from highorbit.gothic.watch import Change, Watch

_HOOKS: Final = ("blocks_fire", "gunnery_shifts", "need_to_fire")


class KeptWeighings:
    def __init__(self) -> None:
        self._watch = Watch()
        self._backdrop: Backdrop | None = None
        self._blast_markers: list[BlastMarker] = []
        self._units: dict[str, Unit] = {}
        self._shots: dict[str, dict[Unit, Shot]] = {}
        self._dearest: dict[str, float] = {}
        # By ship, the most that a shot at it or its squadron can be worth.
        self.prizes: dict[str, float] = {}

    def catch_up(self, view: Battle) -> None:
        """Forgets whatever the view's ships may have changed. `Shot.stands` sees to its markers."""
        changes = self._watch.changes(view) if _can_keep(view) else None
        backdrop, seen = self._backdrop, self._blast_markers
        self._blast_markers = view.blast_markers.copy()
        if (
            changes is None
            or backdrop is None
            or not backdrop.known_rules
            or not backdrop.is_that_of(view)
            or view.blast_markers[: len(seen)] != seen
            or not all(_keeps_its_place(change) for change in changes)
        ):
            self._backdrop, self._units, self._shots = Backdrop(view) if _can_keep(view) else None, {}, {}
            self._dearest, self.prizes = {}, {}
            return
        for change in changes:
            ship = change.now
            self._forget(view, ship)
            if ship.side in self._dearest:
                self._dearest[ship.side] = max(self._dearest[ship.side], ruin(view, ship, len(squadron(view, ship))))
            if ship.on_table != change.was.on_table:
                # Bases that overlap share their blast markers.
                for other in view.ships_by(ship):
                    if other.touches(ship):
                        self._forget(view, other)

    def dearest(self, view: Battle, side: str) -> float:
        """No shot at that side's ships is worth more."""
        if side not in self._dearest:
            dearest, name, company = 0.0, "", 1
            for ship in view.ships_of(side):
                if ship.squadron != name:
                    name, company = ship.squadron, len(squadron(view, ship))
                dearest = max(dearest, ruin(view, ship, company))
            self._dearest[side] = dearest
        return self._dearest[side]

    def unit_of(self, view: Battle, id: str) -> Unit:
        unit = self._units.get(id)
        if unit is None:
            unit = Unit(members(view, view.ship(id)))
            for member in unit.ids:
                self._units[member] = unit
        return unit

    def check_crews(self, unit: Unit, able: list[str]) -> None:
        """Whether a ship may shoot can depend on others, such as those that grapple it."""
        if able != unit.able:
            unit.able = able
            for shots in self._shots.values():
                shots.pop(unit, None)

    def find(self, unit: Unit, target: str) -> Shot | None:
        shots = self._shots.get(target)
        return None if shots is None else shots.get(unit)

    def keep(self, unit: Unit, target: str, shot: Shot) -> None:
        self._shots.setdefault(target, {})[unit] = shot

    def _forget(self, view: Battle, ship: Ship) -> None:
        for each in squadron(view, ship):
            self._units.pop(each.id, None)
            self._shots.pop(each.id, None)
            self.prizes.pop(each.id, None)


def _can_keep(view: Battle) -> bool:
    """A vortex acts as a blast marker does, but at a distance."""
    return not view.setting.has_vortex and view.setting.hooks.unvouched.isdisjoint(_HOOKS)


def _keeps_its_place(change: Change) -> bool:
    """Any line of fire may pass a hulk."""
    was, now = change.was, change.now
    return was.x == now.x and was.y == now.y and was.radius == now.radius and was.hulk == now.hulk
