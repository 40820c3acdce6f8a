"""The computer plays some of a person's commands. It stops at any question to a person."""

from collections.abc import Callable

from highorbit.core.bot import step
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.plotting import hold_course
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.schema.movement import MoveOption
from highorbit.gothic.table.board import board
from highorbit.server.match import Match, player_turn
from highorbit.server.schema import DelegateRequest

DEPUTY = "captain"

# The next command, given the seat's view and options, or None when the task is done.
Task = Callable[[Battle, list[Option]], Command | None]


def delegate(match: Match, request: DelegateRequest) -> None:
    game, seat = match.game, request.seat
    if game.question is not None:
        raise Refused("Questions", f"Side {game.question.seat} must first answer a question.")
    if seat not in game.waiting():
        raise Refused("The Turn", "It is not this side's turn to act.")
    task, bots = _task(match, request), match.bots()
    phase = _phase(game.state)
    while _phase(game.state) == phase:
        if step(game, bots):
            continue
        if game.question is not None or seat not in game.waiting():
            return
        command = task(game.view(seat), game.options(seat))
        if command is None:
            return
        game.play(seat, command)


def _task(match: Match, request: DelegateRequest) -> Task:
    seat, ship = request.seat, request.ship
    offered = match.game.options(seat)
    if request.task == "hold-course":
        if not any(isinstance(option, MoveOption) for option in offered):
            raise Refused("The Movement Phase", "No ship is left to move.")
        return _hold_course
    deputy = match.bot(DEPUTY, seat)
    if request.task == "phase":
        return lambda view, options: deputy.decide(view, seat, options)
    card = board(match.game.view(seat)).ships.get(ship)
    if card is None:
        raise BadInput(f"ship: there is no ship {ship!r} in this battle")
    if not any(_ship(option) == ship for option in offered):
        raise Refused("The Turn", f"{card.name} has nothing to do now.")

    def play_ship(view: Battle, options: list[Option]) -> Command | None:
        own = [option for option in options if _ship(option) == ship]
        if not own:
            return None
        # Offered the end of the phase, the deputy can decline a bad shot. The phase is still the person's to end.
        passes = [option for option in options if isinstance(option, Ready) and isinstance(option.command, EndPhase)]
        command = deputy.decide(view, seat, [*own, *passes])
        return None if isinstance(command, EndPhase) else command

    return play_ship


def _hold_course(view: Battle, options: list[Option]) -> Command | None:
    return next((hold_course(view, option.ship) for option in options if isinstance(option, MoveOption)), None)


def _ship(option: Option) -> str:
    return str(getattr(option.command if isinstance(option, Ready) else option, "ship", ""))


def _phase(battle: Battle) -> tuple[tuple[int, str], str]:
    return player_turn(battle), battle.phase
