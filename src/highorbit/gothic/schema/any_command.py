"""Every command of a battle."""

from highorbit.core.schema.messages import Answer
from highorbit.gothic.schema.boarding import BoardingCommand
from highorbit.gothic.schema.cards import PlayCard
from highorbit.gothic.schema.commands import EndPhase, GiveOrder, Special
from highorbit.gothic.schema.deployment import DeploymentCommand
from highorbit.gothic.schema.fire_ships import Detonate
from highorbit.gothic.schema.fortifying import FortifyingCommand
from highorbit.gothic.schema.house_rules import HouseRuleCommand
from highorbit.gothic.schema.mines import MineCommand
from highorbit.gothic.schema.movement import MovementCommand
from highorbit.gothic.schema.ordnance import OrdnanceCommand
from highorbit.gothic.schema.shooting import ShootingCommand
from highorbit.gothic.schema.squadrons import SquadronCommand
from highorbit.gothic.schema.star_fort import SplitOrder
from highorbit.gothic.schema.templates import TemplateCommand
from highorbit.gothic.schema.terrain import TerrainCommand
from highorbit.gothic.schema.tyranids import TyranidCommand

AnyCommand = (
    Answer
    | EndPhase
    | GiveOrder
    | PlayCard
    | Special
    | Detonate
    | SplitOrder
    | BoardingCommand
    | DeploymentCommand
    | HouseRuleCommand
    | MineCommand
    | FortifyingCommand
    | MovementCommand
    | OrdnanceCommand
    | ShootingCommand
    | SquadronCommand
    | TemplateCommand
    | TerrainCommand
    | TyranidCommand
)
