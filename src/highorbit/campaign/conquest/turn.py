"""The turn: income, secret orders, movement, battles and landings. And the end of the campaign."""

from itertools import combinations, product

from highorbit.campaign.aftermath import SHIP_JOINED, SHIP_LOST
from highorbit.campaign.conquest.battles import clear_fields, find_engagements
from highorbit.campaign.conquest.commands import Infiltrate, Order, RazeGate, Sabotage, SendUnits, Treaty
from highorbit.campaign.conquest.economy import (
    besieger,
    book,
    fleet_strength,
    full_militia,
    open_books,
    output,
    points,
)
from highorbit.campaign.conquest.fleets import can_sail
from highorbit.campaign.conquest.gates import pass_fleet, pass_units
from highorbit.campaign.conquest.infiltrators import infiltrate, sabotage
from highorbit.campaign.conquest.landings import landing_options
from highorbit.campaign.conquest.orders import carry_out
from highorbit.campaign.conquest.schema import Flotilla, Hex, Line, Stance
from highorbit.campaign.conquest.state import Campaign, armed
from highorbit.campaign.conquest.views import sight, survey
from highorbit.campaign.register import roll_leadership, strength
from highorbit.campaign.reports import TURN
from highorbit.core.run import Run
from highorbit.core.schema.messages import Result
from highorbit.gothic.words import count, listed


def found(state: Campaign, run: Run) -> None:
    chart = state.charter.chart
    homes = len(state.homes("a"))
    grant = homes * state.figures.starting_points * state.figures.io_per_fp
    for seat in state.seats:
        book(state, seat, Line("grant", "Starting points", grant))
    text = (
        f"Each side has {count(homes, 'home planet')} and {points(state, grant)}, which cannot be saved. The chart "
        f"shows {count(len(state.holdings('')), 'neutral planet')} and "
        f"{count(len(chart.bodies), 'spatial body', 'spatial bodies')}."
    )
    run.tell("set-up", text)


def proceed(state: Campaign, run: Run) -> None:
    """Nobody has anything left to do in this phase. Goes on until somebody has."""
    if state.phase == "landings":
        _end_turn(state, run)
        return
    if state.phase == "battles":
        clear_fields(state, run)
    else:
        state.engagements = {}
        _carry_out_orders(state, run)
    if state.phase == "muster":
        _forfeit_starting_points(state, run)
        _begin_turn(state, run)
        return
    if state.phase == "orders":
        _move_fleets(state, run)
    state.phase = "battles"
    survey(state)
    find_engagements(state, run)
    if state.sites:
        return
    state.phase = "landings"
    for seat in state.seats:
        state.change_player(seat, ready=not landing_options(state, seat, odds=False))
    if all(player.ready for player in state.players.values()):
        _end_turn(state, run)


def _carry_out_orders(state: Campaign, run: Run) -> None:
    given = [(seat, order) for seat in state.seats for order in state.orders.get(seat, ())]
    state.orders = {}
    # An order that touches another seat comes last, so that the seats' order makes no difference.
    given.sort(key=lambda each: isinstance(each[1], RazeGate) and each[1].owner != each[0])
    done = [(seat, order) for seat, order in given if _carried_out(state, run, seat, order)]
    alliances = _alliances(state)
    for seat, order in done:
        if isinstance(order, Treaty):
            _make_offer(state, run, seat, order)
        elif isinstance(order, SendUnits):
            pass_units(state, run, seat, order)
        elif isinstance(order, Infiltrate):
            infiltrate(state, run, seat, order)
        elif isinstance(order, Sabotage):
            sabotage(state, run, seat, order.planet, order.target)
        elif isinstance(order, RazeGate):
            text = f"{state.names[seat]} destroys a warp gate on {state.atlas.name(order.planet)}."
            run.tell("gate", text, seat, target=order.planet, audience=sorted({seat, order.owner}))
    for pair in sorted(alliances ^ _alliances(state)):
        names = listed([state.names[seat] for seat in pair])
        run.tell("alliance", f"{names} are {'no longer ' * (pair in alliances)}allies.")


def _carried_out(state: Campaign, run: Run, seat: str, order: Order) -> bool:
    before = state.ships.copy()
    if not carry_out(state, seat, order):
        run.tell("lapsed", "An order lapses, because of what another side has done.", seat, audience=[seat])
        return False
    for id in sorted(before.keys() ^ state.ships.keys()):
        if id in before:
            run.tell(SHIP_LOST, f"{before[id].name} is scrapped.", seat, id, audience=[seat])
        else:
            ship = state.ships[id] = roll_leadership(run, state.ships[id])
            text = f"{ship.name} ({ship.ship_class}) enters service, with leadership {ship.leadership}."
            run.tell(SHIP_JOINED, text, seat, id, audience=[seat])
    return True


def _make_offer(state: Campaign, run: Run, seat: str, order: Treaty) -> None:
    stances = state.players[seat].stances | {order.player: Stance(order.alliance, order.gate_sites, order.gate_use)}
    state.change_player(seat, stances={other: stance for other, stance in stances.items() if stance.alliance})
    offer = ["an alliance", *["gate sites"] * order.gate_sites, *["the use of gates"] * order.gate_use]
    text = (
        f"{state.names[seat]} offers {state.names[order.player]} {listed(offer) if order.alliance else 'no alliance'}."
    )
    run.tell("treaty", text, seat, audience=sorted([seat, order.player]))


