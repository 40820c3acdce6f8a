"""The scenarios, in the order in which they are offered."""

from typing import Final

from highorbit.gothic.hooks import Scenario
from highorbit.gothic.scenarios.blockade_run import BlockadeRun
from highorbit.gothic.scenarios.convoy import Convoy
from highorbit.gothic.scenarios.cruiser_clash import CruiserClash
from highorbit.gothic.scenarios.escalating_engagement import EscalatingEngagement
from highorbit.gothic.scenarios.exterminatus import Exterminatus
from highorbit.gothic.scenarios.fast_assault import FastAssault
from highorbit.gothic.scenarios.fleet_engagement import FleetEngagement
from highorbit.gothic.scenarios.invasion.scenario import Invasion
from highorbit.gothic.scenarios.planetary_assault import PlanetaryAssault
from highorbit.gothic.scenarios.skirmish import Skirmish
from highorbit.gothic.scenarios.star_fort_siege import StarFortSiege
from highorbit.gothic.scenarios.surprise_attack import SurpriseAttack
from highorbit.gothic.scenarios.the_bait import TheBait
from highorbit.gothic.scenarios.the_raiders import TheRaiders

SCENARIOS: Final[list[Scenario]] = [
    CruiserClash(),
    Skirmish(),
    TheBait(),
    TheRaiders(),
    SurpriseAttack(),
    BlockadeRun(),
    Convoy(),
    PlanetaryAssault(),
    EscalatingEngagement(),
    Exterminatus(),
    FleetEngagement(),
    Invasion(),
    StarFortSiege(),
    FastAssault(),
]
