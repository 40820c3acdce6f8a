"""Launching and moving ordnance."""

from highorbit.core.game import forbid
from highorbit.core.geometry import clamp, heading_of, turn_between
from highorbit.core.schema.messages import Ban, Point
from highorbit.gothic.battle import Battle
from highorbit.gothic.markers import Marker
from highorbit.gothic.phases.launching import (
    in_lane,
    launch_arc,
    launch_option,
    salvoes,
    why_no_torpedoes,
    why_not_launch,
)
from highorbit.gothic.phases.ordnance import contested
from highorbit.gothic.phases.shooting import fire_options
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.ordnance import Launch, MoveOrdnance, Spread
from highorbit.gothic.schema.table import (
    Action,
    AnyAim,
    Board,
    Controls,
    Lane,
    LaunchAim,
    MarkerCard,
    Preview,
)
from highorbit.gothic.table.panels.panel import Panel, word
from highorbit.gothic.torpedoes import run_of
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import listed


class OrdnancePanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        board.ordnance = {marker.id: _marker_card(marker) for marker in view.ordnance}

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.phase == "shooting":
            for ship in view.fleet(seat):
                entry = controls.ships[ship.id]
                entry.launch = launch_option(view, ship)
                if ship.profile.tubes and entry.launch is None:
                    entry.launch_ban = why_no_torpedoes(ship) or Ban(
                        "Catastrophic Damage", "A friendly hulk is in the way."
                    )
        elif view.phase == "ordnance":
            controls.prompt = "Your salvoes may get in each other's way. Choose which moves first."
            for number, salvo in enumerate(contested(view, seat), 1):
                label = f"Move salvo {number} (strength {salvo.strength})"
                controls.actions.insert(-1, Action(label, MoveOrdnance(salvo.id), subject=salvo.id))

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        return _launch(view, commanded(view, seat, aim.ship, "shooting"), aim) if isinstance(aim, LaunchAim) else None


def _marker_card(marker: Marker) -> MarkerCard:
    x, y, _ = run_of(marker).end()
    return MarkerCard(
        id=marker.id,
        kind=word(marker.kind),
        name=marker.name.capitalize(),
        side=word(marker.side),
        at=marker.at,
        heading=marker.heading,
        radius=marker.radius,
        strength=marker.strength,
        reach=(x, y),
    )


def _launch(view: Battle, ship: Ship, aim: LaunchAim) -> Preview:
    forbid(why_no_torpedoes(ship))
    split = None if aim.split_to is None else Spread(_bearing(ship, aim.split_to), aim.split_strength)
    command = Launch(ship.id, _bearing(ship, aim.to), split)
    lanes: list[Lane] = []
    warnings: list[str] = []
    for salvo in salvoes(ship, command):
        met = in_lane(view, salvo)
        x, y, _ = run_of(salvo).end()
        lanes.append(Lane(ship.at, (x, y), salvo.strength, [piece.id for piece in met]))
        warnings += [f"It would hit your own {piece.name}." for piece in met if piece.side == ship.side]
    if fire_options(view, ship.side):
        warnings.append("Launching ends this turn's direct fire, and some of your ships can still fire.")
    struck = [view.piece(id).name for lane in lanes for id in lane.contacts]
    summary = f"The salvo reaches {listed(struck)} this turn." if struck else "The salvo reaches nothing this turn."
    ban = why_not_launch(view, ship, command)
    return Preview(command, summary, ship.at, ship.heading, ban, lanes=lanes, warnings=warnings)


def _bearing(ship: Ship, to: Point) -> float:
    centre, spread = launch_arc(ship)
    off_centre = turn_between(ship.heading + centre, heading_of(to[0] - ship.x, to[1] - ship.y))
    return centre + clamp(round(off_centre, 1), -spread, spread)
