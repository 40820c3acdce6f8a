"""The build-up: the challenge, the initiative, the orders, the scenario, the system, the size and the forces."""

from typing import Final

from msgspec.structs import replace

from highorbit.campaign.register import profile_of
from highorbit.campaign.renown import favours, forces
from highorbit.campaign.renown.duties import NONE, Act, Duty, Pick
from highorbit.campaign.renown.figures import FIGURES
from highorbit.campaign.renown.schema import ForceOption, Mission, Step
from highorbit.campaign.renown.state import Campaign, points
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Modifier
from highorbit.gothic.fleet_lists import why_not_side
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.words import count

FORCE: Final = "force"
_RULE: Final = "Pick Fleets"
_FEWER_SYSTEMS: Final = Modifier(1, "fewer systems")


def sizes(state: Campaign, mission: Mission, first_only: bool = False) -> list[int]:
    """Those at which both registers can play it."""
    listed = find_scenario(forces.SIEGE).sizes if mission.target == "fort" else FIGURES.missions[mission.orders].sizes
    playable = (size for size in listed if forces.suggested(state, replace(mission, size=size)))
    return [size for size in [next(playable, 0)] if size] if first_only else list(playable)


def sites(state: Campaign, mission: Mission) -> list[str]:
    """Where its scenario can be played. The attacker's own systems are a last resort."""
    for side, seat in (("a", mission.attacker), ("b", mission.defender)):
        if why_not_side(state.lists[seat].faction, mission.scenario, side):
            return []
    held = state.holdings(mission.attacker)
    near = [id for id, star in state.stars.items() if not held or any(other in held for other in star.routes)]
    places = [mission.system] if mission.target else [id for id in near if id not in held] or held
    # Only an uninhabited system changes the points.
    samples = {state.systems[id].type == "uninhabited": id for id in places}
    playable = {kind for kind, id in samples.items() if sizes(state, replace(mission, system=id), True)}
    return [id for id in places if (state.systems[id].type == "uninhabited") in playable]


def force_option(state: Campaign, seat: str) -> ForceOption:
    mission, scenario = state.game, find_scenario(state.game.scenario)
    part = scenario.parts[seat == mission.defender] or ("Attackers" if seat == mission.attacker else "Defenders")
    reason = f"You are the {part.lower()}. {scenario.forces}"
    if scenario.id == "cruiser-clash":
        reason += f" Each side brings {count(forces.cruisers_each(state, mission), 'cruiser')}."
    if scenario.defended and scenario.id != forces.SIEGE:
        reason += " In a campaign the defences go by the system's type instead."
    if hulk := forces.hulk_base(state, mission, seat):
        reason += f" Your hulk has taken {points(hulk)} of your points."
    return ForceOption(
        f"Pick your force for {scenario.name} at {state.stars[mission.system].name}",
        reason,
        forces.budget(state, mission, seat),
        {ship.id: profile_of(ship).points for ship in forces.available(state, mission, seat)},
        list((forces.suggested(state, mission) or {}).get(seat, ())),
    )


def pick_force(act: Act, ships: tuple[str, ...]) -> None:
    """It is checked against a stand-in for the enemy's, so that a refusal gives nothing away."""
    state = act.state
    stand_ins = forces.suggested(state, state.game) or {}
    problem = forces.why_not_forces(state, state.game, {**stand_ins, act.seat: ships})
    if problem is not None:
        raise Refused(_RULE, problem)
    state.change_mission(forces={**state.game.forces, act.seat: ships})
    if len(state.game.forces) == 2:
        state.next(act.seat, Step("engage"))
    act.tell("order", f"{act.name} picks {points(state.ships[id] for id in ships)} points of ships.", secret=True)


def _opponents(state: Campaign, seat: str, _: str) -> list[Pick]:
    loyal = [each for each in state.seats if state.factions[each].imperium and not state.players[each].rebel]
    return [
        Pick(
            other,
            f"Challenge {state.names[other]}",
            f"{state.rank(other).title}, with {state.renown(other)} renown and "
            f"{count(len(state.holdings(other)), 'system')}.",
        )
        for other in state.seats
        if other != seat and not (seat in loyal and other in loyal)
    ]


