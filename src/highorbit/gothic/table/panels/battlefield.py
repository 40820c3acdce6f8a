"""Celestial phenomena and low orbit."""

from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE, clamp, direction
from highorbit.gothic.battle import Battle
from highorbit.gothic.leadership import pass_chance
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.table import (
    Action,
    AnyAim,
    Board,
    Controls,
    Ghost,
    Notice,
    Preview,
    Shape,
    SurfaceCard,
    Tool,
    ToolAim,
)
from highorbit.gothic.schema.terrain import EnterLowOrbit, FireAtAsteroids, Jump, LeaveRift
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.table.panels.panel import Panel, word
from highorbit.gothic.terrain import asteroid_fire, low_orbit, rifts
from highorbit.gothic.terrain.features import chart, field_around, in_gravity_well, in_low_orbit, planet
from highorbit.gothic.terrain.generate import GENERATORS
from highorbit.gothic.terrain.region import ASTEROIDS, CLOUD, RIFT, Region
from highorbit.gothic.terrain.sun import has_glare
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import count, figure, percent

_DETAILS = {
    CLOUD: "Counts as one blast marker: it slows a ship by 5 cm, takes down a shield, costs 1 in command checks, "
    "shifts batteries one column right, and destroys ordnance on a 6.",
    ASTEROIDS: "Blocks fire, and destroys torpedoes and hulks. A ship that touches it passes a leadership test or "
    "takes D6 hits; attack craft are lost on a 6. Inside it, guns reach 10 cm.",
    RIFT: "Blocks fire, and destroys ordnance and hulks. A ship that touches it tests on 3D6: it leaps up to "
    "2D6 × 10 cm if it passes, and is lost in the warp if it fails.",
}
_BODY = "Blocks fire, unless either ship is over it. Destroys torpedoes at its edge, and hulks. Ships pass freely."
_WELL = "A ship here need not move, and may turn up to 45° inwards for free before and after its move."


class BattlefieldPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        board.sunward = view.terrain.sunward
        world = planet(view)
        for body in chart(view).bodies:
            detail = _WELL + (" It may also enter low orbit." if body is world else "")
            board.overlays[f"well-{body.number}"] = Shape(
                "circle", "gravity-well", [(body.x, body.y)], body.radius + body.well, body.radius, "", detail
            )
        for region in chart(view).regions:
            board.overlays[f"feature-{region.number}"] = _shape(region)
        board.notices += _notices(view)
        pieces = [*[ship for ship in view.ships if ship.on_table], *view.ordnance]
        if world is not None and (view.terrain.low_orbit or any(in_low_orbit(piece) for piece in pieces)):
            _draw_low_orbit(board, world)
        for ship in view.ships:
            if ship.active and ship.id in board.ships:
                board.ships[ship.id].badges += _badges(view, ship)

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if view.phase == "shooting":
            for ship in view.fleet(seat):
                controls.ships[ship.id].actions += _asteroid_shots(view, ship)
        if view.phase != "movement" or planet(view) is None:
            return
        for ship in view.fleet(seat):
            near = view.terrain.low_orbit or in_gravity_well(view, ship.x, ship.y, ship.radius)
            if near and not ship.has_moved and not in_low_orbit(ship):
                _offer_low_orbit(view, ship, controls)

    def offer_in_interruption(self, view: Battle, seat: str, controls: Controls) -> None:
        jump = rifts.next_jump(view)
        if jump is None or jump.ship not in controls.ships:
            return
        ship = view.ship(jump.ship)
        controls.prompt = f"Bring {ship.name} out of the warp rift."
        hint = f"Anywhere within {figure(jump.distance)} cm of the rift, on any heading."
        start = rifts.clear_exit(view, jump, ship.x, ship.y)
        tool = Tool("leave-rift", "Leave the rift", hint, "Come out here", ship.id, start, ship.heading, primary=True)
        controls.ships[ship.id].tools.append(tool)

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        if not isinstance(aim, ToolAim):
            return None
        if aim.tool == "enter-low-orbit":
            return _entry(view, commanded(view, seat, aim.ship, "movement"), aim)
        jump = rifts.next_jump(view)
        if aim.tool == "leave-rift" and jump is not None and view.ship(jump.ship).side == seat:
            return _exit(view, jump, aim)
        return None


