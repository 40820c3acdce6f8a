"""Scenario Ten: Fleet Engagement."""

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.scenarios.formations import Formed
from highorbit.gothic.scenarios.staged import BIOSPHERES
from highorbit.gothic.schema.terms import MAX_SHIPS
from highorbit.gothic.terrain.generate import lay_out


class FleetEngagement(Formed):
    def __init__(self) -> None:
        super().__init__(
            "fleet-engagement",
            "Fleet Engagement",
            "Two full fleets pick their formations in secret, and fight until one of them quits the field.",
            "Equal points a side.",
            MAX_SHIPS,
            0,
        )
        self.sizes, self.size = [750, 1000, 1500, 2000, 3000], 1500

    def set_up(self, battle: Battle, run: Run) -> None:
        lay_out(battle, run, BIOSPHERES, None)
        self.call_for_formations(battle)
