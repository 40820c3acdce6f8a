import gc

import pytest

from highorbit.core.bot import Bot, drive, step
from highorbit.core.game import start
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Answer
from tests.core.toy import Attack, Hide, Show, Toy, Walk, toy_game


class Repeater(Bot):
    def __init__(self, command):
        self.command = command
        self.seen = []

    def decide(self, view, seat, options):
        self.seen.append(view["hidden"])
        return self.command


def test_bots_play_to_the_end_and_an_only_option_takes_itself():
    game = toy_game()
    assert drive(game, {"a": Repeater(Walk()), "b": Repeater(Walk())}) == 22
    assert game.result.scores == {"a": 10, "b": 10}
    assert [played.forced for played in game.commands("")] == ([False] * 10 + [True]) * 2


def test_a_persons_only_option_takes_itself_too():
    game = toy_game()
    game.play("a", Hide(10))
    assert not step(game, {})
    game.play("a", Show())
    assert step(game, {})
    assert game.waiting() == ["b"]


def test_a_bot_need_not_wait_for_a_person_and_sees_no_secret_of_theirs():
    game, bot = toy_game(), Repeater(Walk())
    game.play("a", Hide(7))
    assert drive(game, {"b": bot}, 3) == 3
    assert bot.seen == [{}, {}, {}]


def test_bots_stop_at_a_persons_question_and_answer_their_own():
    game, bots = toy_game(4), {"a": Repeater(Attack())}
    assert drive(game, bots) == 1
    assert game.waiting() == ["b"]
    game.play("b", Answer("no"))
    assert (game.question, game.state["score"]["a"]) == (None, 4)


def test_a_bot_answers_a_question_that_was_already_open():
    game = toy_game(4)
    game.play("a", Attack())
    assert drive(game, {"b": Repeater(Walk())}) == 1
    assert game.question.kind == "again"


class Borrower(Bot):
    def __init__(self, *commands):
        self.commands = list(commands)

    def decide(self, view, seat, options):
        return self.commands.pop(0)

    def borrows(self):
        return True


def test_a_command_that_fails_halfway_leaves_a_game_played_in_place_unharmed():
    good = [Walk(), Attack(), Hide(3)]
    game, expected = toy_game(record=False), toy_game(record=False)
    before = game.state
    drive(expected, {"a": Borrower(*good), "b": Bot()}, len(good))
    with pytest.raises(Refused):
        drive(game, {"a": Borrower(*good, Hide(-1)), "b": Borrower()})
    assert game.ruleset.dump(game.state) == game.ruleset.dump(expected.state)
    assert game.state["hidden"] == {"a": 3}
    assert before["score"] == {"a": 0, "b": 0}


@pytest.mark.parametrize("collecting", [False, True])
def test_a_game_played_in_place_leaves_the_garbage_collector_as_it_was(collecting):
    (gc.enable if collecting else gc.disable)()
    try:
        with pytest.raises(Refused):
            drive(toy_game(record=False), {"a": Borrower(Walk(), Hide(-1)), "b": Borrower()})
        assert gc.isenabled() == collecting
    finally:
        gc.enable()


def test_a_question_that_no_bot_answers_stays_open_in_a_game_played_in_place():
    class Umpired(Toy):
        def attack(self, state, run, seat, other):
            super().attack(state, run, seat, "umpire")

    game = start(Umpired(), toy_game(4).state, False)
    assert drive(game, {"a": Borrower(Walk(), Attack()), "b": Borrower()}) == 2
    assert (game.waiting(), game.state["score"]["a"]) == (["umpire"], 1)
    game.play("umpire", Answer("no"))
    assert game.state["score"]["a"] == 5
