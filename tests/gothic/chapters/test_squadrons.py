"""Composition, formation, orders and moves."""

import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.formation import units
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.movement import MoveOption
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from tests.gothic.helpers import BRACE, END, YES, a, b, fire, move, order, play, refused, rolls, then, thrown, turn
from tests.gothic.squadron_helpers import each, line, together

ABREAST = [(30, 20), (40, 20), (50, 20)]
FAR = b(at=(170, 110))


def groups(game):
    return [[ship.id for ship in unit] for unit in units(game.state, "a")]


def skirmish(*ships):
    fleets = {"a": Fleet(list(ships)), "b": Fleet([FleetShip("Murder", leadership=7)])}
    return new_game(Setup("skirmish", fleets, seed=3))


def test_example_three_cobras_and_three_firestorms_make_a_squadron_with_one_leadership():
    game = skirmish(*[FleetShip(name, squadron="Red") for name in ["Cobra"] * 3 + ["Firestorm"] * 3])
    assert thrown(game, "starting-leadership") == [1]
    assert len(set(each(game, "leadership"))) == 1


def test_capital_ships_in_a_squadron_each_roll_their_leadership():
    assert thrown(skirmish(*[FleetShip("Lunar", squadron="Red")] * 3), "starting-leadership") == [1, 1, 1]


@pytest.mark.parametrize("classes", [["Sword"] * 7, ["Sword", "Lunar"], ["Lunar", "Emperor"]])
def test_a_squadron_is_of_one_type_and_at_most_six_escorts(classes):
    with pytest.raises(BadInput, match="squadron"):
        skirmish(*[FleetShip(name, squadron="Red") for name in classes])
    with pytest.raises(BadInput, match="squadron"):
        play("movement", line("a", classes, [(20 + 10 * n, 20) for n in range(len(classes))]))


def test_example_formation_is_a_chain_of_15_cm_links():
    game = play("movement", line("a", "Sword", [(20, 20), (35, 20), (50, 20), (65.1, 20)]))
    assert groups(game) == [["a1", "a2", "a3"], ["a4"]]


def test_losing_a_link_breaks_the_chain():
    ships = line("a", "Sword", ABREAST)
    ships[1]["damage"] = 1
    assert groups(play("movement", ships)) == [["a1"], ["a3"]]


def test_example_one_check_and_one_roll_send_the_squadron_all_ahead_full():
    game = play("movement", line("a", "Sword", ABREAST), order("all-ahead-full", "a2"), speed=[1, 2, 3, 4])
    assert (thrown(game, "leadership"), thrown(game, "speed")) == ([2], [4])
    assert each(game, "order") == ["all-ahead-full"] * 3
    assert each(game, "extra_speed") == [10] * 3


def test_a_mixed_squadron_rolls_for_its_weakest_engines_and_reloads_together():
    ships = line("a", ["Dauntless", "Lunar"], ABREAST[:2], loaded=False)
    assert thrown(play("movement", ships, order("all-ahead-full", "a1")), "speed") == [4]
    assert each(play("movement", ships, order("reload-ordnance", "a1")), "loaded") == [True, True]


def test_the_check_uses_the_best_surviving_leadership_and_is_under_fire_if_any_ship_is():
    ships = line("a", "Lunar", ABREAST, leadership=6)
    ships[1]["leadership"] = 8
    ships[2] |= {"leadership": 9, "damage": 8}
    game = play("movement", ships, order("lock-on", "a1"), blast_markers=[[42, 20]])
    assert rolls(game, "leadership")[0].need == 7


def test_a_ship_out_of_formation_has_no_part_in_the_order_until_it_returns():
    ships = [*line("a", "Sword", [(30, 20), (40, 20), (60, 20)]), FAR]
    game = play("movement", ships, order("lock-on", "a1"))
    assert each(game, "order") == ["lock-on", "lock-on", ""]
    with refused("Command Checks"):
        then(game, move(20, id="a3"))
    then(game, move(20, id="a2"), move(20, id="a1"), move(turn(-30), 20, id="a3"), END)
    assert groups(game) == [["a1", "a2", "a3"]]
    assert each(game, "order") == ["lock-on", "lock-on", ""]


def test_a_squadron_takes_only_an_order_that_all_its_ships_can():
    ships = line("a", "Lunar", ABREAST[:2])
    ships[1]["order"] = BRACE
    with refused("Brace for Impact"):
        play("movement", ships, order("lock-on", "a1"))


def test_a_squadron_finishes_its_move_before_the_next_unit_and_takes_no_order_midway():
    game = play("movement", [*line("a", "Sword", ABREAST), a(at=(100, 20)), FAR], move(25, id="a2"))
    assert [option.ship for option in game.options("a") if isinstance(option, MoveOption)] == ["a1", "a3"]
    with refused("Manoeuvring Squadrons"):
        then(game, move(20))
    with refused("Squadron Command Checks"):
        then(game, order("lock-on", "a1"))
    then(game, move(25, id="a1"), move(25, id="a3"), move(20))
    assert all(each(game, "has_moved"))


def test_example_two_escorts_turn_and_two_go_straight_and_stay_in_formation():
    moves = [move(20, id="a1"), move(20, id="a2"), move(10, turn(45), 10, id="a3"), move(10, turn(45), 10, id="a4")]
    game = play("movement", [*line("a", "Sword", [(30, 20), (36, 20), (42, 20), (48, 20)]), FAR], together(*moves), END)
    assert each(game, "heading") == [0, 0, 45, 45]
    assert groups(game) == [["a1", "a2", "a3", "a4"]]


def test_the_log_says_who_has_dropped_out():
    moves = together(move(25, id="a1"), move(25, id="a2"), move(turn(90), 25, id="a3"))
    game = play("movement", [*line("a", "Sword", ABREAST), FAR], moves, END)
    assert [event.actor for event in game.events("") if event.kind == "formation"] == ["a3"]


@pytest.mark.parametrize(
    ("second", "rule"),
    [(move(26, id="a2"), "Move Distance"), (move(20, id="a1"), "Basic Moves"), (move(20), "Squadron Formation")],
)
def test_a_squadron_move_is_checked_whole_before_any_ship_moves(second, rule):
    game = play("movement", [*line("a", "Sword", ABREAST), a(at=(60, 20))])
    with refused(rule):
        then(game, together(move(20, id="a1"), second))
    assert not any(each(game, "has_moved"))


def test_the_whole_squadron_braces_on_one_check_even_capital_ships():
    ships = [a("Murder"), *line("b", "Lunar", [(80, 60), (94, 60)], 270)]
    game = play("shooting", ships, fire(target="b1"), YES)
    assert each(game, "order", "b") == [BRACE, BRACE]
    assert thrown(game, "leadership") == [2]


def test_a_failed_brace_stands_for_all_the_fire_of_the_attacking_squadron():
    ships = [*line("a", "Gothic", [(60, 60), (60, 64)]), b()]
    ships[0]["class"] = "Murder"
    game = play("shooting", ships, fire("batteries", id="a1"), YES, leadership=[6, 6])
    game.play("a", game.ruleset.read_command(fire("lances", id="a2")))
    assert game.question is None
