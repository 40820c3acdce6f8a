"""Attack craft in flight: how far they may go, and what they meet."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE, first_contact, heading_of, length, turn_between, within
from highorbit.core.run import Run
from highorbit.core.track import Track
from highorbit.gothic import blast
from highorbit.gothic.attack_runs import attack_ship, expected_harm
from highorbit.gothic.battle import Battle
from highorbit.gothic.dogfights import clash, fresh, interact, survives_blast
from highorbit.gothic.hazard import Hazard, special_hazards
from highorbit.gothic.markers import Marker, peel_off
from highorbit.gothic.patrols import patrols, screen
from highorbit.gothic.pieces import Piece, Ship

# Bases whose stems are this close cannot be told apart.
STACKED: Final = 0.1


class Meeting:
    """A piece or a hazard at some distance along a track. With neither, it is the first blast marker."""

    def __init__(self, distance: float, piece: Piece | None, hazard: Hazard | None = None) -> None:
        self.distance = distance
        self.piece = piece
        self.hazard = hazard


def reach(wave: Marker) -> float:
    """Its first move is measured from the ship's stem to its leading edge."""
    return max(0.0, wave.speed + wave.boost - wave.radius) if wave.launcher else wave.speed


def too_far(battle: Battle, wave: Marker, distance: float, x: float, y: float) -> bool:
    """Whether a path of that length to that point is. A combined wave measures from the ship furthest from it."""
    lag = 0.0
    for id in wave.partners:
        ship = battle.ship(id)
        lag = max(lag, length(x - ship.x, y - ship.y) - length(x - wave.x, y - wave.y))
    return distance + lag > reach(wave) + TOLERANCE


def track_through(wave: Marker, path: list[tuple[float, float]]) -> Track:
    track = Track(wave.x, wave.y, wave.heading)
    x, y = wave.at
    for to_x, to_y in path:
        distance = length(to_x - x, to_y - y)
        if distance > 0.0:
            heading = heading_of(to_x - x, to_y - y)
            if track.length == 0.0:
                track = Track(x, y, heading)
            else:
                track.turn(turn_between(track.legs[-1].heading, heading))
            track.ahead(distance)
            x, y = to_x, to_y
    return track


def in_the_way(battle: Battle, wave: Marker, distance: float) -> list[Piece]:
    """The pieces within that much flight that it cannot simply fly through."""
    pieces: list[Piece] = []
    for ship in battle.ships:
        near = within(ship.x - wave.x, ship.y - wave.y, distance + wave.radius + ship.radius)
        if near and ship.side != wave.side and ship.on_table:
            pieces.append(ship)
    for other in battle.ordnance:
        near = within(other.x - wave.x, other.y - wave.y, distance + wave.radius + other.radius)
        if near and other.id != wave.id and interact(wave, other):
            pieces.append(other)
    return [piece for piece in pieces if piece.side == wave.side or not passes_for_a_friend(battle, piece)]


def passes_for_a_friend(battle: Battle, piece: Piece) -> bool:
    return any(module.passes_for_a_friend(battle, piece) for module in battle.setting.modules)


def contact(wave: Marker, track: Track, piece: Piece) -> float:
    """Where it first touches the piece. It is free to fly away from one that it starts against."""
    for leg in track.legs:
        dx, dy = piece.x - leg.x, piece.y - leg.y
        if leg.length > 0.0 and dx * leg.ux + dy * leg.uy <= 0.0:
            continue
        along = first_contact(dx, dy, leg.ux, leg.uy, wave.radius + piece.radius)
        if along <= leg.length + TOLERANCE:
            return leg.start + min(along, leg.length)
    return NEVER


def sheltered(target: Piece | None, ship: Piece) -> bool:
    """Whether the target hides within the ship's base, or is stacked on it, so that craft may fly in after it."""
    if target is None or target is ship or not isinstance(ship, Ship) or target.side != ship.side:
        return False
    dx, dy = target.x - ship.x, target.y - ship.y
    if target.radius < ship.radius or isinstance(target, Marker):
        return within(dx, dy, ship.radius)
    return target.radius == ship.radius and within(dx, dy, STACKED)


