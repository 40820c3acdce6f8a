"""The Ordnance Phase: the side whose turn it is moves its markers, and then the other."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import NEVER, TOLERANCE, within
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Ban, Option, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.craft import CRAFT, described, without
from highorbit.gothic.dogfights import fresh
from highorbit.gothic.markers import BOARDING_TORPEDOES, TORPEDOES, Marker, peel_off
from highorbit.gothic.patrols import CAP, go_on_patrol, why_not_patrol
from highorbit.gothic.schema.ordnance import (
    Fly,
    FlyOption,
    MoveOrdnance,
    Patrol,
    Release,
    ReleaseOption,
    RunSalvoes,
    SteerOption,
)
from highorbit.gothic.torpedoes import TURN_LIMIT, contacts, may_turn, move_salvo, run_of, steer
from highorbit.gothic.turn import require_phase
from highorbit.gothic.waves import fly, in_the_way, reach, too_far, track_through
from highorbit.gothic.words import figure

_MOVING: Final = "Moving Ordnance"
_MOVED: Final = Ban(_MOVING, "A marker moves once in each Ordnance Phase.")
_SAVED: Final = Ban("Resilient Attack Craft", "Craft that have made their save move no further in this phase.")
_ESCORTING: Final = Ban(CAP, "Fighters on patrol move with their ship in their own turn.")
_OUTRUN: Final = Ban(CAP, "Their ship carried them beyond their own speed, so they cannot move in this turn either.")


def unmoved(battle: Battle, side: str) -> list[Marker]:
    return [marker for marker in battle.ordnance if marker.side == side and not marker.has_moved]


def own_marker(battle: Battle, side: str, id: str) -> Marker:
    marker = battle.piece(id)
    if not isinstance(marker, Marker) or marker.side != side:
        raise Refused(_MOVING, f"{id!r} is not one of this side's markers.")
    return marker


def contested(battle: Battle, side: str) -> list[Marker]:
    """The side's salvoes for which it matters which moves first, as they would meet each other or the same thing."""
    salvoes = [marker for marker in unmoved(battle, side) if marker.is_salvo and not marker.is_mine]
    if len(salvoes) < 2:
        return []
    tracks = [run_of(salvo) for salvo in salvoes]
    met = [{piece.id for _, piece in contacts(battle, salvo, tracks[index])} for index, salvo in enumerate(salvoes)]
    involved: set[int] = set()
    for one, salvo in enumerate(salvoes):
        x, y, _ = tracks[one].end()
        for other in range(len(salvoes)):
            if one == other:
                continue
            crossing = tracks[other].contact(x, y, 2 * salvo.radius) < NEVER
            if crossing or salvo.id in met[other] or met[one] & met[other]:
                involved.update((one, other))
    return [salvoes[index] for index in sorted(involved)]


def why_grounded(battle: Battle, wave: Marker) -> Ban | None:
    """Why it can fly no distance at all."""
    if wave.has_moved:
        return _MOVED
    if wave.stopped and not fresh(wave):
        return _SAVED
    if wave.patrol and battle.side == wave.side:
        return _ESCORTING
    return _OUTRUN if wave.patrol and wave.outrun else None


def fly_option(battle: Battle, wave: Marker) -> FlyOption | None:
    """A patrol is offered a move only if it has something to attack, so that it does not hold up every phase."""
    if wave.is_salvo or wave.has_moved or (wave.stopped and not fresh(wave)):
        return None
    distance = reach(wave) if why_grounded(battle, wave) is None else 0.0
    if wave.patrol:
        quarry = [piece for piece in in_the_way(battle, wave, distance) if piece.side != wave.side]
        if not any(isinstance(piece, Marker) or wave.strikes for piece in quarry):
            return None
    return FlyOption(wave.id, distance)


def ordnance_options(battle: Battle, side: str) -> list[Option]:
    options: list[Option] = []
    salvoes: list[Marker] = []
    for marker in unmoved(battle, side):
        if marker.is_salvo:
            salvoes.append(marker)
            if may_turn(battle, marker):
                options.append(SteerOption(marker.id, TURN_LIMIT))
            continue
        option = fly_option(battle, marker)
        if option is not None:
            options.append(option)
        if why_not_release(marker) is None:
            options.append(ReleaseOption(marker.id, len(torpedo_bombers(marker))))
    if not options:
        return [Ready(MoveOrdnance(marker.id)) for marker in contested(battle, side)]
    options.extend([Ready(MoveOrdnance(salvo.id)) for salvo in salvoes])
    if salvoes:
        options.append(Ready(RunSalvoes()))
    return options