def terrain_warnings(view: Battle, ghost: Ship) -> list[str]:
    """What follows from ending a move there."""
    warnings = []
    world = planet(view)
    if world is not None and in_low_orbit(ghost) and ghost.y <= low_orbit.GRIP + TOLERANCE:
        fall = 2 * world.pull
        crash = ", and it will crash" if ghost.y - fall < -TOLERANCE else ""
        warnings.append(f"The planet will pull it down {figure(fall)} cm before it moves again{crash}.")
    if field_around(view, ghost.x, ghost.y) is not None:
        warnings.append("It ends among asteroids, so no fire passes between it and anything outside.")
    if any(cloud.touches(ghost.x, ghost.y, ghost.radius) for cloud in chart(view).clouds):
        warnings.append("It ends in a gas cloud, which counts as a blast marker on its base.")
    return warnings


def _shape(region: Region) -> Shape:
    label = f"{region.size} {region.name}".strip().capitalize()
    detail = _DETAILS.get(region.kind, _BODY)
    if region.band:
        return Shape("polygon", word(region.kind), region.corners(), label=label, detail=detail)
    if region.inner:
        label = "Dust ring" if region.kind == CLOUD else "Asteroid ring" if region.kind == ASTEROIDS else label
    return Shape("circle", word(region.kind), [(region.x, region.y)], region.radius, region.inner, label, detail)


def _notices(view: Battle) -> list[Notice]:
    terrain = view.terrain
    notices = []
    if has_glare(view):
        text = f"Batteries firing towards the {terrain.sunward} edge double their shifts for close and long range."
        notices.append(Notice(f"{GENERATORS[terrain.battlezone].name}: fighting sunward", text))
    if terrain.flaring:
        notices.append(Notice("Solar flare", "The sun has flared this turn. Disengaging is at +3."))
    elif terrain.solar_flares:
        chance = percent(1 - (5 / 6) ** terrain.solar_flares)
        text = f"{chance} in each player's turn, once only: a blast marker on every ship, and ordnance lost on 4+."
        notices.append(Notice("Solar flare possible", text))
    if terrain.interference:
        text = (
            f"Leadership is at −{terrain.interference} this turn, and disengaging at +3. "
            "A commander re-rolls command checks only for his own squadron."
        )
        notices.append(Notice("Radiation burst", text))
    elif terrain.radiation_bursts:
        chance = percent(1 - (4 / 6) ** terrain.radiation_bursts)
        notices.append(Notice("Radiation bursts possible", f"{chance} in each player's turn: −D6 to all leadership."))
    return notices


def _draw_low_orbit(board: Board, world: Region) -> None:
    left, right = LOW_ORBIT.left, LOW_ORBIT.left + LOW_ORBIT.width
    board.surfaces.append(SurfaceCard("Low orbit", left, LOW_ORBIT.width, LOW_ORBIT.height))
    pull = f"Within 45 cm of the planet a ship falls {figure(world.pull)} cm in each player's turn."
    corners = [(left, 0.0), (right, 0.0), (right, low_orbit.GRIP), (left, low_orbit.GRIP)]
    board.overlays["low-orbit-pull"] = Shape("polygon", "gravity-well", corners, label="Planet's pull", detail=pull)
    rules = (
        "Ships need not move, and turn at any point. Batteries shift one column right, lances and nova cannon "
        "need 4+ to fire, and torpedoes cannot be fired."
    )
    board.notices.append(Notice("Low orbit", f"{rules} {pull}"))


