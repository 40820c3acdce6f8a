"""Commanders' re-rolls."""

import pytest

from highorbit.gothic.hooks import Module
from tests.gothic.helpers import YES, a, asked, b, fire, order, play, ship, state, then, thrown
from tests.gothic.squadron_helpers import each, line

FAIL = [6, 6]


def flagship(**fields):
    return ship("a9", "Lunar", (20, 20), **{"commander": "Admiral", "flagship": True, "rerolls": 2, **fields})


def test_a_reroll_saves_a_command_check_anywhere_in_the_fleet():
    game = play("movement", [a(), flagship()], order("lock-on"), YES, leadership=FAIL)
    assert (state(game, "a")["order"], each(game, "rerolls"), game.state.orders_failed) == ("lock-on", [0, 1], False)


def test_no_test_is_rerolled_twice():
    game = play("movement", [a(), flagship()], leadership=FAIL * 2)
    assert asked(game, order("lock-on")).stake == pytest.approx(21 / 36)
    assert asked(game, YES) is None
    assert (thrown(game, "leadership"), each(game, "rerolls"), game.state.orders_failed) == ([2, 2], [0, 1], True)


def test_a_reroll_is_kept_by_default():
    game = play("movement", [a(), flagship()], order("lock-on"), leadership=FAIL)
    assert (each(game, "rerolls"), game.state.orders_failed) == ([0, 2], True)


def test_a_leadership_test_can_be_rerolled():
    game = play("shooting", [a(), flagship(), b(), ship("b2", "Murder", (84, 66))], leadership=FAIL)
    assert asked(game, fire(target="b2")).kind == "reroll-test"
    then(game, YES)
    assert [event.target for event in game.events("") if event.kind == "batteries"] == ["b2"]


@pytest.mark.parametrize(
    "fields", [{"rerolls": 0}, {"criticals": ["bridge"]}, {"damage": 8}, {"status": "disengaged"}, {"flagship": False}]
)
def test_there_is_no_reroll_from_a_lost_ship_or_bridge_or_another_ships_lord(fields):
    assert asked(play("movement", [a(), flagship(**fields)], leadership=FAIL), order("lock-on")) is None


def test_a_lord_rerolls_for_his_squadron_and_the_player_chooses_whose_reroll_goes():
    ships = [*line("a", "Murder", [(60, 60), (70, 60)]), flagship()]
    ships[1] |= {"commander": "Chaos Lord", "rerolls": 1}
    assert each(play("movement", ships, order("lock-on", "a1"), YES, leadership=FAIL), "rerolls") == [0, 0, 2]
    other = {"do": "answer", "choice": "yes-2"}
    assert each(play("movement", ships, order("lock-on", "a1"), other, leadership=FAIL), "rerolls") == [0, 1, 1]


def test_a_rule_can_forbid_a_reroll():
    class Static(Module):
        def may_reroll(self, battle, commander, ship, command_check):
            return not command_check

    game = play("movement", [a(), flagship()], leadership=FAIL)
    game.state.setting.add(Static("static", "Static", ""))
    assert asked(game, order("lock-on")) is None
