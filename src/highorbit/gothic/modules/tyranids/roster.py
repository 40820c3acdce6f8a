"""The Tyranids' special rules. Those without hooks of their own are read from the data sheet."""

from typing import Final

from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.engines import ImprovedThrusters, TightTurns
from highorbit.gothic.modules.refits.hulls import ExtraRepairs
from highorbit.gothic.modules.tyranids import enhancements
from highorbit.gothic.modules.tyranids.hive_mind import IMPERATIVE, HiveMind
from highorbit.gothic.modules.tyranids.kinds import ESCORT_DRONE, HIVE_SHIP, VANGUARD_DRONE
from highorbit.gothic.modules.tyranids.rule import Tyranids

TYRANID_MODULES: Final[list[Module]] = [
    Tyranids(),
    HiveMind(),
    Module(
        HIVE_SHIP,
        "Hive ship",
        "It tests to control bio-ships within 45 cm until it fails, and they brace on its leadership.",
    ),
    Module(
        "spores",
        "Spores",
        "They are its shields and its turrets, at full strength even when it is crippled. Each blast marker leaves "
        "one hitting ordnance only on a 6. They slow an enemy that touches them by 5 cm.",
    ),
    Module("regeneration", "Regeneration", "It always saves damage on 4+, as if it were braced."),
    Module(VANGUARD_DRONE, "Vanguard", "Any bio-ship may fire at ships and ordnance within 15 cm of it."),
    Module(ESCORT_DRONE, "Escort drone", "Touching a hive ship, it screens it: -1 to a test to fire at that ship."),
    Module(IMPERATIVE, "Hive Mind Imperative", "Once in a battle, one of the fleet's tests is passed without a roll."),
    Module("mucous-membrane", "Mucous membrane", "Bombers, assault boats and torpedoes attack it at -1."),
    Module("tenacity", "Tenacity", "Only bracing halves its guns."),
    ImprovedThrusters("adrenaline-sacs", "Adrenaline sacs"),
    enhancements.PsychicScream(),
    TightTurns("more-discharge-vents", "More discharge vents"),
    ExtraRepairs("accelerated-healing", "Accelerated healing", 2),
    enhancements.DroneLink(),
    enhancements.MegaSporeMines(),
]
