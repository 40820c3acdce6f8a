"""Torpedo salvoes in flight: what they meet, and their attacks."""

from math import radians
from typing import Final

from highorbit.core.chance import at_least, binomial
from highorbit.core.geometry import NEVER, direction, first_contact, within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Modifier, Question
from highorbit.core.track import Track, straight
from highorbit.gothic import blast
from highorbit.gothic.attack_runs import RAID_WORTH, raid
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import take_damage
from highorbit.gothic.dogfights import clash, interact, survives_blast
from highorbit.gothic.hazard import Hazard, special_hazards
from highorbit.gothic.markers import BOARDING_TORPEDOES, Marker
from highorbit.gothic.orders import may_brace, offer_brace
from highorbit.gothic.patrols import patrols, screen
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.turrets import TURRET_NEED, fire_turrets, turret_dice
from highorbit.gothic.waves import STACKED
from highorbit.gothic.words import count

TURN_LIMIT: Final = 45.0
_REROLL: Final = [Modifier(0, "the misses are re-rolled")]


def run_of(salvo: Marker) -> Track:
    """A salvo's next move. Its first is measured from the ship's stem to the marker's leading edge.

    Attack craft have no move that can be foreseen.
    """
    distance = max(0.0, salvo.speed - salvo.lag - (salvo.radius if salvo.launcher else 0.0))
    return straight(salvo.x, salvo.y, salvo.heading, distance if salvo.is_salvo else 0.0)


def may_turn(salvo: Marker) -> bool:
    return salvo.kind == BOARDING_TORPEDOES and not salvo.launcher


def steer(salvo: Marker, turn: float) -> None:
    """Its outer edge swings through the turn, and may go no further than its speed in all."""
    salvo.place(salvo.x, salvo.y, salvo.heading + turn)
    salvo.lag = salvo.radius * radians(abs(turn))


def may_attack(battle: Battle, salvo: Marker, ship: Ship, attack_hulks: bool = False) -> bool:
    if salvo.is_craft or not ship.on_table or ship.id in salvo.attacked or ship.id in salvo.attacked_last_turn:
        return False
    if salvo.kind == BOARDING_TORPEDOES and (ship.side == salvo.side or (ship.hulk and not attack_hulks)):
        return False
    if not salvo.launcher:
        return True
    launcher = battle.ship(salvo.launcher)
    if ship.side == salvo.side and (ship.touches(launcher) or _touches_partner(battle, salvo, ship)):
        return False
    return _in_launch_arc(launcher, salvo, ship)


def contacts(battle: Battle, salvo: Marker, track: Track, attack_hulks: bool = False) -> list[tuple[float, Piece]]:
    """The ships and markers that it would meet along the track, nearest first."""
    met: list[tuple[float, Piece]] = []
    if salvo.is_craft:
        return met
    for ship in battle.ships:
        distance = track.contact(ship.x, ship.y, ship.radius + salvo.radius)
        if distance < NEVER and may_attack(battle, salvo, ship, attack_hulks):
            met.append((distance, ship))
    for other in battle.ordnance:
        distance = track.contact(other.x, other.y, other.radius + salvo.radius)
        if distance == NEVER or other.id == salvo.id or other.id in salvo.attacked or not interact(salvo, other):
            continue
        if not salvo.launcher or _in_launch_arc(battle.ship(salvo.launcher), salvo, other):
            met.append((distance, other))
    met.sort(key=lambda contact: contact[0])
    return met


def move_salvo(battle: Battle, run: Run, salvo: Marker, attack_hulks: bool = False) -> None:
    track = run_of(salvo)
    edge = battle.setting.surface(salvo.x).exit(track)
    end = min(edge, track.length)
    hazards = sorted(special_hazards(battle, salvo, track), key=lambda hazard: hazard.distance)
    salvo.has_moved = True
    flown, tested = 0.0, False
    # Each attack can add blast markers and remove ships, so the next contact is found afresh.
    while salvo in battle.ordnance:
        rest = straight(salvo.x, salvo.y, salvo.heading, max(0.0, end - flown))
        met = contacts(battle, salvo, rest, attack_hulks)
        ahead = met[0][0] if met else rest.length
        debris = NEVER if tested else _first_blast(battle, salvo, rest, flown)
        special = max(0.0, hazards[0].distance - flown) if hazards else NEVER
        flown += _fly(run, salvo, rest, min(ahead, debris, special))
        if special <= min(ahead, debris):
            if hazards.pop(0).resolve(battle, run, salvo) >= NEVER:
                edge = NEVER
                break
        elif debris <= ahead:
            tested = True
            survives_blast(battle, run, salvo)
        elif not met:
            break
        else:
            piece = _first_of(run, salvo, met)
            if isinstance(piece, Marker):
                clash(battle, run, salvo, piece)
            elif isinstance(piece, Ship):
                tested = attack(battle, run, salvo, piece, tested)
    salvo.launcher = ""
    salvo.partners = ()
    salvo.lag = 0.0
    if edge < NEVER and salvo in battle.ordnance:
        battle.ordnance.remove(salvo)
        run.tell("ordnance-lost", "A salvo runs off the table.", salvo.side, salvo.id)


