"""The map, the panels and the books, from a seat's view."""

from highorbit.campaign.conquest import commands as c
from highorbit.campaign.conquest.economy import besieger, fleet_strength, ledgers, output, planet_output, points
from highorbit.campaign.conquest.fleets import room
from highorbit.campaign.conquest.landings import army
from highorbit.campaign.conquest.orders import order_texts
from highorbit.campaign.conquest.schema import Flotilla, Gate, Ledger
from highorbit.campaign.conquest.state import Campaign, station_id
from highorbit.campaign.conquest.views import sight
from highorbit.campaign.register import strength
from highorbit.core.documents import plain
from highorbit.core.game import Game
from highorbit.core.schema.messages import Option, Ready
from highorbit.gothic.words import count, listed
from highorbit.server.campaigns.cards import likenesses, vessel_card
from highorbit.server.campaigns.conquest.directives import directives, move_directive
from highorbit.server.campaigns.schema import (
    Account,
    Directive,
    Fact,
    FlotillaCard,
    PlaceCard,
    PowerCard,
    Situation,
    StarChart,
    Trend,
)
from highorbit.server.schema import Named

Buttons = dict[str, list[Directive]]

_PROMPTS = {
    "muster": "Spend your starting points at your home planets. What is left over is lost.",
    "orders": "Build at home planets, and drag fleets. All sides then move at once.",
    "battles": "Fleets have met. Choose how each battle is fought.",
    "landings": "You command the orbit of a hostile planet. Invade it, bombard it or leave it be.",
}
_FINISHES = {"muster": "Begin the campaign", "orders": "End turn", "landings": "No more landings"}


def situation(game: Game[Campaign], seat: str, options: list[Option]) -> Situation:
    view = game.view(seat)
    buttons, seated = directives(view, seat, options), seat in view.players
    chart = _chart(view, seat, options, buttons)
    texts = order_texts(game.state, seat) if seated else []
    shown = [each.ship_class for each in view.ships.values()]
    shown += [each.ship_class for some in buttons.values() for each in some if each.ship_class]
    books = {each: _books(game, view, each) for each in view.seats if each == seat or view.result is not None}
    return Situation(
        turn=view.turn,
        turns=view.terms.turn_limit,
        phases=["Muster"] if view.phase == "muster" else ["Orders", "Battles", "Landings"],
        phase=view.phase.capitalize(),
        prompt=_prompt(game, view, options),
        focus=_focus(view, seat, buttons),
        figures=_figures(view, seat) if seated else [],
        powers={other: _power(view, seat, other, buttons) for other in view.seats},
        chart=chart,
        orders=[Directive(text, plain(c.Cancel(n)), ban="" if options else "Sent") for n, text in enumerate(texts)],
        directives=[Directive("Cancel all", plain(c.Plan([])))] if texts[1:] and options else [],
        finish=_finish(view, seat) if Ready(c.Finish()) in options else None,
        accounts=[_account(view, ledger) for ledger in books.get(seat, [])],
        trends=[
            Trend(
                title, {each: [(one.turn, getattr(one, key)) for one in all if one.turn] for each, all in books.items()}
            )
            for title, key in (("Output, in IO", "output"), ("Fleet strength, in points", "strength"))
        ],
        sites={id: at for id, at in view.sites.items() if not view.engagements[id].settled},
        likenesses=likenesses(shown),
        papers=["Ledger", "Charts", "Diplomacy"],
    )


def _prompt(game: Game[Campaign], view: Campaign, options: list[Option]) -> str:
    if view.result is not None:
        return f"{view.result.reason} {view.result.verdict}."
    # Who has finished with the orders is no secret, but who is fighting or landing is.
    waiting = listed([view.names[each] for each in game.waiting()]) if view.phase in ("muster", "orders") else "others"
    return _PROMPTS[view.phase] if options else f"Waiting for {waiting}."


def _focus(view: Campaign, seat: str, buttons: Buttons) -> str:
    if view.phase == "muster" and seat in view.players:
        return view.homes(seat)[0]
    return next((id for id, some in buttons.items() if any(each.group == "Landing" for each in some)), "")


def _finish(view: Campaign, seat: str) -> Directive:
    left, grant = view.players[seat].treasury, sum(line.amount for line in view.players[seat].ledger.lines[:1])
    wasteful = view.phase == "muster" and left * 20 > grant
    warning = f"The {points(view, left)} that you have not spent will be lost." if wasteful else ""
    return Directive(_FINISHES[view.phase], plain(c.Finish()), warning=warning)


def _figures(view: Campaign, seat: str) -> list[Fact]:
    return [
        ("In hand", points(view, view.players[seat].treasury)),
        ("Output", f"{output(view, seat):,} IO"),
        ("Fleets", f"{fleet_strength(view, seat):,} pts"),
    ]


def _books(game: Game[Campaign], view: Campaign, seat: str) -> list[Ledger]:
    """This turn's comes from the view, so that it has the orders that have been written."""
    return [*(each for each in ledgers(game, seat) if each.turn < view.turn), view.players[seat].ledger]


def _account(view: Campaign, ledger: Ledger) -> Account:
    rate = view.figures.io_per_fp
    closing = ledger.opening + sum(line.amount for line in ledger.lines)
    lines = [(str(line.kind), line.text, line.amount / rate) for line in ledger.lines]
    return Account(ledger.turn, "FP", ledger.opening / rate, lines, closing / rate)


