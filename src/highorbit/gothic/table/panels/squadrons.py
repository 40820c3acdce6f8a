"""Squadrons: their links, and moving one with a single drag."""

from highorbit.core.game import forbid
from highorbit.core.geometry import NEVER, within
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.formation import LINK, comrades, stragglers, under_way, unit_name, units
from highorbit.gothic.helm import blast_on, trace
from highorbit.gothic.phases.movement import hazards, why_not_move
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import hold_course, plot
from highorbit.gothic.rerolls import rerolls_left
from highorbit.gothic.schema.movement import Move
from highorbit.gothic.schema.squadrons import MoveSquadron
from highorbit.gothic.schema.table import AnyAim, Board, Controls, Ghost, Preview, Shape, Tool, ToolAim
from highorbit.gothic.station_keeping import at_journeys_end, ghost_of, keep_station, pace_setter, yet_to_move
from highorbit.gothic.stragglers import recall, rejoining
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.table.shots import Shots
from highorbit.gothic.turn import at_the_helm
from highorbit.gothic.words import count, figure, listed

TOOL = "move-squadron"
_HINT = "Tap the table to send the whole squadron there. Then drag any one ghost to adjust it."


class SquadronsPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for side in SIDES:
            for unit in units(view, side):
                for ship, link in zip(unit[1:], links(unit), strict=False):
                    board.overlays[f"link-{ship.id}"] = link
        moving = under_way(view)
        for ship in view.ships:
            board.ships[ship.id].rerolls = rerolls_left(ship)
            if ship.squadron and not moving and ship in stragglers(comrades(view, ship)):
                board.ships[ship.id].badges.append("Out of formation")

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if not view.moving:
            return
        for unit in units(view, seat):
            ships = [ship for ship in unit if why_not_move(view, ship) is None]
            if ships and (view.acting_ship or under_way(view)) and len(unit) > 1:
                controls.prompt = f"Move {unit_name(unit)}: {count(len(ships), 'ship')} to go."
            for ship in ships:
                entry = controls.ships[ship.id]
                if len(ships) > 1:
                    entry.tools.insert(0, _tool(view, ship, ships))
                if called := recall(view, ship):
                    entry.move_note += f" It is out of formation, and {called.demand(ship)}."

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        if not isinstance(aim, ToolAim) or aim.tool != TOOL:
            return None
        ship = at_the_helm(view, seat, aim.ship)
        forbid(why_not_move(view, ship))
        return _preview(view, ship, _moves(view, ship, aim))


def links(ships: list[Ship]) -> list[Shape]:
    """The shortest links that hold the ships together."""
    joined, rest = ships[:1], ships[1:]
    shapes: list[Shape] = []
    while rest:
        one, other = min([(one, other) for one in joined for other in rest], key=lambda pair: pair[0].range_to(pair[1]))
        if within(one.x - other.x, one.y - other.y, LINK):
            shapes.append(Shape("line", "link", [one.at, other.at], detail=one.squadron, side=one.side))
        joined.append(other)
        rest.remove(other)
    return shapes


def dropping_out(view: Battle, ship: Ship, moves: list[Move]) -> list[str]:
    """A warning if the moves would leave ships out of formation. A lone move is judged once the others have moved."""
    if len(moves) < len(yet_to_move(view, ship)):
        return []
    names = [ghost.name for ghost in stragglers(at_journeys_end(view, ship, moves))]
    if not names:
        return []
    return [f"{listed(names)} would be out of formation, over {figure(LINK)} cm from the rest of {ship.squadron}."]


def recall_rings(view: Battle, ship: Ship) -> list[Shape]:
    """Where a straggler must end its move."""
    called = recall(view, ship)
    return [] if called is None else [Shape("circle", "reach", [mate.at], called.reach) for mate in called.body]


def _tool(view: Battle, ship: Ship, ships: list[Ship]) -> Tool:
    pace = pace_setter(view, ships)
    x, y, _ = trace(pace, hold_course(view, pace.id).path).end()
    return Tool(
        id=TOOL,
        label=f"Move {ship.squadron}",
        hint=_HINT,
        confirm="Move squadron",
        subject=ship.id,
        start=(ship.x + x - pace.x, ship.y + y - pace.y),
        heading=pace.heading,
        primary=True,
    )


def _moves(view: Battle, ship: Ship, aim: ToolAim) -> list[Move]:
    """The drag is the subject's, and the slowest ship sets how much of it the squadron can do."""
    ships = yet_to_move(view, ship)
    pace = pace_setter(view, [ship, *ships])
    lead = hold_course(view, pace.id)
    if aim.to is not None:
        lead = plot(view, pace, aim.to[0] + pace.x - ship.x, aim.to[1] + pace.y - ship.y, aim.heading)
    moves = keep_station(view, ships, lead)
    for index, member in enumerate(ships):
        placing = aim.adjusted.get(member.id)
        if placing is not None:
            moves[index] = plot(view, member, placing.to[0], placing.to[1], placing.heading)
    return [rejoining(view, move) for move in moves]


def _preview(view: Battle, ship: Ship, moves: list[Move]) -> Preview:
    after = view.copy()
    ghosts: list[Ghost] = []
    risks: dict[str, list[str]] = {}
    for move in moves:
        member = view.ship(move.ship)
        track, ghost = trace(member, move.path), ghost_of(member, move)
        after.ship(member.id).follow(ghost)
        ghosts.append(Ghost(member.id, ghost.at, ghost.heading, track.points(0.0, track.length), adjustable=True))
        warnings = [hazard.warning for hazard in hazards(view, member, track) if hazard.warning]
        if view.setting.surface(member.x).exit(track) < NEVER:
            rest = ", and the rest must then try to disengage" if member.profile.escort else ""
            warnings.append(f"It leaves the table{rest}.")
        if track.length and blast_on(view, member, track) < NEVER:
            warnings.append("Blast markers slow it by 5 cm.")
        for warning in dict.fromkeys(warnings):
            risks.setdefault(warning, []).append(member.name)
    own = next(ghost for ghost in ghosts if ghost.id == ship.id)
    shots = Shots(after, [after.ship(move.ship) for move in moves]).ahead(after.ship(ship.id))
    distance = max(trace(view.ship(move.ship), move.path).length for move in moves)
    return Preview(
        command=MoveSquadron(moves),
        summary=f"{ship.squadron or ship.name} moves {count(len(moves), 'ship')} up to {figure(distance)} cm.",
        at=own.at,
        heading=own.heading,
        shots=[shot for shot in shots if shot.ban is None],
        warnings=dropping_out(view, ship, moves) + [f"{listed(names)}: {text}" for text, names in risks.items()],
        ghosts=ghosts,
        shapes=links(at_journeys_end(view, ship, moves)),
    )
