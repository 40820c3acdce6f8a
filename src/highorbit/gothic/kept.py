"""Keeps each ship's options from one command to the next, and works out again only those that the news concerns."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from highorbit.core.schema.messages import Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.news import Lookout, News
from highorbit.gothic.pieces import Ship
from highorbit.gothic.watch import Change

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
        self.places = [place for place, ship in enumerate(battle.ships) if ship.side == side]
        self.stale = set(self.places)
        # All the options, and for each ship that has had any its place and how many.
        self._options: list[Option] = []
        self._stocked: list[int] = []
        self._counts: list[int] = []

    def hear(self, battle: Battle, news: News) -> None:
        """Adds to `stale`."""
        raise NotImplementedError

    def work_out(self, battle: Battle, ships: list[Ship]) -> list[list[Option]]:
        raise NotImplementedError

    def options(self, battle: Battle) -> list[Option]:
        if self.stale:
            self._restock(battle)
        return self._options.copy()

    def _restock(self, battle: Battle) -> None:
        places = sorted(self.stale)
        self.stale.clear()
        ships = [battle.ships[place] for place in places]
        fresh = self.work_out(battle, [ship for ship in ships if ship.side == self.side and ship.active])
        stocked, counts = self._stocked, self._counts
        # Each ship's options are replaced where they lie: from `start`, for the ship at `index` in `stocked`.
        index = start = taken = 0
        for number, place in enumerate(places):
            options = _NOTHING
            if ships[number].side == self.side and ships[number].active:
                options, taken = fresh[taken], taken + 1
            while index < len(stocked) and stocked[index] < place:
                start, index = start + counts[index], index + 1
            if index == len(stocked) or stocked[index] != place:
                if not options:
                    continue
                stocked.insert(index, place)
                counts.insert(index, 0)
            self._options[start : start + counts[index]] = options
            counts[index] = len(options)


class _Local(Shelf):
    def __init__(self, battle: Battle, side: str, lister: Lister, squadron: bool, touching: bool, hulks: bool) -> None:
        super().__init__(battle, side)
        self._lister = lister
        self._squadron = squadron
        self._touching = touching
        self._hulks = hulks

    def hear(self, battle: Battle, news: News) -> None:
        self.stale.update(news.squadrons if self._squadron else news.ships)
        if self._hulks and any(_moves_a_hulk(change, self.side) for change in news.changes):
            self.stale.update(self.places)
        if self._touching:
            self.stale.update(news.neighbours(battle, self.places))

    def work_out(self, battle: Battle, ships: list[Ship]) -> list[list[Option]]:
        lister = self._lister
        return lister(battle, ships)


class Kept:
    """The shelves of a battle that is played in place. They are all for one side."""

    def __init__(self, battle: Battle) -> None:
        self.shelves: dict[object, Shelf] = {}
        # The ids of the ships that `Battle.unsettle` has named since the last news.
        self.unsettled: set[str] = set()
        self.lookout = Lookout(battle)
        self._side = ""

    def catch_up(self, battle: Battle, side: str) -> None:
        news = self.lookout.news(battle, self.unsettled)
        self.unsettled.clear()
        if news is None or side != self._side:
            self.shelves, self._side = {}, side
            return
        for shelf in self.shelves.values():
            shelf.hear(battle, news)


def shelves(battle: Battle, side: str) -> dict[object, Shelf] | None:
    """Those that are up to date, by any key. None unless options are being listed for a battle that may keep them."""
    survey, kept, setting = battle.survey, battle.kept, battle.setting
    if survey is None or kept is None or not survey.listing:
        return None
    if survey.caught_up != side:
        # A vortex and spores act as blast markers do, but from ships and at a distance.
        if setting.has_vortex or setting.has_spores or not HOOKS.isdisjoint(setting.hooks.unvouched):
            return None
        kept.catch_up(battle, side)
        survey.caught_up = side
    return kept.shelves


def by_ship(
    battle: Battle, side: str, lister: Lister, squadron: bool = False, touching: bool = False, hulks: bool = False
) -> list[Option]:
    """The options of all the side's active ships.

    A ship's may depend on itself, and if so stated on its `squadron`, on the bases and blast markers `touching` it,
    and on where its side's `hulks` are.
    """
    kept = shelves(battle, side)
    if kept is None:
        return joined(lister(battle, [ship for ship in battle.ships_of(side) if ship.active]))
    shelf = kept.get(lister)
    if shelf is None:
        shelf = kept[lister] = _Local(battle, side, lister, squadron, touching, hulks)
    return shelf.options(battle)


def joined(lists: list[list[Option]]) -> list[Option]:
    options: list[Option] = []
    for each in lists:
        options.extend(each)
    return options


def _moves_a_hulk(change: Change, side: str) -> bool:
    was, now = change.was, change.now
    return now.side == side and (was.hulk != now.hulk or (now.hulk and (was.x != now.x or was.y != now.y)))
