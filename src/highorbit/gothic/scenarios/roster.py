"""The scenarios, in the order in which they are offered."""

from typing import Final

from highorbit.gothic.hooks import Scenario
from highorbit.gothic.scenarios.cruiser_clash import CruiserClash
from highorbit.gothic.scenarios.skirmish import Skirmish

SCENARIOS: Final[list[Scenario]] = [CruiserClash(), Skirmish()]
