"""The conquest campaign as a ruleset."""

from typing import Final

from highorbit.campaign.arranging import awaited, battle_options
from highorbit.campaign.conquest import records
from highorbit.campaign.conquest.battles import play_battle
from highorbit.campaign.conquest.charter import chartered
from highorbit.campaign.conquest.commands import (
    AnyCommand,
    Bombard,
    Cancel,
    Finish,
    Invade,
    Order,
    Plan,
    Proceed,
    RazeColony,
)
from highorbit.campaign.conquest.landings import land, landing_options
from highorbit.campaign.conquest.options import order_options
from highorbit.campaign.conquest.orders import projected, write_orders
from highorbit.campaign.conquest.schema import Terms
from highorbit.campaign.conquest.state import Campaign
from highorbit.campaign.conquest.turn import found, proceed
from highorbit.campaign.rules import CampaignRules
from highorbit.campaign.schema import BattleCommand, ChooseWay, EnterResult, TableResult
from highorbit.core.game import Game, start
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Command, Option, Ready


class Conquest(CampaignRules[Campaign]):
    def waiting(self, state: Campaign) -> list[str]:
        return [] if state.result is not None else busy(state) or state.seats[:1]

    def options(self, state: Campaign, seat: str) -> list[Option]:
        if not busy(state):
            return [Ready(Proceed())]
        if state.phase == "battles":
            return [option for each in state.engagements.values() for option in battle_options(each, seat)]
        if state.phase == "landings":
            return [*landing_options(state, seat), Ready(Finish())]
        return order_options(self.view(state, seat), seat)

    def begin(self, state: Campaign, run: Run) -> None:
        found(state, run)

    def play(self, state: Campaign, run: Run, seat: str, command: Command) -> None:
        phase = state.phase if busy(state) else ""
        if isinstance(command, Proceed) and not phase:
            proceed(state, run)
        elif isinstance(command, Finish) and phase in ("muster", "orders", "landings"):
            state.change_player(seat, ready=True)
        elif isinstance(command, Order | Plan | Cancel) and phase in ("muster", "orders"):
            write_orders(state, run, seat, command)
        elif isinstance(command, BattleCommand | TableResult):
            play_battle(state, run, seat, command)
        elif isinstance(command, Invade | Bombard | RazeColony) and phase == "landings":
            land(state, run, seat, command)
        else:
            raise Refused("The Turn", "That cannot be done in this phase of the campaign.")
        if not isinstance(command, Proceed):
            # Changes that no event has told would otherwise go in a public one.
            run.tell("bookkeeping", "", audience=[seat])

    def audience(self, state: Campaign, seat: str, command: Command) -> list[str] | None:
        """Those whose views it can change."""
        if isinstance(command, Proceed):
            return None
        if isinstance(command, ChooseWay | EnterResult):
            return sorted(state.engagements[command.engagement].seats)
        if isinstance(command, BattleCommand | TableResult):
            return state.watchers(state.sites[command.engagement])
        if isinstance(command, Invade | Bombard | RazeColony):
            return state.watchers(state.atlas.at(command.planet))
        return [seat]

    def view(self, state: Campaign, seat: str) -> Campaign:
        """With the seat's own orders shown as if they had been carried out, up to the dice and the moves."""
        return projected(state, seat, state.orders.get(seat, ()))[0]


RULES: Final = Conquest("conquest", records, AnyCommand)


def new_campaign(terms: Terms, record: bool = True) -> Game[Campaign]:
    """Raises BadInput if the terms cannot be played."""
    return start(RULES, chartered(terms), record)


def busy(state: Campaign) -> list[str]:
    """The seats that have yet to finish with this phase."""
    if state.phase != "battles":
        return [seat for seat in state.seats if not state.players[seat].ready]
    return sorted({seat for engagement in state.engagements.values() for seat in awaited(engagement)})
