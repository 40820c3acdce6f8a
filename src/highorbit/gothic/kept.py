"""Keeps each ship's options from one command to the next, and works out again only those that the news concerns."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from highorbit.core.schema.messages import Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.news import Lookout, News
from highorbit.gothic.pieces import Ship

# Gives a list of options for each of the ships, which are active and of one side.
Lister = Callable[[Battle, list[Ship]], list[list[Option]]]

# Every hook that is called while kept options are worked out. One that is not vouched for stops any being kept.
HOOKS: Final = frozenset(
    [
        "always_a_target",
        "blocks_fire",
        "gravity_wells",
        "gunnery_shifts",
        "least_move",
        "load_salvo",
        "may_combine",
        "may_combine_torpedoes",
        "moves_again",
        "need_to_fire",
        "other_ordnance",
        "outlasts_failed_check",
        "run_up",
        "slowed_by_blast_markers",
        "speed",
        "swerves",
        "turn_limit",
        "waives_command_check",
        "why_no_priority_test",
        "why_not_act",
        "why_not_boarded",
        "why_not_boarded_by",
        "why_not_move_yet",
        "why_not_order",
    ]
)
# With fewer ships it is quicker to work out every option again than to find out which have changed.
FEWEST_SHIPS: Final = 20
_NOTHING: Final[list[Option]] = []


class Shelf:
    """One kind of option for a side's ships, by their places in `battle.ships`."""

    def __init__(self, battle: Battle, side: str) -> None:
        self.side = side
        self.stale = set(self.places(battle))
        self._slots = [_NOTHING] * len(battle.ships)
        self._all: list[Option] = []

    def places(self, battle: Battle) -> list[int]:
        return [place for place, ship in enumerate(battle.ships) if ship.side == self.side]

    def hear(self, battle: Battle, news: News, neighbours: list[int]) -> None:
        """Adds to `stale`. `neighbours` are the side's ships that the news's spots concern."""
        raise NotImplementedError

    def work_out(self, battle: Battle, ships: list[Ship]) -> list[list[Option]]:
        raise NotImplementedError

    def options(self, battle: Battle) -> list[Option]:
        if self.stale and self._restock(battle):
            self._all = []
            for slot in self._slots:
                if slot is not _NOTHING:
                    self._all.extend(slot)
        return self._all.copy()

    def _restock(self, battle: Battle) -> bool:
        """Whether there may be a difference."""
        slots, differs = self._slots, False
        places: list[int] = []
        ships: list[Ship] = []
        for place in self.stale:
            differs = differs or slots[place] is not _NOTHING
            slots[place] = _NOTHING
            ship = battle.ships[place]
            if ship.side == self.side and ship.active:
                places.append(place)
                ships.append(ship)
        for index, options in enumerate(self.work_out(battle, ships)):
            if options:
                slots[places[index]], differs = options, True
        self.stale.clear()
        return differs


class _Local(Shelf):
    def __init__(self, battle: Battle, side: str, lister: Lister, squadron: bool, touching: bool) -> None:
        super().__init__(battle, side)
        self._lister = lister
        self._squadron = squadron
        self._touching = touching

    def hear(self, battle: Battle, news: News, neighbours: list[int]) -> None:
        self.stale.update(self.places(battle) if news.of_hulks else news.squadrons if self._squadron else news.ships)
        if self._touching:
            self.stale.update(neighbours)

    def work_out(self, battle: Battle, ships: list[Ship]) -> list[list[Option]]:
        lister = self._lister
        return lister(battle, ships)


class Kept:
    """The shelves of a battle that is played in place. They are all for one side."""

    def __init__(self, battle: Battle) -> None:
        self.shelves: dict[object, Shelf] = {}
        # The ids of the ships that `Battle.unsettle` has named since the last news.
        self.unsettled: set[str] = set()
        self._lookout = Lookout(battle)
        self._side = ""

    def catch_up(self, battle: Battle, side: str) -> None:
        news = self._lookout.news(battle, side, self.unsettled)
        self.unsettled.clear()
        if news is None or side != self._side:
            self.shelves, self._side = {}, side
            return
        neighbours = _neighbours(battle, side, news)
        for shelf in self.shelves.values():
            shelf.hear(battle, news, neighbours)


def shelves(battle: Battle, side: str) -> dict[object, Shelf] | None:
    """Those that are up to date, by any key. None unless options are being listed for a battle that may keep them."""
    survey, kept, setting = battle.survey, battle.kept, battle.setting
    if survey is None or kept is None:
        return None
    if survey.caught_up != side:
        # A vortex and spores act as blast markers do, but from ships and at a distance.
        if setting.has_vortex or setting.has_spores or not HOOKS.isdisjoint(setting.hooks.unvouched):
            return None
        kept.catch_up(battle, side)
        survey.caught_up = side
    return kept.shelves


def by_ship(battle: Battle, side: str, lister: Lister, squadron: bool = False, touching: bool = False) -> list[Option]:
    """The options of all the side's active ships.

    A ship's may depend on itself and the hulks, and if so stated on its `squadron` and on the bases and blast markers
    `touching` it.
    """
    kept = shelves(battle, side)
    if kept is None:
        return joined(lister(battle, [ship for ship in battle.ships_of(side) if ship.active]))
    shelf = kept.get(lister)
    if shelf is None:
        shelf = kept[lister] = _Local(battle, side, lister, squadron, touching)
    return shelf.options(battle)


def joined(lists: list[list[Option]]) -> list[Option]:
    options: list[Option] = []
    for each in lists:
        options.extend(each)
    return options


def _neighbours(battle: Battle, side: str, news: News) -> list[int]:
    if not news.spots:
        return []
    first = news.spots[0]
    left, right, bottom, top = first.x, first.x, first.y, first.y
    for spot in news.spots:
        reach = spot.reach + 1.0
        left, right = min(left, spot.x - reach), max(right, spot.x + reach)
        bottom, top = min(bottom, spot.y - reach), max(top, spot.y + reach)
    places: list[int] = []
    for place, ship in enumerate(battle.ships):
        x, y, radius = ship.x, ship.y, ship.radius
        inside = x + radius >= left and x - radius <= right and y + radius >= bottom and y - radius <= top
        if inside and ship.side == side and any(spot.concerns(ship) for spot in news.spots):
            places.append(place)
    return places
