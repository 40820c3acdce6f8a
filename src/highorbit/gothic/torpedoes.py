"""Torpedo salvoes in flight: what they meet, and their attacks."""

from typing import Final

from highorbit.core.chance import at_least, binomial
from highorbit.core.geometry import NEVER, direction, first_contact, within
from highorbit.core.run import Run
from highorbit.core.track import Track, straight
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import take_damage
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.markers import Marker
from highorbit.gothic.orders import may_brace, offer_brace
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.words import count

TURRET_NEED: Final = 4


def run_of(salvo: Marker) -> Track:
    """A salvo's next move. Its first is measured from the ship's stem to the marker's leading edge."""
    distance = max(0.0, salvo.speed - salvo.radius) if salvo.launcher else salvo.speed
    return straight(salvo.x, salvo.y, salvo.heading, distance)


def may_attack(battle: Battle, salvo: Marker, ship: Ship) -> bool:
    if not ship.on_table or ship.id in salvo.attacked or ship.id in salvo.attacked_last_turn:
        return False
    if not salvo.launcher:
        return True
    launcher = battle.ship(salvo.launcher)
    if ship.side == salvo.side and within(ship.x - launcher.x, ship.y - launcher.y, ship.radius + launcher.radius):
        return False
    return _in_launch_arc(launcher, ship)


def contacts(battle: Battle, salvo: Marker, track: Track) -> list[tuple[float, Piece]]:
    """The ships and salvoes that it would meet along the track, nearest first."""
    met: list[tuple[float, Piece]] = []
    for ship in battle.ships:
        distance = track.contact(ship.x, ship.y, ship.radius + salvo.radius)
        if distance < NEVER and may_attack(battle, salvo, ship):
            met.append((distance, ship))
    for other in battle.ordnance:
        # A salvo that is still on its ship's base has not left the tubes.
        if other is not salvo and not other.launcher:
            distance = track.contact(other.x, other.y, other.radius + salvo.radius)
            if distance < NEVER and (not salvo.launcher or _in_launch_arc(battle.ship(salvo.launcher), other)):
                met.append((distance, other))
    met.sort(key=lambda contact: contact[0])
    return met


def move_salvo(battle: Battle, run: Run, salvo: Marker) -> None:
    track = run_of(salvo)
    edge = battle.setting.surface(salvo.x).exit(track)
    end = min(edge, track.length)
    salvo.has_moved = True
    flown, tested = 0.0, False
    # Each attack can add blast markers and remove ships, so the next contact is found afresh.
    while salvo in battle.ordnance:
        rest = straight(salvo.x, salvo.y, salvo.heading, end - flown)
        met = contacts(battle, salvo, rest)
        ahead = met[0][0] if met else rest.length
        debris = NEVER if tested else _first_blast(battle, salvo, rest, flown)
        flown += _fly(run, salvo, rest, min(ahead, debris))
        if debris <= ahead:
            tested = True
            survives_blast(battle, run, salvo)
        elif not met:
            break
        else:
            piece = met[0][1]
            if isinstance(piece, Marker):
                battle.ordnance.remove(piece)
                _detonate(battle, run, salvo, "Two salvoes meet and destroy each other.")
            elif isinstance(piece, Ship):
                tested = attack(battle, run, salvo, piece, tested)
    salvo.launcher = ""
    if edge < NEVER and salvo in battle.ordnance:
        battle.ordnance.remove(salvo)
        run.tell("ordnance-lost", "A salvo runs off the table.", salvo.side, salvo.id)


def salvoes_in_the_way(battle: Battle, ship: Ship, track: Track) -> list[Hazard]:
    met: list[Hazard] = []
    for salvo in battle.ordnance:
        distance = track.contact(salvo.x, salvo.y, ship.radius + salvo.radius)
        if distance < NEVER and may_attack(battle, salvo, ship):
            met.append(_Salvo(distance, salvo, expected_damage(salvo.strength, ship.turrets, ship.profile.armour)))
    return met


class _Salvo(Hazard):
    def __init__(self, distance: float, salvo: Marker, danger: float) -> None:
        super().__init__(distance, f"It runs into a strength {salvo.strength} salvo.", danger)
        self.salvo = salvo

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        if self.salvo in battle.ordnance and isinstance(piece, Ship):
            attack(battle, run, self.salvo, piece)
        return 0.0


