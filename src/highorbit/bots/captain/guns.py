"""Chooses the next shot: each ship finishes its fire, and all go for the enemy whose shields can be beaten."""

from typing import Final

from highorbit.bots.captain.craft import threat
from highorbit.bots.captain.estimate import past, ruin, worth_of_damage
from highorbit.bots.captain.kept_weighings import KeptWeighings
from highorbit.bots.captain.objective import bounty
from highorbit.bots.captain.salvo_worth import is_on_its_line
from highorbit.bots.captain.shots import Shots
from highorbit.bots.captain.weighing import Shot, Unit
from highorbit.core.ceilings import first_best
from highorbit.core.geometry import NEVER
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, Survey, other_side
from highorbit.gothic.formation import members
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.mines.homing import danger_to, quarry
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.shooting import Fire, FireOption
from highorbit.gothic.torpedoes import contacts, may_attack, run_of

_TESTED: Final = 0.7
# What a hit is worth for each point of a marker's strength, if it threatens the fleet and if not.
_THREAT: Final = 0.3
_NUISANCE: Final = 0.02
_ROUNDING: Final = 1e-9


class _Prospect:
    """A shot that may be the best: its place among the options, and the least and most that it can be worth."""

    def __init__(self, index: int, shot: Shot, unit: Unit, firing: bool, least: float, most: float) -> None:
        self.index = index
        self.shot = shot
        self.unit = unit
        self.firing = firing
        self.least = _ranked(least - _ROUNDING, firing, unit)
        self.most = _ranked(most + _ROUNDING, firing, unit)


def best_shot(view: Battle, options: list[FireOption], kept: KeptWeighings | None = None) -> Fire | None:
    if not options:
        return None
    with Survey(view):
        if kept is not None:
            kept.catch_up(view)
        index = _Gunner(view, options, kept or KeptWeighings()).choice()
    return None if index < 0 else Fire(options[index].ship, options[index].target)