def meetings(battle: Battle, wave: Marker, track: Track, target: Piece | None, pieces: list[Piece]) -> list[Meeting]:
    """All that it would meet along the track, in order, of `pieces` and of the battlefield."""
    met = [Meeting(hazard.distance, None, hazard) for hazard in special_hazards(battle, wave, track)]
    if track.length > TOLERANCE:
        first = track.legs[0]
        from_debris = wave.launcher != "" and blast.launched_into(battle, wave.launcher, first.ux, first.uy)
        debris = 0.0 if from_debris else blast.first_on(battle, track, wave.radius)
        if debris < NEVER:
            met.append(Meeting(debris, None))
    for piece in pieces:
        distance = contact(wave, track, piece)
        if distance == NEVER and piece is target and wave.touches(piece):
            distance = 0.0
        if distance < NEVER:
            met.append(Meeting(distance, piece))
    met.sort(key=lambda meeting: meeting.distance)
    return met


def passes(wave: Marker, track: Track, target: Piece | None, ship: Ship) -> bool:
    """Whether it flies on over the ship's base, as it may only if it does reach a target that hides there."""
    return target is not None and sheltered(target, ship) and contact(wave, track, target) < NEVER


def fly(battle: Battle, run: Run, wave: Marker, track: Track, target: Piece | None) -> None:
    met = meetings(battle, wave, track, target, in_the_way(battle, wave, track.length))
    onward = [each.piece for each in met if isinstance(each.piece, Ship) and passes(wave, track, target, each.piece)]
    wave.has_moved = True
    wave.launcher = wave.patrol = ""
    wave.partners = ()
    flown, tested = 0.0, False
    for meeting in met:
        piece = meeting.piece
        if isinstance(piece, Marker) and not (piece in battle.ordnance and interact(wave, piece)):
            continue
        if not _advance(battle, run, wave, track, flown, meeting.distance):
            return
        flown = meeting.distance
        if meeting.hazard is not None:
            if meeting.hazard.resolve(battle, run, wave) >= NEVER:
                return
        elif isinstance(piece, Marker):
            clash(battle, run, wave, piece)
        elif piece is None:
            tested = True
            survives_blast(battle, run, wave)
        elif isinstance(piece, Ship) and piece in onward:
            screen(battle, run, piece, wave)
        elif isinstance(piece, Ship):
            # Nothing flies through an enemy base.
            attack_ship(battle, run, wave, piece, tested)
            return
        if wave not in battle.ordnance:
            return
    _advance(battle, run, wave, track, flown, track.length)


def craft_in_the_way(battle: Battle, ship: Ship, track: Track) -> list[Hazard]:
    """The enemy craft that a ship's move would bring on it, or on its patrol."""
    met: list[Hazard] = []
    for wave in battle.ordnance:
        if wave.side == ship.side or wave.is_salvo:
            continue
        piece: Piece = battle.ship(wave.patrol) if wave.patrol else wave
        distance = track.contact(piece.x, piece.y, ship.radius + piece.radius)
        if distance == NEVER or (wave.patrol and ship.touches(piece)):
            continue
        if wave.strikes or patrols(battle, ship):
            met.append(_Ambush(distance, wave, expected_harm(list(wave.craft), ship, ship.turrets)))
    return met


class _Ambush(Hazard):
    def __init__(self, distance: float, wave: Marker, danger: float) -> None:
        super().__init__(distance, f"It runs into a {wave.name}.", danger)
        self.wave = wave

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        if self.wave in battle.ordnance and isinstance(piece, Ship):
            attack_ship(battle, run, self.wave, piece, False, self.distance > 0.0)
        return 0.0


def _advance(battle: Battle, run: Run, wave: Marker, track: Track, start: float, end: float) -> bool:
    """False if it cannot go on. Squadrons that have used their saves stay behind."""
    if end <= start + TOLERANCE:
        return True
    if wave.stopped:
        if not fresh(wave):
            return False
        stopped, wave.stopped = wave.stopped, ()
        peel_off(battle, wave, list(stopped)).stopped = stopped
    x, y, heading = track.pose(end)
    wave.place(x, y, heading)
    run.tell("ordnance-move", "", wave.side, wave.id, points=track.points(start, end))
    return True