def _challenge(act: Act) -> None:
    state, seats = act.state, (act.seat, act.choice)
    act.tell("challenge", f"{act.name} challenges {state.names[act.choice]}.")
    attacker = _initiative(act, seats)
    defender = seats[attacker == act.seat]
    state.mission = Mission(attacker, defender, {seat: state.renown(seat) for seat in seats})
    state.engagements = {}
    act.run.tell("initiative", f"{state.names[attacker]} has the initiative, and attacks.", attacker)
    for seat in seats:
        favours.call_in(Act(state, act.run, seat))
    # Gifts can change what a ship costs, so both sides place theirs before the scenario is settled.
    state.steps[attacker] += (Step("ready"),)
    state.steps[defender] += (Step("ready"),)


def _ready(act: Act) -> None:
    state = act.state
    if not any(state.steps.values()):
        state.next(state.game.attacker, Step("hunt"))


def _initiative(act: Act, seats: tuple[str, str]) -> str:
    state = act.state
    held = [len(state.holdings(seat)) for seat in seats]
    bonuses = [[_FEWER_SYSTEMS] if held[side] < held[1 - side] else [] for side in (0, 1)]
    seers = [favours.spend(state, seat, "foresight") for seat in seats]

    def roll(side: int) -> int:
        return act.run.roll("initiative", 1, "total", 0, bonuses[side])[0] + len(bonuses[side])

    while True:
        scores = [roll(0), roll(1)]
        for side in (0, 1):
            if seers[side] and scores[side] < scores[1 - side]:
                seers[side], scores[side] = False, roll(side)
        if scores[0] != scores[1]:
            return seats[scores[1] > scores[0]]


def _receive_orders(act: Act) -> None:
    state = act.state
    admirals = [seat for seat in state.game.renown if state.renown(seat) >= FIGURES.admiral]
    if not admirals:
        _order(act, FIGURES.orders[act.run.total("orders", 1) - 1])
    else:
        state.next(admirals[len(admirals) == 2 and act.run.total("who-decides", 1) > 3], Step("choose-orders"))


def _as_fought(state: Campaign, orders: str) -> str:
    return "major-raid" if orders == "battle" and any(map(state.is_pirate, state.game.renown)) else orders


def _order_picks(state: Campaign, seat: str, _: str) -> list[Pick]:
    picks = []
    for orders in ("raid", "battle"):
        fought = _as_fought(state, orders)
        table = FIGURES.missions[fought]
        prize = "can take the system" if fought == "battle" else "has the use of an enemy system for repairs"
        reason = (
            f"{table.sizes[0]} to {table.sizes[-1]} points, for +{table.renown} renown. A winning attacker {prize}."
        )
        picks.append(Pick(orders, f"A {fought.replace('-', ' ')}", reason))
    return picks


def _order(act: Act, orders: str) -> None:
    state = act.state
    state.change_mission(orders=_as_fought(state, orders))
    act.tell("orders", f"The orders are for a {state.game.orders.replace('-', ' ')}.")
    state.next(state.game.attacker, Step("propose" if state.terms.pick_scenarios else "scenario"))


def _scenario_table(state: Campaign) -> list[str]:
    instead = state.factions[state.game.attacker].instead
    return [instead.get(id, id) for id in FIGURES.missions[state.game.orders].scenarios]


def scenario_pick(id: str) -> Pick:
    return Pick(id, find_scenario(id).name, find_scenario(id).summary)


def _proposals(state: Campaign, seat: str, _: str) -> list[Pick]:
    ids = [id for id in dict.fromkeys(_scenario_table(state)) if sites(state, replace(state.game, scenario=id))]
    return [Pick(NONE, "Roll for it", "A D6 decides."), *map(scenario_pick, ids)]


def _propose(act: Act) -> None:
    if act.choice == NONE:
        act.state.next(act.seat, Step("scenario"))
    else:
        act.tell("orders", f"{act.name} proposes {find_scenario(act.choice).name}.")
        act.state.next(act.state.game.defender, Step("agree", act.choice))


def _replies(state: Campaign, seat: str, scenario: str) -> list[Pick]:
    proposed = find_scenario(scenario)
    return [
        Pick(scenario, f"Agree to {proposed.name}", proposed.summary),
        Pick(NONE, "Refuse", "The scenario is rolled for."),
    ]


def _agree(act: Act) -> None:
    if act.choice == NONE:
        act.tell("orders", f"{act.name} refuses {find_scenario(act.subject).name}.")
        act.state.next(act.state.game.attacker, Step("scenario"))
    else:
        set_scenario(act)