def survives_blast(battle: Battle, run: Run, salvo: Marker) -> bool:
    if run.successes("premature-detonation", 1, 6):
        _detonate(battle, run, salvo, "A salvo detonates among the blast markers.")
        return False
    run.tell("test", "A salvo comes through the blast markers.", salvo.side, salvo.id)
    return True


def attack(battle: Battle, run: Run, salvo: Marker, ship: Ship, tested: bool = False) -> bool:
    """`tested` and the result say whether the salvo has rolled for blast markers in this move."""
    salvo.attacked = (*salvo.attacked, ship.id)
    if not tested and blast.in_contact(battle, ship):
        tested = True
        if not survives_blast(battle, run, salvo):
            return tested
    need = ship.armour(ship.arcs_to(salvo.x, salvo.y))
    if may_brace(battle, ship, salvo.id):
        threat = f"A strength {salvo.strength} torpedo salvo is about to strike {ship.name}."
        offer_brace(battle, run, ship, salvo.id, threat, expected_damage(salvo.strength, ship.turrets, need))
    if ship.turrets:
        shot_down = min(salvo.strength, run.successes("turret", ship.turrets, TURRET_NEED))
        _weaken(battle, salvo, shot_down)
        text = f"The turrets of {ship.name} shoot down {count(shot_down, 'torpedo', 'torpedoes')}."
        run.tell("turrets", text, ship.side, ship.id, salvo.id, [ship.at, salvo.at], shot_down)
    if salvo.strength:
        text = f"A strength {salvo.strength} salvo attacks {ship.name}"
        hits = run.successes("hit", salvo.strength, need)
        _weaken(battle, salvo, hits)
        run.tell(
            "torpedoes", f"{text}: {count(hits, 'hit')}.", salvo.side, salvo.id, ship.id, [salvo.at, ship.at], hits
        )
        take_damage(battle, run, ship, hits)
    return tested


def expected_damage(strength: int, turrets: int, need: int) -> float:
    shot_down = binomial(turrets, at_least(TURRET_NEED))
    left = 0.0
    for number in range(min(strength, len(shot_down))):
        left += shot_down[number] * (strength - number)
    return left * at_least(need)


def _first_blast(battle: Battle, salvo: Marker, rest: Track, flown: float) -> float:
    if salvo.launcher and flown == 0.0 and blast.in_contact(battle, battle.ship(salvo.launcher)):
        return 0.0
    return blast.first_on(battle, rest, salvo.radius)


def _fly(run: Run, salvo: Marker, track: Track, distance: float) -> float:
    if distance > 0.0:
        x, y, heading = track.pose(distance)
        salvo.place(x, y, heading)
        run.tell("ordnance-move", "", salvo.side, salvo.id, points=track.points(0.0, distance))
    return distance


def _weaken(battle: Battle, salvo: Marker, loss: int) -> None:
    salvo.strength -= loss
    if salvo.strength == 0:
        battle.ordnance.remove(salvo)


def _detonate(battle: Battle, run: Run, salvo: Marker, text: str) -> None:
    battle.ordnance.remove(salvo)
    run.tell("detonation", text, target=salvo.id, points=[salvo.at])


def _in_launch_arc(launcher: Ship, piece: Piece) -> bool:
    """Whether any of the piece is in the tubes' arc. One that covers the launcher's stem goes by its own stem."""
    arcs = 0
    for tubes in launcher.profile.tubes:
        arcs |= tubes.arcs
    if arcs & launcher.arcs_to(piece.x, piece.y):
        return True
    dx, dy = piece.x - launcher.x, piece.y - launcher.y
    if within(dx, dy, piece.radius):
        return False
    for quarter in range(4):
        ux, uy = direction(launcher.heading + 45.0 + 90.0 * quarter)
        edge_of_arc = arcs & launcher.arcs_to(launcher.x + ux, launcher.y + uy)
        if edge_of_arc and first_contact(dx, dy, ux, uy, piece.radius) < NEVER:
            return True
    return False
