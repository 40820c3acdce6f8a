"""The computer plays some of a person's commands. It stops at any question that it leaves to a person."""

from collections.abc import Callable

from highorbit.core.bot import Bot, step
from highorbit.core.geometry import NEVER
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Answer, Command, Option, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members
from highorbit.gothic.fortifying.opening import FORTIFYING
from highorbit.gothic.helm import trace
from highorbit.gothic.modules.dark_eldar.mimic_engines import FREE_MOVE
from highorbit.gothic.modules.defences.crews import needs_reloading
from highorbit.gothic.modules.defences.fire_ships import in_danger
from highorbit.gothic.phases.movement import hazards
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import hold_course
from highorbit.gothic.schema.boarding import Disengage
from highorbit.gothic.schema.cards import PlayCard
from highorbit.gothic.schema.commands import EndPhase, GiveOrder
from highorbit.gothic.schema.fire_ships import Detonate
from highorbit.gothic.schema.fortifying import FinishDefences
from highorbit.gothic.schema.movement import Move, MoveOption
from highorbit.gothic.schema.ordnance import CraftOption, LaunchOption, MoveOrdnance
from highorbit.gothic.schema.star_fort import SplitOrderOption
from highorbit.gothic.stragglers import rejoining
from highorbit.server.match import Match
from highorbit.server.schema import DelegateRequest
from highorbit.server.tables import player_turn

DEPUTY = "captain"

# The next command, given the seat's view and options, or None when the task is done.
Task = Callable[[Battle, list[Option]], Command | None]


def delegate(match: Match[Battle], request: DelegateRequest) -> None:
    game, seat = match.game, request.seat
    if game.question is not None:
        raise Refused("Questions", f"Side {game.question.seat} must first answer a question.")
    if seat not in game.waiting():
        raise Refused("The Turn", "It is not this side's turn to act.")
    deputy, bots = match.bot(DEPUTY, seat), match.bots()
    task = _task(match, request, deputy)
    turn, idle = player_turn(game.state), True
    # What arises from its own manoeuvres is the deputy's to finish, but the choices of the set-up stay with the person.
    answers = request.task != "hold-course" and game.state.phase != "deployment"
    phases = ["shooting", "ordnance"] if request.task == "ordnance" else [game.state.phase]
    extra_move = _in_extra_move(game.state)
    while player_turn(game.state) == turn and game.state.phase in phases and _in_extra_move(game.state) == extra_move:
        if step(game, bots) or match.answer_for_absent():
            idle = False
            continue
        if game.question is not None or seat not in game.waiting():
            return
        command = task(game.view(seat), [option for option in game.options(seat) if not _spends_a_card(option)])
        if command is None:
            break
        game.play(seat, command)
        idle = False
        while answers and (question := game.question) is not None and question.seat == seat and not question.throw:
            game.play(seat, Answer(deputy.answer(game.view(seat), question)))
    if idle:
        raise Refused("The Turn", "The computer sees nothing there that is worth doing.")


def _in_extra_move(battle: Battle) -> bool:
    """A second move, or one before the battle, is a task of its own."""
    return battle.second_move or FREE_MOVE in battle.notes


def _task(match: Match[Battle], request: DelegateRequest, deputy: Bot[Battle]) -> Task:
    seat = request.seat
    view, offered = match.game.view(seat), match.game.options(seat)
    if request.task == "hold-course":
        moves = [hold_course(view, option.ship) for option in offered if isinstance(option, MoveOption)]
        if not moves:
            raise Refused("The Movement Phase", "No ship is left to move.")
        # A ship that is heading for trouble is left to the person, who then sees the warning on its ghost.
        wary = not all(_runs_a_risk(view, move) for move in moves)
        return lambda view, options: _hold_course(view, options, wary)
    if request.task == "fire":
        if view.phase != "shooting":
            raise Refused("The Shooting Phase", "Ships fire only in the Shooting Phase.")
        return _within(deputy, seat, lambda option: not isinstance(option, LaunchOption | CraftOption))
    if request.task == "ordnance" and view.phase not in ("shooting", "ordnance"):
        raise Refused("The Ordnance Phase", "Ordnance is launched in the Shooting Phase and flown in the one after.")
    if request.task == "defences":
        if FORTIFYING not in view.notes:
            raise Refused("Planetary Defences", "There are no defences to buy now.")
        return lambda view, options: _short_of_finishing(deputy.decide(view, seat, options))
    if request.task == "ship":
        return _one_piece(deputy, view, seat, offered, request.ship)
    return lambda view, options: deputy.decide(view, seat, options)


