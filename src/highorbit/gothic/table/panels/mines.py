"""Mines and minefields."""

from highorbit.core.geometry import direction
from highorbit.core.schema.messages import Ban, Point
from highorbit.gothic.battle import Battle
from highorbit.gothic.leadership import pass_chance
from highorbit.gothic.markers import MINE, SALVO_RADIUS, Marker
from highorbit.gothic.modules.mines import homing, suppression, trackers
from highorbit.gothic.modules.mines.laying import BOUGHT, MINEFIELD, MINES, ORBITAL_MINE
from highorbit.gothic.modules.mines.minelayer import MINELAYER, why_no_mines
from highorbit.gothic.phases.flight_deck import capacity
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.mines import ActivateMine, FireAtMinefield, LaunchMines
from highorbit.gothic.schema.table import (
    Action,
    AnyAim,
    Board,
    Controls,
    Dial,
    Lane,
    MarkerCard,
    Preview,
    Shape,
    Tool,
    ToolAim,
)
from highorbit.gothic.table.launches import last_chance
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.terrain.asteroid_fire import volleys_at
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.terrain.region import Region
from highorbit.gothic.torpedoes import contacts, run_of
from highorbit.gothic.words import count, figure, percent

_ACTIVATE = "activate-mine"
_FIELD = (
    f"In its owner's Ordnance Phase it wakes a mine on {MINEFIELD.need}+ for each enemy within {MINEFIELD.range:g} cm. "
    "Blast markers on it make that one harder. Otherwise it is an asteroid field: it blocks fire, destroys torpedoes, "
    "and a ship that touches it passes a leadership test or takes D6 hits."
)


class MinesPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for field in chart(view).minefields:
            board.overlays[f"trackers-{field.number}"] = tracking_range(field)
            shape = board.overlays[f"feature-{field.number}"] = minefield_shape(field)
            if trackers.blinded(view, field):
                shape.label += ", blinded"
        stacks: dict[Point, list[MarkerCard]] = {}
        for mine in view.ordnance:
            if mine.is_mine:
                card = board.ordnance[mine.id]
                card.note = _note(view, mine)
                stacks.setdefault(card.at, []).append(card)
        for stack in stacks.values():
            _spread(stack)

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        for mine in view.ordnance:
            if mine.is_mine and mine.id in controls.ships:
                controls.ships[mine.id].ban = Ban(MINES, "A mine homes in by itself when the Ordnance Phase ends.")
                controls.ships[mine.id].actions = []
        if view.phase != "shooting":
            return
        for ship in view.fleet(seat):
            entry = controls.ships[ship.id]
            for field in chart(view).minefields:
                if suppression.why_not_suppress(view, ship, field) is None:
                    entry.actions.append(_shot(view, ship, field))
            if ship.has(MINELAYER):
                entry.tools = [tool for tool in entry.tools if tool.id != "launch-craft"]
                label, ban = f"Launch {count(capacity([ship]), 'mine')}", why_no_mines(view, ship)
                detail = f"They move {ORBITAL_MINE.speed:g} cm towards the nearest enemy in every Ordnance Phase."
                warning = " ".join(last_chance(view, ship))
                entry.actions.append(Action(label, LaunchMines(ship.id), ban, warning, detail=detail))

    def offer_in_interruption(self, view: Battle, seat: str, controls: Controls) -> None:
        field = trackers.next_to_wake(view)
        if field is None:
            return
        controls.prompt = f"Your minefield has {count(trackers.waking(view, field), 'mine')} to wake."
        start = trackers.usual_activation(view, field).at
        tool = Tool(
            _ACTIVATE, "Wake a mine", "Choose its place on the field's edge.", "Wake it", "", start, primary=True
        )
        names = [ship.name for ship in trackers.intruders(view, field)]
        if len(names) > 1:
            tool.dials.append(Dial("target", "Hunts", 0, 0, len(names), ["The nearest inside", *names]))
        controls.tools.append(tool)

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        field = trackers.next_to_wake(view)
        if isinstance(aim, ToolAim) and aim.tool == _ACTIVATE and field is not None and field.side == seat:
            return _activation(view, field, aim)
        return None


