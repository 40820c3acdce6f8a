"""Between a campaign and its written form. Reading checks what the rules take for granted."""

from collections import Counter
from typing import Any, Final

from highorbit.campaign.conquest.atlas import CENTRE, apart
from highorbit.campaign.conquest.charter import check_figures
from highorbit.campaign.conquest.commands import Plan
from highorbit.campaign.conquest.fleets import room
from highorbit.campaign.conquest.gates import gate_id
from highorbit.campaign.conquest.schema import CampaignRecord, Charter
from highorbit.campaign.conquest.state import Campaign, station_id
from highorbit.campaign.register import check_register
from highorbit.core.dice import Dice, restore_dice
from highorbit.core.documents import convert, plain
from highorbit.core.schema.errors import BadInput

_SAME: Final = [name for name in CampaignRecord.__struct_fields__ if name not in ("orders", "dice")]
_TABLES: Final = ("players", "planets", "ships", "fleets", "memory", "engagements")


def write_campaign(state: Campaign) -> dict[str, Any]:
    """It is written at every event, so a record that has not changed is not written again."""
    rest = {name: getattr(state, name) for name in _SAME if name not in _TABLES}
    rest |= {"orders": state.orders, "dice": state.dice.record()}
    document = plain({name: value for name, value in rest.items() if value is not None})
    for name in _TABLES:
        table, (before, written) = getattr(state, name), state.written.get(name, ({}, {}))
        document[name] = {id: written[id] if before.get(id) is each else plain(each) for id, each in table.items()}
        state.written[name] = table.copy(), document[name]
    return document


def read_charter(document: dict[str, Any]) -> Campaign:
    charter = convert(document, Charter, "setup")
    chart = charter.chart
    check_figures(charter.figures)
    places = [world.at for world in chart.worlds.values()]
    on_the_map = all(apart(at, CENTRE) <= chart.radius for at in places) and len(set(places)) == len(places)
    if not on_the_map or any(id not in chart.worlds for line in chart.lines for id in line):
        raise BadInput("setup.chart: every planet needs a hex of its own, and every warp line two planets")
    return Campaign(charter, Dice())


def read_campaign(like: Campaign, document: dict[str, Any]) -> Campaign:
    record, state = convert(document, CampaignRecord, "state"), like.copy()
    for name in _SAME:
        setattr(state, name, getattr(record, name))
    state.dice = restore_dice(record.dice)
    state.orders = {
        seat: tuple(convert({"orders": orders}, Plan, f"state.orders.{seat}").orders)
        for seat, orders in record.orders.items()
    }
    return state


def check_campaign(state: Campaign) -> None:
    seats, worlds, steps = set(state.seats), state.charter.chart.worlds, state.atlas.steps
    _need(set(state.players) == seats, "players", "each seat needs one")
    _need(set(state.planets) == set(worlds), "planets", "they are not those of the chart")
    check_register(state.ships, state.seats)
    for seat, player in state.players.items():
        _need(set(player.stances) <= seats - {seat}, f"players[{seat}].stances", "they name no other seat")
        balance = player.ledger.opening + sum(line.amount for line in player.ledger.lines)
        _need(balance == player.treasury, f"players[{seat}].ledger", "it does not add up to the treasury")
    owners = Counter((id, fleet.owner) for fleet in state.fleets.values() for id in fleet.ships)
    for id, planet in [*state.planets.items(), *(each for known in state.memory.values() for each in known.items())]:
        _need({planet.owner, *planet.spies} <= seats | {""}, f"planets[{id}]", "it names a seat that is not playing")
    owners.update((station_id(id), each.owner) for id, each in state.planets.items() if "station" in each.improvements)
    registered = Counter((id, ship.owner) for id, ship in state.ships.items())
    _need(owners == registered, "ships", "each must be in one of its owner's fleets, or be its planet's station")
    for id, fleet in state.fleets.items():
        places = [fleet.at, *fleet.route]
        sound = id == fleet.id and bool(fleet.ships) and all(at in steps for at in places) and room(state, fleet) >= 0
        _need(sound, f"fleets[{id}]", "it needs ships, room for its cargo, and a place and a route on the map")
        _need(not fleet.in_gate or state.phase != "orders", f"fleets[{id}].in_gate", "no fleet begins a turn in one")
    for id, gate in state.gates.items():
        sound = id == gate_id(gate.owner, gate.planet) and gate.owner in seats and gate.planet in worlds
        linked = all(gate_id(gate.owner, link) in state.gates for link in gate.links)
        _need(sound and linked and gate.payer in ("", *gate.links), f"gates[{id}]", "its owner or a planet is wrong")
    for id, each in state.engagements.items():
        ships = {ship.id: ship for force in each.forces.values() for ship in force.ships}
        check_register(ships, state.seats)
        pending = state.phase == "battles" and id in state.sites and ships.keys() <= state.ships.keys()
        sound = id == each.id and len(seats & set(each.seats)) == 2 and (each.settled or pending)
        _need(sound, f"engagements[{id}]", "its seats, its ships or its place are wrong")
    _need(all(id in state.engagements and at in steps for id, at in state.sites.items()), "sites", "one is wrong")
    for id, beachhead in state.beachheads.items():
        _need(id in worlds and beachhead.seat in seats, f"beachheads[{id}]", "its planet or its seat is wrong")


def _need(holds: bool, where: str, problem: str) -> None:
    if not holds:
        raise BadInput(f"state.{where}: {problem}")
