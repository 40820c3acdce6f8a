"""Klaws, which tear at a ship in passing and can latch on to it."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.damage import take_damage
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.holofields import past_holofields
from highorbit.gothic.modules.grips import GRIP, Gripping, settle_grips
from highorbit.gothic.orders import offer_brace
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.words import count

KLAWS: Final = "klaws"
# The ship's note that they have been used in this move.
USED: Final = "klaws-used"

_DICE: Final = 2
_NEED: Final = 4
_CHOICES: Final = [Choice("yes", "Use the klaws"), Choice("no", "Pass by")]


class Klaws(Gripping):
    def __init__(self) -> None:
        summary = (
            "Once a move, attacks a ship that it touches with 2 dice that hit on 4+ and ignore shields. Two hits latch "
            "on: both ships fire at half strength, only a larger one moves, and the klaws attack in every End Phase."
        )
        super().__init__(KLAWS, "Klaws", summary)

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        if not isinstance(piece, Ship) or not piece.has(KLAWS) or not piece.active or track.length <= TOLERANCE:
            return []
        if GRIP in piece.notes:
            return []
        met: list[Hazard] = []
        for enemy in battle.fleet(other_side(piece.side)):
            distance = track.contact(enemy.x, enemy.y, piece.radius + enemy.radius)
            if distance < NEVER and not enemy.profile.scenery:
                met.append(_Grab(distance, enemy))
        return met

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships if battle.phase == "end" else []:
            if GRIP in ship.notes and ship.has(KLAWS):
                _tear(battle, run, ship, battle.ship(str(ship.notes[GRIP])), True)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        super().end_of_phase(battle, run)
        for ship in battle.ships:
            if USED in ship.notes:
                ship.note(USED, None)


def _tear(battle: Battle, run: Run, ship: Ship, target: Ship, latched: bool) -> bool:
    """Whether both klaws hit."""
    struck = battle.struck(target, ship)
    battle.announce_attack(run, struck, ship)
    offer_brace(battle, run, struck, ship.id, f"The klaws of {ship.name} are closing on {target.name}.", 1.0)
    hits = run.successes("klaws", _DICE, _NEED)
    text = f"The klaws of {ship.name} tear at {target.name}: {count(hits, 'hit')}."
    run.tell("contact", text, ship.side, ship.id, target.id, [ship.at, target.at], hits)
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
        ship.note(GRIP, target.id)
        settle_grips(battle)
        run.tell("test", f"{ship.name} latches on to {target.name}.", ship.side, ship.id, target.id)
        return NEVER
