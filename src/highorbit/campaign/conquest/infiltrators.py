"""Infiltrators: getting in, spying and sabotage."""

from typing import Final

from highorbit.campaign.conquest.commands import Infiltrate, Sabotage, Target
from highorbit.campaign.conquest.economy import remove_improvement
from highorbit.campaign.conquest.fleets import lose_ship
from highorbit.campaign.conquest.gates import gate_id, remove_gate
from highorbit.campaign.conquest.ground import kill_defenders
from highorbit.campaign.conquest.state import Campaign, station_id
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.gothic.words import count

RULE: Final = "Infiltrators"


def send_infiltrators(state: Campaign, seat: str, order: Infiltrate) -> str:
    """They leave now, and `infiltrate` rolls for them once all orders are in."""
    owner, name = state.planet(order.planet).owner, state.atlas.name(order.planet)
    from_planet = order.source in state.planets
    source = state.own_planet(seat, order.source) if from_planet else state.own_fleet(seat, order.source)
    at = state.atlas.at(order.source) if from_planet else state.fleets[order.source].at
    if source.infiltrators < order.squads:
        raise Refused(RULE, f"There are not {count(order.squads, 'squad')} to send from there.")
    if not state.hostile(seat, owner):
        raise Refused(RULE, f"{name} is not an enemy's planet.")
    if state.atlas.at(order.planet) not in (at, *state.atlas.steps[at]):
        raise Refused(RULE, f"{name} is more than one move away.")
    change = state.change_planet if from_planet else state.change_fleet
    change(order.source, infiltrators=source.infiltrators - order.squads)
    return f"Infiltrate {name} with {count(order.squads, 'squad')}{' and sabotage it' * bool(order.sabotage)}"


def order_sabotage(state: Campaign, seat: str, order: Sabotage) -> str:
    planet = state.planet(order.planet)
    if seat not in planet.spies:
        raise Refused(RULE, f"This side has no free squad on {state.atlas.name(order.planet)}.")
    _add_spies(state, seat, order.planet, -1)
    what = "an army unit" if order.target == "army" else f"the {state.title(planet.owner, order.target).lower()}"
    return f"Sabotage {what} on {state.atlas.name(order.planet)}"


def targets(state: Campaign, planet: str) -> list[Target]:
    found = state.planets[planet]
    army: list[Target] = ["army"] if found.militia + found.troops else []
    gate: list[Target] = ["gate"] if gate_id(found.owner, planet) in state.gates else []
    return [*found.improvements, *gate, *army]


def infiltrate(state: Campaign, run: Run, seat: str, order: Infiltrate) -> None:
    name, owner = state.atlas.name(order.planet), state.planets[order.planet].owner
    inside = run.successes("infiltrate", order.squads, state.figures.infiltrator_need)
    strikes = bool(inside and order.sabotage)
    _add_spies(state, seat, order.planet, inside - strikes)
    text = f"Of {count(order.squads, 'squad')} sent to {name}, {inside or 'none'} got in."
    run.tell("infiltrate", text, seat, target=order.planet, audience=[seat])
    if inside < order.squads and owner:
        text = f"{name} catches {count(order.squads - inside, 'squad')} of infiltrators."
        run.tell("infiltrate", text, owner, target=order.planet, audience=[owner])
    if inside and order.sabotage:
        sabotage(state, run, seat, order.planet, order.sabotage)


def sabotage(state: Campaign, run: Run, seat: str, id: str, target: Target) -> None:
    """The squad has already been taken off the planet. It goes back to spying if it finds no such target."""
    name, owner = state.atlas.name(id), state.planets[id].owner
    if target not in targets(state, id):
        _add_spies(state, seat, id, 1)
        run.tell("sabotage", f"The squad on {name} finds no such target, and stays to spy.", seat, audience=[seat])
        return
    audience = sorted({seat, *state.watchers(state.atlas.at(id))})
    what = "an army unit" if target == "army" else f"the {state.title(owner, target).lower()}"
    text = f"Saboteurs destroy {what} on {name}."
    if target == "army":
        kill_defenders(state, id, 1)
    elif target == "gate":
        remove_gate(state, owner, id)
    else:
        remove_improvement(state, id, target)
    if target == "station":
        lose_ship(state, run, station_id(id), text, audience)
    else:
        run.tell("sabotage", text, target=id, audience=audience)


def _add_spies(state: Campaign, seat: str, planet: str, squads: int) -> None:
    spies = dict(state.planets[planet].spies)
    spies[seat] = spies.get(seat, 0) + squads
    state.change_planet(planet, spies={each: number for each, number in spies.items() if number})
