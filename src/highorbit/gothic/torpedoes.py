"""Torpedo salvoes in flight: what they meet, and their attacks."""

from math import radians
from typing import Final

from highorbit.core.chance import at_least
from highorbit.core.geometry import NEVER, TOLERANCE, direction, first_contact, within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Modifier, Question
from highorbit.core.track import Track, straight
from highorbit.gothic import blast
from highorbit.gothic.attack_runs import RAID_WORTH, raid
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.damage import take_damage
from highorbit.gothic.dogfights import clash, interact, survives_blast
from highorbit.gothic.hazard import Hazard, special_hazards
from highorbit.gothic.holofields import past_holofields, pierce_chance
from highorbit.gothic.markers import BOARDING_TORPEDOES, Marker
from highorbit.gothic.orders import may_brace, offer_brace
from highorbit.gothic.patrols import patrols, screen
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.surface import LOW_ORBIT, is_low_orbit
from highorbit.gothic.turrets import TURRET_NEED, fire_turrets, shot_down_odds, thinned_spores, turret_dice, turret_need
from highorbit.gothic.warheads import WARHEADS
from highorbit.gothic.waves import STACKED
from highorbit.gothic.words import count

TURN_LIMIT: Final = 45.0
_REROLL: Final = [Modifier(0, "the misses are re-rolled")]


def run_of(salvo: Marker) -> Track:
    """A salvo's next move. Its first is measured from the ship's stem to the marker's leading edge.

    Attack craft have no move that can be foreseen.
    """
    distance = max(0.0, salvo.speed - salvo.lag - (salvo.radius - salvo.boost if salvo.launcher else 0.0))
    return straight(salvo.x, salvo.y, salvo.heading, distance if salvo.is_salvo else 0.0)


def on_course(battle: Battle, salvo: Marker) -> Marker:
    """A stand-in for the salvo, after any turn that it will make by itself."""
    turned = salvo.copy()
    for module in battle.setting.modules:
        module.set_course(battle, turned)
    return turned


def enemies_of(battle: Battle, salvo: Marker) -> list[Ship]:
    """Those on its own table."""
    return [ship for ship in battle.fleet(other_side(salvo.side)) if is_low_orbit(ship.x) == is_low_orbit(salvo.x)]


def nearest_enemy(battle: Battle, salvo: Marker) -> Ship | None:
    """Of those that are equally near, the largest."""
    enemies = enemies_of(battle, salvo)
    if not enemies:
        return None
    least = min([salvo.range_to(ship) for ship in enemies])
    return max(
        [ship for ship in enemies if salvo.range_to(ship) <= least + TOLERANCE], key=lambda ship: ship.profile.hits
    )


def may_turn(battle: Battle, salvo: Marker) -> bool:
    """Whether its owner can turn it. Guided torpedoes need the ship that launched them."""
    if salvo.warhead and WARHEADS[salvo.warhead].guided:
        return not salvo.launcher and battle.ship(salvo.carrier).active
    return salvo.kind == BOARDING_TORPEDOES and not salvo.launcher


def steer(salvo: Marker, turn: float) -> None:
    """Its outer edge swings through the turn, and may go no further than its speed in all."""
    salvo.place(salvo.x, salvo.y, salvo.heading + turn)
    salvo.lag = salvo.radius * radians(abs(turn))


def may_attack(battle: Battle, salvo: Marker, ship: Ship, attack_hulks: bool = False) -> bool:
    if salvo.is_craft or not ship.on_table or ship.id in salvo.attacked or ship.id in salvo.attacked_last_turn:
        return False
    if ship.side == salvo.side and salvo.spares_friends:
        return False
    if ship.hulk and (salvo.is_mine or (salvo.kind == BOARDING_TORPEDOES and not attack_hulks)):
        return False
    if not salvo.launcher:
        return True
    launcher = battle.ship(salvo.launcher)
    if ship.side == salvo.side and (ship.touches(launcher) or _touches_partner(battle, salvo, ship)):
        return False
    return _in_launch_arc(launcher, salvo, ship)


def may_clash(battle: Battle, salvo: Marker, other: Marker) -> bool:
    if other.id == salvo.id or other.id in salvo.attacked or not interact(salvo, other):
        return False
    return not salvo.launcher or _in_launch_arc(battle.ship(salvo.launcher), salvo, other)


