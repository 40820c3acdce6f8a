"""What comes and goes at the start of a side's turn: interspatial ships, satellites and reinforcements."""

from typing import Final

from highorbit.bombardment.city import city_centre
from highorbit.bombardment.figures import ARRIVALS, ATTACKER, D10, DEFENDER, ORBIT
from highorbit.bombardment.schema.state import Edge, Piece
from highorbit.bombardment.siege import Siege, spot
from highorbit.core.geometry import clamp, direction, heading_of, length
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question

EDGES: Final[list[Edge]] = ["north", "east", "south", "west"]
# Inches between ships that enter together, and the places along an edge that a returning satellite may use.
_SPACING: Final = 3.0
_GATES: Final = 5


def on_edge(siege: Siege, edge: str, x: float, y: float) -> tuple[float, float]:
    """The point of an edge that is nearest to another."""
    width, height = siege.theatre.width, siege.theatre.height
    if edge in ("north", "south"):
        return clamp(x, 0.0, width), height if edge == "north" else 0.0
    return width if edge == "east" else 0.0, clamp(y, 0.0, height)


def _enter(siege: Siege, pieces: list[Piece], edge: Edge) -> None:
    """In line abreast in low orbit, opposite the city and heading straight across the table."""
    x, y = city_centre(siege)
    for index, piece in enumerate(pieces):
        aside = (index - (len(pieces) - 1) / 2) * _SPACING
        piece.x, piece.y = on_edge(siege, edge, x + aside, y + aside)
        piece.status, piece.level, piece.heading = "active", ORBIT, (EDGES.index(edge) + 2) % 4 * 90.0


def leave_interspace(siege: Siege, run: Run) -> None:
    for edge in EDGES:
        due = [p for p in siege.pieces.values() if p.status == "waiting" and p.due == siege.turn and p.edge == edge]
        _enter(siege, due, edge)
        for ship in due:
            ship.shifted = siege.turn
            text = f"{ship.name} comes out of interspace on the {edge} edge."
            run.tell("arrive", text, ATTACKER, ship.id, points=[spot(ship)], reveals=True)


def _rolls_under(run: Run, purpose: str, most: int) -> bool:
    return run.roll(purpose, 1, "at-most", most, None, D10)[0] <= most


def reinforce(siege: Siege, run: Run) -> None:
    reserves = [piece for piece in siege.pieces.values() if piece.group and piece.status == "waiting"]
    if not reserves or (siege.reinforced and siege.reinforced == siege.turn - 1):
        return
    if not _rolls_under(run, "reinforcements", ARRIVALS.reinforcement):
        run.tell("no-arrival", "No reinforcements come.", DEFENDER)
        return
    groups = sorted({piece.group for piece in reserves})
    group = groups[run.roll("battlegroup", 1, sides=len(groups))[0] - 1]
    edge = EDGES[run.roll("edge", 1, sides=len(EDGES))[0] - 1]
    coming = [piece for piece in reserves if piece.group == group]
    _enter(siege, coming, edge)
    siege.reinforced = siege.turn
    text = f"Battlegroup {group} comes from the {edge}: {', '.join([piece.name for piece in coming])}."
    run.tell("arrive", text, DEFENDER, points=[spot(piece) for piece in coming])


def orbit_satellites(siege: Siege, run: Run) -> None:
    away = [piece for piece in siege.pieces.values() if piece.status == "away"]
    for satellite in siege.of(DEFENDER, "satellite"):
        start = spot(satellite)
        ux, uy = direction(satellite.heading)
        satellite.x += ux * ARRIVALS.satellite_speed
        satellite.y += uy * ARRIVALS.satellite_speed
        if not siege.on_table(satellite.x, satellite.y):
            satellite.status = "away"
        text = f"{satellite.name} passes over the horizon." if satellite.status == "away" else ""
        run.tell("drift", text, DEFENDER, satellite.id, points=[start, spot(satellite)])
    for satellite in away:
        back = _rolls_under(run, "satellite", ARRIVALS.satellite_return)
        run.tell("orbit", f"{satellite.name} {'comes round again' if back else 'is still out of sight'}.", DEFENDER)
        if back:
            _bring_back(siege, run, satellite)


def _bring_back(siege: Siege, run: Run, satellite: Piece) -> None:
    gates = [gate for edge in EDGES for gate in _gates(siege, edge)]
    entry = _pick(siege, run, satellite, "entry", f"Where does {satellite.name} come back?", gates)
    if entry is None or entry.at is None:
        return
    opposite = _gates(siege, EDGES[(gates.index(entry) // _GATES + 2) % 4])
    goal = _pick(siege, run, satellite, "exit", f"Where on the opposite edge is {satellite.name} heading?", opposite)
    assert goal is not None and goal.at is not None
    satellite.status, satellite.x, satellite.y = "active", entry.at[0], entry.at[1]
    satellite.heading = heading_of(goal.at[0] - satellite.x, goal.at[1] - satellite.y)
    run.tell("arrive", f"{satellite.name} is back.", DEFENDER, satellite.id, points=[spot(satellite)])


def _gates(siege: Siege, edge: Edge) -> list[Choice]:
    width, height = siege.theatre.width, siege.theatre.height
    return [
        Choice(
            f"{edge}-{n}",
            f"{edge.title()} {n}",
            on_edge(siege, edge, width * n / (_GATES + 1), height * n / (_GATES + 1)),
        )
        for n in range(1, _GATES + 1)
    ]


def _pick(siege: Siege, run: Run, satellite: Piece, kind: str, text: str, gates: list[Choice]) -> Choice | None:
    x, y = city_centre(siege)
    nearest = min(gates, key=lambda gate: 0.0 if gate.at is None else length(gate.at[0] - x, gate.at[1] - y)).id
    choices = [*gates, Choice("stay", "Stay away")] if kind == "entry" else gates
    chosen = run.ask(Question(DEFENDER, f"satellite-{kind}", satellite.id, text, choices, nearest, nearest))
    return next((gate for gate in gates if gate.id == chosen), None)
