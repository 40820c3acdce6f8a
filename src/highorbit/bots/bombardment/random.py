"""Picks any option, and any command within its limits."""

from typing import Final

from highorbit.bombardment.aiming import targets
from highorbit.bombardment.courses import in_tow, reach, why_not_fly
from highorbit.bombardment.figures import INFANTRY
from highorbit.bombardment.schema.commands import (
    Altitude,
    ArrangeOption,
    Drive,
    FinishPhase,
    FlyOption,
    FlyShip,
    SendOption,
    SendSquads,
    SystemOption,
    UseSystem,
)
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.siege import Siege, distance, enemy_of
from highorbit.bombardment.troops import destinations, why_not_to
from highorbit.bots.bombardment.layouts import suggest
from highorbit.core.bot import OWN_STREAM, Bot
from highorbit.core.dice import Dice
from highorbit.core.geometry import direction
from highorbit.core.schema.messages import Command, Option, Question, Ready

_ALTITUDES: Final[list[Altitude]] = ["hold", "hold", "up", "down"]
_DRIVES: Final[list[Drive]] = ["main", "main", "main", "thrusters", "tunnelling", "blast-off"]
_FLIGHTS: Final[list[Drive]] = ["interspatial", "withdraw"]
_TRIES: Final = 8
# Flight is considered once in this many moves, or the fleet would be gone before a shot was fired.
_RARELY: Final = 40


class RandomBot(Bot[Siege]):
    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed ^ OWN_STREAM)

    def decide(self, view: Siege, seat: str, options: list[Option]) -> Command:
        return self.sample(view, options[self.dice.below(len(options))])

    def answer(self, view: Siege, question: Question) -> str:
        return question.choices[self.dice.below(len(question.choices))].id

    def sample(self, view: Siege, option: Option) -> Command:
        if isinstance(option, Ready):
            return option.command
        if isinstance(option, ArrangeOption):
            return suggest(view, self.dice)
        if isinstance(option, FlyOption):
            return self._fly(view, view.pieces[option.ship])
        if isinstance(option, SystemOption):
            found = targets(view, view.pieces[option.piece], option.system)
            return UseSystem(option.piece, option.system, found[self.dice.below(len(found))].id)
        return self._send(view, option) if isinstance(option, SendOption) else FinishPhase()

    def _near(self, piece: Piece, most: float) -> tuple[float, float]:
        ux, uy = direction(float(self.dice.below(360)))
        apart = most * min(10, self.dice.below(16)) / 10
        return round(piece.x + ux * apart, 3), round(piece.y + uy * apart, 3)

    def _fly(self, view: Siege, ship: Piece) -> FlyShip:
        dice = self.dice
        rammed = [foe for foe in view.of(enemy_of(ship.side), "ship") if distance(ship, foe) <= reach(view, ship)]
        for _ in range(_TRIES):
            drive = _DRIVES[dice.below(len(_DRIVES))] if dice.below(_RARELY) else _FLIGHTS[dice.below(2)]
            move = FlyShip(ship.id, drive=drive)
            if drive == "main" and rammed and not dice.below(4):
                move.ram = rammed[dice.below(len(rammed))].id
            elif drive in ("main", "thrusters", "tunnelling"):
                move.to, move.altitude = self._near(ship, reach(view, ship, drive)), _ALTITUDES[dice.below(4)]
                move.carry = in_tow(view, ship) is not None and not dice.below(2)
            if why_not_fly(view, ship, move) is None:
                return move
        return FlyShip(ship.id)

    def _send(self, view: Siege, option: SendOption) -> Command:
        piece, by = view.pieces[option.piece], option.by
        squads, found = 1 + self.dice.below(option.squads), destinations(view, piece, by)
        to = self._near(piece, 2 * INFANTRY.march if by == "foot" else INFANTRY.drop_range)
        if (not found or not self.dice.below(4)) and not why_not_to(view, piece, by, to):
            return SendSquads(piece.id, squads, by, to=to)
        return SendSquads(piece.id, squads, by, found[self.dice.below(len(found))].id) if found else FinishPhase()
