"""Chooses the next shot: each ship finishes its fire, and all go for the enemy whose shields can be beaten."""

from highorbit.bots.captain.estimate import past, worth_of_damage
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import bearing_guns, volleys
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.shooting import Fire, FireOption
from highorbit.gothic.torpedoes import contacts, run_of


def best_shot(view: Battle, options: list[FireOption]) -> Fire | None:
    hits = [_expected_hits(view, option) for option in options]
    # What the whole fleet could add on each target, which is what makes a shot at its shields worth taking.
    support: dict[str, float] = {}
    for index, option in enumerate(options):
        support[option.target] = support.get(option.target, 0.0) + hits[index] * (0.6 if option.test else 1.0)
    best: FireOption | None = None
    top = 0.0
    for index, option in enumerate(options):
        value = _value(view, option, hits[index], support[option.target] - hits[index])
        if value <= 0.0:
            continue
        # A ship that is firing must finish first. Batteries go before lances, which blast markers do not hinder.
        value += 1000.0 if option.ship == view.acting_ship else 0.0
        value += 100.0 * _battery_share(view.ship(option.ship))
        if value > top:
            best, top = option, value
    return None if best is None else Fire(best.ship, best.target)


def _expected_hits(view: Battle, option: FireOption) -> float:
    ship, target = view.ship(option.ship), view.piece(option.target)
    hits = 0.0
    for volley in volleys(view, ship, target, bearing_guns(ship, target, "all")):
        hits += volley.dice * volley.hit_chance()
    return hits


def _value(view: Battle, option: FireOption, hits: float, support: float) -> float:
    target = view.piece(option.target)
    if isinstance(target, Marker):
        return min(1.0, hits) * target.strength * (0.3 if _threatens(view, target) else 0.02)
    assert isinstance(target, Ship)
    if target.hulk:
        return 0.0
    shields = blast.shields_up(view, target)
    gain = past(hits + support, shields) - past(support, shields) if support > 0.0 else past(hits, shields)
    return min(gain, target.hits + 1.0) * worth_of_damage(target) * (0.7 if option.test else 1.0)


def _threatens(view: Battle, salvo: Marker) -> bool:
    return any(piece.side != salvo.side for _, piece in contacts(view, salvo, run_of(salvo)))


def _battery_share(ship: Ship) -> float:
    batteries = total = 0
    for gun in ship.profile.guns:
        total += gun.strength * (3 if gun.kind == "lances" else 1)
        batteries += gun.strength if gun.kind == "batteries" else 0
    return batteries / max(1, total)