def _badges(view: Battle, ship: Ship) -> list[str]:
    states = {
        "In low orbit": in_low_orbit(ship) and not ship.profile.stationary,
        "Among asteroids": field_around(view, ship.x, ship.y) is not None,
        "In a gas cloud": any(cloud.touches(ship.x, ship.y, ship.radius) for cloud in chart(view).clouds),
    }
    return [badge for badge, holds in states.items() if holds]


def _asteroid_shots(view: Battle, ship: Ship) -> list[Action]:
    actions = []
    for field in chart(view).fields:
        if not field.side and asteroid_fire.why_not_fire_at(view, ship, field) is None:
            dice = sum(volley.dice for volley in asteroid_fire.volleys_at(view, ship, field))
            detail = f"After a leadership test it rolls {count(dice, 'die', 'dice')}. Each 6 leaves a blast marker."
            chance = 1.0 if ship.priority_test == "passed" else pass_chance(view, ship, [])
            label = f"Fire at the asteroids {figure(field.gap(ship.x, ship.y))} cm away"
            actions.append(Action(label, FireAtAsteroids(ship.id, field.number), detail=detail, chance=chance))
    return actions


def _offer_low_orbit(view: Battle, ship: Ship, controls: Controls) -> None:
    if ship.profile.stationary:
        return
    ban = low_orbit.why_not_enter(view, ship)
    entry = controls.ships[ship.id]
    detail = "It goes to the top of the low orbit table, and then makes its move there."
    entry.actions.append(Action("Enter low orbit", EnterLowOrbit(ship.id), ban, detail=detail))
    if ban is None:
        start = (LOW_ORBIT.left + low_orbit.entry_point(view), LOW_ORBIT.height - ship.radius)
        hint = "Choose its place along the top edge, and its heading."
        if view.terrain.low_orbit or any(other.on_table and in_low_orbit(other) for other in view.ships):
            entry.tools.append(
                Tool("enter-low-orbit", "Enter low orbit at…", hint, "Enter", ship.id, start, low_orbit.ENTRY_HEADING)
            )


def _entry(view: Battle, ship: Ship, aim: ToolAim) -> Preview:
    forbid(low_orbit.why_not_enter(view, ship))
    along = low_orbit.entry_point(view) if aim.to is None else clamp(aim.to[0] - LOW_ORBIT.left, 0.0, LOW_ORBIT.width)
    heading = low_orbit.ENTRY_HEADING if aim.heading is None else aim.heading
    at = (LOW_ORBIT.left + along, LOW_ORBIT.height - ship.radius)
    command = EnterLowOrbit(ship.id, along, heading)
    return Preview(command, f"{ship.name} enters low orbit.", at, heading, ghosts=[Ghost(ship.id, at, heading)])


def _exit(view: Battle, jump: Jump, aim: ToolAim) -> Preview:
    ghost = view.ship(jump.ship).copy()
    at = rifts.clear_exit(view, jump, *ghost.at) if aim.to is None else rifts.nearest_exit(view, jump, *aim.to)
    ghost.place(*at, ghost.heading if aim.heading is None else aim.heading)
    rift = rifts.rift_of(view, jump)
    warnings = terrain_warnings(view, ghost)
    if rift.touches(*at, ghost.radius):
        warnings.append("It still touches the rift, and must test again when it next moves.")
    headings = [direction(float(bearing)) for bearing in range(0, 360, 6)]
    reach = [rifts.nearest_exit(view, jump, rift.x + ux * 1000, rift.y + uy * 1000) for ux, uy in headings]
    command = LeaveRift(ghost.id, at, ghost.heading)
    return Preview(
        command,
        f"{ghost.name} comes out {figure(rift.gap(*at))} cm from the rift.",
        at,
        ghost.heading,
        rifts.why_not_leave(view, jump, command),
        warnings=warnings,
        ghosts=[Ghost(ghost.id, at, ghost.heading)],
        shapes=[Shape("polygon", "reach", reach)],
    )
