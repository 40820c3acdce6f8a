"""Buying and placing planetary defences."""

from math import sqrt
from typing import Final

from highorbit.bots.specialists.specialist import Specialist, between
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.fortifying.advice import best_site, squadron_mate
from highorbit.gothic.fortifying.lists import find_entry
from highorbit.gothic.fortifying.opening import FORTIFYING
from highorbit.gothic.fortifying.purse import Purse
from highorbit.gothic.fortifying.rule import find_work, number_owned
from highorbit.gothic.fortifying.sites import candidates, why_not_site
from highorbit.gothic.fortifying.works import Work, blueprint, spending, works
from highorbit.gothic.schema.fortifying import (
    BuyDefence,
    BuyDefenceOption,
    FinishDefences,
    PlaceDefence,
    PlaceDefenceOption,
)

# Roughly the hits that a point of strength deals in a turn, and what the defences without guns deal in all.
_PUNCH: Final = {"batteries": 0.25, "lances": 0.5, "torpedoes": 0.15, "launch-bays": 0.35}
_UNARMED: Final = {"mine": 0.4, "ordnance": 0.4, "minefield": 2.2, "ship": 0.5}
# Each of a kind is worth this much less than the last, since an enemy can plan around any one threat.
_SAMENESS: Final = 0.3


class FortifyingSpecialist(Specialist):
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        if not isinstance(option, BuyDefenceOption | PlaceDefenceOption):
            return None
        side = str(view.notes[FORTIFYING])
        owned = works(view, side)
        if isinstance(option, BuyDefenceOption):
            work = blueprint(view, find_entry(view, side, option.defence), owned).at(*option.site, 0.0)
            work = _anywhere(view, work, dice)
            join = squadron_mate(view, work, owned) if dice.below(2) else ""
            return BuyDefence(option.defence, (work.x, work.y), work.heading, join)
        work = find_work(owned, option.id)
        work = _anywhere(view, work.at(option.site[0], option.site[1], work.heading), dice)
        return PlaceDefence(work.id, (work.x, work.y), work.heading)

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        if view.phase != "deployment" or FORTIFYING not in view.notes:
            return None
        owned = works(view, seat)
        for waiting in owned:
            work = None if waiting.placed else best_site(view, seat, waiting, owned)
            if work is not None:
                return PlaceDefence(work.id, (work.x, work.y), work.heading, _mate(view, work, owned))
        offers = [option for option in options if isinstance(option, BuyDefenceOption)]
        offers.sort(key=lambda offer: -_bargain(view, seat, offer, owned))
        for offer in offers:
            work = best_site(view, seat, blueprint(view, find_entry(view, seat, offer.defence), owned), owned)
            if work is not None:
                return BuyDefence(offer.defence, (work.x, work.y), work.heading, _mate(view, work, owned))
        return FinishDefences()


def _anywhere(view: Battle, legal: Work, dice: Dice) -> Work:
    places = candidates(view, legal)
    for _ in range(8 if places else 0):
        x, y = places[dice.below(len(places))]
        trial = legal.at(x, y, 0.0 if legal.ground else between(dice, 0.0, 360.0))
        if why_not_site(view, trial) is None:
            return trial
    return legal


def _mate(view: Battle, work: Work, owned: list[Work]) -> str:
    """Vessels of a class keep together. Platforms stand alone, so that one volley cannot kill several."""
    if work.fixed or work.profile is None or not work.profile.weapons:
        return ""
    return squadron_mate(view, work, [other for other in owned if other.profile is work.profile])


def _bargain(view: Battle, side: str, offer: BuyDefenceOption, owned: list[Work]) -> float:
    """Worth for each point. Where the number of defences is limited, a cheap one also wastes its share of the rest."""
    entry = find_entry(view, side, offer.defence)
    purse, spent = Purse(view), spending(view, owned)
    share = (purse.points - sum(spent)) / max(1, purse.most - len(spent))
    worth = _worth(blueprint(view, entry, owned)) / (1.0 + _SAMENESS * number_owned(entry, owned))
    return worth / max(1.0, float(offer.points), share)


def _worth(work: Work) -> float:
    profile = work.profile
    if profile is None or not profile.weapons:
        return _UNARMED[work.kind]
    punch = 0.0
    for weapon in profile.weapons:
        reach = weapon.range / 45.0 if weapon in profile.guns else 1.0
        punch += _PUNCH.get(weapon.kind, 0.5) * weapon.strength * reach
    return punch * sqrt(float(profile.hits + profile.shields))
