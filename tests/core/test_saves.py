import json

import pytest

from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Answer, Question
from highorbit.core.schema.record import VERSION
from tests.core.toy import YES_NO, Attack, Hide, Toy, Walk, kinds, toy_game


def suspended():
    """Side b has declined to dodge a 5, and side a is asked whether to attack again."""
    game = toy_game(5, 3)
    game.set_standing_order("b", "haggle", 2.0)
    for seat, command in [("a", Hide(7)), ("a", Walk()), ("a", Attack()), ("b", Answer("no"))]:
        game.play(seat, command)
    return game


def test_a_save_opens_mid_question_with_its_secrets_orders_and_versions():
    game = suspended()
    opened = open_game(Toy(), save_game(game))
    assert save_game(opened) == save_game(game)
    assert (opened.version("a"), opened.version("b")) == (4, 3)
    assert opened.standing_orders == {"b": {"haggle": 2.0}}
    assert "hide" in kinds(opened, "a") and "hide" not in kinds(opened, "b")
    opened.play("a", Answer("yes"))
    assert opened.state["score"]["a"] == 1 + 5 + 3


def test_opening_replay_and_undo_do_not_run_the_rules():
    class Broken(Toy):
        def play(self, state, run, seat, command):
            raise AssertionError("the rules ran")

    game = toy_game()
    game.play("a", Walk())
    game.play("a", Walk())
    opened = open_game(Broken(), save_game(game))
    assert [view["score"]["a"] for _, view in opened.replay("a")[1]] == [0, 1, 2]
    opened.undo("a")
    assert opened.state["score"]["a"] == 1


class AsksSomethingElse(Toy):
    def attack(self, state, run, seat, other):
        run.ask(Question(other, "parry", seat, "Parry?", YES_NO, "no", "yes"))


class AsksNothing(Toy):
    def attack(self, state, run, seat, other):
        state["score"][seat] += 1


class RollsMore(Toy):
    def attack(self, state, run, seat, other):
        run.total("luck", 1)
        super().attack(state, run, seat, other)


class Forbids(Toy):
    def attack(self, state, run, seat, other):
        raise Refused("Peace", "No attacks.")


@pytest.mark.parametrize("later_rules", [AsksSomethingElse, AsksNothing, RollsMore, Forbids])
def test_a_suspended_command_that_now_runs_differently_is_taken_back_with_a_note(later_rules):
    opened = open_game(later_rules(), save_game(suspended()))
    assert (opened.question, opened.state["score"]["a"]) == (None, 1)
    assert kinds(opened, "b") == ["begin", "walk", "notice"]
    assert "taken back" in opened.events("b")[-1].text
    opened.play("a", Walk())
    assert open_game(later_rules(), save_game(opened)).state["score"]["a"] == 2


def nested(depth):
    return {"x": nested(depth - 1)} if depth else {}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "other"}, "^format: "),
        ({"version": VERSION + 1}, "^version: .*update"),
        ({"ruleset": "chess"}, "^ruleset: "),
        ({"entries": []}, "^entries: "),
        ({"entries": [{"event": {"kind": "", "text": ""}, "changes": nested(100)}]}, "^changes: .*nested"),
        ({"commands": [{"seat": "a", "command": {}, "first_entry": 99}]}, r"^commands\[0\].first_entry: "),
    ],
)
def test_a_save_that_does_not_add_up_is_refused(change, message):
    with pytest.raises(BadInput, match=message):
        open_game(Toy(), json.dumps(json.loads(save_game(suspended())) | change).encode())
