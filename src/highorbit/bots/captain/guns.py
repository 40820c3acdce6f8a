"""Chooses the next shot: each ship finishes its fire, and all go for the enemy whose shields can be beaten."""

from typing import Final

from highorbit.bots.captain.craft import threat
from highorbit.bots.captain.estimate import past, worth_of_damage
from highorbit.bots.captain.kept_weighings import KeptWeighings
from highorbit.bots.captain.objective import bounty
from highorbit.bots.captain.shots import Shots
from highorbit.bots.captain.weighing import Shot, Unit
from highorbit.core.ceilings import first_best
from highorbit.core.geometry import NEVER
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, Survey, other_side
from highorbit.gothic.formation import members
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.mines.homing import danger_to, quarry
from highorbit.gothic.pieces import Piece, Ship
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
        self._firing = kept.unit_of(view, view.acting_ship) if view.acting_ship else None
        self._prizes: dict[str, float] = {}
        self._menaces: dict[Marker, float] = {}

    def choice(self) -> int:
        prospects = self._prospects()
        if len(prospects) == 1 and prospects[0].least > 0.0:
            return prospects[0].index
        best = first_best([each.most for each in prospects], lambda place: self._exact(prospects[place]), 0.0)
        return -1 if best < 0 else prospects[best].index

    def _prospects(self) -> list[_Prospect]:
        units = list(self.shots.offers)
        ranks = [_ranked(_ROUNDING, unit is self._firing, unit) for unit in units]
        found: list[_Prospect] = []
        bar, dearest = 0.0, _dearest(self.view, units[0].side) if len(units) > 2 else NEVER
        for place in sorted(range(len(units)), key=ranks.__getitem__, reverse=True):
            unit, rank = units[place], ranks[place]
            if rank + dearest < bar:
                break
            for target, index in self.shots.of(unit).items():
                if bar > rank and rank + self._prize(target) < bar:
                    continue
                shot, test = self.shots.weighed(unit, target), self.options[index].test
                most = self._value(shot, test, NEVER) if shot.hits > 0.0 else 0.0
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

    def _prize(self, id: str) -> float:
        """No shot at that target is worth more."""
        prize = self._prizes.get(id)
        if prize is None:
            target = self.shots.piece(id)
            if isinstance(target, Marker):
                prize = self._menace(target) * target.strength
            else:
                assert isinstance(target, Ship)
                group = members(self.view, target)
                prize = max([_ruin(self.view, ship, len(group)) for ship in group])
            self._prizes[id] = prize
        return prize


def _ranked(value: float, firing: bool, unit: Unit) -> float:
    """One that is firing must finish first, and batteries go before lances, which blast markers do not hinder."""
    return value + (1000.0 if firing else 0.0) + 100.0 * unit.battery_share if value > 0.0 else 0.0


def _place(prospect: _Prospect) -> int:
    return prospect.index


def _ruin(view: Battle, ship: Ship, company: int) -> float:
    if ship.quadrants:
        return NEVER
    return (ship.hits * company + 1.0) * worth_of_damage(ship) * bounty(view, ship)


def _dearest(view: Battle, side: str) -> float:
    """No shot by that side is worth more."""
    survey, dearest = view.survey, 0.0
    assert survey is not None
    company = max([len(ships) for ships in survey.squadrons.values()], default=1)
    for ship in view.ships_of(other_side(side)):
        dearest = max(dearest, _ruin(view, ship, company if ship.squadron else 1))
    for marker in view.ordnance:
        dearest = max(dearest, NEVER if marker.is_mine else marker.strength * _THREAT)
    return dearest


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
        met = _is_on_its_line(salvo, ship) and track.contact(ship.x, ship.y, ship.radius + salvo.radius) < NEVER
        if met and may_attack(view, salvo, ship):
            return True
    crossed = any(marker.side != salvo.side and _is_on_its_line(salvo, marker) for marker in view.ordnance)
    return crossed and any(piece.side != salvo.side for _, piece in contacts(view, salvo, track))


def _is_on_its_line(salvo: Marker, piece: Piece) -> bool:
    return abs((piece.x - salvo.x) * salvo.uy - (piece.y - salvo.y) * salvo.ux) < piece.radius + salvo.radius + 0.1
