"""Keeping transports out of the fight. The captain goes for the enemy's in any battle."""

from highorbit.bots.specialists.house_rules.distances import keeping_clear
from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.house_rules import logistic_support as supplies
from highorbit.gothic.pieces import Ship


class SupplySpecialist(Specialist):
    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        if not supplies.value_of(ghost) or view.setting.scenario.id in supplies.CARGO_SCENARIOS:
            return 0.0
        return keeping_clear(view, ghost)
