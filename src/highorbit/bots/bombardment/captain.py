"""Plays either side to win: scans, bombards the industry and lands troops, or hunts the ships that do."""

from highorbit.bombardment.aiming import likely_damage, targets
from highorbit.bombardment.courses import pull
from highorbit.bombardment.figures import GRAVITY
from highorbit.bombardment.schema.commands import (
    ArrangeOption,
    FinishPhase,
    FlyOption,
    SendOption,
    SystemOption,
    UseSystem,
)
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.siege import Siege, distance, size_of
from highorbit.bots.bombardment.helm import steer, worth_dragging_down
from highorbit.bots.bombardment.landings import orders_for
from highorbit.bots.bombardment.layouts import suggest
from highorbit.bots.bombardment.worth import damage_worth
from highorbit.core.bot import OWN_STREAM, Bot
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question


class Captain(Bot[Siege]):
    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed ^ OWN_STREAM)

    def decide(self, view: Siege, seat: str, options: list[Option]) -> Command:
        # Scans come first, so that the guns know what they are firing at.
        scans = [option for option in options if isinstance(option, SystemOption) and option.system == "scan"]
        for option in [*scans, *options]:
            command = self._command(view, option)
            if command is not None:
                return command
        return FinishPhase()

    def answer(self, view: Siege, question: Question) -> str:
        if question.kind != "assault":
            return question.advice
        section = view.pieces[question.subject]
        doomed = not section.uncounted and size_of(section.troops) > 2 * size_of(section.boarders)
        return "demolish" if doomed or view.turn >= view.theatre.scale.turns else "fight"

    def _command(self, view: Siege, option: Option) -> Command | None:
        if isinstance(option, ArrangeOption):
            return suggest(view, self.dice)
        if isinstance(option, FlyOption):
            return steer(view, view.pieces[option.ship], self.dice)
        if isinstance(option, SystemOption):
            target = best_target(view, option)
            return None if target is None else UseSystem(option.piece, option.system, target.id)
        return orders_for(view, option) if isinstance(option, SendOption) else None


def best_target(view: Siege, option: SystemOption) -> Piece | None:
    piece, system = view.pieces[option.piece], option.system
    found = targets(view, piece, system)
    if system == "scan":
        return min(found, key=lambda t: distance(piece, t) + (0 if t.kind == "section" else 50 if t.hidden else 100))
    if system == "tractor":
        for ship in found:
            if ship.side != piece.side and view.design(ship).drive - pull(view, piece, ship) < GRAVITY.hold[ship.level]:
                return ship
        return next((ship for ship in found if worth_dragging_down(view, piece, ship)), None)
    return max(found, key=lambda target: damage_worth(view, target, likely_damage(view, piece, system, target)))
