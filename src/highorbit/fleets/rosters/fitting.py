"""Fits what a roster selected for a ship to that ship."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import reduce
from typing import Final

from msgspec.structs import replace

from highorbit.core.names import slug
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.rosters.schema import Selection
from highorbit.fleets.rosters.vocabulary import Vocabulary
from highorbit.gothic.classes import common_options, find_class, fleet_profile
from highorbit.gothic.schema.setup import FleetShip

MAX_PICKS: Final = 100
_LEADERSHIP: Final = re.compile(r"(?:ldr|ld|leadership)-([1-9]|10)")


@dataclass(frozen=True)
class Pick:
    """One ship's share of a selection."""

    selection: Selection
    count: int

    @property
    def points(self) -> float:
        return self.selection.points() * self.count / self.selection.number


@dataclass
class Fitting:
    """The ship as fitted, the picks that it has `taken`, and those `refused`, each with the reason."""

    ship: FleetShip
    taken: list[Pick] = field(default_factory=list)
    refused: list[tuple[Pick, str]] = field(default_factory=list)


def fit(ship: FleetShip, picks: list[Pick], words: Vocabulary, *, own: bool = True) -> Fitting:
    """Picks that are not the ship's `own` were bought for the fleet, and cannot set its leadership."""
    if sum(min(pick.count, 2) for pick in picks) > MAX_PICKS:
        raise BadInput(f"the {ship.ship_class} has more than the limit of {MAX_PICKS} selections")
    fitting = Fitting(ship)
    waiting = picks
    totals = Counter(slug(pick.selection.name) for pick in picks for _ in range(min(pick.count, MAX_PICKS)))
    # An option may need one that the roster lists after it.
    while True:
        fitting.refused = []
        for pick in waiting:
            try:
                name = slug(pick.selection.name)
                # Selections of one name may be one option together, which the first of them brings.
                if together := words.options_for_several(pick.selection, totals[name]):
                    if all(slug(one.selection.name) != name for one in fitting.taken):
                        fitting.ship = reduce(_with_one_of, together, fitting.ship)
                else:
                    fitting.ship = _with_pick(fitting.ship, pick, words, own)
                fitting.taken.append(pick)
            except BadInput as error:
                fitting.refused.append((pick, str(error)))
        if len(fitting.refused) in (0, len(waiting)):
            return fitting
        waiting = [pick for pick, _ in fitting.refused]


def _with_pick(ship: FleetShip, pick: Pick, words: Vocabulary, own: bool) -> FleetShip:
    selection = pick.selection
    ids = words.options_for(selection, ship.ship_class)
    if ids is None and own and (leadership := _LEADERSHIP.fullmatch(slug(selection.name))):
        if ship.leadership not in (None, int(leadership[1])):
            raise BadInput(f"the ship already has leadership {ship.leadership}")
        return replace(ship, leadership=int(leadership[1]))
    if ids is None:
        ids = [option.id for option in find_class(ship.ship_class).options if slug(option.name) == slug(selection.name)]
        if not ids:
            too_many = words.options_for_several(selection, 1)
            raise BadInput("one ship cannot take so many" if too_many else "High Orbit has no such option")
    # A commander's rank is selected inside him, and settles who he is.
    inner = [words.options_for(one, ship.ship_class) or [] for one in selection.chosen()]
    if not ids or (_has_commander(ids) and any(map(_has_commander, inner))):
        return ship
    for _ in range(pick.count):
        ship = _with_one_of(ship, ids)
    return ship


def _has_commander(ids: list[str]) -> bool:
    return any(option.commander is not None and option.id in ids for option in common_options())


def _with_one_of(ship: FleetShip, ids: list[str]) -> FleetShip:
    known = {option.id for option in find_class(ship.ship_class).options + common_options()}
    reason = f"the {ship.ship_class} cannot take it"
    for id in ids:
        if id in known:
            fitted = replace(ship, options=(*ship.options, id))
            try:
                fleet_profile(fitted)
            except BadInput as error:
                reason = str(error).removeprefix("options: ")
            else:
                return fitted
    raise BadInput(reason)
