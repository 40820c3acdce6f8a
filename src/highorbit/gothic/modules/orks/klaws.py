"""Klaws, which tear at a ship in passing and can latch on to it."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Choice, Question
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.chapters.ramming import size_of
from highorbit.gothic.damage import take_damage
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.helm import trace
from highorbit.gothic.holofields import past_holofields
from highorbit.gothic.hooks import Module
from highorbit.gothic.orders import ENTANGLED, offer_brace
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.movement import Step
from highorbit.gothic.words import count

KLAWS: Final = "klaws"
# On the ship with klaws, the id of the ship that it holds, and that they have been used in this move.
LATCHED: Final = "klaws-latched"
USED: Final = "klaws-used"

_DICE: Final = 2
_NEED: Final = 4
_HELD: Final = Ban("Klaws", "It is held fast by klaws until one of the ships is finished.")
_CHOICES: Final = [Choice("yes", "Use the klaws"), Choice("no", "Pass by")]


class Klaws(Module):
    def __init__(self) -> None:
        summary = (
            "Once a move, attacks a ship that it touches with 2 dice that hit on 4+ and ignore shields. Two hits latch "
            "on: both ships fire at half strength, only a larger one moves, and the klaws attack in every End Phase."
        )
        super().__init__(KLAWS, "Klaws", summary)

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        if not isinstance(piece, Ship) or not piece.has(KLAWS) or not piece.active or track.length <= TOLERANCE:
            return []
        met: list[Hazard] = []
        for enemy in battle.fleet(other_side(piece.side)):
            distance = track.contact(enemy.x, enemy.y, piece.radius + enemy.radius)
            if distance < NEVER:
                met.append(_Grab(distance, enemy))
        return met

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        if ENTANGLED not in ship.notes or act not in ("move", "ram", "disengage", "enter-low-orbit"):
            return None
        stuck = act != "move" or any(size_of(other) >= size_of(ship) for other in entangled_with(battle, ship))
        return _HELD if stuck else None

    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        return speed / 2 if ENTANGLED in ship.notes else speed

    def before_move(self, battle: Battle, run: Run, ship: Ship, path: list[Step]) -> list[Step]:
        x, y, _ = trace(ship, path).end()
        for other in entangled_with(battle, ship):
            start, to_x, to_y = other.at, other.x + x - ship.x, other.y + y - ship.y
            if battle.setting.surface(other.x).holds(to_x, to_y):
                other.place(to_x, to_y, other.heading)
                text = f"{other.name} is dragged along by {ship.name}."
                run.tell("drift", text, other.side, other.id, points=[start, other.at])
        return path

    def after_move(self, battle: Battle, run: Run, ship: Ship) -> None:
        _settle(battle)

    def damaged(self, battle: Battle, run: Run, ship: Ship, hits_before: int) -> None:
        if ship.hits == 0:
            _settle(battle)

    def resume(self, battle: Battle, run: Run) -> None:
        _settle(battle)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships:
            if USED in ship.notes:
                ship.note(USED, None)
            target = held_by(battle, ship) if battle.phase == "end" else None
            if target is not None:
                _tear(battle, run, ship, target, True)
        _settle(battle)


def held_by(battle: Battle, ship: Ship) -> Ship | None:
    """The enemy that the ship's klaws hold."""
    if LATCHED not in ship.notes or not _fighting(ship):
        return None
    target = battle.find(str(ship.notes[LATCHED]))
    return target if isinstance(target, Ship) and target.side != ship.side and _fighting(target) else None


def entangled_with(battle: Battle, ship: Ship) -> list[Ship]:
    if ENTANGLED not in ship.notes:
        return []
    held = held_by(battle, ship)
    return [other for other in battle.ships if other is held or other.notes.get(LATCHED) == ship.id]


def _fighting(ship: Ship) -> bool:
    return ship.active and ship.hits > 0


def _settle(battle: Battle) -> None:
    """Lets go wherever the ships have parted or one is finished, and marks those that are still held."""
    held: list[Ship] = []
    for ship in battle.ships:
        target = held_by(battle, ship)
        if target is not None and ship.touches(target):
            held += [ship, target]
        elif LATCHED in ship.notes:
            ship.note(LATCHED, None)
    for ship in battle.ships:
        if (ship in held) != (ENTANGLED in ship.notes):
            ship.note(ENTANGLED, True if ship in held else None)


def _tear(battle: Battle, run: Run, ship: Ship, target: Ship, latched: bool) -> bool:
    """Whether both klaws hit."""
    struck = battle.struck(target, ship)
    battle.announce_attack(run, struck, ship)
    offer_brace(battle, run, struck, ship.id, f"The klaws of {ship.name} are closing on {target.name}.", 1.0)
    hits = run.successes("klaws", _DICE, _NEED)
    text = f"The klaws of {ship.name} tear at {target.name}: {count(hits, 'hit')}."
    run.tell("ram", text, ship.side, ship.id, target.id, [ship.at, target.at], hits)
    hits = past_holofields(battle, run, struck, hits, ship)
    take_damage(battle, run, struck, hits + 1 if latched and hits == _DICE else hits)
    return hits == _DICE


class _Grab(Hazard):
    def __init__(self, distance: float, target: Ship) -> None:
        super().__init__(distance, f"Its klaws can attack {target.name}.", 0.0)
        self.target = target

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        ship, target = piece, self.target
        if not isinstance(ship, Ship) or not target.active or USED in ship.notes:
            return 0.0
        text = f"{ship.name} touches {target.name}. Its klaws can attack one ship in this move."
        if run.ask(Question(ship.side, "klaws", target.id, text, _CHOICES, "yes", "yes")) == "no":
            return 0.0
        ship.note(USED, True)
        if not _tear(battle, run, ship, target, False) or not target.active or not ship.active:
            return 0.0
        ship.note(LATCHED, target.id)
        _settle(battle)
        run.tell("test", f"{ship.name} latches on to {target.name}.", ship.side, ship.id, target.id)
        return NEVER
