import pytest

from highorbit.core.saves import save_game
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Answer
from tests.core.toy import Attack, Haggle, Hide, Show, Stop, Walk, kinds, toy_game


def refused(game, seat, command, reason):
    saved = save_game(game)
    with pytest.raises(Refused, match=reason):
        game.play(seat, command)
    assert save_game(game) == saved


def test_seats_act_at_once_until_the_game_ends():
    game = toy_game()
    assert game.waiting() == ["a", "b"]
    game.play("b", Walk())
    game.play("b", Stop())
    assert game.options("b") == []
    refused(game, "b", Walk(), "not this side's turn")
    game.play("a", Stop())
    assert game.result.winner == "b"
    refused(game, "a", Walk(), "over")
    assert game.why_not_undo("a") is not None


def test_a_refusal_after_a_change_leaves_no_trace():
    game = toy_game()
    refused(game, "a", Hide(-1), "negative")
    assert game.state["hidden"] == {}


def test_a_secret_reaches_only_its_audience():
    game = toy_game()
    game.play("a", Hide(7))
    game.play("b", Walk())
    assert game.view("a")["hidden"] == {"a": 7}
    assert kinds(game, "a") == ["begin", "hide", "walk"]
    assert len(game.commands("a")) == 2
    for seat in ("b", ""):
        assert game.view(seat)["hidden"] == {}
        assert kinds(game, seat) == ["begin", "walk"]
        assert [played.command for played in game.commands(seat)] == [{"do": "walk"}]
        first, later = game.replay(seat)
        assert [view["hidden"] for view in [first, *[view for _, view in later]]] == [{}, {}, {}]


def test_a_secret_command_moves_only_its_own_seats_version():
    game = toy_game()
    game.play("a", Hide(7))
    assert (game.version("a"), game.version("b")) == (1, 0)
    game.play("b", Walk())
    assert (game.version("a"), game.version("b")) == (2, 1)


def test_a_replay_starts_after_the_events_that_the_seat_has_heard():
    game = toy_game()
    for seat, command in [("a", Hide(7)), ("b", Walk()), ("b", Walk())]:
        game.play(seat, command)
    first, later = game.replay("b", 2)
    assert (first["score"]["b"], [view["score"]["b"] for _, view in later]) == (1, [2])
    first, later = game.replay("b", 99)
    assert (first["score"]["b"], later) == (2, [])


def test_a_suspended_command_shows_what_has_happened_and_keeps_the_state_from_before():
    game = toy_game(5)
    game.play("a", Attack())
    assert (game.question.kind, game.waiting()) == ("dodge", ["b"])
    assert [option.command for option in game.options("b")] == [Answer("yes"), Answer("no")]
    assert (game.state["score"]["a"], game.view("b")["score"]["a"]) == (0, 5)
    assert kinds(game, "b") == ["begin", "attack"]


def test_only_the_asked_seat_may_act_and_only_with_a_choice():
    game = toy_game(5)
    refused(game, "a", Answer("yes"), "No question")
    game.play("a", Attack())
    refused(game, "a", Answer("yes"), "must first answer")
    refused(game, "b", Walk(), "must first answer")
    refused(game, "b", Answer("perhaps"), "yes, no")


def test_a_rerun_repeats_the_dice_and_logs_them_once():
    game = toy_game(5, 3, 1)
    for seat, command in [("a", Attack()), ("b", Answer("no")), ("a", Answer("yes"))]:
        game.play(seat, command)
    assert game.state["score"]["a"] == 8
    assert [roll.dice for event in game.events("") for roll in event.rolls] == [[5], [3]]
    assert [answer.kind for answer in game.commands("b")[0].answers] == ["dodge"]


def test_copies_of_a_suspended_game_go_their_own_ways():
    game = toy_game(5)
    game.play("a", Attack())
    for choice, score in [("yes", 0), ("no", 5)]:
        copy = game.copy()
        copy.set_standing_order("a", "again", 1.0)
        copy.play("b", Answer(choice))
        assert copy.state["score"]["a"] == score
    assert (game.question.kind, game.standing_orders) == ("dodge", {})


@pytest.mark.parametrize(("die", "score"), [(3, 3), (4, 0), (5, 0)])
def test_a_standing_order_takes_the_advice_from_its_threshold_up(die, score):
    game = toy_game(die)
    game.set_standing_order("b", "dodge", 4.0)
    game.play("a", Attack())
    game.play("a", Answer("no"))
    assert game.state["score"]["a"] == score


def test_a_standing_order_answers_the_open_question_and_can_be_withdrawn():
    game = toy_game(5, 5)
    game.play("a", Attack())
    game.set_standing_order("b", "dodge", 0.0)
    assert game.question.kind == "again"
    game.set_standing_order("b", "dodge", None)
    game.play("a", Answer("no"))
    assert game.state["score"]["a"] == 0
    game.play("a", Attack())
    assert game.question.kind == "dodge"


def test_a_responder_is_asked_once_and_sees_only_its_view():
    game, seen = toy_game(5), []
    game.responders["b"] = lambda view, question: seen.append((view["hidden"], view["score"]["a"])) or "no"
    for command in [Hide(7), Attack(), Answer("no")]:
        game.play("a", command)
    assert seen == [({}, 5)]


def test_undo_takes_back_a_choice_with_the_forced_steps_after_it():
    game = toy_game()
    game.play("a", Walk())
    game.play("a", Walk())
    game.play("a", Walk(), True)
    version = game.version("b")
    game.undo("a")
    assert (game.state["score"]["a"], kinds(game, "")) == (1, ["begin", "walk"])
    assert game.version("b") > version
    game.undo("a")
    with pytest.raises(Refused, match="nothing to take back"):
        game.undo("a")


@pytest.mark.parametrize(
    ("plays", "reason"),
    [
        ([("a", Attack())], "Dice"),
        ([("a", Attack()), ("b", Answer("no")), ("a", Answer("no"))], "Dice"),
        ([("a", Walk()), ("b", Attack())], "Dice"),
        ([("a", Hide(1)), ("a", Show())], "secret"),
    ],
)
def test_undo_stops_at_rolls_and_reveals(plays, reason):
    game = toy_game()
    for seat, command in plays:
        game.play(seat, command)
    saved = save_game(game)
    with pytest.raises(Refused, match=reason):
        game.undo("a")
    assert save_game(game) == saved


def test_undo_withdraws_a_suspended_command_that_has_rolled_nothing():
    game = toy_game()
    game.play("a", Walk())
    game.play("a", Haggle())
    game.undo("a")
    assert (game.question, game.state["score"]["a"]) == (None, 1)


def test_an_unrecorded_game_has_no_log_and_no_undo():
    game = toy_game(record=False)
    game.play("a", Walk())
    assert (game.events("a"), game.commands("a"), game.state["score"]["a"]) == ([], [], 1)
    assert game.why_not_undo("a") is not None
