"""Launching and moving ordnance. `table.launches` and `table.flights` hold the tools."""

from math import ceil, sqrt

from highorbit.core.geometry import direction
from highorbit.core.schema.messages import Point
from highorbit.gothic.battle import Battle
from highorbit.gothic.craft import described
from highorbit.gothic.markers import CRAFT_RADIUS, Marker
from highorbit.gothic.patrols import patrols
from highorbit.gothic.phases.flight_deck import craft_limit, in_play
from highorbit.gothic.schema.table import AnyAim, Board, Controls, LaunchAim, MarkerCard, Notice, Preview, ToolAim
from highorbit.gothic.table import flights, launches
from highorbit.gothic.table.panels.panel import Panel, word
from highorbit.gothic.torpedoes import on_course, run_of
from highorbit.gothic.turn import commanded
from highorbit.gothic.turrets import TURRETS


class OrdnancePanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        board.ordnance = {marker.id: _marker_card(view, marker) for marker in view.ordnance}
        for ship in view.ships:
            guards = [fighter.craft[0] for fighter in patrols(view, ship)]
            if guards:
                board.ships[ship.id].badges.append(f"Patrol: {described(guards)}")
            if TURRETS in ship.notes and ship.active:
                board.ships[ship.id].badges.append(f"Turrets on {ship.notes[TURRETS]}")
        for side in board.sides:
            if in_play(view, side):
                text = f"{view.fleet_name(side)}: {in_play(view, side)} in play, of {craft_limit(view, side)} allowed."
                board.notices.append(Notice("Attack craft", text, side))

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.phase == "shooting":
            for ship in view.fleet(seat):
                launches.offer(view, ship, controls.ships[ship.id])
        elif view.phase == "ordnance" and not view.second_move:
            flights.offer(view, seat, controls)
        elif view.phase == "movement":
            flights.offer_patrols(view, seat, controls)

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        if isinstance(aim, LaunchAim):
            return launches.aimed_salvo(view, commanded(view, seat, aim.ship, "shooting"), aim)
        if isinstance(aim, ToolAim) and aim.tool in launches.TOOLS:
            return launches.TOOLS[aim.tool](view, commanded(view, seat, aim.ship, "shooting"), aim)
        if isinstance(aim, ToolAim) and aim.tool in flights.TOOLS:
            return flights.preview(view, seat, aim)
        return None


def _marker_card(view: Battle, marker: Marker) -> MarkerCard:
    at = _berth(view, marker) if _in_bay(marker) else marker.at
    x, y, _ = run_of(on_course(view, marker)).end()
    return MarkerCard(
        id=marker.id,
        # A mixed wave goes by the craft that the rest escort.
        kind=marker.kind if marker.is_salvo else marker.craft[-1],
        name=marker.name[0].upper() + marker.name[1:],
        side=word(marker.side),
        at=at,
        heading=marker.heading,
        radius=marker.radius,
        strength=marker.strength,
        reach=(x, y) if marker.is_salvo else at,
        craft=list(marker.craft),
        places=_block(marker, at),
        note=_note(view, marker),
    )


def _in_bay(marker: Marker) -> bool:
    return bool(marker.launcher) and (marker.is_craft or marker.is_mine)


def _berth(view: Battle, wave: Marker) -> Point:
    """New craft all start from their ship's stem, but are drawn around its base so that each can be picked up."""
    ship = view.ship(wave.launcher)
    waiting = [marker for marker in view.ordnance if _in_bay(marker) and marker.launcher == ship.id]
    ux, uy = direction(ship.heading + 90.0 + 360.0 * waiting.index(wave) / len(waiting))
    gap = ship.radius + wave.radius
    return wave.x + ux * gap, wave.y + uy * gap


def _block(wave: Marker, at: Point) -> list[Point]:
    """The squadrons touching, in as square a block as there is, fighters in front."""
    number = len(wave.craft)
    if number == 0:
        return []
    columns = ceil(sqrt(number))
    rows = ceil(number / columns)
    places: list[Point] = []
    for index in range(number):
        row, column = divmod(index, columns)
        right = (2 * column + 1 - min(columns, number - row * columns)) * CRAFT_RADIUS
        ahead = (rows - 1 - 2 * row) * CRAFT_RADIUS
        places.append((at[0] + wave.ux * ahead + wave.uy * right, at[1] + wave.uy * ahead - wave.ux * right))
    return places


def _note(view: Battle, marker: Marker) -> str:
    notes = [f"On patrol around {view.ship(marker.patrol).name}."] if marker.patrol else []
    if marker.stopped:
        notes.append(f"Save used by {described(list(marker.stopped))}.")
    if marker.short_burn:
        notes.append("It burns out at the end of this phase.")
    return " ".join(notes)
