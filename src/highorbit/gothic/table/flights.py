"""The tools that move markers."""

from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE, clamp, heading_of, length, turn_between
from highorbit.core.schema.messages import Ban, Point, Ready
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.craft import CRAFT, described
from highorbit.gothic.dogfights import fresh
from highorbit.gothic.leadership import pass_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.phases import ordnance
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.routes import find_route
from highorbit.gothic.schema.ordnance import Fly, MoveOrdnance, Patrol, Release, RunSalvoes
from highorbit.gothic.schema.table import Action, Controls, Dial, Ghost, Preview, Shape, ShipControls, Tool, ToolAim
from highorbit.gothic.table.forecasts import salvo_forecast, wave_forecast
from highorbit.gothic.torpedoes import TURN_LIMIT, may_turn, run_of, steer
from highorbit.gothic.turn import require_phase
from highorbit.gothic.waves import in_the_way, reach
from highorbit.gothic.words import figure, percent

TOOLS = ("fly", "steer", "release")
# How far outside a base or marker the pointer still picks it.
_SNAP = 1.0
_MOST_BUTTONS = 6


def offer(view: Battle, seat: str, controls: Controls) -> None:
    salvoes: list[Marker] = []
    choices = False
    for marker in view.ordnance:
        if marker.side != seat:
            continue
        entry = controls.ships[marker.id] = ShipControls()
        if marker.is_craft:
            _offer_wave(view, marker, entry)
        elif marker.has_moved:
            entry.ban = ordnance.why_not_run(view, marker, 0.0)
        else:
            salvoes.append(marker)
            _offer_salvo(view, marker, entry)
        choices = choices or any(tool.primary for tool in entry.tools)
    if choices:
        controls.prompt = "Drag your ordnance. When you end the phase, torpedoes and mines run and craft stay put."
        if salvoes:
            controls.actions.insert(-1, Action("Run all torpedoes first", RunSalvoes()))
        return
    controls.prompt = "Your salvoes may get in each other's way. Choose which moves first."
    for number, salvo in enumerate(ordnance.contested(view, seat)[:_MOST_BUTTONS], 1):
        label = f"Move salvo {number} (strength {salvo.strength})"
        controls.actions.insert(-1, Action(label, MoveOrdnance(salvo.id), subject=salvo.id))


def offer_patrols(view: Battle, seat: str, controls: Controls) -> None:
    for option in ordnance.patrol_options(view, seat):
        command = option.command if isinstance(option, Ready) else None
        if isinstance(command, Patrol):
            wave = ordnance.own_marker(view, seat, command.marker)
            label = f"{'Put on' if command.ship else 'Take off'} patrol: {described(list(wave.craft))}"
            controls.ships[command.ship or wave.patrol].actions.append(Action(label, command, subject=wave.id))


def preview(view: Battle, seat: str, aim: ToolAim) -> Preview:
    require_phase(view, "ordnance")
    marker = ordnance.own_marker(view, seat, aim.ship)
    if aim.tool == "fly":
        return _flight(view, marker, aim)
    return _steering(view, marker, aim) if aim.tool == "steer" else _release(view, marker, aim)


def _offer_salvo(view: Battle, salvo: Marker, entry: ShipControls) -> None:
    label = "Home in" if salvo.spares_friends and not may_turn(view, salvo) else "Run straight on"
    entry.actions.append(Action(label, MoveOrdnance(salvo.id), subject=salvo.id))
    if may_turn(view, salvo):
        x, y, _ = run_of(salvo).end()
        tool = Tool("steer", "Steer", f"It can turn by up to {TURN_LIMIT:g}°.", "Run", salvo.id, (x, y), primary=True)
        if not salvo.warhead and any(ship.hulk and ship.side != salvo.side for ship in view.ships):
            tool.dials.append(Dial("hulks", "Hulks", 0, labels=["Pass them", "Attack them"]))
        entry.tools.append(tool)


def _offer_wave(view: Battle, wave: Marker, entry: ShipControls) -> None:
    entry.ban = ordnance.why_grounded(view, wave)
    option = ordnance.fly_option(view, wave)
    if option is None and entry.ban is not None:
        return
    hint = "Drag it onto a target or to a point."
    if wave.has_fighters:
        hint += " Fighters dragged onto a friendly ship go on patrol."
    tool = Tool("fly", "Fly", hint, "Fly", wave.id, wave.at, primary=True)
    able = fresh(wave)
    if len(able) > 1:
        for kind in dict.fromkeys(able):
            name = CRAFT[kind].name
            tool.dials.append(Dial(kind, f"{name[0].upper()}{name[1:]}s going", able.count(kind), 0, able.count(kind)))
    entry.tools.append(tool)
    bombers = len(ordnance.torpedo_bombers(wave))
    if bombers:
        enemy = min(view.fleet(other_side(wave.side)), key=wave.range_to, default=None)
        start = (wave.x + wave.ux * 10.0, wave.y + wave.uy * 10.0) if enemy is None else enemy.at
        release = Tool("release", "Release torpedoes", "Point where they should run.", "Release", wave.id, start)
        release.ban = ordnance.why_not_release(wave)
        if bombers > 1:
            release.dials.append(Dial("squadrons", "Squadrons", bombers, 1, bombers))
        entry.tools.append(release)
    if wave.has_fighters and not wave.patrol:
        _offer_patrol(view, wave, entry)