def _roll_scenario(act: Act) -> None:
    state, table = act.state, _scenario_table(act.state)
    playable = {id for id in set(table) if sites(state, replace(state.game, scenario=id))}
    scenario = act.roll_on("scenario", table, playable.__contains__)
    if scenario is not None:
        set_scenario(Act(state, act.run, act.seat, choice=scenario))
        return
    act.tell("orders", "The fleets are in no state to carry out those orders, and spend the turn in dock.")
    state.phase = "aftermath"
    for seat in state.game.renown:
        favours.take_back(state, seat)
        state.change(seat, tally=())
        for ship in state.fleet(seat):
            state.change_ship(ship.id, idle=0)
        state.next(seat, Step("dock"), Step("appeal"))


def set_scenario(act: Act) -> None:
    act.state.change_mission(scenario=act.choice)
    act.tell("orders", f"The scenario is {find_scenario(act.choice).name}.")
    act.state.next(act.state.game.attacker, Step("system"))


def _site_picks(state: Campaign, seat: str, _: str) -> list[Pick]:
    picks = []
    for id in sites(state, state.game):
        system, reason = state.systems[id], f"{state.describe(id)}."
        if state.game.orders == "battle" and system.owner in ("", state.game.defender):
            reason += " A win can take it."
        elif system.owner == state.game.defender:
            reason += " A win gives you its repair points this turn."
        if system.type == "uninhabited":
            reason += f" The defender has {FIGURES.uninhabited_cut} points fewer."
        picks.append(Pick(id, state.stars[id].name, reason, id))
    return picks


def _strike(act: Act) -> None:
    act.state.change_mission(system=act.choice)
    act.tell("orders", f"{act.name} strikes at {act.state.stars[act.choice].name}.", act.choice)
    act.state.next(act.seat, Step("size"))


def _size_picks(state: Campaign, seat: str, _: str) -> list[Pick]:
    picks = []
    for size in sizes(state, state.game):
        ours, theirs = (forces.budget(state, replace(state.game, size=size), s) for s in (seat, state.enemy_of(seat)))
        reason = f"You may spend {ours}, and the enemy {theirs}."
        if size == state.game.size:
            reason += " This is the attacker's wish."
        picks.append(Pick(str(size), f"{size} points", reason))
    return picks


def _name_size(act: Act) -> None:
    """Two wishes that differ meet halfway, or at the smaller of the two middle sizes."""
    state, size = act.state, int(act.choice)
    if act.seat == state.game.attacker:
        state.change_mission(size=size)
        state.next(state.game.defender, Step("size"))
        return
    listed = sizes(state, state.game)
    state.change_mission(size=listed[(listed.index(size) + listed.index(state.game.size)) // 2])
    for seat in state.game.renown:
        state.next(seat, Step(FORCE))
    act.tell("orders", f"The game is of {state.game.size} points.")


def _engage(act: Act) -> None:
    state, mission = act.state, act.state.game
    engagement = forces.engagement_of(state, mission, mission.forces)
    options = dict(engagement.options)
    if "planet-type" in options and favours.spend(state, mission.attacker, "orbital-strikes"):
        options["defences-destroyed"] = str(favours.sabotage(act))
    for seat in mission.renown:
        for loan in forces.loans(state, mission, seat):
            favours.spend(state, seat, loan)
    state.engagements = {engagement.id: replace(engagement, options=options, seed=act.run.dice.below(1 << 31))}
    state.phase = "battle"
    first, second = engagement.attacker, engagement.defender
    text = f"{first.name} ({points(first.ships)} points) attacks {second.name} ({points(second.ships)})"
    act.run.tell("engagement", f"{text} at {engagement.place}.", first.seat, engagement.id)


DUTIES: Final = {
    "challenge": Duty(_challenge, "Choose your opponent", _opponents),
    "ready": Duty(_ready),
    "orders": Duty(_receive_orders),
    "choose-orders": Duty(lambda act: _order(act, act.choice), "Choose your orders", _order_picks),
    "propose": Duty(_propose, "Propose a scenario", _proposals),
    "agree": Duty(_agree, "Agree to the attacker's scenario?", _replies),
    "scenario": Duty(_roll_scenario),
    "system": Duty(_strike, "Choose the system to attack", _site_picks),
    "size": Duty(_name_size, "Name the size of the game; two wishes meet halfway", _size_picks),
    "engage": Duty(_engage),
}
