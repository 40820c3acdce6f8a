"""The first steps of the aftermath: the spoils of war, renown and promotions."""

from typing import Final

from msgspec.structs import replace

from highorbit.campaign.form import on_the_field
from highorbit.campaign.register import profile_of
from highorbit.campaign.renown import crews, favours, hideouts, losses
from highorbit.campaign.renown.commanders import embark
from highorbit.campaign.renown.duties import NONE, Act, Duty, Pick
from highorbit.campaign.renown.figures import FIGURES
from highorbit.campaign.renown.forces import hulk_base
from highorbit.campaign.renown.schema import Step, SystemType
from highorbit.campaign.renown.state import Campaign, points
from highorbit.campaign.schema import Engagement, Outcome
from highorbit.core.run import Run
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.modules.house_rules.logistic_support import LOGISTIC_SUPPORT, transport_value
from highorbit.gothic.modules.service_record import VICTORY_POINTS
from highorbit.gothic.modules.sub_plots.plot import RULE as SUB_PLOTS
from highorbit.gothic.scenarios.forces import per
from highorbit.gothic.schema.terms import Side
from highorbit.gothic.words import count

_SUB_PLOT_RENOWN: Final = (0, 1, 2, 3, -1, -2, -3)


def conclude(state: Campaign, run: Run, engagement: Engagement, outcome: Outcome) -> None:
    mission = state.game
    winner = engagement.forces[outcome.winner].seat if outcome.winner else ""
    state.phase, state.battles = "aftermath", state.battles + 1
    text = f"The battle at {engagement.place} is drawn."
    if winner:
        text = f"{state.names[winner]} defeats {state.names[state.enemy_of(winner)]} at {engagement.place}."
    run.tell("battle", text, winner, engagement.id)
    hulks = hulk_base(state, mission, mission.defender)
    berths = losses.book(state, run, engagement, outcome)
    fallen = winner == mission.attacker or any(outcome.fates[hulk.id].state in losses.LOST for hulk in hulks)
    if fallen and mission.target in state.commanders[mission.defender].hideouts:
        hideouts.lose(Act(state, run, mission.defender), mission.target, "destroyed")
    if winner == mission.attacker and mission.scenario == "exterminatus" and not hulks:
        _lay_waste(Act(state, run, winner), mission.system)
    for side, force in engagement.forces.items():
        seat, commander = force.seat, state.commanders[force.seat]
        tally = tuple(tally_for(state, engagement, outcome, side))
        state.change(seat, games=commander.games + 1, wins=commander.wins + (seat == winner), tally=tally)
        told = [Step("sub-plot")] if engagement.way == "miniatures" and SUB_PLOTS in engagement.rules else []
        steps = [*told, Step("renown"), Step("flagship"), Step("mark"), *crews.lessons(state, force, outcome)]
        state.next(seat, *steps, *berths[seat], *favours.after_each_game(state, seat))
    # Repairs go by who holds what, so neither side docks until the spoils are settled.
    state.next(mission.attacker, Step("claim", winner))


def tally_for(state: Campaign, engagement: Engagement, outcome: Outcome, side: Side) -> list[Modifier]:
    """The rows of the Renown table that apply."""
    mission, ours = state.game, engagement.forces[side]
    theirs = engagement.forces["b" if side == "a" else "a"]
    won, lost = outcome.winner == side, outcome.winner not in ("", side)
    fates, orders = outcome.fates, mission.orders.replace("-", " ")
    scored = victory_points(engagement, outcome, side)
    field = on_the_field(engagement, outcome, ours.seat) and not on_the_field(engagement, outcome, theirs.seat)
    capital = [ship for ship in (*ours.ships, *theirs.ships) if profile_of(ship).type in ("battleship", "cruiser")]
    ends = [(ship.owner == ours.seat, fates[ship.id].state) for ship in capital]
    hulks = sum(not own and (end == "captured" or (field and end == "hulk")) for own, end in ends)
    sunk = sum(own and end in losses.LOST for own, end in ends)
    outnumbered = points(theirs.ships) > points(ours.ships)
    rows = [
        Modifier(FIGURES.missions[mission.orders].renown * won, f"winning a {orders}"),
        Modifier(per(scored, 100), count(scored, "victory point")),
        Modifier(_awarded(outcome, side, SUB_PLOTS) or 0, "the sub-plot"),
        Modifier(hulks, f"{count(hulks, 'capital ship')} captured"),
        Modifier(int(mission.renown[theirs.seat] > mission.renown[ours.seat]), "a more renowned enemy"),
        Modifier(outnumbered * (2 * won + lost), "a larger enemy fleet"),
        Modifier(-lost, f"losing a {orders}"),
        Modifier(-sunk, f"{count(sunk, 'capital ship')} lost"),
    ]
    return [row for row in rows if row.amount]


