"""The house rules. All their options are ready to play, so `random` needs no help with them."""

from typing import Final

from highorbit.bots.specialists.house_rules.blackstone_link import LinkSpecialist
from highorbit.bots.specialists.house_rules.boarding_to_capture import CaptureSpecialist
from highorbit.bots.specialists.house_rules.logistic_support import SupplySpecialist
from highorbit.bots.specialists.house_rules.planet_killer import HeavyShotSpecialist
from highorbit.bots.specialists.house_rules.repair_parties import RepairPartySpecialist
from highorbit.bots.specialists.house_rules.self_destruct import SelfDestructSpecialist
from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship

_BY_RULE: Final[dict[str, Specialist]] = {
    "blackstone-link": LinkSpecialist(),
    "repair-parties": RepairPartySpecialist(),
    "boarding-to-capture": CaptureSpecialist(),
    "logistic-support": SupplySpecialist(),
    "planet-killer": HeavyShotSpecialist(),
    "self-destruct": SelfDestructSpecialist(),
}


class HouseRulesSpecialist(Specialist):
    """Consults the specialists of the rules that are on. A link comes first, as it must precede every move."""

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        command: Command | None = None
        for specialist in _consulted(view) if view.setting.rules else []:
            command = command or specialist.first(view, seat, options, dice)
        return command

    def answer(self, view: Battle, question: Question) -> str | None:
        return _BY_RULE["repair-parties"].answer(view, question)

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        if not view.setting.rules:
            return 0.0
        return sum([specialist.appraise(view, ghost, track) for specialist in _consulted(view)], 0.0)


def _consulted(view: Battle) -> list[Specialist]:
    return [specialist for rule, specialist in _BY_RULE.items() if rule in view.setting.rules]
