"""How two seats agree on the way to fight an engagement, and how it gets its outcome, once."""

from typing import Final

from msgspec.structs import replace

from highorbit.campaign.engagement import fight, read_outcome
from highorbit.campaign.estimate import estimate
from highorbit.campaign.form import checked, result_form
from highorbit.campaign.schema import (
    BattleCommand,
    ChooseWay,
    ConfirmResult,
    Engagement,
    EnterResult,
    LetBotsFight,
    TableResult,
    Way,
    WayOption,
    Withdraw,
)
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Option, Ready

RULE: Final = "Battles"
# Where the two sides differ, the earlier is taken: nobody is made to leave a battle to the bots.
_PRECEDENCE: Final[tuple[Way, ...]] = ("table", "miniatures", "bots")


def open_engagement(engagements: dict[str, Engagement], id: str, seat: str) -> Engagement:
    """This is what keeps a result from being applied twice."""
    engagement = engagements.get(id)
    if engagement is None or seat not in engagement.seats:
        raise Refused(RULE, f"This side has no battle {id!r} to fight.")
    if engagement.settled:
        raise Refused(RULE, f"The battle at {engagement.place} already has its result.")
    return engagement


def awaited(engagement: Engagement) -> list[str]:
    """The seats that must act. Those that left the battle to the bots are not kept waiting on the table."""
    if engagement.settled:
        return []
    if not engagement.way:
        return [seat for seat in engagement.seats if seat not in engagement.choices]
    if engagement.claimant:
        return [engagement.enemy_of(engagement.claimant)]
    return [seat for seat in engagement.seats if engagement.choices.get(seat) == engagement.way]


def battle_options(engagement: Engagement, seat: str, may_withdraw: bool = True) -> list[Option]:
    if seat not in awaited(engagement):
        return []
    if engagement.way == "bots":
        return [Ready(LetBotsFight(engagement.id))]
    options: list[Option] = [WayOption(engagement.id, engagement.way)]
    if may_withdraw and not engagement.joined:
        options.append(Ready(Withdraw(engagement.id)))
    if engagement.claimant:
        options.append(Ready(ConfirmResult(engagement.id)))
    elif engagement.way == "miniatures":
        options.append(result_form(engagement))
    return options


def arranged(
    engagement: Engagement, seat: str, command: BattleCommand | TableResult, estimated: bool = False
) -> Engagement:
    """The open engagement after the command. If it is now settled, the caller applies the outcome."""
    if seat not in awaited(engagement):
        raise Refused(RULE, "The battle is waiting for the other side.")
    if isinstance(command, Withdraw):
        if engagement.joined:
            raise Refused(RULE, "Battle has been joined, so a fleet can leave only by disengaging in it.")
        return replace(engagement, withdrew=seat)
    if isinstance(command, ChooseWay):
        choices = {seat: command.way} if engagement.way else {**engagement.choices, seat: command.way}
        if len(choices) < 2:
            return replace(engagement, choices=choices, way="", claim=None, claimant="")
        way = next(way for way in _PRECEDENCE if way in choices.values())
        return replace(engagement, choices=choices, way=way, joined=True)
    if isinstance(command, ConfirmResult):
        if engagement.claim is None:
            raise Refused(RULE, "No result has been entered.")
        return replace(engagement, outcome=engagement.claim, claim=None, claimant="")
    needed = "bots" if isinstance(command, LetBotsFight) else "table"
    if engagement.way != ("miniatures" if isinstance(command, EnterResult) else needed):
        raise Refused(RULE, "The two sides have not agreed to fight the battle that way.")
    if isinstance(command, EnterResult):
        return replace(engagement, claim=checked(engagement, command.outcome), claimant=seat)
    if isinstance(command, TableResult):
        if set(command.outcome.fates) != set(result_form(engagement).hits):
            raise Refused(RULE, "That is the result of another battle.")
        return replace(engagement, outcome=command.outcome)
    if estimated:
        return replace(engagement, way="estimate", outcome=estimate(engagement))
    return replace(engagement, outcome=read_outcome(engagement, fight(engagement).state))


def arrangement(engagement: Engagement, name: str) -> str:
    """Where an open engagement stands, for the log. `name` is that of the side that has just acted."""
    if engagement.claimant:
        return f"{name} has entered the result of the battle at {engagement.place}, for the other side to confirm."
    how = {"table": "on the table", "miniatures": "with miniatures", "bots": "by bots"}.get(engagement.way)
    if how is None:
        return f"{name} is ready for battle at {engagement.place}."
    return f"The battle at {engagement.place} will be fought {how}."