class _Gunner:
    """Weighs only the shots that could beat the best so far, and their support only if that can decide."""

    def __init__(self, view: Battle, options: list[FireOption], kept: KeptWeighings) -> None:
        self.view = view
        self.options = options
        self.shots = Shots(view, options, kept)
        self._kept = kept
        self._firing = kept.unit_of(view, view.acting_ship) if view.acting_ship else None
        self._menaces: dict[Marker, float] = {}

    def choice(self) -> int:
        prospects = self._prospects()
        if len(prospects) == 1 and prospects[0].least > 0.0:
            return prospects[0].index
        best = first_best([each.most for each in prospects], lambda place: self._exact(prospects[place]), 0.0)
        return -1 if best < 0 else prospects[best].index

    def _prospects(self) -> list[_Prospect]:
        offers = self.shots.offers
        ranks = [_ranked(_ROUNDING, offer.unit is self._firing, offer.unit) for offer in offers]
        found: list[_Prospect] = []
        bar, dearest = 0.0, self._dearest(offers[0].unit.side) if len(offers) > 2 else NEVER
        for place in sorted(range(len(offers)), key=ranks.__getitem__, reverse=True):
            offer, rank = offers[place], ranks[place]
            if rank + dearest < bar:
                break
            unit = offer.unit
            self.shots.muster(unit)
            for target, offset in offer.targets.items():
                shot = self.shots.known(unit, target)
                if shot is None or shot.ceiling == NEVER:
                    if bar > rank and not self._may_be_worth(target, bar - rank - _ROUNDING):
                        continue
                    shot = shot or self.shots.weighed(unit, target)
                    self._cap(shot)
                if rank + shot.ceiling < bar or shot.hits <= 0.0:
                    continue
                index = offer.start + offset
                test = self.options[index].test
                most = self._value(shot, test, NEVER)
                if most > 0.0 and rank + most >= bar:
                    found.append(_Prospect(index, shot, unit, unit is self._firing, self._value(shot, test, 0.0), most))
                    bar = max(bar, found[-1].least)
        return sorted([each for each in found if each.most >= bar], key=_place)

    def _exact(self, prospect: _Prospect) -> float:
        option, shot = self.options[prospect.index], prospect.shot
        support = self.shots.support(option.target) - shot.hits if isinstance(self.shots.victim(shot), Ship) else 0.0
        return _ranked(self._value(shot, option.test, support), prospect.firing, prospect.unit)

    def _value(self, shot: Shot, test: bool, support: float) -> float:
        """`support` is what the rest of the fleet could add, which makes a shot at shields worth taking."""
        target, hits = self.shots.victim(shot), shot.hits
        if isinstance(target, Marker):
            return min(1.0, hits) * target.strength * self._menace(target)
        assert isinstance(target, Ship)
        if not target.active or target.profile.scenery:
            return 0.0
        gain = hits
        if support < NEVER:
            shields = blast.shields_up(self.view, target) if shot.shielded else 0
            gain = past(hits + support, shields) - past(support, shields) if support > 0.0 else past(hits, shields)
        worth = worth_of_damage(target) * bounty(self.view, target)
        return min(gain, target.hits * (1 + shot.spare) + 1.0) * worth * (_TESTED if test else 1.0)

    def _menace(self, marker: Marker) -> float:
        if marker not in self._menaces:
            self._menaces[marker] = _menace(self.view, marker)
        return self._menaces[marker]

    def _cap(self, shot: Shot) -> None:
        """A shot is forgotten when its victim changes, but a marker's menace depends on the whole fleet."""
        if not shot.marker:
            shot.ceiling = self._value(shot, False, NEVER)

    def _may_be_worth(self, id: str, value: float) -> bool:
        """False if no shot at that target is worth as much."""
        prize = self._kept.prizes.get(id)
        if prize is None:
            target = self.shots.piece(id)
            if isinstance(target, Marker):
                return _most_for(target) >= value and self._menace(target) * target.strength >= value
            assert isinstance(target, Ship)
            group, prize = members(self.view, target), 0.0
            for ship in group:
                prize = max(prize, ruin(self.view, ship, len(group)))
            for ship in group:
                self._kept.prizes[ship.id] = prize
        return prize >= value

    def _dearest(self, side: str) -> float:
        """No shot by that side is worth more."""
        dearest = self._kept.dearest(self.view, other_side(side))
        for marker in self.view.ordnance:
            dearest = max(dearest, _most_for(marker))
        return dearest


def _ranked(value: float, firing: bool, unit: Unit) -> float:
    """One that is firing must finish first, and batteries go before lances, which blast markers do not hinder."""
    return value + (1000.0 if firing else 0.0) + 100.0 * unit.battery_share if value > 0.0 else 0.0


def _place(prospect: _Prospect) -> int:
    return prospect.index


def _most_for(marker: Marker) -> float:
    return NEVER if marker.is_mine else marker.strength * _THREAT


def _menace(view: Battle, marker: Marker) -> float:
    if not marker.is_mine:
        return _THREAT if _threatens(view, marker) else _NUISANCE
    ship = quarry(view, marker)
    close = ship is not None and marker.range_to(ship) <= 2 * marker.speed + ship.radius
    return 0.2 + danger_to(view, ship) if close and ship is not None else 0.05


def _threatens(view: Battle, salvo: Marker) -> bool:
    if salvo.is_craft:
        return not salvo.patrol and threat(view, salvo, other_side(salvo.side)) > 0.0
    track = run_of(salvo)
    for ship in view.ships_of(other_side(salvo.side)):
        met = is_on_its_line(salvo, ship) and track.contact(ship.x, ship.y, ship.radius + salvo.radius) < NEVER
        if met and may_attack(view, salvo, ship):
            return True
    crossed = any(marker.side != salvo.side and is_on_its_line(salvo, marker) for marker in view.ordnance)
    return crossed and any(piece.side != salvo.side for _, piece in contacts(view, salvo, track))
