"""The special rules that the defences' data sheets name."""

from typing import Final

from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.defences.crews import DefenceCrew
from highorbit.gothic.modules.defences.criticals import DefenceCriticals
from highorbit.gothic.modules.defences.fire_ships import FireShip
from highorbit.gothic.modules.defences.installations import GroundUnit, Satellite
from highorbit.gothic.modules.defences.kinds import SYSTEM_BOUND

DEFENCE_MODULES: Final[list[Module]] = [
    DefenceCrew(),
    Satellite(),
    GroundUnit(),
    DefenceCriticals(),
    FireShip(),
    Module(SYSTEM_BOUND, "System vessel", "A planetary defence that moves and fights as an escort."),
]
