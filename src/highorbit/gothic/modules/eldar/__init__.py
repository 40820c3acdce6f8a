"""The Eldar. Their dark kin share the holofields, the leadership, the torpedoes and the Haven."""

from typing import Final

from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.eldar.crews import EldarLeadership, Prince, SkeletonCrew
from highorbit.gothic.modules.eldar.haven import Haven
from highorbit.gothic.modules.eldar.hulls import EldarOrdnance, Holofields, Wraithbone
from highorbit.gothic.modules.eldar.solar_sails import SolarSails
from highorbit.gothic.modules.eldar.webway import WebwayReserve

MODULES: Final[list[Module]] = [
    SolarSails(),
    Holofields("holofields"),
    Wraithbone(),
    EldarOrdnance(),
    EldarLeadership(),
    Prince("pirate-prince", "Pirate Prince"),
    SkeletonCrew(),
    Haven(),
    WebwayReserve(),
]