def _alliances(state: Campaign) -> set[tuple[str, str]]:
    return {pair for pair in combinations(state.seats, 2) if state.allied(*pair)}


def _forfeit_starting_points(state: Campaign, run: Run) -> None:
    for seat, player in list(state.players.items()):
        if player.treasury:
            book(state, seat, Line("forfeit", "Unspent starting points", -player.treasury))
            run.tell("ledger", f"{points(state, player.treasury)} went unspent.", seat, audience=[seat])


def _intercepted(state: Campaign) -> set[str]:
    """Enemies that would swap hexes meet instead: the weaker is caught before it has left."""
    lanes: dict[tuple[Hex, Hex], dict[str, list[Flotilla]]] = {}
    for fleet in state.fleets.values():
        if fleet.route and not fleet.in_gate:
            lanes.setdefault((fleet.at, fleet.route[0]), {}).setdefault(fleet.owner, []).append(fleet)
    caught: set[str] = set()
    for (start, end), sides in lanes.items():
        for (seat, ours), (other, theirs) in product(sides.items(), lanes.get((end, start), {}).items()):
            own, enemy = state.ships_in(*ours), state.ships_in(*theirs)
            weaker = (strength(own), state.precedence(seat)) < (strength(enemy), state.precedence(other))
            if weaker and state.hostile(seat, other) and armed(enemy):
                caught.update(fleet.id for fleet in ours)
    return caught


def _move_fleets(state: Campaign, run: Run) -> None:
    caught = _intercepted(state)
    for fleet in list(state.fleets.values()):
        if fleet.route and not can_sail(state, fleet):
            state.change_fleet(fleet.id, route=(), in_gate=False)
        elif fleet.in_gate:
            pass_fleet(state, run, fleet)
        elif fleet.id in caught:
            text = f"{fleet.name} meets an enemy coming the other way."
            run.tell("move", text, fleet.owner, fleet.id, audience=[fleet.owner])
        elif fleet.route:
            state.change_fleet(fleet.id, at=fleet.route[0], route=fleet.route[1:], came_from=fleet.at)
    for seat in state.seats:
        hexes, place = sight(state, seat), state.atlas.place
        moved = [f"{fleet.name} reaches {place(fleet.at)}." for fleet in state.fleets_of(seat) if fleet.came_from]
        if moved:
            run.tell("move", " ".join(moved), seat, audience=[seat])
        contacts = [
            f"{state.names[fleet.owner]} at {place(fleet.at)} ({strength(state.ships_in(fleet))} points)"
            for fleet in state.fleets.values()
            if fleet.owner != seat and fleet.at in hexes and not fleet.in_gate
        ]
        if contacts:
            run.tell("contact", f"Detected: {'; '.join(contacts)}.", seat, audience=[seat])


def _end_turn(state: Campaign, run: Run) -> None:
    holders = [seat for seat in state.seats if state.homes(seat)]
    # An alliance must have beaten somebody, or all could win together in the first turn.
    united = len(holders) < len(state.seats) and all(state.allied(*pair) for pair in combinations(holders, 2))
    if not united and state.turn < state.terms.turn_limit:
        _begin_turn(state, run)
        return
    scores = {seat: output(state, seat) for seat in state.seats}
    ranks = {seat: (scores[seat], fleet_strength(state, seat)) for seat in (holders if united else state.seats)}
    best = [seat for seat in ranks if ranks[seat] == max(ranks.values())]
    if united:
        verdict = f"{listed([state.names[seat] for seat in holders])} {'win' if holders[1:] else 'wins'}"
        state.result = Result(best[0], scores, "No rival holds a home planet.", verdict)
    else:
        winner = "" if best[1:] else best[0]
        verdict = f"{state.names[winner]} wins on output" if winner else "It is a draw"
        state.result = Result(winner, scores, f"All {count(state.turn, 'turn')} have been played.", verdict)
    run.tell("result", f"{state.result.reason} {verdict}.", state.result.winner)


def _begin_turn(state: Campaign, run: Run) -> None:
    # The old ledgers go into the history whole, before they are replaced.
    run.tell("bookkeeping", "")
    state.turn, state.phase, state.acted = state.turn + 1, "orders", []
    for id, fleet in state.fleets.items():
        rushing = fleet.fast_assault and bool(fleet.route)
        state.change_fleet(id, came_from=None, in_gate=False, beaten=False, fast_assault=rushing)
    for id, planet in list(state.planets.items()):
        militia = min(full_militia(state, id), planet.militia + state.figures.militia_regrowth)
        if militia > planet.militia and not besieger(state, id):
            state.change_planet(id, militia=militia)
        if any(planet.incoming):
            troops, squads = planet.troops + planet.incoming[0], planet.infiltrators + planet.incoming[1]
            state.change_planet(id, troops=troops, infiltrators=squads, incoming=(0, 0))
    for seat in state.seats:
        open_books(state, seat)
        state.change_player(seat, ready=not (state.holdings(seat) or state.fleets_of(seat)))
    survey(state)
    run.tell(TURN, f"Turn {state.turn}", amount=state.turn)
    for seat, player in state.players.items():
        if not player.ready:
            text = f"Output is {player.ledger.output:,} IO, and {points(state, player.treasury)} are in hand."
            run.tell("ledger", text, seat, amount=player.ledger.output, audience=[seat])
