"""Special rules for boarding and hit-and-run attacks."""

from typing import Final

from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.boarders.crews import ChosenTerminators, FierceCrew, Retinue
from highorbit.gothic.modules.boarders.marks import MarkOfKhorne, MarkOfNurgle
from highorbit.gothic.schema.boarding import Party

MODULES: Final[list[Module]] = [
    FierceCrew("chaos", "Chaos crew", 1, 0),
    FierceCrew("space-marines", "Space Marines", 2, 1),
    FierceCrew("chaos-space-marines", "Chaos Space Marines", 2, 1),
    Retinue(
        Party("terminators", "Terminators", 2), "A second teleport attack each turn, with two dice that both count."
    ),
    Retinue(
        Party("honour-guard", "Honour Guard", 2, True),
        "A second teleport attack each turn, with the choice of two dice.",
    ),
    ChosenTerminators(),
    MarkOfKhorne("mark-of-khorne", 0),
    MarkOfKhorne("mark-of-khorne-warmaster", 1),
    MarkOfNurgle(),
]
