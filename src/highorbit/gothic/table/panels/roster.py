"""The panels, in the order in which they add to the table."""

from highorbit.gothic.table.panels import house_rules
from highorbit.gothic.table.panels.advantage_cards import AdvantageCardsPanel
from highorbit.gothic.table.panels.battlefield import BattlefieldPanel
from highorbit.gothic.table.panels.boarding import BoardingPanel
from highorbit.gothic.table.panels.colossi import ColossiPanel
from highorbit.gothic.table.panels.defences import DefencesPanel
from highorbit.gothic.table.panels.deployment import DeploymentPanel
from highorbit.gothic.table.panels.eldar import EldarPanel
from highorbit.gothic.table.panels.fortifying import FortifyingPanel
from highorbit.gothic.table.panels.invasion import InvasionPanel
from highorbit.gothic.table.panels.mines import MinesPanel
from highorbit.gothic.table.panels.movement import MovementPanel
from highorbit.gothic.table.panels.ordnance import OrdnancePanel
from highorbit.gothic.table.panels.orks import OrksPanel
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.table.panels.refits import RefitsPanel
from highorbit.gothic.table.panels.scenario import ScenarioPanel
from highorbit.gothic.table.panels.shooting import ShootingPanel
from highorbit.gothic.table.panels.special_torpedoes import SpecialTorpedoesPanel
from highorbit.gothic.table.panels.squadrons import SquadronsPanel
from highorbit.gothic.table.panels.star_fort import StarFortPanel
from highorbit.gothic.table.panels.sub_plots import SubPlotsPanel
from highorbit.gothic.table.panels.templates import TemplatesPanel
from highorbit.gothic.table.panels.tyranids import TyranidsPanel

PANELS: list[Panel] = [
    DeploymentPanel(),
    MovementPanel(),
    ShootingPanel(),
    OrdnancePanel(),
    SquadronsPanel(),
    BoardingPanel(),
    TyranidsPanel(),
    TemplatesPanel(),
    ColossiPanel(),
    OrksPanel(),
    DefencesPanel(),
    StarFortPanel(),
    *house_rules.PANELS,
    BattlefieldPanel(),
    MinesPanel(),
    SpecialTorpedoesPanel(),
    RefitsPanel(),
    EldarPanel(),
    ScenarioPanel(),
    FortifyingPanel(),
    InvasionPanel(),
    SubPlotsPanel(),
    AdvantageCardsPanel(),
]