def minefield_shape(field: Region) -> Shape:
    return Shape("polygon", "minefield", field.corners(), label="Minefield", detail=_FIELD, side=field.side)


def tracking_range(field: Region) -> Shape:
    """The ground on which the field can detect a ship."""
    points: list[Point] = []
    for step in range(72):
        ux, uy = direction(5.0 * step)
        x, y = field.nearest(field.x + ux * 1e6, field.y + uy * 1e6)
        points.append((x + ux * MINEFIELD.range, y + uy * MINEFIELD.range))
    return Shape("polygon", "sensors", points, side=field.side)


def mine_warnings(view: Battle, ghost: Ship) -> list[str]:
    """What follows from ending a move there."""
    warnings = []
    mines = homing.drawn_to(view, ghost)
    if mines:
        each = f"{figure(homing.danger_to(view, ghost))} damage{' from each' if len(mines) > 1 else ''}"
        warnings.append(f"{count(len(mines), 'mine')} can reach it before it moves again: expect {each}.")
    for field in chart(view).minefields:
        chance = trackers.detection_chance(view, field, ghost)
        if chance:
            warnings.append(f"It ends in range of a minefield: {percent(chance)} to be detected and wake a mine.")
    return warnings


def _spread(stack: list[MarkerCard]) -> None:
    """Mines that were launched together share one point, but are drawn around it so that each can be picked."""
    for index, card in enumerate(stack if len(stack) > 1 else []):
        ux, uy = direction(360.0 * index / len(stack))
        card.at = (card.at[0] + ux * card.radius, card.at[1] + uy * card.radius)


def _note(view: Battle, mine: Marker) -> str:
    ship = homing.quarry(view, mine)
    notes = [] if ship is None else [f"Homing on {ship.name}, {figure(mine.range_to(ship))} cm away."]
    notes.append(f"{ORBITAL_MINE.dice} dice, or {ORBITAL_MINE.dice_if_hit} if a turret hits it. Shields work.")
    if BOUGHT + mine.id in view.notes:
        notes.append(f"Worth {ORBITAL_MINE.points} victory points once it is gone.")
    return " ".join(notes)


def _shot(view: Battle, ship: Ship, field: Region) -> Action:
    dice = count(sum(volley.dice for volley in volleys_at(view, ship, field)), "die", "dice")
    chance = pass_chance(view, ship, []) if suppression.needs_test(view, ship, field) else None
    label = f"Fire at the minefield {figure(field.gap(ship.x, ship.y))} cm away"
    detail = f"It rolls {dice}. Each 6 leaves a blast marker, which makes the field's detection rolls one harder."
    return Action(label, FireAtMinefield(ship.id, field.number), detail=detail, chance=chance)


def _activation(view: Battle, field: Region, aim: ToolAim) -> Preview:
    at = trackers.usual_activation(view, field).at if aim.to is None else trackers.against_edge(view, field, *aim.to)
    targets = dict(enumerate([ship.id for ship in trackers.intruders(view, field)], 1))
    command = ActivateMine(field.number, at, targets.get(aim.dials.get("target", 0), ""))
    mine = Marker("", field.side, MINE, 1, ORBITAL_MINE.speed)
    mine.place(*at, 0.0)
    mine.quarry = trackers.first_target(view, field, command)
    homing.home(view, mine)
    ship, track = homing.quarry(view, mine), run_of(mine)
    met = [piece for _, piece in contacts(view, mine, track)][:1]
    summary = (
        "It has no enemy to hunt." if ship is None else f"It hunts {ship.name}, {figure(mine.range_to(ship))} cm away."
    )
    if met and isinstance(met[0], Ship):
        summary += f" It strikes {met[0].name} in this phase: expect {figure(homing.danger_to(view, met[0]))} damage."
    lane = Lane(at, track.end()[:2], 1, [piece.id for piece in met])
    return Preview(
        command, summary, at, mine.heading, lanes=[lane], shapes=[Shape("circle", "template", [at], SALVO_RADIUS)]
    )
