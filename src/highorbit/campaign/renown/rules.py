"""The renown campaign as a ruleset."""

from typing import Final

from msgspec.structs import replace

from highorbit.campaign.arranging import arranged, arrangement, awaited, battle_options, open_engagement
from highorbit.campaign.renown import records
from highorbit.campaign.renown.build_up import FORCE, force_option, pick_force
from highorbit.campaign.renown.duties import Act
from highorbit.campaign.renown.founding import chartered, found
from highorbit.campaign.renown.schema import AnyCommand, Choose, Offer, PickForce, Proceed, Rename, Terms
from highorbit.campaign.renown.spoils import conclude
from highorbit.campaign.renown.state import Campaign
from highorbit.campaign.renown.turn import DUTIES, advance, take_step
from highorbit.campaign.reports import ORDER
from highorbit.campaign.rules import CampaignRules
from highorbit.campaign.schema import BattleCommand, TableResult, Withdraw
from highorbit.core.dice import Dice
from highorbit.core.game import Game, start
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Command, Option, Ready

_RULE: Final = "The Campaign Turn"


class Renown(CampaignRules[Campaign]):
    def waiting(self, state: Campaign) -> list[str]:
        if state.paused:
            return [state.paused]
        fighting = [seat for engagement in state.engagements.values() for seat in awaited(engagement)]
        return fighting or [seat for seat in state.seats if state.steps[seat]]

    def options(self, state: Campaign, seat: str) -> list[Option]:
        if state.paused:
            return [Ready(Proceed())]
        if state.phase == "battle":
            return [option for each in state.engagements.values() for option in battle_options(each, seat, False)]
        step = state.steps[seat][0]
        if step.kind == FORCE:
            return [force_option(state, seat)]
        duty = DUTIES[step.kind]
        picks = [] if duty.picks is None else duty.picks(state, seat, step.subject)
        return [Offer(duty.title, p.label, p.reason, Choose(step.kind, p.choice), p.system, p.ship) for p in picks]

    def begin(self, state: Campaign, run: Run) -> None:
        found(state, run)
        advance(state, run)

    def play(self, state: Campaign, run: Run, seat: str, command: Command) -> None:
        kind = state.steps[seat][0].kind if state.steps[seat] and not state.paused else ""
        if isinstance(command, Proceed) and state.paused:
            state.paused = ""
        elif isinstance(command, Choose) and command.step == kind and kind in DUTIES:
            if not any(isinstance(each, Offer) and each.command == command for each in self.options(state, seat)):
                raise Refused(_RULE, f"{command.choice!r} is not one of the choices.")
            DUTIES[kind].do(Act(state, run, seat, take_step(state, seat).subject, command.choice))
        elif isinstance(command, PickForce) and kind == FORCE:
            take_step(state, seat)
            pick_force(Act(state, run, seat), command.ships)
        elif isinstance(command, Rename) and kind:
            _rename(Act(state, run, seat), command)
        elif isinstance(command, BattleCommand | TableResult) and not isinstance(command, Withdraw):
            _fight(state, run, seat, command)
        else:
            raise Refused(_RULE, "That cannot be done at this point in the campaign.")
        if _is_secret(command):
            # What follows is public, so it waits for a command that everyone hears.
            state.paused = seat
            run.tell("bookkeeping", "", audience=[seat])
        else:
            advance(state, run)

    def audience(self, state: Campaign, seat: str, command: Command) -> list[str] | None:
        return [seat] if _is_secret(command) else None

    def view(self, state: Campaign, seat: str) -> Campaign:
        """The map and the registers are public. Hiding places and a force that has been picked are not."""
        view = state.copy()
        view.dice = Dice()
        if state.result is not None:
            return view
        for other, commander in state.commanders.items():
            hideouts = {
                lair: each if seat == other or seat in each.found_by else replace(each, system="")
                for lair, each in commander.hideouts.items()
            }
            view.change(other, hideouts=hideouts)
        if state.mission is not None:
            view.change_mission(forces={other: ids for other, ids in state.mission.forces.items() if other == seat})
        view.engagements = {
            id: each if each.settled else replace(each, seed=0) for id, each in view.engagements.items()
        }
        return view


RULES: Final = Renown("renown", records, AnyCommand)


def new_campaign(terms: Terms, record: bool = True) -> Game[Campaign]:
    """Raises BadInput if the terms cannot be played."""
    return start(RULES, chartered(terms), record)


def _is_secret(command: Command) -> bool:
    return isinstance(command, PickForce) or (isinstance(command, Choose) and DUTIES[command.step].secret)


def _rename(act: Act, command: Rename) -> None:
    ship, name = act.state.ships.get(command.ship), command.name.strip()
    if ship is None or ship.owner != act.seat or not name:
        raise Refused("The Fleet Register", "Only a ship on your own register can be renamed, and it needs a name.")
    act.state.change_ship(ship.id, name=name)
    act.tell("rename", f"{ship.name} is renamed {name}.", ship.id)


def _fight(state: Campaign, run: Run, seat: str, command: BattleCommand | TableResult) -> None:
    engagement = open_engagement(state.engagements, command.engagement, seat)
    engagement = state.engagements[engagement.id] = arranged(engagement, seat, command, state.terms.estimated)
    if engagement.outcome is None:
        run.tell(ORDER, arrangement(engagement, state.names[seat]), seat, engagement.id)
    else:
        conclude(state, run, engagement, engagement.outcome)
