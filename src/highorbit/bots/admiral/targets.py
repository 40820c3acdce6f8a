"""Shares the fleet's fire among its targets, by what crippling and destroying each is worth."""

from math import exp
from typing import Final

from highorbit.bots.admiral.worth import CRUISER_HIT, PRIZE, invades, priority
from highorbit.bots.captain.objective import is_prize
from highorbit.core.schema.messages import Option
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.leadership import pass_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.shooting import FireOption
from highorbit.gothic.sights import Sights, sights_of
from highorbit.gothic.volleys import volleys

# For a caller with no ship in mind: about the chance of passing the test to shoot past the closest enemy.
PICKS_TARGET: Final = 0.6
_MOST_HITS: Final = 24
# A ship that is not braced yet may brace.
_UNSAVED: Final = 0.8
# As shares of a ship's price. Damage also counts for more on a ship that has some already.
_CRIPPLING: Final = 0.35
_DESTROYING: Final = 0.5
_HURT: Final = 0.4
# In firepower, with three for a lance.
_HEAVY: Final = 6


class _Prey:
    """An enemy ship or escort squadron. `gains` is what each number of hits is worth, and `hits` those planned."""

    def __init__(self, view: Battle, ship: Ship) -> None:
        self.hits = 0.0
        self.gains: list[float] = []
        shields, whole = blast.shields_up(view, ship), ship.profile.hits
        unsaved = 0.5 if ship.braced else _UNSAVED
        price = ship.profile.points / CRUISER_HIT * priority(view, ship)
        destroying = _DESTROYING * (2.0 if invades(view, ship) else 1.0)
        left = len(members(view, ship)) if ship.profile.fragile else 1
        for hits in range(_MOST_HITS):
            through = max(0, hits - shields)
            if ship.profile.fragile:
                kills = min(1.0, through * unsaved) + max(0, through - 1) * unsaved / (1 + ship.shields)
                gain = min(float(left), kills) * (PRIZE if is_prize(ship) else price)
            else:
                damage = min(float(ship.hits), through * unsaved)
                share = damage / whole * (1.0 + _HURT * (1.0 - ship.hits / whole))
                if not ship.crippled:
                    share += _CRIPPLING * _reached(damage, ship.hits - whole // 2)
                share += destroying * _reached(damage, ship.hits)
                gain = share * (PRIZE * whole if is_prize(ship) else price)
            self.gains.append(gain)

    def worth(self, hits: float) -> float:
        """Of that many hits on average, taken to follow Poisson's law."""
        chance, total, rest = exp(-hits), 0.0, 1.0
        for number, gain in enumerate(self.gains):
            total += chance * gain
            rest -= chance
            chance *= hits / (number + 1)
        return total + rest * self.gains[-1]


def _reached(damage: float, needed: int) -> float:
    """Saves make the step a slope."""
    return max(0.0, min(1.0, (damage - needed + 1.5) / 1.5))


class _Aim:
    def __init__(self, target: str, prey: _Prey, hits: float, test: bool, chance: float) -> None:
        self.chance = chance
        self.target = target
        self.prey = prey
        self.hits = hits
        self.test = test


class _Broadside:
    """What a ship or squadron can fire into one arc. If it fails its test, its fire falls on the `closest`."""

    def __init__(self, unit: str) -> None:
        self.unit = unit
        self.aims: list[_Aim] = []
        self.closest: _Aim | None = None
        self.chosen: _Aim | None = None

    def choose(self, aim: _Aim | None) -> None:
        self._add(-1.0)
        self.chosen = aim
        self._add(1.0)

    def improve(self) -> None:
        self.choose(None)
        self.choose(max(self.aims, key=_gain))

    def _add(self, sign: float) -> None:
        aim, closest = self.chosen, self.closest
        if aim is not None:
            aim.prey.hits += sign * aim.hits * aim.chance
            if aim.test and closest is not None:
                closest.prey.hits += sign * closest.hits * (1.0 - aim.chance)


def _gain(aim: _Aim) -> float:
    return aim.prey.worth(aim.prey.hits + aim.hits) - aim.prey.worth(aim.prey.hits)


def concentrated(view: Battle, options: list[Option], spared: list[str]) -> list[Option]:
    """The options, less the shots at ships that are no part of the best plan for the fleet's remaining fire."""
    sights: dict[str, Sights] = {}
    preys: dict[str, _Prey] = {}
    broadsides: dict[tuple[str, int], _Broadside] = {}
    weighed: set[tuple[str, str]] = set()
    for option in options:
        if not isinstance(option, FireOption):
            continue
        target = view.piece(option.target)
        if not isinstance(target, Ship) or not target.active or target.profile.scenery or target.id in spared:
            continue
        if target.quadrants:
            return options
        if option.ship not in sights:
            found = sights_of(view, view.ship(option.ship))
            sights.update({ship.id: found for ship in found.unit})
        own = sights[option.ship]
        lead = own.unit[0]
        if (lead.id, target.id) in weighed:
            continue
        weighed.add((lead.id, target.id))
        hits = 0.0
        for volley in volleys(own, own.bearing(target)):
            hits += volley.expected_hits() * (pierce_chance(target) if volley.gun.deflectable else 1.0)
        name = members(view, target)[0].id if target.profile.fragile else target.id
        if name not in preys:
            preys[name] = _Prey(view, target)
        arc = lead.arcs_to(target.x, target.y) if len(own.unit) == 1 else 0
        broadside = broadsides.setdefault((lead.id, arc), _Broadside(lead.id))
        aim = _Aim(target.id, preys[name], hits, option.test, pass_chance(view, lead, []) if option.test else 1.0)
        broadside.aims.append(aim)
        if not aim.test and broadside.closest is None:
            broadside.closest = aim
    dropped = weighed - _best_plan(list(broadsides.values()), list(preys.values()))
    return [
        each
        for each in options
        if not isinstance(each, FireOption)
        or each.ship not in sights
        or (sights[each.ship].unit[0].id, each.target) not in dropped
    ]


def ships_first(view: Battle, options: list[Option]) -> list[Option]:
    """A heavy broadside that bears on a ship is not spent on torpedoes or attack craft."""
    shots = [option for option in options if isinstance(option, FireOption)]
    busy = {shot.ship for shot in shots if shot.batteries + 3 * shot.lances >= _HEAVY and _is_ship(view, shot.target)}
    return [
        each
        for each in options
        if not isinstance(each, FireOption) or each.ship not in busy or not _is_small(view, each.target)
    ]


def _is_ship(view: Battle, id: str) -> bool:
    piece = view.piece(id)
    return isinstance(piece, Ship) and piece.active


def _is_small(view: Battle, id: str) -> bool:
    piece = view.piece(id)
    return isinstance(piece, Marker) and not piece.is_mine


def _best_plan(broadsides: list[_Broadside], preys: list[_Prey]) -> set[tuple[str, str]]:
    """Pairs of a unit and a target. It tries all fire on each enemy, then lets each broadside find a better use."""
    best: set[tuple[str, str]] = set()
    most = -1.0
    for focus in preys:
        for broadside in broadsides:
            broadside.choose(None)
            for aim in broadside.aims:
                if aim.prey is focus:
                    broadside.choose(aim)
        for broadside in broadsides:
            broadside.improve()
        total = sum([prey.worth(prey.hits) for prey in preys], 0.0)
        if total > most:
            best, most = {(each.unit, each.chosen.target) for each in broadsides if each.chosen is not None}, total
    return best
