"""The sequence of play: takes every step that needs no decision, opens each turn and ends the campaign."""

from typing import Final

from highorbit.campaign.renown import (
    appeals,
    build_up,
    commanders,
    crews,
    evolution,
    favours,
    founding,
    hideouts,
    losses,
    refits,
    repairs,
    spoils,
)
from highorbit.campaign.renown.duties import Act, Duty
from highorbit.campaign.renown.schema import Step
from highorbit.campaign.renown.state import Campaign
from highorbit.campaign.reports import TURN
from highorbit.core.run import Run
from highorbit.core.schema.messages import Result
from highorbit.gothic.words import count

DUTIES: Final[dict[str, Duty]] = {
    kind: duty
    for chapter in (
        founding,
        commanders,
        build_up,
        hideouts,
        losses,
        spoils,
        crews,
        repairs,
        appeals,
        refits,
        evolution,
        favours,
    )
    for kind, duty in chapter.DUTIES.items()
}


def take_step(state: Campaign, seat: str) -> Step:
    step, state.steps[seat] = state.steps[seat][0], state.steps[seat][1:]
    return step


def advance(state: Campaign, run: Run) -> None:
    """Until a player has a real choice to make, or a battle to fight."""
    while state.result is None and state.phase != "battle":
        if not any(state.steps.values()):
            _next_turn(state, run)
        elif not any(_take_if_forced(state, run, seat) for seat in state.seats):
            return


def _take_if_forced(state: Campaign, run: Run, seat: str) -> bool:
    if not state.steps[seat] or state.steps[seat][0].kind == build_up.FORCE:
        return False
    step = state.steps[seat][0]
    duty = DUTIES[step.kind]
    choices = [""] if duty.picks is None else [pick.choice for pick in duty.picks(state, seat, step.subject)]
    if len(choices) > 1:
        return False
    take_step(state, seat)
    for choice in choices:
        duty.do(Act(state, run, seat, step.subject, choice))
    return True


def _next_turn(state: Campaign, run: Run) -> None:
    """The players take turns to issue the challenge."""
    state.result = _result(state)
    if state.result is not None:
        run.tell("result", f"{state.result.reason} {state.result.verdict}.", state.result.winner)
        return
    state.turn, state.phase, state.mission = state.turn + 1, "build-up", None
    state.next(state.seats[(state.turn - 1) % len(state.seats)], Step("challenge"))
    run.tell(TURN, f"Turn {state.turn}.", amount=state.turn)


def _result(state: Campaign) -> Result | None:
    scores, goal = {seat: state.renown(seat) for seat in state.seats}, state.terms.systems_to_win
    leaders = [seat for seat in state.seats if state.turn and 0 < goal <= len(state.holdings(seat))]
    if leaders:
        reason = f"A commander holds {count(goal, 'system')}."
    elif state.turn >= state.terms.turn_limit:
        reason = f"The campaign ends after {count(state.turn, 'turn')}."
    else:
        return None
    best = max(scores[seat] for seat in leaders or scores)
    winners = [seat for seat in leaders or scores if scores[seat] == best]
    if len(winners) > 1:
        return Result("", scores, reason, f"It is a draw at {best} renown")
    return Result(winners[0], scores, reason, f"{state.names[winners[0]]} wins with {best} renown")
