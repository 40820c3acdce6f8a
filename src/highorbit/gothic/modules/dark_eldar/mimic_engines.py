"""Mimic engines: a move before the battle, and a disguise for its first turn.

The move interrupts the first Movement Phase. While it lasts, the turn is lent to the side that makes it.
"""

from typing import Final

from highorbit.core.geometry import TOLERANCE, within
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Ban, Command, Option
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.chapters.squadrons import Squadrons
from highorbit.gothic.formation import halt, members
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.dark_eldar.slavers import is_inhuman
from highorbit.gothic.phases.movement import move, move_options
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.movement import Move, MoveOption
from highorbit.gothic.turn import at_the_helm
from highorbit.gothic.words import listed

MIMIC_ENGINES: Final = "mimic-engines"
# The battle's note that the side whose turn it is makes its free moves, and a ship's that it passes for a friend.
FREE_MOVE: Final = "mimic-move"
MASKED: Final = "mimicking"
_CLOSE_ENOUGH_TO_TELL: Final = 30.0
_RULE: Final = "Mimic Engines"
_NO_ENGINES: Final = Ban(_RULE, "Only ships with mimic engines move before the battle.")
_NO_ORDERS: Final = Ban(_RULE, "The move before the battle is made without special orders.")
_SEEMS_FRIENDLY: Final = Ban(_RULE, "It passes for a friend until it attacks, or the first turn is over.")
_SQUADRONS: Final = Squadrons()


class MimicEngines(Module):
    def __init__(self) -> None:
        summary = (
            "Moves once before the battle. If it is then over 30 cm from the enemy, it cannot be targeted in the first "
            "turn until it attacks. Tyranids are not fooled."
        )
        super().__init__(MIMIC_ENGINES, "Mimic engines", summary)

    def check(self, battle: Battle) -> None:
        if FREE_MOVE in battle.notes and (battle.phase != "movement" or battle.turn != 1):
            raise BadInput(f"notes.{FREE_MOVE}: it belongs in the Movement Phase of turn 1")

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "movement" and battle.side == battle.first_side:
            if battle.turn == 1:
                _call_on(battle, run, [battle.side, other_side(battle.side)])
            else:
                _unmask(battle, run, battle.ships)

    def interrupts(self, battle: Battle) -> str:
        return battle.side if FREE_MOVE in battle.notes else ""

    def why_not_act(self, battle: Battle, ship: Ship, act: str) -> Ban | None:
        return _NO_ENGINES if FREE_MOVE in battle.notes and not (act == "move" and ship.has(MIMIC_ENGINES)) else None

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return _NO_ORDERS if FREE_MOVE in battle.notes and order != "brace-for-impact" else None

    def options(self, battle: Battle, side: str) -> list[Option]:
        if FREE_MOVE not in battle.notes:
            return []
        return [option for option in move_options(battle, side) if isinstance(option, MoveOption)]

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if FREE_MOVE not in battle.notes:
            return False
        if not isinstance(command, Move):
            return _SQUADRONS.handle(battle, run, side, command)
        move(battle, run, at_the_helm(battle, side, command.ship), command.path)
        return True

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        return [("End the free move", Special(MIMIC_ENGINES, "done"))] if FREE_MOVE in battle.notes else []

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        halt(battle)
        for ship in battle.ships:
            ship.has_moved = False
        _call_on(battle, run, [other_side(side)] if side == battle.first_side else [])

    def blocks_fire(self, battle: Battle, ship: Ship, x: float, y: float) -> Ban | None:
        if battle.turn > 1:
            return None
        pieces: list[Piece] = [*battle.ships, *battle.ordnance]
        for piece in pieces:
            there = piece.side != ship.side and within(piece.x - x, piece.y - y, TOLERANCE)
            if there and self.passes_for_a_friend(battle, piece):
                return _SEEMS_FRIENDLY
        return None

    def passes_for_a_friend(self, battle: Battle, piece: Piece) -> bool:
        if isinstance(piece, Marker):
            return piece.carrier != "" and MASKED in battle.ship(piece.carrier).notes
        return isinstance(piece, Ship) and piece.active and MASKED in piece.notes

    def before_fire(self, battle: Battle, run: Run, ship: Ship, target: Piece) -> None:
        _unmask(battle, run, members(battle, ship))

    def attacked(self, battle: Battle, run: Run, ship: Ship, attacker: Piece | None) -> None:
        if isinstance(attacker, Ship):
            _unmask(battle, run, [attacker])
        elif isinstance(attacker, Marker) and attacker.carrier:
            _unmask(battle, run, [battle.ship(attacker.carrier)])

    def intercepts(self, battle: Battle, run: Run, attacker: Marker, defender: Marker) -> None:
        if attacker.carrier and attacker.side != defender.side:
            _unmask(battle, run, [battle.ship(attacker.carrier)])


def _mimics(battle: Battle, side: str) -> list[Ship]:
    if any(ship.side != side and is_inhuman(ship) for ship in battle.ships):
        return []
    return [ship for ship in battle.ships if ship.side == side and ship.has(MIMIC_ENGINES)]


def _call_on(battle: Battle, run: Run, sides: list[str]) -> None:
    """Lends the turn to the first of the sides that has a free move, or else lets the battle begin."""
    side = next((each for each in sides if any(ship.active for ship in _mimics(battle, each))), "")
    battle.note(FREE_MOVE, True if side else None)
    battle.side = battle.acting_side = side or battle.first_side
    if side:
        run.tell("set-up", f"{battle.fleet_name(side)} steals closer under mimic engines.", side)
        return
    for ship in _mimics(battle, "a") + _mimics(battle, "b"):
        enemies = battle.fleet(other_side(ship.side)) if ship.active else []
        if all(ship.range_to(enemy) > _CLOSE_ENOUGH_TO_TELL + TOLERANCE for enemy in enemies):
            ship.note(MASKED, True)


def _unmask(battle: Battle, run: Run, ships: list[Ship]) -> None:
    masked = [ship for ship in ships if MASKED in ship.notes]
    for ship in masked:
        ship.note(MASKED, None)
    if masked:
        run.tell("test", f"The enemy sees through the disguise of {listed([ship.name for ship in masked])}.")