def play_move_ordnance(battle: Battle, run: Run, side: str, command: MoveOrdnance) -> None:
    require_phase(battle, "ordnance")
    salvo = own_marker(battle, side, command.marker)
    forbid(why_not_run(battle, salvo, command.turn))
    if command.turn:
        turn: float = command.turn
        for module in battle.setting.modules:
            turn = module.turn_taken(battle, run, salvo, turn)
        steer(salvo, turn)
    move_salvo(battle, run, salvo, command.attack_hulks)


def why_not_run(battle: Battle, salvo: Marker, turn: float) -> Ban | None:
    if salvo.is_craft:
        return Ban("Attack Craft Rules", "Attack craft need a path, which the `fly` command gives.")
    if salvo.has_moved:
        return _MOVED
    if turn and not may_turn(battle, salvo):
        if salvo.kind != BOARDING_TORPEDOES and not (salvo.warhead and salvo.launcher):
            return Ban("Torpedo Rules", "Only boarding torpedoes, and those that a ship still guides, can be turned.")
        return Ban("Turning Torpedoes", "Torpedoes cannot turn in the phase in which they are launched.")
    if abs(turn) > TURN_LIMIT + TOLERANCE:
        return Ban(
            "Turning Torpedoes" if salvo.warhead else "Boarding Torpedoes",
            f"They can turn by at most {figure(TURN_LIMIT)}°.",
        )
    return None


def flight(wave: Marker, craft: list[str]) -> Marker:
    """A stand-in for the squadrons that would move: those named, or all that can."""
    part = wave.copy()
    part.form(craft or fresh(wave) or list(wave.craft))
    part.stopped = ()
    return part


def why_not_fly(battle: Battle, wave: Marker, command: Fly) -> Ban | None:
    if wave.is_salvo:
        return Ban("Torpedo Rules", "Torpedoes cannot be flown along a path.")
    if len(without(tuple(fresh(wave)), command.craft)) != len(fresh(wave)) - len(command.craft):
        return Ban("Launching Waves of Attack Craft", f"Only {described(fresh(wave)) or 'none'} can peel off.")
    part = flight(wave, command.craft)
    track = track_through(part, command.path)
    ban = why_grounded(battle, wave)
    if ban is not None and (track.length > TOLERANCE or ban is _MOVED or ban is _SAVED or command.patrol):
        return ban
    surface = battle.setting.surface(wave.x)
    if not all(surface.holds(x, y) for x, y in command.path):
        return Ban(_MOVING, "Attack craft must stay on the table.")
    x, y, _ = track.end()
    if too_far(battle, part, track.length, x, y):
        whence = ", measured from the furthest ship that launched it" if wave.partners else ""
        return Ban(_MOVING, f"The path is {figure(track.length)} cm, and it can fly {figure(reach(part))} cm{whence}.")
    if not command.patrol:
        return None
    ship = battle.ship(command.patrol)
    if not within(ship.x - x, ship.y - y, ship.radius + part.radius):
        return Ban(CAP, f"The fighters must end their move touching {ship.name}.")
    return why_not_patrol(part, ship)


def play_fly(battle: Battle, run: Run, side: str, command: Fly) -> None:
    require_phase(battle, "ordnance")
    wave = own_marker(battle, side, command.marker)
    target = battle.piece(command.target) if command.target else None
    forbid(why_not_fly(battle, wave, command))
    going = flight(wave, command.craft)
    if going.strength < wave.strength:
        wave = peel_off(battle, wave, list(going.craft))
    track = track_through(wave, command.path)
    post = wave.patrol if track.length <= TOLERANCE else ""
    fly(battle, run, wave, track, target)
    if wave not in battle.ordnance:
        return
    wave.patrol = post
    if command.patrol:
        ship = battle.ship(command.patrol)
        # Losses on the way shrink the wave, but do not pull its leading squadron back.
        if within(ship.x - wave.x, ship.y - wave.y, ship.radius + going.radius) and ship.active:
            go_on_patrol(battle, run, wave, ship)


def torpedo_bombers(wave: Marker) -> list[str]:
    return [kind for kind in fresh(wave) if CRAFT[kind].torpedoes]


