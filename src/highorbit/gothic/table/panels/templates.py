"""The nova cannon's template, aimed at a point. `colossi` has the weapons that sweep it along a line."""

from highorbit.core.chance import at_least
from highorbit.core.game import forbid
from highorbit.core.geometry import length
from highorbit.gothic import nova
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members
from highorbit.gothic.gunnery import need_to_fire
from highorbit.gothic.obstacles import touched_by_template
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import Weapon
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.schema.table import AnyAim, Board, Controls, Preview, Shape, Tool, ToolAim
from highorbit.gothic.schema.templates import FireNovaCannon
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.template import HOLE_RADIUS, TEMPLATE_RADIUS, pieces
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import figure, listed

# A pointer this near to an enemy's stem means the stem.
_SNAP = 0.8


class TemplatesPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for ship in view.ships:
            cannon = nova.cannon_of(ship)
            ban = None if cannon is None or not ship.active else nova.why_out_of_action(ship, cannon)
            if cannon is not None and ban is not None and board.ships[ship.id].weapons[cannon.index].ready:
                card = board.ships[ship.id].weapons[cannon.index]
                card.ready, card.note = 0, "crippled" if ship.crippled else "not on this order"

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.phase != "shooting":
            return
        loaded: list[str] = []
        for ship in view.fleet(seat):
            cannon = nova.cannon_of(ship)
            if cannon is None:
                continue
            entry = controls.ships[ship.id]
            ban = nova.why_not_fire(view, ship)
            best = None if ban else nova.best_place(view, ship, cannon)
            hint = "Drag the template onto a target 30 to 150 cm ahead. The further away, the more it scatters."
            primary = best is not None and entry.ban is not None
            start = best or _straight_ahead(view, ship, cannon)
            entry.tools.append(
                Tool(nova.NOVA_CANNON, "Nova cannon", hint, "Fire", ship.id, start, primary=primary, ban=ban)
            )
            if best is not None:
                loaded.append(ship.id)
        remind(view, controls, loaded, "nova cannon")

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        if not isinstance(aim, ToolAim) or aim.tool != nova.NOVA_CANNON:
            return None
        ship = commanded(view, seat, aim.ship, "shooting")
        forbid(nova.why_not_fire(view, ship))
        cannon = nova.cannon_of(ship)
        assert cannon is not None
        x, y = aim.to or nova.best_place(view, ship, cannon) or _straight_ahead(view, ship, cannon)
        for piece in pieces(view):
            if piece.side != seat and length(piece.x - x, piece.y - y) <= _SNAP:
                x, y = piece.at
        return _preview(view, ship, cannon, *nova.nearest_place(view, ship, cannon, x, y))


def remind(view: Battle, controls: Controls, ships: list[str], weapon: str) -> None:
    """Keeps a player from ending the phase, or going on to another ship, with the weapon forgotten."""
    if not ships:
        return
    if not controls.ready:
        controls.prompt = f"Fire the {weapon}, then launch ordnance."
    controls.ready += [id for id in ships if id not in controls.ready]
    for action in controls.actions:
        if isinstance(action.command, EndPhase):
            names = listed([view.ship(id).name for id in ships])
            action.warning = f"{action.warning} {names} can still fire the {weapon}.".lstrip()
    firing = [ship.id for ship in members(view, view.ship(view.acting_ship))] if view.acting_ship else []
    losers = listed([view.ship(id).name for id in ships if id in firing])
    for id in controls.ready:
        if losers and id not in firing and id in controls.ships and not controls.ships[id].warning:
            controls.ships[id].warning = f"If this ship fires, the {weapon} of {losers} cannot."


def called(piece: Piece) -> str:
    return piece.name if isinstance(piece, Ship) else f"a {piece.name}"


def _straight_ahead(view: Battle, ship: Ship, cannon: Weapon) -> tuple[float, float]:
    return nova.nearest_place(view, ship, cannon, ship.x + 45.0 * ship.ux, ship.y + 45.0 * ship.uy)


def _percent(chance: float) -> str:
    return f"{chance:.0%}" if chance >= 0.01 else "under 1%"


def _preview(view: Battle, ship: Ship, cannon: Weapon, x: float, y: float) -> Preview:
    distance = nova.range_to(ship, x, y)
    dice = nova.scatter_dice(distance)
    risks = nova.risks(view, ship, x, y)
    shapes = [
        Shape("line", "link", [ship.at, (x, y)]),
        Shape("circle", "reach", [(x, y)], 6.0 * dice + TEMPLATE_RADIUS, label=f"Scatters {dice}D6 cm"),
        Shape("circle", "template", [(x, y)], TEMPLATE_RADIUS, HOLE_RADIUS),
    ]
    shapes += [
        Shape("circle", "danger", [risk.piece.at], risk.piece.radius, label=_percent(risk.chance), side=risk.piece.side)
        for risk in risks
    ]
    summary = f"Range {figure(distance)} cm: on target one time in three, or else {dice}D6 cm off."
    for risk in [risk for risk in risks if risk.piece.side != ship.side][:3]:
        summary += f" {_percent(risk.chance).capitalize()} to hit {called(risk.piece)}"
        if isinstance(risk.piece, Ship):
            summary += f" ({_percent(risk.hole)} for D6 hits; {figure(risk.damage)} damage expected)"
        summary += "."
    obstacle = touched_by_template(view, ship, x, y)
    if obstacle is not None:
        summary += f" On target, it leaves D6 blast markers on the {obstacle.region.name}."
    warnings = [
        f"It may hit your own side: {called(risk.piece)}, {_percent(risk.chance)}."
        for risk in risks
        if risk.piece.side == ship.side
    ]
    need = need_to_fire(view, ship, nova.NOVA_CANNON)
    if need:
        warnings.append(f"It fires only on a {need}+ ({_percent(at_least(need))}), which the chances allow for.")
    ban = nova.why_not_place(view, ship, cannon, x, y)
    command = FireNovaCannon(ship.id, (x, y))
    return Preview(command, summary, ship.at, ship.heading, ban, warnings=warnings, shapes=shapes)
