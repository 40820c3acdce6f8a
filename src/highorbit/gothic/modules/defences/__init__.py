"""How planetary defences fight."""

from typing import Final

from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.defences.crews import DefenceCrew
from highorbit.gothic.modules.defences.kinds import GROUND_UNIT, SATELLITE, SYSTEM_BOUND

MODULES: Final[list[Module]] = [
    DefenceCrew(),
    Module(SATELLITE, "Satellite", "Never moves, and fires all round."),
    Module(GROUND_UNIT, "Ground unit", "Stands on the planet, and fires only into low orbit."),
    Module(SYSTEM_BOUND, "No warp drive", "A planetary defence that moves as an escort."),
    Module("fire-ship", "Fire ship", "Packed with explosives."),
    Module("defence-criticals", "Defence", "Has its own critical hits table."),
]