def victory_points(engagement: Engagement, outcome: Outcome, side: Side) -> int:
    """With the value of surviving transports. A result from miniatures or an estimate has only its `scores`."""
    ships = [ship for ship in engagement.forces[side].ships if outcome.fates[ship.id].state not in losses.LOST]
    cargo = sum(transport_value(profile_of(ship).data) for ship in ships) if LOGISTIC_SUPPORT in engagement.rules else 0
    standard, score = _awarded(outcome, side, VICTORY_POINTS), min(max(0, outcome.scores.get(side, 0)), 20_000)
    # Where the scenario adds points of its own, its score has the transports in it already.
    return score + cargo if standard is None else max(standard + cargo, score)


def _awarded(outcome: Outcome, side: str, kind: str) -> int | None:
    return next((award.points for award in outcome.awards if award.seat == side and award.kind == kind), None)


def _lay_waste(act: Act, system: str) -> None:
    state = act.state
    kind: SystemType = "uninhabited"
    if state.systems[system].type != kind and act.run.successes("dead-world", 1, 4):
        kind = FIGURES.dead_world[act.run.total("dead-world", 1) - 1]
    state.systems[system] = replace(state.systems[system], type=kind)
    act.tell("exterminatus", f"{state.stars[system].name} is laid waste. {state.describe(system)}.", system)


def _claims(state: Campaign, seat: str, winner: str) -> list[Pick]:
    mission, held = state.game, state.holdings(seat)
    star, picks = state.stars[mission.system], [Pick(NONE, "Leave it", "It stays as it is.", mission.system)]
    connected = not held or any(id in held for id in star.routes)
    open_to_him = state.systems[mission.system].owner in ("", mission.defender) and not state.is_pirate(seat)
    if winner == seat and mission.orders == "battle" and connected and open_to_him:
        reason = f"{state.describe(mission.system)}. It gives repair points, and spreads your fleet more thinly."
        picks.insert(0, Pick("claim", f"Claim {star.name}", reason, mission.system))
    return picks


def _claim(act: Act) -> None:
    state, mission = act.state, act.state.game
    if act.choice != NONE:
        state.systems[mission.system] = replace(state.systems[mission.system], owner=act.seat)
        act.tell("claim", f"{act.name} claims {state.stars[mission.system].name}.", mission.system)
    raided = act.subject == act.seat and mission.orders != "battle"
    plunder = mission.system if raided and state.systems[mission.system].owner == mission.defender else ""
    for seat in mission.renown:
        state.steps[seat] += (Step("dock", plunder), Step("relocate"), Step("trade"), Step("appeal"))


def _sub_plots(state: Campaign, seat: str, _: str) -> list[Pick]:
    reason = "As the sub-plot that you played says."
    return [Pick(str(each), f"{each:+d} renown" if each else "No change", reason) for each in _SUB_PLOT_RENOWN]


def _enter_sub_plot(act: Act) -> None:
    if amount := int(act.choice):
        act.state.change(act.seat, tally=(*act.state.commanders[act.seat].tally, Modifier(amount, "the sub-plot")))


def _adjust_renown(act: Act) -> None:
    state, commander, before = act.state, act.state.commanders[act.seat], act.state.rank(act.seat)
    state.change(act.seat, renown=max(1, commander.renown + sum(row.amount for row in commander.tally)))
    rank, renown = state.rank(act.seat), state.renown(act.seat)
    state.change(act.seat, marks=commander.marks[: rank.marks])
    embark(state, act.seat)
    reasons = ", ".join(f"{row.amount:+d} for {row.reason}" for row in commander.tally) or "no change"
    act.tell("renown", f"{act.name} has {renown} renown: {reasons}.")
    if rank != before:
        act.tell(
            "promotion", f"{act.name} is {'promoted' if renown > commander.renown else 'demoted'} to {rank.title}."
        )


DUTIES: Final = {
    "claim": Duty(_claim, "Claim the system?", _claims),
    "sub-plot": Duty(_enter_sub_plot, "How did your sub-plot change your renown?", _sub_plots),
    "renown": Duty(_adjust_renown),
}
