"""The Dark Eldar. What they share with their kin is in `eldar`."""

from typing import Final

from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.dark_eldar.agility import Agility
from highorbit.gothic.modules.dark_eldar.impalers import Impalers
from highorbit.gothic.modules.dark_eldar.leeches import LeechTorpedoes
from highorbit.gothic.modules.dark_eldar.mimic_engines import MimicEngines
from highorbit.gothic.modules.dark_eldar.slavers import Slavers
from highorbit.gothic.modules.eldar.crews import Prince
from highorbit.gothic.modules.eldar.hulls import Holofields

MODULES: Final[list[Module]] = [
    Agility(),
    Holofields("shadowfields"),
    Slavers(),
    Impalers(),
    LeechTorpedoes(),
    MimicEngines(),
    Prince("dread-archon", "Dread Archon"),
]
