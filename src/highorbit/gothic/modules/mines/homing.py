"""A mine in flight: the ship that it hunts, and its attack."""

from highorbit.core.chance import at_least, binomial, mean, reduced
from highorbit.core.geometry import NEVER, heading_of
from highorbit.core.run import Run
from highorbit.core.track import Track
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import take_hits
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.holofields import past_holofields, pierce_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.mines.laying import ORBITAL_MINE
from highorbit.gothic.orders import may_brace, offer_brace
from highorbit.gothic.patrols import patrols
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.torpedoes import attack, may_attack, nearest_enemy
from highorbit.gothic.turrets import TURRET_NEED, fire_turrets, turret_dice
from highorbit.gothic.words import count, figure


def quarry(battle: Battle, mine: Marker) -> Ship | None:
    """The nearest enemy, unless the mine was woken for one that is still in a minefield."""
    ship = battle.find(mine.quarry) if mine.quarry else None
    if isinstance(ship, Ship) and ship.active:
        for field in chart(battle).minefields:
            if field.side == mine.side and field.touches(ship.x, ship.y, ship.radius):
                return ship
    return nearest_enemy(battle, mine)


def home(battle: Battle, mine: Marker) -> None:
    """Points it at its quarry. With none, it has no move to make."""
    ship = quarry(battle, mine)
    if ship is None:
        mine.lag = mine.speed
    else:
        mine.place(mine.x, mine.y, heading_of(ship.x - mine.x, ship.y - mine.y))


def expected_damage(turrets: int, need: int, shields: int) -> float:
    unscathed = binomial(turrets, at_least(TURRET_NEED))[0]
    whole = mean(reduced(binomial(ORBITAL_MINE.dice, at_least(need)), shields))
    spoilt = mean(reduced(binomial(ORBITAL_MINE.dice_if_hit, at_least(need)), shields))
    return unscathed * whole + (1.0 - unscathed) * spoilt


def danger_to(battle: Battle, ship: Ship) -> float:
    """Roughly the damage that one mine would do."""
    if patrols(battle, ship):
        return 0.0
    damage = expected_damage(ship.turrets, ship.profile.armour, blast.shields_up(battle, ship))
    return min(float(ship.hits), damage * pierce_chance(ship))


def detonate(battle: Battle, run: Run, mine: Marker, ship: Ship, under_way: bool) -> None:
    need = ship.armour(ship.arcs_to(mine.x, mine.y))
    if may_brace(battle, ship, mine.id):
        expected = expected_damage(turret_dice(battle, ship, mine, under_way), need, blast.shields_up(battle, ship))
        expected *= pierce_chance(ship)
        offer_brace(battle, run, ship, mine.id, f"A mine is about to detonate against {ship.name}.", expected)
    struck = fire_turrets(battle, run, ship, mine, under_way)
    if struck >= 0:
        text = f"The turrets of {ship.name} {'hit the mine, and halve its blast' if struck else 'miss the mine'}."
        run.tell("turrets", text, ship.side, ship.id, mine.id, [ship.at, mine.at], struck)
    hits = run.successes("hit", ORBITAL_MINE.dice_if_hit if struck > 0 else ORBITAL_MINE.dice, need)
    battle.ordnance.remove(mine)
    text = f"A mine detonates against {ship.name}: {count(hits, 'hit')}."
    run.tell("torpedoes", text, mine.side, mine.id, ship.id, [mine.at, ship.at], hits)
    hits = past_holofields(battle, run, ship, hits, mine)
    if not any(module.lands_hits(battle, run, mine, ship, hits) for module in battle.setting.modules):
        take_hits(battle, run, ship, hits, mine)


def mines_in_the_way(battle: Battle, ship: Ship, track: Track) -> list[Hazard]:
    met: list[Hazard] = []
    for mine in battle.ordnance:
        if mine.is_mine and may_attack(battle, mine, ship):
            distance = track.contact(mine.x, mine.y, ship.radius + mine.radius)
            if distance < NEVER:
                met.append(_Contact(distance, mine, danger_to(battle, ship)))
    return met


def drawn_to(battle: Battle, ghost: Ship) -> list[Marker]:
    """The mines that would reach a ship which ended its move there, in the two Ordnance Phases before its next."""
    mines: list[Marker] = []
    for mine in battle.ordnance:
        if mine.is_mine and mine.side != ghost.side:
            distance = mine.range_to(ghost)
            if distance <= 2 * mine.speed + mine.radius + ghost.radius and not any(
                other.id != ghost.id and mine.range_to(other) < distance for other in battle.fleet(ghost.side)
            ):
                mines.append(mine)
    return mines


class _Contact(Hazard):
    def __init__(self, distance: float, mine: Marker, danger: float) -> None:
        super().__init__(distance, f"It runs into a mine: expect {figure(danger)} damage.", danger + 0.2)
        self.mine = mine

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        if self.mine in battle.ordnance and isinstance(piece, Ship):
            attack(battle, run, self.mine, piece, False, self.distance > 0.0)
        return 0.0
