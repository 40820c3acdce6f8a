import pytest

from highorbit.core.real_dice import read_throw
from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Answer, Throw
from tests.core.toy import Attack, Toy, Walk, toy_game


def at_the_roll(seats, attacker="a"):
    game = toy_game()
    game.use_real_dice(seats)
    game.play(attacker, Attack())
    while game.question.throw is None:
        game.play(game.question.seat, Answer("no"))
    return game


def finish(game):
    while game.question:
        game.play(game.question.seat, Answer("no"))
    return [roll for event in game.events("a") for roll in event.rolls]


@pytest.mark.parametrize("text", ["6 1 3", "613", " 6,1;3 ", "6+1+3"])
def test_faces_are_read_however_they_are_typed(text):
    assert read_throw(text, Throw(3, 6)) == [6, 1, 3]


def test_a_ten_is_typed_as_ten_or_as_its_face():
    assert read_throw("10 0 7", Throw(3, 10)) == [10, 10, 7]


@pytest.mark.parametrize("text", ["", "6 1", "6 1 3 2", "6 1 7", "6 0 1", "6 1 x", "-6 1 3", "6 1 ³", "6.1 3"])
def test_anything_else_is_refused(text):
    with pytest.raises(Refused, match="D6"):
        read_throw(text, Throw(3, 6))


def test_a_typed_roll_counts_and_survives_a_save():
    game = open_game(Toy(), save_game(at_the_roll(["a", "b"])))
    saved = save_game(game)
    with pytest.raises(Refused, match="cannot roll 9"):
        game.play("a", Answer("9"))
    assert save_game(game) == saved
    game.play("a", Answer("5"))
    assert [(roll.dice, roll.typed) for roll in finish(game)] == [([5], True)]
    assert (game.state["score"]["a"], game.state["dice"].rolled) == (5, 0)


def test_a_slip_can_be_undone_but_not_a_roll_of_the_programs():
    game = at_the_roll(["a"])
    game.play("a", Answer("5"))
    finish(game)
    game.undo("a")
    assert game.state["score"]["a"] == 0
    assert game.state["dice"].typed_by == ("a",)

    game = at_the_roll(["a"])
    game.play("a", Answer("roll"))
    assert [(roll.drawn, roll.typed) for roll in finish(game)] == [(1, False)]
    assert game.why_not_undo("a")


def test_whoever_acts_rolls_and_a_person_rolls_for_a_bot():
    assert at_the_roll(["a", "b"], "b").question.seat == "b"
    assert at_the_roll(["a"], "b").question.seat == "a"


def test_real_dice_cannot_be_taken_up_in_mid_game():
    game = toy_game()
    game.play("a", Walk())
    with pytest.raises(Refused, match="before the first command"):
        game.use_real_dice(["a"])
