"""The Orks. Their random strengths and heavy gunz are kinds of weapon, which `random_strength` and `gunz` handle."""

from typing import Final

from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.orks.crews import AssaultShip, Orks, PickOfTheCrews
from highorbit.gothic.modules.orks.hulk import OrkHulk
from highorbit.gothic.modules.orks.klaws import Klaws
from highorbit.gothic.modules.orks.roks import Rok, RokEngines
from highorbit.gothic.modules.orks.warlords import Kustom, MadMeks, MegaArmour, Warlord

MODULES: Final[list[Module]] = [
    Orks(),
    PickOfTheCrews(),
    AssaultShip(),
    Klaws(),
    Warlord(),
    Kustom("maniac-gunners", "Maniac gunners", "batteries", "gunz"),
    Kustom("looted-torpedoes", "Looted torpedoes", "torpedoes", "torpedoes"),
    MadMeks(),
    MegaArmour(),
    Rok(),
    RokEngines(),
    OrkHulk(),
    # These have no hooks: the data sheet has the effect, or `Orks` looks for the rule.
    Module("soopa-engines", "Soopa engines", "Rolls 4D6 on All Ahead Full."),
    Module("ram-ship", "Ram ship", "Rolls 4 dice when it rams."),
    Module("prow-launchas", "Prow launchas", "Fires its bombardment cannon or its torpedoes, and must then reload."),
]
