import pytest

from tests.gothic.craft_helpers import HAWK, patrol
from tests.gothic.helpers import END, YES, a, asked, b, move, order, play, rolls, state, then, thrown

RAM = {"do": "answer", "choice": "ram-b"}
FULL = order("all-ahead-full")


def ram(target, *answers, rammer=None, distance=24, **dice):
    """With four ones for speed, a Lunar goes 24 cm."""
    return play("movement", [rammer or a(), target], FULL, RAM, move(distance), *answers, **dice)


def test_example_the_agrippa_rams_the_unclean_in_the_side():
    game = ram(b(at=(60, 75), heading=90), hit=[1, 2, 3, 3, 4, 5, 5, 6, 3, 3, 5, 6])
    assert thrown(game) == [8, 4]
    assert (state(game)["hits"], state(game, "a")["hits"]) == (5, 7)
    assert state(game, "a")["at"] == [60, 84]


@pytest.mark.parametrize(("target", "dice"), [("Murder", 2), ("Iconoclast", 3), ("Desolator", 1)])
def test_example_the_test_is_harder_against_a_smaller_ship(target, dice):
    assert thrown(ram(b(target, at=(60, 75))), "leadership") == [2, dice]


def test_the_ram_is_declared_and_tested_before_the_speed_is_rolled():
    game = play("movement", [a(), b(at=(60, 100))])
    assert asked(game, FULL).kind == "ram"
    assert thrown(game, "speed") == []


def test_nobody_is_asked_with_no_enemy_in_reach_ahead():
    assert asked(play("movement", [a(), b(at=(60, 108))]), FULL) is None
    assert asked(play("movement", [a(), b(at=(64, 75))]), FULL) is None


def test_head_on_both_roll_their_full_starting_hits():
    game = ram(b(at=(60, 75), heading=180, damage=3))
    assert thrown(game) == [8, 8]


def test_a_failed_test_or_a_ram_not_declared_passes_through():
    assert thrown(ram(b(at=(60, 75)), leadership=[1, 1, 6, 6])) == []
    assert thrown(play("movement", [a(), b(at=(60, 75))], FULL, move(24))) == []


def test_a_ram_that_falls_short_is_forgotten():
    game = then(ram(b(at=(60, 95))), END)
    assert thrown(game) == []
    assert game.state.ship("a").notes == {}


def test_both_ships_may_brace_and_the_rammer_still_moves_in_full():
    game = ram(b(at=(60, 75)), YES, YES, hit=[6, 6, 1, 1, 1, 1, 1, 1, 6], brace=[4, 1, 4])
    assert [len(roll.dice) for roll in rolls(game, "brace")] == [2, 1]
    assert (state(game)["hits"], state(game, "a")["hits"]) == (7, 8)
    assert state(game, "a")["at"] == [60, 84]


def test_the_rammer_is_caught_in_the_explosion_and_slowed_by_it():
    game = ram(b(at=(60, 75), damage=7), hit=[6], catastrophe=[5, 5])
    assert thrown(game) == [8, 4, 4]
    assert state(game, "a")["at"] == [60, 79]


def test_the_wreckage_does_not_slow_a_space_hulk():
    game = ram(b("Sword", at=(60, 66)), rammer=a("Space Hulk"), distance=10, hit=[6])
    assert (state(game)["state"], state(game, "a")["at"]) == ("destroyed", [60, 70])


def test_example_a_patrol_attacks_the_rammer_after_the_ram():
    target = b(at=(60, 75))
    game = ram(target, ordnance=[patrol("bp", target, HAWK), patrol("bq", target, HAWK)])
    assert [event.kind for event in game.events("") if event.kind in ("ram", "raid")] == ["ram", "raid", "raid"]
    assert game.state.ordnance == []


def test_example_a_rammers_patrol_does_not_attack_with_it():
    game = ram(b(at=(60, 75)), ordnance=[patrol("ap", a(), HAWK), patrol("aq", a(), HAWK)])
    assert (thrown(game), thrown(game, "hit-and-run"), len(game.state.ordnance)) == ([8, 4], [], 2)