def why_not_release(wave: Marker, squadrons: int = 0) -> Ban | None:
    rule = "Torpedo Bombers"
    bombers = torpedo_bombers(wave)
    if len(bombers) < max(1, squadrons):
        return Ban(rule, f"It has {described(bombers) or 'no torpedo bombers'}.")
    if wave.launcher:
        return Ban(rule, "They cannot release their torpedoes in the phase in which they are launched.")
    return Ban(rule, "Torpedoes are released before the bombers move, not after.") if wave.has_moved else None


def released(wave: Marker, command: Release) -> Marker:
    """The salvo that the command would make, as yet without an id."""
    bombers = [CRAFT[kind] for kind in torpedo_bombers(wave)[: command.squadrons or None]]
    strength, speed = sum([each.torpedoes for each in bombers]), min([each.torpedo_speed for each in bombers])
    salvo = Marker("", wave.side, TORPEDOES, strength, speed)
    salvo.place(wave.x, wave.y, command.heading)
    salvo.short_burn = True
    salvo.carrier = wave.carrier
    # The wave's own escorts keep clear of it.
    salvo.attacked = (wave.id,)
    return salvo


def play_release(battle: Battle, run: Run, side: str, command: Release) -> None:
    require_phase(battle, "ordnance")
    wave = own_marker(battle, side, command.marker)
    forbid(why_not_release(wave, command.squadrons))
    salvo = released(wave, command)
    bombers = torpedo_bombers(wave)[: command.squadrons or None]
    wave.form(without(wave.craft, bombers))
    if not wave.craft:
        battle.ordnance.remove(wave)
    salvo.id = battle.new_id("salvo")
    battle.ordnance.append(salvo)
    text = f"A strength {salvo.strength} torpedo salvo is released by {described(bombers)}."
    run.tell("launch", text, side, wave.id, salvo.id, [salvo.at], salvo.strength)
    move_salvo(battle, run, salvo)


def patrol_options(battle: Battle, side: str) -> list[Option]:
    """In the Movement Phase."""
    options: list[Option] = []
    for wave in battle.ordnance:
        if wave.side == side and wave.all_fighters:
            ids = [""] if wave.patrol else [ship.id for ship in battle.ships_of(side) if wave.touches(ship)]
            options.extend(
                [Ready(Patrol(wave.id, id)) for id in ids if why_not_change_patrol(battle, wave, id) is None]
            )
    return options


def why_not_change_patrol(battle: Battle, wave: Marker, id: str) -> Ban | None:
    if bool(id) == bool(wave.patrol):
        return Ban(CAP, "They are already on patrol." if id else "They are not on patrol.")
    ship = battle.ship(id or wave.patrol)
    if not id and any(
        each.has_moved and each.active and not each.profile.scenery for each in battle.ships_of(wave.side)
    ):
        return Ban(CAP, "Fighters leave their patrol at the start of the Movement Phase, before any ship moves.")
    if ship.has_moved:
        return Ban(CAP, f"{ship.name} has already moved.")
    if id and not wave.touches(ship):
        return Ban(CAP, f"The fighters must be touching {ship.name}.")
    return why_not_patrol(wave, ship)


def play_patrol(battle: Battle, run: Run, side: str, command: Patrol) -> None:
    require_phase(battle, "movement")
    wave = own_marker(battle, side, command.marker)
    forbid(why_not_change_patrol(battle, wave, command.ship))
    if command.ship:
        go_on_patrol(battle, run, wave, battle.ship(command.ship))
    else:
        ship, wave.patrol = battle.ship(wave.patrol), ""
        run.tell("patrol", f"A {wave.name} leaves its patrol around {ship.name}.", side, wave.id, ship.id)


def run_salvoes(battle: Battle, run: Run, side: str) -> None:
    """Oldest first, so that a new salvo does not run into the back of one that has yet to move."""
    for salvo in unmoved(battle, side):
        if salvo.is_salvo and salvo in battle.ordnance:
            move_salvo(battle, run, salvo)


def move_the_rest(battle: Battle, run: Run, side: str) -> None:
    """Salvoes must run. Attack craft stay where they are, and meet whatever is there."""
    run_salvoes(battle, run, side)
    for wave in unmoved(battle, side):
        if wave.patrol or wave.stopped:
            wave.has_moved = True
        elif wave in battle.ordnance:
            fly(battle, run, wave, track_through(wave, []), None)


def finish_ordnance(battle: Battle) -> None:
    battle.ordnance = [marker for marker in battle.ordnance if not marker.short_burn]
    for marker in battle.ordnance:
        marker.has_moved = False