def _power(view: Campaign, seat: str, other: str, buttons: Buttons) -> PowerCard:
    allies = [view.names[each] for each in view.seats if view.allied(other, each)]
    notes = [f"Allied with {listed(allies)}." if allies else "No allies."]
    for giver, taker, who in ((other, seat, "Offers you"), (seat, other, "You offer")) if seat in view.players else ():
        stance = view.stance(giver, taker)
        grants = ["an alliance"] * (stance.alliance and not view.allied(seat, other))
        grants += ["gate sites"] * stance.gate_sites + ["the use of gates"] * stance.gate_use
        notes += [f"{who} {listed(grants)}."] if grants else []
    written = [plain(order) for order in view.orders.get(seat, ()) if isinstance(order, c.Treaty)]
    for each in buttons.get(other, []):
        each.ban = "It is in your orders." if each.command in written else ""
    return PowerCard(view.names[other], view.lists[other].faction, " ".join(notes), buttons.get(other, []))


def _chart(view: Campaign, seat: str, options: list[Option], buttons: Buttons) -> StarChart:
    atlas, hexes = view.atlas, sorted(view.atlas.steps)
    moves = {option.fleet: option for option in options if isinstance(option, c.MoveOption)}
    return StarChart(
        hexes=hexes,
        sight=hexes if view.result is not None else sorted(sight(view, seat)),
        lanes=[(atlas.at(first), atlas.at(second)) for first, second in atlas.chart.lines],
        gates=[
            (atlas.at(gate.planet), atlas.at(link), gate.owner)
            for gate in view.gates.values()
            for link in gate.links
            if gate.planet < link
        ],
        bodies=[(body.at, body.kind) for body in atlas.chart.bodies],
        places=[_place(view, seat, id, buttons) for id in view.planets],
        fleets=[_fleet(view, seat, fleet, buttons, moves.get(fleet.id)) for fleet in view.fleets.values()],
    )


def _place(view: Campaign, seat: str, id: str, buttons: Buttons) -> PlaceCard:
    planet, home = view.planets[id], view.atlas.is_home(id)
    gates = [gate for gate in view.gates.values() if gate.planet == id]
    marks = [Named(each, view.title(planet.owner, each), "") for each in planet.improvements]
    marks += [Named("gate", view.title(gate.owner, "gate"), _gate(view, gate)) for gate in gates]
    blockader, own = besieger(view, id), bool(seat) and planet.owner == seat
    facts = [
        ("Last seen", "" if planet.seen is None else f"Turn {planet.seen}" if planet.seen else "Never"),
        ("Output", f"{planet_output(view, id):,} IO"),
        ("Defence force", str(planet.militia)),
        ("Army units", str(planet.troops) if planet.troops or own else ""),
        ("Infiltrator squads", str(planet.infiltrators) if own else ""),
        ("Your spies", str(planet.spies.get(seat, ""))),
        ("In the gate", str(sum(planet.incoming) or "")),
        ("Orbit held by", view.names[blockader] if blockader else ""),
    ]
    station = view.ships.get(station_id(id))
    return PlaceCard(
        id=id,
        name=view.atlas.name(id),
        at=view.atlas.at(id),
        owner=planet.owner,
        major=home,
        summary="Home planet" if home else "Colonised planet" if planet.owner else "Neutral planet",
        army=planet.militia + planet.troops,
        marks=marks,
        stale=planet.seen is not None,
        facts=[fact for fact in facts if fact[1]],
        ships=[] if station is None else [vessel_card(station, buttons.get(station.id, []))],
        directives=buttons.get(id, []),
    )


def _gate(view: Campaign, gate: Gate) -> str:
    notes = [view.names[gate.owner], *["closed"] * gate.closed]
    notes += [f"to {listed([view.atlas.name(link) for link in gate.links])}"] if gate.links else []
    notes += [f"paid for by {view.atlas.name(gate.payer)}"] if gate.payer else []
    return ", ".join(notes)


def _fleet(view: Campaign, seat: str, fleet: Flotilla, buttons: Buttons, move: c.MoveOption | None) -> FlotillaCard:
    ships, place = view.ships_in(fleet), view.atlas.place
    summary = f"{'Beaten back to' if fleet.beaten else 'In the gate at' if fleet.in_gate else 'At'} {place(fleet.at)}"
    if fleet.route:
        verb = "Fast assault on" if fleet.fast_assault else "By gate to" if fleet.in_gate else "Bound for"
        summary = f"{verb} {place(fleet.route[-1])}, {count(len(fleet.route), 'turn')}"
    facts = [("Strength", f"{strength(ships):,} points")]
    if fleet.owner == seat:
        facts += [
            ("Can land", count(army(view, [fleet])[0], "unit")),
            ("Army units aboard", str(fleet.troops or "")),
            ("Infiltrators aboard", str(fleet.infiltrators or "")),
            ("Room in transports", str(room(view, fleet) or "")),
        ]
    own = buttons.get(fleet.id, [])
    if move is not None and fleet.route:
        own = [Directive("Stay here", plain(c.Move(fleet.id, fleet.at))), *own]
    return FlotillaCard(
        id=fleet.id,
        name=fleet.name,
        at=fleet.at,
        owner=fleet.owner,
        strength=strength(ships),
        summary=summary,
        route=list(fleet.route),
        facts=[fact for fact in facts if fact[1]],
        ships=[vessel_card(ship, buttons.get(ship.id, [])) for ship in ships],
        directives=own,
        move=None if move is None else move_directive(move, fleet),
        steps=[] if move is None else move.steps,
    )
