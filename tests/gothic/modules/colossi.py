"""Shared by the tests of the three great ships."""

from highorbit.core.schema.messages import Answer
from highorbit.gothic.helm import move_option
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.schema.movement import Move, MoveOption, Step
from tests.gothic.helpers import play, then

PURPOSES = [
    "template-hits",
    "blast-markers",
    "exterminatus",
    "break-up",
    "field-size",
    "disruption",
    "hulk-critical",
    "thrusters",
]


def scripted(phase, ships, *commands, **fields):
    """As `play`, with these rules' dice too. `blast_markers_` is the roll, as the position has a field of that name."""
    names = {purpose: purpose.replace("-", "_") for purpose in PURPOSES} | {"blast-markers": "blast_markers_"}
    script = {purpose: fields.pop(name, []) + [1] * 20 for purpose, name in names.items()}
    game = play(phase, ships, **fields)
    game.state.dice.script |= script
    return then(game, *commands)


def next_turn(game):
    """Plays on to side a's next Movement Phase. Ships that have to move go straight ahead, as little as they may."""
    turn = game.state.turn
    while game.state.turn == turn:
        (seat,) = game.waiting()
        moves = [option.ship for option in game.options(seat) if isinstance(option, MoveOption)]
        least = move_option(game.state, game.state.ship(moves[0])).minimum if moves else 0
        if game.question:
            game.play(seat, Answer(game.question.default))
        else:
            game.play(seat, Move(moves[0], [Step(least)]) if moves else EndPhase())
    return game