def contacts(battle: Battle, salvo: Marker, track: Track, attack_hulks: bool = False) -> list[tuple[float, Piece]]:
    """The ships and markers that it would meet along the track, nearest first."""
    met: list[tuple[float, Piece]] = []
    if salvo.is_craft:
        return met
    left, bottom, right, top = track.bounds(salvo.radius)
    for ship in battle.ships:
        x, y, radius = ship.x, ship.y, ship.radius
        if left - radius <= x <= right + radius and bottom - radius <= y <= top + radius:
            distance = track.contact(x, y, radius + salvo.radius)
            if distance < NEVER and may_attack(battle, salvo, ship, attack_hulks):
                met.append((distance, ship))
    for other in battle.ordnance:
        distance = track.contact(other.x, other.y, other.radius + salvo.radius)
        if distance < NEVER and may_clash(battle, salvo, other):
            met.append((distance, other))
    met.sort(key=lambda contact: contact[0])
    return met


def move_salvo(battle: Battle, run: Run, salvo: Marker, attack_hulks: bool = False) -> None:
    for module in battle.setting.modules:
        module.set_course(battle, salvo)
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
        grounded = is_low_orbit(track.legs[0].x) and LOW_ORBIT.exit_edge(track) == "south"
        if grounded:
            for module in battle.setting.modules:
                module.strikes_planet(battle, run, salvo)
        battle.ordnance.remove(salvo)
        text = "A salvo strikes the planet." if grounded else "A salvo runs off the table."
        run.tell("ordnance-lost", text, salvo.side, salvo.id)
    for module in battle.setting.modules:
        if salvo in battle.ordnance:
            module.after_run(battle, run, salvo)


def salvoes_in_the_way(battle: Battle, ship: Ship, track: Track) -> list[Hazard]:
    met: list[Hazard] = []
    for salvo in battle.ordnance:
        distance = track.contact(salvo.x, salvo.y, ship.radius + salvo.radius) if salvo.is_salvo else NEVER
        if distance < NEVER and not salvo.is_mine and may_attack(battle, salvo, ship):
            danger = expected_hits(battle, salvo, ship, ship.turrets, ship.profile.armour)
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
    if any(module.replaces_attack(battle, run, salvo, ship, under_way) for module in battle.setting.modules):
        return tested
    need = ship.armour(ship.arcs_to(salvo.x, salvo.y))
    boarding = salvo.kind == BOARDING_TORPEDOES
    if may_brace(battle, ship, salvo.id):
        threat = f"A strength {salvo.strength} {salvo.name} is about to strike {ship.name}."
        expected = expected_hits(battle, salvo, ship, turret_dice(battle, ship, salvo, under_way), need)
        offer_brace(battle, run, ship, salvo.id, threat, expected * RAID_WORTH if boarding else expected)
    shot_down = fire_turrets(battle, run, ship, salvo, under_way)
    if shot_down >= 0:
        _weaken(battle, salvo, shot_down)
        text = f"The turrets of {ship.name} shoot down {count(shot_down, 'torpedo', 'torpedoes')}."
        run.tell("turrets", text, ship.side, ship.id, salvo.id, [ship.at, salvo.at], shot_down)
    if salvo.strength:
        text = f"A strength {salvo.strength} salvo attacks {ship.name}"
        need = min(6, need + ship.profile.slime)
        hits = run.successes("hit", salvo.strength, need, by=battle.fleet_name(salvo.side))
        if any(module.rerolls_misses(battle, salvo) for module in battle.setting.modules):
            hits += run.successes("hit", salvo.strength - hits, need, _REROLL, by=battle.fleet_name(salvo.side))
        _weaken(battle, salvo, hits)
        run.tell(
            "torpedoes", f"{text}: {count(hits, 'hit')}.", salvo.side, salvo.id, ship.id, [salvo.at, ship.at], hits
        )
        if boarding:
            raid(battle, run, salvo, ship, hits)
            return tested
        hits = past_holofields(battle, run, ship, hits, salvo)
        if not any(module.lands_hits(battle, run, salvo, ship, hits) for module in battle.setting.modules):
            take_damage(battle, run, ship, hits)
    return tested


def expected_hits(battle: Battle, salvo: Marker, ship: Ship, turrets: int, need: int, strength: int = -1) -> float:
    """With the special rules of the salvo and the ship. A `strength` stands in for the salvo's own."""
    need = min(6, need + ship.profile.slime)
    strength = salvo.strength if strength < 0 else strength
    hits = expected_damage(strength, turrets, need, turret_need(battle, salvo), thinned_spores(battle, ship))
    if any(module.rerolls_misses(battle, salvo) for module in battle.setting.modules):
        hits *= 2.0 - at_least(need)
    return hits * pierce_chance(ship)


def expected_damage(strength: int, turrets: int, need: int, turrets_need: int = TURRET_NEED, thinned: int = 0) -> float:
    shot_down = shot_down_odds(turrets, turrets_need, thinned)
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
    if salvo.is_mine:
        return True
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
