"""The Eldar and the Dark Eldar: the sun's effect on sails, the second move, and the move under mimic engines."""

from highorbit.core.geometry import NEVER, direction
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.helm import as_trimmed, distances, move_option
from highorbit.gothic.modules.dark_eldar.leeches import holds_leeches
from highorbit.gothic.modules.dark_eldar.mimic_engines import FREE_MOVE, MASKED
from highorbit.gothic.modules.dark_eldar.slavers import slaves_lost
from highorbit.gothic.modules.eldar.haven import is_docked
from highorbit.gothic.pieces import Ship
from highorbit.gothic.sails import POINTS_OF_SAIL, point_of_sail, sun_bearing, turned
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.schema.movement import Move
from highorbit.gothic.schema.squadrons import MoveSquadron
from highorbit.gothic.schema.table import AnyAim, Board, Controls, Notice, Preview, Shape
from highorbit.gothic.table.panels.movement import MovementPanel
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.table.panels.squadrons import SquadronsPanel
from highorbit.gothic.words import figure


class EldarPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for ship in view.ships:
            card = board.ships[ship.id]
            card.holofields = ship.profile.holofields if ship.veiled else ""
            card.badges += _badges(ship) if ship.hits else []
            if ship.profile.sails:
                card.sails = [_reach(view, ship, sun_bearing(view) + off, NEVER) for off in (0.0, 180.0, 90.0)]
                board.sunward = view.terrain.sunward or "north"
        if view.second_move:
            board.notices.append(Notice("Second move", f"{view.fleet_name(view.side)} moves again.", view.side))

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        sailing = [ship for ship in view.fleet(seat) if ship.profile.sails]
        for ship in sailing:
            entry = controls.ships[ship.id]
            if entry.move is not None and entry.move.turns:
                ahead, astern, abeam = [figure(_reach(view, ship, sun_bearing(view) + off)) for off in (0, 180, 90)]
                turn = "any way" if entry.move.turn >= 180.0 else f"up to {figure(entry.move.turn)}°"
                entry.move_note = (
                    f"Turns {turn}, then moves straight: up to {ahead} cm towards the sun, {astern} cm away from it "
                    f"or {abeam} cm across."
                )
        for action in controls.actions if view.phase == "ordnance" else []:
            if isinstance(action.command, EndPhase) and view.second_move:
                action.label = "End second move"
        if view.second_move:
            controls.prompt = "Second move: ships under sail may move again."

    def offer_in_interruption(self, view: Battle, seat: str, controls: Controls) -> None:
        if FREE_MOVE not in view.notes or view.interruption() is view.setting.scenario:
            return
        MovementPanel().offer(view, seat, controls)
        SquadronsPanel().offer(view, seat, controls)
        for entry in controls.ships.values():
            entry.orders = []
        controls.prompt = "Ships with mimic engines may move once before the battle begins."

    def annotate(self, view: Battle, aim: AnyAim, preview: Preview) -> None:
        command = preview.command
        moves = command.moves if isinstance(command, MoveSquadron) else [command] if isinstance(command, Move) else []
        ship = view.ship(moves[0].ship) if moves else None
        if ship is None or not ship.profile.sails:
            return
        trimmed = as_trimmed(ship, moves[0].path)
        sun = POINTS_OF_SAIL[point_of_sail(view, trimmed)]
        preview.summary += f" Sun {sun}: up to {figure(_reach(view, ship, trimmed.heading))} cm."
        option = move_option(view, ship)
        if option.turns:
            preview.shapes.append(Shape("polygon", "reach", _rose(view, ship, option.turn)))
        if view.second_move:
            # It has had its chance to fire.
            preview.shots = []


def _badges(ship: Ship) -> list[str]:
    badges = {
        "Passing for a friend": MASKED in ship.notes,
        "Leeches loaded": ship.loaded and holds_leeches(ship),
        "Docked": is_docked(ship),
        "Ignoring gas clouds": blast.IGNORES_CLOUDS in ship.notes,
        f"Slaves taken: {slaves_lost(ship)} points": slaves_lost(ship) > 0,
    }
    return [label for label, shown in badges.items() if shown]


def _reach(view: Battle, ship: Ship, heading: float, blast_at: float | None = None) -> float:
    """How far it could go on that heading, by default with any blast markers that it touches."""
    if blast_at is None:
        blast_at = 0.0 if blast.in_contact(view, ship) else NEVER
    return distances(view, turned(ship, heading - ship.heading), blast_at)[1]


def _rose(view: Battle, ship: Ship, limit: float) -> list[tuple[float, float]]:
    """The outline of where it can get to."""
    points = [] if limit >= 180.0 else [ship.at]
    corners = [sun_bearing(view) + 45.0 + 90.0 * quarter + side for quarter in range(4) for side in (-0.1, 0.1)]
    turns = [(heading - ship.heading + 180.0) % 360.0 - 180.0 for heading in corners]
    for turn in sorted([each for each in turns if abs(each) <= limit] + [limit * step / 20 for step in range(-20, 21)]):
        ux, uy = direction(ship.heading + turn)
        reach = _reach(view, ship, ship.heading + turn)
        points.append((ship.x + ux * reach, ship.y + uy * reach))
    return points