def _one_piece(deputy: Bot[Battle], view: Battle, seat: str, offered: list[Option], id: str) -> Task:
    piece = view.find(id)
    if piece is None:
        raise BadInput(f"ship: there is no ship or marker {id!r} in this battle")
    ids = {member.id for member in members(view, piece)} if isinstance(piece, Ship) else {id}
    if not any(_pieces(option) & ids for option in offered):
        raise Refused("The Turn", f"{piece.name if isinstance(piece, Ship) else 'That marker'} has nothing to do now.")
    own = _within(deputy, seat, lambda option: bool(_pieces(option) & ids))
    # The deputy leaves a salvo to run when the phase ends, but a person who hands one over wants it moved now.
    run = Ready(MoveOrdnance(id))
    return lambda view, options: own(view, options) or (run.command if run in options else None)


def _within(deputy: Bot[Battle], seat: str, allowed: Callable[[Option], bool]) -> Task:
    """Offered the end of the phase, the deputy can decline a bad option. The phase is still the person's to end."""

    def task(view: Battle, options: list[Option]) -> Command | None:
        command = deputy.decide(view, seat, [*filter(allowed, options), Ready(EndPhase())])
        return None if isinstance(command, EndPhase) else command

    return task


def _hold_course(view: Battle, options: list[Option], wary: bool) -> Command | None:
    """Then ends the phase, unless the person has more to choose from than which ships disengage."""
    for option in options:
        if isinstance(option, MoveOption):
            move = rejoining(view, hold_course(view, option.ship))
            if not (wary and _runs_a_risk(view, move)):
                return move
    rest = [option for option in options if not (isinstance(option, Ready) and _can_wait(view, option.command))]
    rest = [each for each in rest if not (isinstance(each, SplitOrderOption) and each.order == "brace-for-impact")]
    return EndPhase() if rest == [Ready(EndPhase())] else None


def _can_wait(view: Battle, command: Command) -> bool:
    """Defences are offered their orders, and fire ships their blast, for as long as the phase lasts."""
    if isinstance(command, GiveOrder) and view.ship(command.ship).profile.stationary:
        return command.order == "brace-for-impact" or (
            command.order == "reload-ordnance" and not needs_reloading(view.ship(command.ship))
        )
    if isinstance(command, Detonate):
        ship = view.ship(command.ship)
        return all(piece.side == ship.side for piece in in_danger(view, ship, ship.x, ship.y))
    return isinstance(command, Disengage)


def _runs_a_risk(view: Battle, move: Move) -> bool:
    ship = view.ship(move.ship)
    track = trace(ship, move.path)
    leaves = view.setting.surface(ship.x).exit(track) < NEVER
    return leaves or any(hazard.danger > 0 for hazard in hazards(view, ship, track))


def _spends_a_card(option: Option) -> bool:
    return isinstance(option, Ready) and isinstance(option.command, PlayCard)


def _short_of_finishing(command: Command) -> Command | None:
    return None if isinstance(command, FinishDefences) else command


def _pieces(option: Option) -> set[str]:
    subject = option.command if isinstance(option, Ready) else option
    return {getattr(subject, field, "") for field in ("ship", "marker")}
