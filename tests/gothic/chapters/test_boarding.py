import pytest

from highorbit.gothic.table.controls import controls
from tests.gothic.helpers import (
    END,
    a,
    asked,
    b,
    fire,
    launch,
    markers,
    move,
    order,
    play,
    refused,
    rolls,
    ship,
    state,
    then,
    thrown,
)


def board(id="a", target="b"):
    return {"do": "board", "ship": id, "target": target}


def alongside(ship_class="Lunar", id="a", at=(77, 60), **fields):
    return ship(id, ship_class, at, has_moved=True, **fields)


def fought(ships, dice, *answers, **fields):
    declared = [board(each["id"]) for each in ships if each["side"] == "a"]
    return play("movement", ships, *declared, END, END, END, END, *answers, boarding=dice, **fields)


def bonuses(game):
    return [sum(modifier.amount for modifier in roll.modifiers) for roll in rolls(game, "boarding")]


def test_example_the_plagueclaw_boards_the_hyperion():
    # 6 against 3 and a turret, a Chaos crew and a crippled enemy make +4.
    ships = [alongside("Murder", damage=2), b("Lunar", damage=5)]
    game = fought(ships, [2, 4], critical=[4, 4], critical_table=[2, 3])
    assert bonuses(game) == [4, 0]
    assert [roll.need for roll in rolls(game, "critical")] == [4, 5]
    assert (state(game)["hits"], state(game)["criticals"]) == (1, ["prow"])
    assert (state(game, "a")["hits"], state(game, "a")["criticals"]) == (6, [])


@pytest.mark.parametrize(("dice", "needs"), [([3, 1], [5, 5]), ([4, 1], [4, 5]), ([5, 1], [3, 6]), ([6, 1], [2, 6])])
def test_the_results_table(dice, needs):
    # The defender's turrets give it the higher value, for +1.
    game = fought([alongside(), b("Lunar")], dice)
    assert state(game)["hits"] == 8 - (dice[0] - 2)
    assert [roll.need for roll in rolls(game, "critical")] == needs


def test_the_overwhelmed_always_suffer_a_critical_hit_and_cause_none():
    game = fought([alongside("Murder"), b("Lunar")], [6, 1], critical_table=[2, 3])
    assert (state(game)["hits"], state(game)["criticals"], thrown(game, "critical")) == (3, ["prow"], [])


@pytest.mark.parametrize(("damage", "bonus"), [(6, 0), (5, 0), (4, 1), (2, 2), (0, 2)])
def test_the_higher_boarding_value_counts_in_whole_multiples(damage, bonus):
    # A Sword defends with 1 hit and 2 turrets.
    game = fought([alongside("Lunar", damage=damage), b("Sword")], [6, 1])
    assert bonuses(game)[0] == bonus


def test_four_times_the_value_is_the_most_that_counts():
    assert bonuses(fought([alongside("Retribution"), b("Cobra")], [6, 1]))[0] == 4


def test_blast_markers_and_special_orders_help_the_enemy():
    game = fought([alongside(), b("Lunar", order="lock-on")], [1, 1], blast_markers=[[82.8, 60]])
    assert bonuses(game) == [2, 1]


def test_a_ship_overrun_is_a_drifting_hulk_without_a_roll():
    game = fought([alongside(), b("Lunar", damage=7)], [6, 1])
    assert (state(game)["status"], thrown(game, "catastrophe"), len(markers(game))) == ("drifting-hulk", [], 1)


def test_a_critical_hit_that_takes_the_last_hit_rolls_for_a_catastrophe():
    game = fought([alongside(), b("Lunar", damage=6)], [1, 4], critical=[6], critical_table=[3, 3])
    assert thrown(game, "catastrophe") == [2]


def test_bracing_saves_nothing():
    game = fought([alongside(), b("Lunar", order="brace-for-impact")], [4, 1])
    assert (state(game)["hits"], thrown(game, "brace")) == (5, [])


def test_an_escort_can_win_and_be_destroyed():
    game = fought([alongside("Sword"), b("Sword")], [5, 1], critical=[5])
    assert [state(game, id)["state"] for id in "ab"] == ["destroyed", "destroyed"]


def test_boarders_neither_fire_nor_launch():
    game = play("movement", [alongside(), b()], board(), END)
    for command in (fire(), launch()):
        with refused("Boarding Actions"):
            then(game, command)


@pytest.mark.parametrize("ships", [[a(at=(77, 60)), b()], [alongside(at=(76, 60)), b()], [alongside(), b(damage=8)]])
def test_boarding_needs_a_finished_move_in_contact_with_a_living_enemy(ships):
    with refused("Boarding Actions"):
        play("movement", ships, board())


def test_a_draw_locks_the_ships_until_one_is_finished():
    game = fought([alongside(), b("Lunar")], [2, 1, 4, 1, 6, 1, 6, 1])
    for command in (move(10, id="b"), order("lock-on", "b")):
        with refused("Drawn Combats"):
            then(game, command)
    then(game, END)
    with refused("Drawn Combats"):
        then(game, fire(id="b", target="a"))
    # The fight goes on in the defender's End Phase, and a win short of the finish does not free them.
    then(game, END, END, END)
    assert state(game)["hits"] == 6
    with refused("Drawn Combats"):
        then(game, move(10))
    then(game, *[END] * 8)
    assert state(game)["state"] == "hulk"
    assert game.state.ship("a").notes == {}


def test_ships_that_board_together_add_their_values_and_share_the_damage():
    ships = [alongside(id="a1"), alongside(id="a2", at=(83, 60)), b("Lunar")]
    picks = [{"do": "answer", "choice": choice} for choice in ("together", "a2", "a2", "a1")]
    game = fought(ships, [1, 5], *picks)
    assert bonuses(game) == [1, 0]
    assert [state(game, id)["hits"] for id in ("a1", "a2")] == [7, 6]
    assert thrown(game, "critical") == [1, 1, 1]


def test_ships_that_board_separately_each_use_their_own_value():
    ships = [alongside(id="a1"), alongside(id="a2", at=(83, 60)), b("Lunar")]
    game = fought(ships, [3, 1, 3, 1], {"do": "answer", "choice": "separately"})
    assert bonuses(game) == [0, 1, 0, 1]
    assert state(game)["hits"] == 6


def test_the_button_gives_the_chance_of_winning():
    game = play("movement", [alongside(), b("Lunar")])
    action = controls(game.view("a"), "a", None, ["a"]).ships["a"].actions[0]
    # Against +1, a win needs to roll two higher: 4 + 3 + 2 + 1 ways.
    assert (action.label, action.chance) == ("Board b", 10 / 36)
    assert asked(game, board()) is None
