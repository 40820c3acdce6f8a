"""Special rules for boarding and hit-and-run attacks."""

from typing import Final

from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.boarders.crews import ChosenTerminators, FierceCrew, Terminators
from highorbit.gothic.modules.boarders.marks import MarkOfKhorne, MarkOfNurgle

MODULES: Final[list[Module]] = [
    FierceCrew("chaos", "Chaos crew", 1, 0),
    FierceCrew("space-marines", "Space Marines", 2, 1),
    FierceCrew("chaos-space-marines", "Chaos Space Marines", 2, 1),
    Terminators(),
    ChosenTerminators(),
    MarkOfKhorne("mark-of-khorne", 0),
    MarkOfKhorne("mark-of-khorne-warmaster", 1),
    MarkOfNurgle(),
]
