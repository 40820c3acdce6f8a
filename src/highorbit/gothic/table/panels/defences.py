"""Planetary defences: their two orders, a lost orbit, and a fire ship's blast."""

from highorbit.core.game import forbid
from highorbit.core.geometry import NEVER
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.formation import has_to_move, members, unit_name
from highorbit.gothic.helm import trace
from highorbit.gothic.modules.defences.crews import DEFENCE_CREW, empty_installations, needs_reloading
from highorbit.gothic.modules.defences.criticals import altitude, falling_towards
from highorbit.gothic.modules.defences.fire_ships import (
    FIRE_SHIP,
    chance_to_catch,
    in_danger,
    run_in,
    why_not_detonate,
)
from highorbit.gothic.phases.movement import hazards, why_not_move
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.commands import EndPhase, GiveOrder
from highorbit.gothic.schema.fire_ships import Detonate
from highorbit.gothic.schema.table import (
    Action,
    AnyAim,
    Board,
    Controls,
    Ghost,
    OrderControl,
    Preview,
    Shape,
    Tool,
    ToolAim,
)
from highorbit.gothic.table.panels.movement import order_control
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.table.panels.templates import called
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import figure, listed

TOOL = "detonate"
_EFFECT = "The blast reaches 3D6 cm. Ships in it catch D3 fires, and escorts and ordnance are destroyed."
# The least, the median and the most of 3D6.
_RINGS = {3.0: "", 11.0: "", 18.0: "3D6 cm"}


class DefencesPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for ship in view.ships:
            if not ship.active or not ship.has(DEFENCE_CREW):
                continue
            if needs_reloading(ship):
                board.ships[ship.id].badges.append("Needs reloading")
            body = falling_towards(view, ship)
            if body is not None:
                board.ships[ship.id].badges.append(f"{figure(altitude(ship, body))} cm left to fall")
                board.overlays[f"fall-{ship.id}"] = Shape("line", "danger", [ship.at, body.nearest(ship.x, ship.y)])

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.phase != "movement":
            return
        for ship in view.fleet(seat):
            entry = controls.ships[ship.id]
            if ship.has(DEFENCE_CREW) and (entry.orders or ship.profile.stationary):
                entry.orders = _orders(view, ship)
            if ship.has(FIRE_SHIP):
                entry.tools.append(_tool(view, ship))
        empty = empty_installations(view, seat)
        if empty:
            _offer_reloads(view, empty, controls)

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        if not isinstance(aim, ToolAim) or aim.tool != TOOL:
            return None
        return _blast(view, commanded(view, seat, aim.ship, "movement"), aim.to)


def _orders(view: Battle, ship: Ship) -> list[OrderControl]:
    """Only those that could be of any use to it."""
    reloads = [order_control(view, ship, "reload-ordnance")] if any(map(needs_reloading, members(view, ship))) else []
    return [*reloads, order_control(view, ship, "brace-for-impact")]


def _offer_reloads(view: Battle, empty: list[Ship], controls: Controls) -> None:
    """What never moves is not among the ships to go, so it would be easy to forget."""
    for ship in empty:
        controls.ships[ship.id].ban = None
    names = list(dict.fromkeys(unit_name(members(view, ship)) for ship in empty))
    for action in controls.actions:
        if isinstance(action.command, EndPhase):
            action.warning = f"{action.warning} {listed(names)} could still reload.".lstrip()
    first = empty[0]
    if any(has_to_move(view, ship) for ship in view.fleet(first.side)):
        return
    chance = order_control(view, first, "reload-ordnance").chance
    detail = "A failed check ends the fleet's orders for this turn."
    reload = GiveOrder(first.id, "reload-ordnance")
    controls.actions.insert(0, Action(f"Reload {names[0]}", reload, subject=first.id, detail=detail, chance=chance))
    controls.prompt = "Reload your defences, or end the phase."


def _tool(view: Battle, ship: Ship) -> Tool:
    tool = Tool(TOOL, "Detonate", _EFFECT, "Detonate", ship.id, ban=why_not_detonate(view, ship, []))
    enemies = [enemy for enemy in view.fleet(other_side(ship.side)) if _reach(ship, enemy) < NEVER]
    nearest = min(enemies, key=lambda enemy: _reach(ship, enemy), default=ship)
    x, y = ship.at
    if why_not_move(view, ship) is None:
        tool.label, tool.start = "Run in and detonate", nearest.at
        tool.hint = f"Tap the table to choose where along its move it blows up. {_EFFECT}"
        x, y, _ = trace(ship, run_in(view, ship, nearest.x, nearest.y)).end()
    if nearest is not ship and chance_to_catch(x, y, nearest):
        tool.label += f": {_percent(chance_to_catch(x, y, nearest))} to catch {nearest.name}"
    return tool


def _reach(ship: Ship, enemy: Ship) -> float:
    gap = ship.range_to(enemy) - enemy.radius
    return gap if gap <= ship.profile.speed + max(_RINGS) else NEVER


def _blast(view: Battle, ship: Ship, to: tuple[float, float] | None) -> Preview:
    forbid(why_not_detonate(view, ship, []))
    path = run_in(view, ship, *to) if to is not None and why_not_move(view, ship) is None else []
    track = trace(ship, path)
    x, y, heading = track.end()
    caught = sorted(in_danger(view, ship, x, y), key=lambda piece: -chance_to_catch(x, y, piece))
    odds = {piece: _percent(chance_to_catch(x, y, piece)) for piece in caught}

    def named(own: bool) -> str:
        return listed([f"{called(piece)} ({odds[piece]})" for piece in caught if (piece.side == ship.side) == own])

    summary = f"The blast may catch {named(False)}." if named(False) else "No enemy is within reach of the blast."
    preview = Preview(Detonate(ship.id, path), summary, (x, y), heading)
    preview.shapes = [Shape("circle", "reach", [(x, y)], radius, label=label) for radius, label in _RINGS.items()]
    preview.shapes += [_mark(piece, odds[piece]) for piece in caught]
    if path:
        preview.ghosts = [Ghost(ship.id, (x, y), heading, track.points(0.0, track.length))]
        preview.warnings = [hazard.warning for hazard in hazards(view, ship, track) if hazard.warning]
    if named(True):
        preview.warnings.append(f"It may catch your own side: {named(True)}.")
    return preview


def _mark(piece: Piece, odds: str) -> Shape:
    return Shape("circle", "danger", [piece.at], piece.radius, label=odds, side=piece.side)


def _percent(chance: float) -> str:
    return "under 1%" if chance < 0.01 else f"{chance:.0%}"