def _offer_patrol(view: Battle, wave: Marker, entry: ShipControls) -> None:
    """A button for the nearest ship, if the way there is clear."""
    fighters = [kind for kind in fresh(wave) if CRAFT[kind].fighter]
    ship = min(view.fleet(wave.side), key=wave.range_to, default=None)
    part = ordnance.flight(wave, fighters)
    if fighters and ship is not None and wave.range_to(ship) <= reach(part) + part.radius + ship.radius:
        route = find_route(view, part, ship.x, ship.y, ship)
        command = Fly(wave.id, route.path, fighters, patrol=ship.id)
        if not route.met and ordnance.why_not_fly(view, wave, command) is None:
            entry.actions.append(Action(f"Patrol around {ship.name}", command, subject=ship.id))


def _pointed_at(view: Battle, wave: Marker, to: Point) -> Piece | None:
    """Of the things that it could attack or patrol, the one whose middle is nearest to the pointer."""
    pieces = [piece for piece in in_the_way(view, wave, 1000.0) if piece.side != wave.side]
    if wave.all_fighters:
        pieces += view.fleet(wave.side)
    near = [piece for piece in pieces if length(piece.x - to[0], piece.y - to[1]) <= piece.radius + _SNAP]
    return min(near, key=lambda piece: length(piece.x - to[0], piece.y - to[1]), default=None)


def _flight(view: Battle, wave: Marker, aim: ToolAim) -> Preview:
    forbid(ordnance.why_not_fly(view, wave, Fly(wave.id)))
    able = fresh(wave)
    going = [kind for kind in dict.fromkeys(able) for _ in range(min(able.count(kind), aim.dials.get(kind, 1000)))]
    craft = going if len(going) < len(able) else []
    part = ordnance.flight(wave, craft)
    grounded = ordnance.why_grounded(view, wave) is not None
    to = aim.to or wave.at
    target = None if to == wave.at else _pointed_at(view, part, to)
    goal = wave.at if grounded else to if target is None else target.at
    route = find_route(view, part, goal[0], goal[1], target)
    command = Fly(wave.id, route.path, craft)
    ward = target if isinstance(target, Ship) and target.side == wave.side else None
    if ward is None:
        command.target = "" if target is None else target.id
    elif route.arrives and not grounded:
        command.patrol = ward.id
    x, y, heading = route.track.end()
    result = Preview(command, "", (x, y), heading, ordnance.why_not_fly(view, wave, command))
    result.track = [wave.at, *route.path]
    result.ghosts = [Ghost(wave.id, (x, y), heading, result.track)]
    result.shapes = [] if grounded else [Shape("circle", "reach", [wave.at], reach(part))]
    distance = route.track.length
    lines = [f"Flies {figure(distance)} of {figure(reach(part))} cm." if distance > TOLERANCE else "Stays here."]
    if craft:
        lines.insert(0, f"Peels off {described(craft)}.")
    lines += wave_forecast(view, part, route, target, result)
    if command.patrol and ward is not None:
        lines.append(f"Goes on patrol around {ward.name}.")
    elif target is not None and not route.arrives:
        lines.append(f"It does not reach {target.name if isinstance(target, Ship) else 'the ' + target.name}.")
    result.summary = " ".join(lines)
    if not going:
        result.ban = Ban("Launching Waves of Attack Craft", "Choose at least one squadron to go.")
    return result


def _steering(view: Battle, salvo: Marker, aim: ToolAim) -> Preview:
    forbid(ordnance.why_not_run(view, salvo, TURN_LIMIT))
    wanted = salvo.heading if aim.to is None else heading_of(aim.to[0] - salvo.x, aim.to[1] - salvo.y)
    turn = clamp(round(turn_between(salvo.heading, wanted), 1), -TURN_LIMIT, TURN_LIMIT)
    command = MoveOrdnance(salvo.id, turn, aim.dials.get("hulks", 0) > 0)
    turned = salvo.copy()
    steer(turned, turn)
    x, y, heading = run_of(turned).end()
    result = Preview(command, "", (x, y), heading)
    salvo_forecast(view, [turned], result, command.attack_hulks)
    if salvo.warhead and turn:
        ship = view.ship(salvo.carrier)
        chance = percent(pass_chance(view, ship, [], alone=True))
        result.warnings.append(f"{ship.name} must pass a leadership test ({chance}), or the enemy may steer it.")
    return result


def _release(view: Battle, wave: Marker, aim: ToolAim) -> Preview:
    forbid(ordnance.why_not_release(wave))
    bombers = len(ordnance.torpedo_bombers(wave))
    heading = wave.heading if aim.to is None else round(heading_of(aim.to[0] - wave.x, aim.to[1] - wave.y), 1)
    command = Release(wave.id, heading, max(1, min(bombers, aim.dials.get("squadrons", bombers))))
    result = Preview(command, "", wave.at, heading)
    salvo_forecast(view, [ordnance.released(wave, command)], result)
    return result
