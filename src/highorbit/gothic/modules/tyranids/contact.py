"""Feeder tentacles and massive claws, which strike as the ship moves into contact."""

from typing import Final

from highorbit.core.geometry import NEVER
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.core.track import Track
from highorbit.gothic import blast
from highorbit.gothic.attack_runs import RAID_WORTH
from highorbit.gothic.battle import Battle
from highorbit.gothic.chapters.boarding import BOARDING, alongside, why_not_board
from highorbit.gothic.damage import take_damage
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.hit_and_run import hit_and_run
from highorbit.gothic.holofields import past_holofields, pierce_chance
from highorbit.gothic.modules.grips import GRIP, settle_grips
from highorbit.gothic.modules.tyranids.instinct import CHARGE, prey_of
from highorbit.gothic.modules.tyranids.kinds import INSTINCT
from highorbit.gothic.orders import offer_brace
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.words import count, listed

TENTACLES: Final = "feeder-tentacles"
CLAWS: Final = "massive-claws"
# It has made this turn's attack.
LUNGED: Final = "struck-in-contact"
_NEED: Final = 4
_HITS_TO_GRIP: Final = 2
_CHOICES: Final = [Choice("yes", "Attack it"), Choice("no", "Swim on")]


def working(ship: Ship, kind: str) -> int:
    """How many of that weapon it can use."""
    weapons = [] if ship.crippled else ship.profile.weapons
    return len([weapon for weapon in weapons if weapon.kind == kind and not ship.silenced(weapon)])


def lunges(battle: Battle, ship: Ship, track: Track) -> list[Hazard]:
    met: list[Hazard] = []
    if LUNGED in ship.notes or not (working(ship, TENTACLES) or _free_claws(ship)):
        return met
    touched: list[tuple[float, Ship]] = []
    for enemy in battle.ships:
        if enemy.side != ship.side and enemy.active and not enemy.profile.scenery:
            distance = track.contact(enemy.x, enemy.y, enemy.radius + ship.radius)
            if distance < NEVER:
                touched.append((distance, enemy))
    touched.sort(key=lambda pair: pair[0])
    for index, (distance, enemy) in enumerate(touched):
        met.append(_Lunge(distance, ship, enemy, index == 0, index == len(touched) - 1))
    return met


class _Lunge(Hazard):
    """Its danger is to the enemy, and so is negative."""

    def __init__(self, distance: float, ship: Ship, prey: Ship, first: bool, last: bool) -> None:
        arms = ["feeder tentacles"] * min(1, working(ship, TENTACLES)) + ["massive claws"] * min(1, _free_claws(ship))
        warning = f"Its {listed(arms)} {'strike' if first else 'may instead strike'} {prey.name}."
        super().__init__(distance, warning, -min(_expected(ship, prey), float(prey.hits)) if first else 0.0)
        self.prey = prey
        self.last = last

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        assert isinstance(piece, Ship)
        ship, prey = piece, self.prey
        if LUNGED in ship.notes or not prey.active:
            return 0.0
        text = f"{ship.name} reaches {prey.name}, with another enemy further on. It can attack only one."
        if not self.last and run.ask(Question(ship.side, "lunge", ship.id, text, _CHOICES, "yes", "yes")) == "no":
            return 0.0
        ship.note(LUNGED, True)
        _threaten(battle, run, ship, prey, _expected(ship, prey))
        for _ in range(working(ship, TENTACLES)):
            _feed(battle, run, ship, prey)
        if not _free_claws(ship) or not _claw(battle, run, ship, prey, False):
            return 0.0
        ship.note(GRIP, prey.id)
        run.tell("test", f"{ship.name} holds {prey.name} fast in its claws.", ship.side, ship.id, prey.id)
        settle_grips(battle)
        ship.has_moved = True
        come_to_rest(battle, run, ship)
        return NEVER


def come_to_rest(battle: Battle, run: Run, ship: Ship) -> None:
    """Spores cloud the place where any ship's move leaves it against an enemy, and a charge ends in boarding."""
    for enemy in alongside(battle, ship):
        if ship.profile.spores or enemy.profile.spores:
            mark_contact(battle, ship, enemy)
    prey = prey_of(battle, ship) if ship.notes.get(INSTINCT) == CHARGE.id else None
    if prey is not None and why_not_board(battle, ship, prey) is None:
        ship.note(BOARDING, prey.id)
        run.tell("order", f"By instinct, {ship.name} prepares to board {prey.name}.", ship.side, ship.id, prey.id)


def mark_contact(battle: Battle, ship: Ship, other: Ship) -> None:
    """A blast marker where the two meet, unless one touches both already."""
    if not any(blast.touching(marker, ship) and blast.touching(marker, other) for marker in battle.blast_markers):
        part = ship.radius / (ship.radius + other.radius)
        blast.place(battle, ship.x + (other.x - ship.x) * part, ship.y + (other.y - ship.y) * part)


def crush(battle: Battle, run: Run) -> None:
    """In every End Phase, claws attack what they hold."""
    for ship in battle.ships:
        if GRIP in ship.notes and working(ship, CLAWS):
            prey = battle.ship(str(ship.notes[GRIP]))
            _threaten(battle, run, ship, prey, working(ship, CLAWS) * pierce_chance(prey))
            _claw(battle, run, ship, prey, True)


def _free_claws(ship: Ship) -> int:
    return 0 if GRIP in ship.notes or not ship.active else working(ship, CLAWS)


def _expected(ship: Ship, prey: Ship) -> float:
    """Tentacles average half a hit and one and a half raids, and a pair of claws one hit."""
    return (working(ship, TENTACLES) * (0.5 + 1.5 * RAID_WORTH) + _free_claws(ship)) * pierce_chance(prey)


def _threaten(battle: Battle, run: Run, ship: Ship, prey: Ship, expected: float) -> None:
    battle.announce_attack(run, prey, ship)
    offer_brace(battle, run, prey, ship.id, f"{ship.name} is about to tear into {prey.name}.", expected)


def _feed(battle: Battle, run: Run, ship: Ship, prey: Ship) -> None:
    if not prey.active or not ship.active:
        return
    roll = run.total("tentacles", 1)
    damage, raids = (1, 1) if roll >= _NEED else (0, roll)
    outcome = listed(["a hit"] * damage + [count(raids, "raid")])
    text = f"The feeder tentacles of {ship.name} pierce {prey.name}: {outcome}."
    run.tell("contact", text, ship.side, ship.id, prey.id, [ship.at, prey.at], damage)
    take_damage(battle, run, battle.struck(prey, ship), past_holofields(battle, run, prey, damage, ship))
    hit_and_run(battle, run, prey, ship, ship.side, raids)


def _claw(battle: Battle, run: Run, ship: Ship, prey: Ship, holding: bool) -> bool:
    """Whether it gets a grip."""
    if not prey.active:
        return False
    hits = run.successes("hit", 2 * working(ship, CLAWS), _NEED)
    text = f"The massive claws of {ship.name} {'crush' if holding else 'rake'} {prey.name}: {count(hits, 'hit')}."
    run.tell("contact", text, ship.side, ship.id, prey.id, [ship.at, prey.at], hits)
    hits = past_holofields(battle, run, prey, hits, ship)
    firm = hits >= _HITS_TO_GRIP
    if firm and holding:
        run.tell("test", "Their grip tightens, for one more hit.", ship.side, ship.id)
    take_damage(battle, run, battle.struck(prey, ship), hits + 1 if firm and holding else hits)
    return firm and prey.active and ship.active
