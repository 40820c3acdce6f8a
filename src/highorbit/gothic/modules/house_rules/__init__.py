"""Optional house rules. `docs/house-rules.md` describes them."""

from typing import Final

from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.house_rules.blackstone_link import BlackstoneLink
from highorbit.gothic.modules.house_rules.boarding_to_capture import BoardingToCapture
from highorbit.gothic.modules.house_rules.logistic_support import LogisticSupport
from highorbit.gothic.modules.house_rules.planet_killer import PlanetKiller
from highorbit.gothic.modules.house_rules.repair_parties import RepairParties
from highorbit.gothic.modules.house_rules.self_destruct import SelfDestruct

MODULES: Final[list[Module]] = [
    BlackstoneLink(),
    RepairParties(),
    BoardingToCapture(),
    LogisticSupport(),
    PlanetKiller(),
    SelfDestruct(),
]
