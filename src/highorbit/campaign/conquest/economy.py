"""Output, upkeep and the ledger. Every change to a treasury is a line in it."""

from typing import Any

from msgspec.structs import replace

from highorbit.campaign.conquest.schema import Improvement, Ledger, Line, PlanetFigures
from highorbit.campaign.conquest.state import Campaign, armed
from highorbit.campaign.register import strength
from highorbit.core.changes import patched
from highorbit.core.documents import convert
from highorbit.core.game import Game
from highorbit.core.schema.errors import Refused
from highorbit.gothic.words import count, figure


def book(state: Campaign, seat: str, line: Line) -> None:
    player = state.players[seat]
    ledger = replace(player.ledger, lines=(*player.ledger.lines, line))
    state.change_player(seat, treasury=player.treasury + line.amount, ledger=ledger)


def pay(state: Campaign, seat: str, text: str, cost: int, repair: bool = False) -> None:
    """`cost` is in IO."""
    treasury = state.players[seat].treasury
    if cost > treasury:
        raise Refused("Fleet Points", f"{text} costs {points(state, cost)}, with {points(state, treasury)} in hand.")
    book(state, seat, Line("repair" if repair else "purchase", text, -cost))


def points(state: Campaign, amount: int) -> str:
    return f"{'−' if amount < 0 else ''}{figure(amount / state.figures.io_per_fp)} FP"


def kind_of(state: Campaign, planet: str) -> PlanetFigures:
    return state.figures.home if state.atlas.is_home(planet) else state.figures.neutral


def full_militia(state: Campaign, planet: str) -> int:
    trained = "installation" in state.planets[planet].improvements
    return kind_of(state, planet).militia + trained * state.figures.installation_militia


def remove_improvement(state: Campaign, planet: str, improvement: Improvement) -> None:
    """The caller deals with a station's entry in the register."""
    left = tuple(each for each in state.planets[planet].improvements if each != improvement)
    state.change_planet(planet, improvements=left)
    state.change_planet(planet, militia=min(state.planets[planet].militia, full_militia(state, planet)))


def planet_output(state: Campaign, planet: str) -> int:
    """With its improvements, less what they cost to keep."""
    improvements = state.planets[planet].improvements
    return kind_of(state, planet).output + sum(state.figures.improvements[each].output for each in improvements)


def besieger(state: Campaign, planet: str) -> str:
    """The enemy, if any, whose warships command the orbit."""
    for seat, ships in state.forces_at(state.atlas.at(planet)).items():
        if state.hostile(seat, state.planets[planet].owner) and armed(ships) and state.commands_orbit(seat, planet):
            return seat
    return ""


def income(state: Campaign, seat: str) -> list[Line]:
    """What the seat would receive and pay if a turn began now."""
    figures, lines = state.figures, []
    for id, planet in state.planets.items():
        name = state.atlas.name(id)
        if planet.owner == seat:
            lines.append(Line("output", name, kind_of(state, id).output))
        for each in planet.improvements:
            holder = (besieger(state, id) if each == "colony" else "") or planet.owner
            if holder == seat:
                amount = figures.improvements[each].output
                lines.append(Line("upkeep" if amount < 0 else "output", f"{name}: {state.title(seat, each)}", amount))
        if planet.owner == seat and planet.troops:
            upkeep = -planet.troops * figures.troop_upkeep
            lines.append(Line("upkeep", f"{name}: {count(planet.troops, 'army unit')}", upkeep))
    for gate in state.gates.values():
        if gate.owner == seat:
            own = [id for id in (gate.planet, gate.payer, *gate.links) if id and state.planets[id].owner == seat]
            payer = state.atlas.name(own[0]) if own else "Treasury"
            text = f"{payer}: {state.title(seat, 'gate')} on {state.atlas.name(gate.planet)}"
            lines.append(Line("upkeep", text, figures.improvements["gate"].output))
    return lines


def output(state: Campaign, seat: str) -> int:
    return sum(line.amount for line in income(state, seat))


def fleet_strength(state: Campaign, seat: str) -> int:
    return strength(state.ships_in(*state.fleets_of(seat)))


def open_books(state: Campaign, seat: str) -> None:
    lines, opening = income(state, seat), state.players[seat].treasury
    total = sum(line.amount for line in lines)
    ledger = Ledger(state.turn, opening, tuple(lines), total, fleet_strength(state, seat))
    state.change_player(seat, treasury=opening + total, ledger=ledger)


def ledgers(game: Game[Campaign], seat: str) -> list[Ledger]:
    """The seat's books for every turn of a recorded campaign, for its report and its charts. They are its secret."""
    by_turn: dict[int, dict[str, Any]] = {}
    ledger: dict[str, Any] = {}
    for entry in game.entries():
        changes = entry.changes.get("players", {}).get(seat, {}).get("ledger")
        if changes is not None:
            ledger = patched(ledger, changes)
            by_turn[ledger.get("turn", 0)] = ledger
    return [convert(ledger, Ledger, "ledger") for ledger in by_turn.values()]
