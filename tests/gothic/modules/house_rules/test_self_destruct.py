import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.table.controls import controls
from tests.gothic.helpers import END, a, asked, b, move, play, refused, ship, then, thrown

RULE = "Self-destruction"
BLOW = {"do": "special", "rule": "self-destruct", "ship": "a"}
PASS, FAIL = [1, 1], [6, 6]


def game(ships, *commands, rules=("self-destruct",), **fields):
    return play("movement", ships, *commands, rules=list(rules), **fields)


@pytest.mark.parametrize(("roll", "lances"), [([6, 6], 5), ([5, 4], 3)])
def test_the_explosion_has_the_force_of_the_hits_that_were_left(roll, lances):
    played = game([a(damage=3), b(at=(64, 60))], BLOW, leadership=PASS, catastrophe=roll, hit=[1] * 8)
    assert (played.state.ship("a").status, thrown(played, "hit")) == ("destroyed", [lances])


def test_a_low_roll_leaves_a_hulk():
    played = game([a(), b()], BLOW, leadership=PASS, catastrophe=[1, 1])
    assert (played.state.ship("a").status, thrown(played, "catastrophe")) == ("drifting-hulk", [2])


def test_with_the_option_each_hit_rolls_and_the_highest_counts():
    options = {"self-destruct-rolls": "best-of-each-hit"}
    played = game([a(damage=5), b()], BLOW, options=options, leadership=PASS, catastrophe=[1, 1, 4, 4, 2, 2])
    assert (played.state.ship("a").status, thrown(played, "catastrophe")) == ("blazing-hulk", [2, 2, 2])


def test_a_crew_that_refuses_is_not_asked_again_in_that_turn():
    played = game([a(), b()], BLOW, leadership=FAIL)
    assert played.state.ship("a").hits == 8
    with refused(RULE):
        then(played, BLOW)
    then(played, move(10), END)
    assert not played.state.ship("a").notes


def test_the_order_can_be_taken_back_before_the_test():
    played = game([a(), b()])
    assert asked(played, BLOW).kind == "self-destruct"
    then(played, {"do": "answer", "choice": "no"})
    assert (played.state.ship("a").hits, thrown(played, "leadership")) == (8, [])


def test_only_a_capital_ship_that_has_yet_to_move_is_offered_it():
    played = game([a(), ship("a2", "Sword", (20, 20)), ship("a3", "Lunar", (120, 20)), b()], move(10, id="a3"))
    ships = controls(played.view("a"), "a", None, ["a"]).ships
    assert [id for id, each in ships.items() if any("Self-destruct" in one.label for one in each.actions)] == ["a"]


@pytest.mark.parametrize(("damage", "friends", "blows"), [(6, 0, True), (5, 0, False), (6, 1, False)])
def test_the_captain_denies_boarders_a_wreck_if_no_friend_is_near(damage, friends, blows):
    ships = [a(damage=damage), b(at=(66, 60)), *[ship("a2", "Lunar", (50, 60))] * friends]
    played = game(ships, rules=("self-destruct", "boarding-to-capture"))
    command = Captain(0).decide(played.view("a"), "a", played.options("a"))
    assert (command == Special("self-destruct", ship="a")) == blows
