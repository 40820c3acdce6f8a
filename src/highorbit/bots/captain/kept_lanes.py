"""Keeps each bank's best lane from one launch to the next, as a salvo that is still in its ship is in nobody's way."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.bots.captain.backdrop import Backdrop
from highorbit.gothic.battle import Battle
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import BlastMarker
from highorbit.gothic.schema.ordnance import Launch, LaunchOption
from highorbit.gothic.watch import Change, Watch


@mypyc_attr(acyclic=True)
class Lane:
    """The best legal launch within an option, if any is worth making."""

    def __init__(self, option: LaunchOption, command: Launch | None, value: float) -> None:
        self.option = option
        self.command = command
        self.value = value


class KeptLanes:
    def __init__(self) -> None:
        self._watch = Watch()
        self._backdrop: Backdrop | None = None
        self._side = ""
        self._ordnance: list[Marker] = []
        self._blast_markers: list[BlastMarker] = []
        self._lanes: dict[str, list[Lane]] = {}

    def still_good(self, view: Battle, side: str) -> KeptLanes | None:
        """Itself, without any lane that the view may have changed; or None if nothing can be kept."""
        changes, backdrop = self._watch.changes(view), self._backdrop
        ordnance = [marker for marker in view.ordnance if marker.patrol or not marker.launcher]
        if (
            changes is not None
            and backdrop is not None
            and backdrop.is_that_of(view)
            and side == self._side
            and view.blast_markers == self._blast_markers
            and _are_alike(ordnance, self._ordnance)
            and all(_is_a_launch(change) for change in changes)
        ):
            for change in changes:
                self._forget(change.now.id)
        else:
            backdrop = self._backdrop = Backdrop(view)
            self._side = side
            self._ordnance = [marker.copy() for marker in ordnance]
            self._blast_markers = view.blast_markers.copy()
            self._lanes = {}
        return self if backdrop.known_rules else None

    def find(self, option: LaunchOption) -> Lane | None:
        for lane in self._lanes.get(option.ship, []):
            if lane.option == option:
                return lane
        return None

    def keep(self, view: Battle, lane: Lane) -> None:
        # A ship that has launched is held to the kind of salvo that is on its base.
        if view.ship(lane.option.ship).loaded and all(view.ship(id).loaded for id in lane.option.partners):
            self._lanes.setdefault(lane.option.ship, []).append(lane)

    def _forget(self, id: str) -> None:
        for launcher, lanes in list(self._lanes.items()):
            if launcher == id or any(id in lane.option.partners for lane in lanes):
                del self._lanes[launcher]


def _is_a_launch(change: Change) -> bool:
    was, undone = change.was, change.now.copy()
    undone.spent, undone.rolled = was.spent, was.rolled
    undone.loaded, undone.craft_loaded = was.loaded, was.craft_loaded
    return undone.same_as(was)


def _are_alike(markers: list[Marker], others: list[Marker]) -> bool:
    """To a salvo that might meet them."""
    if len(markers) != len(others):
        return False
    for index, one in enumerate(markers):
        other = others[index]
        if not (
            one.x == other.x
            and one.y == other.y
            and one.radius == other.radius
            and one.id == other.id
            and one.side == other.side
            and one.kind == other.kind
            and one.strength == other.strength
            and one.craft == other.craft
            and one.patrol == other.patrol
        ):
            return False
    return True
