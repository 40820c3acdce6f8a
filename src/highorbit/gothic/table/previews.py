"""Turns where a player is pointing into the nearest legal command, and shows what it would do."""

from highorbit.core.game import forbid
from highorbit.core.geometry import NEVER, clamp, heading_of, turn_between
from highorbit.core.schema.messages import Point
from highorbit.gothic.battle import Battle
from highorbit.gothic.gunnery import UNDER_WAY
from highorbit.gothic.helm import blast_on, trace
from highorbit.gothic.phases.deployment import why_not_deploy
from highorbit.gothic.phases.launching import in_lane, launch_arc, salvoes, why_no_torpedoes, why_not_launch
from highorbit.gothic.phases.movement import describe, hazards, why_not_move
from highorbit.gothic.phases.shooting import fire_options
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import plot
from highorbit.gothic.schema.commands import Deploy, Fire, Launch, Spread
from highorbit.gothic.schema.table import AnyAim, DeployAim, FireAim, Lane, LaunchAim, MoveAim, Preview
from highorbit.gothic.sequence import commanded
from highorbit.gothic.table.shots import all_shots, shot
from highorbit.gothic.torpedoes import contacts, run_of
from highorbit.gothic.words import listed


def preview(view: Battle, seat: str, aim: AnyAim) -> Preview:
    """Raises Refused if the ship cannot do that kind of thing at all."""
    if isinstance(aim, MoveAim):
        return _move(view, commanded(view, seat, aim.ship, "movement"), aim)
    if isinstance(aim, DeployAim):
        return _deploy(view, commanded(view, seat, aim.ship, "deployment"), aim)
    if isinstance(aim, FireAim):
        return _fire(view, commanded(view, seat, aim.ship, "shooting"), aim)
    return _launch(view, commanded(view, seat, aim.ship, "shooting"), aim)


def _deploy(view: Battle, ship: Ship, aim: DeployAim) -> Preview:
    zone = view.zones[ship.side]
    at = clamp(round(aim.to[0], 1), zone.left, zone.right), clamp(round(aim.to[1], 1), zone.bottom, zone.top)
    command = Deploy(ship.id, at)
    ghost = ship.copy()
    ghost.place(at[0], at[1], zone.heading)
    summary = f"{ship.name} deploys here."
    return Preview(
        command, summary, at, zone.heading, why_not_deploy(view, ship, command), warnings=_crowding(view, ghost)
    )


def _move(view: Battle, ship: Ship, aim: MoveAim) -> Preview:
    forbid(why_not_move(view, ship))
    command = plot(view, ship, aim.to[0], aim.to[1], aim.heading)
    track = trace(ship, command.path)
    after = view.copy()
    ghost = after.ship(ship.id)
    ghost.place(*track.end())
    warnings: list[str] = []
    if track.leaves(view.setting.width, view.setting.height) < NEVER:
        warnings.append("It leaves the table, and with it the battle.")
    if track.length and blast_on(view, ship, track) < NEVER:
        warnings.append("Blast markers slow it by 5 cm.")
    for _, salvo in hazards(view, ship, track):
        hazard = f"It runs into a strength {salvo.strength} salvo." if salvo else "Without shields it risks damage."
        warnings.append(hazard)
    for salvo in after.ordnance:
        if any(piece is ghost for _, piece in contacts(after, salvo, run_of(salvo))):
            warnings.append(f"It ends in the path of a strength {salvo.strength} salvo.")
    if track.length < UNDER_WAY:
        warnings.append("Having moved under 5 cm, it will be as easy to hit as a defence.")
    return Preview(
        command=command,
        summary=describe(ship, command.path),
        at=ghost.at,
        heading=ghost.heading,
        track=track.points(0.0, track.length),
        shots=[each for each in all_shots(after, ghost) if each.ban is None],
        warnings=warnings + _crowding(after, ghost),
    )


def _crowding(view: Battle, ghost: Ship) -> list[str]:
    names = [other.name for other in view.ships if other.id != ghost.id and other.on_table and ghost.touches(other)]
    return [f"Its base touches {listed(names)}, so they can share blast markers."] if names else []


def _fire(view: Battle, ship: Ship, aim: FireAim) -> Preview:
    target = view.piece(aim.target)
    result = shot(view, ship, target, aim.weapon, aim.strength)
    command = Fire(ship.id, target.id, aim.weapon, aim.strength)
    return Preview(command, f"{ship.name} fires at {target.name}.", ship.at, ship.heading, result.ban, shots=[result])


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
