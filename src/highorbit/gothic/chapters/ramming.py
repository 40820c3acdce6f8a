"""All Ahead Full: ramming speed."""

from typing import ClassVar, Final

from highorbit.core.chance import at_least
from highorbit.core.geometry import NEVER, first_contact
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.core.track import Track
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.damage import take_damage
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.helm import BLAST_SLOWING, blast_on, speed
from highorbit.gothic.holofields import past_holofields, pierce_chance
from highorbit.gothic.hooks import Module
from highorbit.gothic.leadership import leadership_test, pass_chance
from highorbit.gothic.orders import all_ahead_full_dice, offer_brace
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import FRONT, half
from highorbit.gothic.words import count, figure

RAMMING: Final = "ramming"
_SIZES: Final = {"escort": 0, "cruiser": 1, "battleship": 2, "defence": 3}


class Collision:
    """The dice that each ship rolls, with the rammer's stem at (x, y)."""

    def __init__(self, ship: Ship, target: Ship, x: float, y: float) -> None:
        target = target.facing(x, y)
        struck = target.arcs_to(x, y)
        head_on = struck == FRONT and ship.arcs_to(ship.x + target.x - x, ship.y + target.y - y) & FRONT != 0
        solid = head_on or target.profile.type == "defence"
        self.dice: int = ship.profile.data.ram_dice or ship.profile.hits
        self.need = target.armour(struck)
        self.dice_back = target.profile.hits if solid else half(target.profile.hits)
        self.need_back = ship.profile.prow_armour
        self.dealt = self.dice * at_least(self.need) * pierce_chance(target)
        self.taken = self.dice_back * at_least(self.need_back) * pierce_chance(target)


class Ramming(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("order_given",)

    def __init__(self) -> None:
        super().__init__("ramming", "Ramming", "A ship on All Ahead Full may ram an enemy in its path.")

    def order_given(self, battle: Battle, run: Run, ship: Ship, order: str) -> None:
        if order != "all-ahead-full" or battle.why_not_act(ship, "ram") is not None:
            return
        victims = in_the_way(battle, ship, speed(battle, ship) + 6 * all_ahead_full_dice(battle, ship))
        if not victims:
            return
        choices = [
            Choice("no", "Do not ram"),
            *[Choice(f"ram-{each.id}", _offer(battle, ship, each)) for each in victims],
        ]
        text = f"{ship.name} may try to ram, and must say so before it knows how far it will go."
        chosen = run.ask(Question(ship.side, "ram", ship.id, text, choices, "no", "no"))
        if chosen == "no":
            return
        target = battle.ship(chosen.removeprefix("ram-"))
        if leadership_test(battle, run, ship, [], test_dice(ship, target)):
            ship.note(RAMMING, target.id)
            run.tell("test", f"{ship.name} lines up to ram {target.name}.", ship.side, ship.id, target.id)
        else:
            run.tell("test", f"{ship.name} fails to line up on {target.name}.", ship.side, ship.id, target.id)

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        if not isinstance(piece, Ship) or not piece.notes or not piece.active:
            return []
        target = battle.find(str(piece.notes.get(RAMMING, "")))
        if not isinstance(target, Ship) or not target.active:
            return []
        distance = track.contact(target.x, target.y, piece.radius + target.radius)
        return [] if distance >= NEVER else [_Ram(distance, target, track, blast_on(battle, piece, track) < NEVER)]

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "movement":
            for ship in battle.ships:
                if RAMMING in ship.notes:
                    ship.note(RAMMING, None)


def size_of(ship: Ship) -> int:
    return _SIZES[ship.profile.type]


def test_dice(ship: Ship, target: Ship) -> int:
    size, other = size_of(ship), size_of(target)
    return 3 if other < size else 2 if other == size else 1


def contact_after(ship: Ship, target: Ship) -> float:
    return first_contact(target.x - ship.x, target.y - ship.y, ship.ux, ship.uy, ship.radius + target.radius)


def in_the_way(battle: Battle, ship: Ship, reach: float) -> list[Ship]:
    ahead = [enemy for enemy in battle.fleet(other_side(ship.side)) if contact_after(ship, enemy) <= reach]
    return [enemy for enemy in ahead if all(module.may_be_rammed(battle, enemy) for module in battle.setting.modules)]


def collision_ahead(ship: Ship, target: Ship) -> Collision:
    distance = contact_after(ship, target)
    return Collision(ship, target, ship.x + ship.ux * distance, ship.y + ship.uy * distance)


def _offer(battle: Battle, ship: Ship, target: Ship) -> str:
    collision = collision_ahead(ship, target)
    chance = round(100 * pass_chance(battle, ship, [], test_dice(ship, target)))
    return (
        f"Ram {target.name}, {figure(contact_after(ship, target))} cm ahead ({chance}% to line up; "
        f"deals about {figure(collision.dealt)}, takes {figure(collision.taken)})"
    )


def _part_rammed(run: Run, ship: Ship, target: Ship) -> Ship:
    """Where two quadrants meet, the rammer picks one."""
    weaker = target.facing(ship.x, ship.y)
    touched = {each.quadrant: each for each in target.quadrants if each.active and each.arcs_to(ship.x, ship.y) & FRONT}
    if len(touched) < 2:
        return weaker
    choices = [Choice(name, f"The {name} quadrant ({count(each.hits, 'hit')} left)") for name, each in touched.items()]
    text = f"{ship.name} strikes {target.name} where two quadrants meet. Which does it ram?"
    return touched[run.ask(Question(ship.side, "quadrant", target.id, text, choices, weaker.quadrant, weaker.quadrant))]


class _Ram(Hazard):
    def __init__(self, distance: float, target: Ship, track: Track, slowed: bool) -> None:
        super().__init__(distance, f"It rams {target.name}.", 0.0)
        self.target = target
        self.track = track
        self.slowed = slowed

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        ship, target = piece, self.target
        if not isinstance(ship, Ship) or not target.active:
            return 0.0
        target = _part_rammed(run, ship, target)
        if not target.active:
            return 0.0
        battle.announce_attack(run, target, ship)
        battle.announce_attack(run, ship, target)
        collision = Collision(ship, target, ship.x, ship.y)
        threat = f"{ship.name} is about to ram {target.name}."
        offer_brace(battle, run, target, ship.id, threat, collision.dealt)
        offer_brace(battle, run, ship, target.id, threat, collision.taken)
        if not past_holofields(battle, run, target, 1, ship, "ram"):
            return self._slowing(battle, ship)
        dealt = run.successes("hit", collision.dice, collision.need, by=ship.name)
        run.tell(
            "ram",
            f"{ship.name} rams {target.name}: {count(dealt, 'hit')}.",
            ship.side,
            ship.id,
            target.id,
            [ship.at, target.at],
            dealt,
        )
        taken = run.successes("hit", collision.dice_back, collision.need_back, by=target.name)
        run.tell("test", f"The collision scores {count(taken, 'hit')} on {ship.name}.", target=ship.id, amount=taken)
        take_damage(battle, run, target, dealt)
        if ship.active:
            take_damage(battle, run, ship, taken)
        return self._slowing(battle, ship)

    def _slowing(self, battle: Battle, ship: Ship) -> float:
        if self.slowed or not all(
            module.slowed_by_blast_markers(battle, ship) for module in battle.setting.hooks.slowed_by_blast_markers
        ):
            return 0.0
        # What is left of the victim may be in the way.
        return BLAST_SLOWING if blast.first_on(battle, self.track, ship.radius) < NEVER else 0.0
