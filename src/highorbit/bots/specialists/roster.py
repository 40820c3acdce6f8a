"""The specialists, in the order in which they are consulted."""

from typing import Final

from highorbit.bots.specialists.advantage_cards import AdvantageCardsSpecialist
from highorbit.bots.specialists.battlefield import BattlefieldSpecialist
from highorbit.bots.specialists.boarding import BoardingSpecialist
from highorbit.bots.specialists.defences import DefencesSpecialist
from highorbit.bots.specialists.deployment import DeploymentSpecialist
from highorbit.bots.specialists.eldar import EldarSpecialist
from highorbit.bots.specialists.fortifying import FortifyingSpecialist
from highorbit.bots.specialists.house_rules import HouseRulesSpecialist
from highorbit.bots.specialists.invasion import InvasionSpecialist
from highorbit.bots.specialists.mines import MinesSpecialist
from highorbit.bots.specialists.movement import MovementSpecialist
from highorbit.bots.specialists.ordnance import OrdnanceSpecialist
from highorbit.bots.specialists.orks import OrksSpecialist
from highorbit.bots.specialists.refits import RefitsSpecialist
from highorbit.bots.specialists.scenario import ScenarioSpecialist
from highorbit.bots.specialists.shooting import ShootingSpecialist
from highorbit.bots.specialists.specialist import Specialist
from highorbit.bots.specialists.squadrons import SquadronsSpecialist
from highorbit.bots.specialists.star_fort import StarFortSpecialist
from highorbit.bots.specialists.sub_plots import SubPlotsSpecialist
from highorbit.bots.specialists.templates import TemplatesSpecialist
from highorbit.bots.specialists.tyranids import TyranidsSpecialist
from highorbit.core.overrides import overriding

SPECIALISTS: Final[list[Specialist]] = [
    FortifyingSpecialist(),
    HouseRulesSpecialist(),
    OrksSpecialist(),
    DeploymentSpecialist(),
    ScenarioSpecialist(),
    InvasionSpecialist(),
    AdvantageCardsSpecialist(),
    SubPlotsSpecialist(),
    StarFortSpecialist(),
    DefencesSpecialist(),
    EldarSpecialist(),
    BattlefieldSpecialist(),
    BoardingSpecialist(),
    TyranidsSpecialist(),
    TemplatesSpecialist(),
    SquadronsSpecialist(),
    MinesSpecialist(),
    RefitsSpecialist(),
    OrdnanceSpecialist(),
    MovementSpecialist(),
    ShootingSpecialist(),
]
APPRAISERS: Final = overriding(SPECIALISTS, "appraise")