def salvoes_in_the_way(battle: Battle, ship: Ship, track: Track) -> list[Hazard]:
    met: list[Hazard] = []
    for salvo in battle.ordnance:
        distance = track.contact(salvo.x, salvo.y, ship.radius + salvo.radius) if salvo.is_salvo else NEVER
        if distance < NEVER and may_attack(battle, salvo, ship):
            danger = expected_damage(salvo.strength, ship.turrets, ship.profile.armour)
            met.append(_Salvo(distance, salvo, 0.2 if patrols(battle, ship) else danger))
    return met


class _Salvo(Hazard):
    def __init__(self, distance: float, salvo: Marker, danger: float) -> None:
        super().__init__(distance, f"It runs into a strength {salvo.strength} salvo.", danger)
        self.salvo = salvo

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        if self.salvo in battle.ordnance and isinstance(piece, Ship):
            attack(battle, run, self.salvo, piece, False, self.distance > 0.0)
        return 0.0


def attack(battle: Battle, run: Run, salvo: Marker, ship: Ship, tested: bool = False, under_way: bool = False) -> bool:
    """`tested` and the result say whether the salvo has rolled for blast markers in this move."""
    salvo.attacked = (*salvo.attacked, ship.id)
    if not screen(battle, run, ship, salvo):
        return tested
    ship = battle.struck(ship, salvo)
    if not tested and blast.in_contact(battle, ship):
        tested = True
        if not survives_blast(battle, run, salvo):
            return tested
    battle.announce_attack(run, ship, salvo)
    need = ship.armour(ship.arcs_to(salvo.x, salvo.y))
    boarding = salvo.kind == BOARDING_TORPEDOES
    if may_brace(battle, ship, salvo.id):
        threat = f"A strength {salvo.strength} {salvo.name} is about to strike {ship.name}."
        expected = expected_damage(salvo.strength, turret_dice(battle, ship, salvo, under_way), need)
        offer_brace(battle, run, ship, salvo.id, threat, expected * RAID_WORTH if boarding else expected)
    shot_down = fire_turrets(battle, run, ship, salvo, under_way)
    if shot_down >= 0:
        _weaken(battle, salvo, shot_down)
        text = f"The turrets of {ship.name} shoot down {count(shot_down, 'torpedo', 'torpedoes')}."
        run.tell("turrets", text, ship.side, ship.id, salvo.id, [ship.at, salvo.at], shot_down)
    if salvo.strength:
        text = f"A strength {salvo.strength} salvo attacks {ship.name}"
        hits = run.successes("hit", salvo.strength, need)
        if any(module.rerolls_misses(battle, salvo) for module in battle.setting.modules):
            hits += run.successes("hit", salvo.strength - hits, need, _REROLL)
        _weaken(battle, salvo, hits)
        run.tell(
            "torpedoes", f"{text}: {count(hits, 'hit')}.", salvo.side, salvo.id, ship.id, [salvo.at, ship.at], hits
        )
        if boarding:
            raid(battle, run, salvo, ship, hits)
        else:
            take_damage(battle, run, ship, hits)
    return tested


def expected_damage(strength: int, turrets: int, need: int) -> float:
    shot_down = binomial(turrets, at_least(TURRET_NEED))
    left = 0.0
    for number in range(min(strength, len(shot_down))):
        left += shot_down[number] * (strength - number)
    return left * at_least(need)


def _first_blast(battle: Battle, salvo: Marker, rest: Track, flown: float) -> float:
    if salvo.launcher and flown == 0.0 and blast.launched_into(battle, salvo.launcher, salvo.ux, salvo.uy):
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


def _first_of(run: Run, salvo: Marker, met: list[tuple[float, Piece]]) -> Piece:
    """The attacker picks among ships whose like bases are stacked."""
    first = met[0][1]
    if not isinstance(first, Ship):
        return first
    stack = [
        piece
        for _, piece in met
        if piece.radius == first.radius and within(piece.x - first.x, piece.y - first.y, STACKED)
    ]
    enemy = next((piece for piece in stack if piece.side != salvo.side), first)
    choices = [Choice(piece.id, piece.name) for piece in stack]
    text = "The salvo reaches stacked ships. Which does it attack first?"
    chosen = run.ask(Question(salvo.side, "torpedo-target", salvo.id, text, choices, first.id, enemy.id))
    return next(piece for piece in stack if piece.id == chosen)


def _touches_partner(battle: Battle, salvo: Marker, ship: Ship) -> bool:
    return any(ship.touches(battle.ship(id)) for id in salvo.partners)


def _in_launch_arc(launcher: Ship, salvo: Marker, piece: Piece) -> bool:
    """Whether any of the piece is in the tubes' arc. One that covers the launcher's stem goes by its own stem."""
    arcs = 0
    aimed = launcher.arcs_to(launcher.x + salvo.ux, launcher.y + salvo.uy)
    for tubes in launcher.profile.tubes:
        if tubes.arcs & aimed:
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
