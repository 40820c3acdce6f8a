"""Chooses the next shot: each ship finishes its fire, and all go for the enemy whose shields can be beaten."""

from highorbit.bots.captain.craft import threat
from highorbit.bots.captain.estimate import past, worth_of_damage
from highorbit.bots.captain.objective import bounty
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, Survey, other_side
from highorbit.gothic.formation import members
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.mines.homing import danger_to, quarry
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.shooting import Fire, FireOption
from highorbit.gothic.sights import Sights, sights_of
from highorbit.gothic.torpedoes import contacts, run_of
from highorbit.gothic.volleys import Volley, volleys


class _Shot:
    """`victim` is the first that would be hit, and `spare` the number of others in its squadron that could be."""

    def __init__(self, sights: Sights, option: FireOption, target: Piece) -> None:
        fired: list[Volley] = volleys(sights, sights.bearing(target))
        self.option = option
        self.hits: float = sum([volley.expected_hits() * _unsaved(volley) for volley in fired], 0.0)
        self.victim = fired[0].victims[0].piece
        self.spare = len(fired[0].victims) - 1
        self.shielded = not all(volley.gun.ignores_shields for volley in fired)
        self.unit = sights.unit


def best_shot(view: Battle, options: list[FireOption]) -> Fire | None:
    if not options:
        return None
    with Survey(view):
        return _best_shot(view, options)


def _best_shot(view: Battle, options: list[FireOption]) -> Fire | None:
    # A ship or squadron that is firing must finish first.
    firing = [ship.id for ship in members(view, view.ship(view.acting_ship))] if view.acting_ship else []
    shots = _shots(view, options)
    # What the whole fleet could add on each target, which is what makes a shot at its shields worth taking.
    support: dict[str, float] = {}
    for shot in shots:
        id = shot.option.target
        support[id] = support.get(id, 0.0) + shot.hits * (0.6 if shot.option.test else 1.0)
    best: FireOption | None = None
    top = 0.0
    for shot in shots:
        value = _value(view, shot, support[shot.option.target] - shot.hits)
        if value <= 0.0:
            continue
        value += 1000.0 if shot.option.ship in firing else 0.0
        # Batteries go before lances, which blast markers do not hinder.
        value += 100.0 * _battery_share(shot.unit)
        if value > top:
            best, top = shot.option, value
    return None if best is None else Fire(best.ship, best.target)


def _unsaved(volley: Volley) -> float:
    victim = volley.victims[0].piece
    return pierce_chance(victim) if volley.gun.deflectable and isinstance(victim, Ship) else 1.0


def _shots(view: Battle, options: list[FireOption]) -> list[_Shot]:
    """A squadron's shot is offered through each of its ships, and weighed once."""
    by_ship: dict[str, Sights] = {}
    shots: dict[tuple[str, str], _Shot] = {}
    for option in options:
        if option.ship not in by_ship:
            sights = sights_of(view, view.ship(option.ship))
            for ship in sights.unit:
                by_ship[ship.id] = sights
        sights = by_ship[option.ship]
        key = (sights.unit[0].id, option.target)
        if key not in shots:
            shots[key] = _Shot(sights, option, view.piece(option.target))
    return list(shots.values())


def _value(view: Battle, shot: _Shot, support: float) -> float:
    target, hits = shot.victim, shot.hits
    if isinstance(target, Marker) and target.is_mine:
        ship = quarry(view, target)
        close = ship is not None and target.range_to(ship) <= 2 * target.speed + ship.radius
        return min(1.0, hits) * (0.2 + danger_to(view, ship) if close and ship is not None else 0.05)
    if isinstance(target, Marker):
        return min(1.0, hits) * target.strength * (0.3 if _threatens(view, target) else 0.02)
    assert isinstance(target, Ship)
    if not target.active or target.profile.scenery:
        return 0.0
    shields = blast.shields_up(view, target) if shot.shielded else 0
    gain = past(hits + support, shields) - past(support, shields) if support > 0.0 else past(hits, shields)
    worth = worth_of_damage(target) * bounty(view, target)
    return min(gain, target.hits * (1 + shot.spare) + 1.0) * worth * (0.7 if shot.option.test else 1.0)


def _threatens(view: Battle, salvo: Marker) -> bool:
    if salvo.is_craft:
        return not salvo.patrol and threat(view, salvo, other_side(salvo.side)) > 0.0
    return any(piece.side != salvo.side for _, piece in contacts(view, salvo, run_of(salvo)))


def _battery_share(unit: list[Ship]) -> float:
    gunnery = total = 0
    for ship in unit:
        for gun in ship.profile.guns:
            kind = gun.gun_kind
            assert kind is not None
            total += gun.strength * kind.worth
            gunnery += gun.strength * kind.worth if kind.gunnery else 0
    return gunnery / max(1, total)
