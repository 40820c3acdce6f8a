import pytest

from tests.gothic.helpers import BRACE, END, a, asked, b, markers, play, state, then, thrown


@pytest.mark.parametrize(("blast", "dice"), [([], 7), ([[60, 57.5]], 4)])
def test_damage_control_rolls_a_die_per_hit_halved_by_blast_markers(blast, dice):
    assert thrown(play("end", [a(damage=1, criticals=["port"])], END, blast_markers=blast), "repair") == [dice]


@pytest.mark.parametrize(("dice", "left"), [([5] * 8, 2), ([6], 1), ([6, 6, 6], 0)])
def test_each_six_repairs_one_critical_even_in_the_enemys_turn(dice, left):
    game = play("end", [b(criticals=["port", "port", "bridge", "shields"])], END, repair=dice)
    assert state(game)["criticals"] == ["port"] * left + ["bridge", "shields"]


def test_the_owner_chooses_what_to_repair():
    game = play("end", [b(criticals=["fire", "port"])], END, {"do": "answer", "choice": "port"}, repair=[6])
    assert state(game)["criticals"] == ["fire"]


def test_example_three_fires_do_three_damage_and_keep_burning():
    result = state(play("end", [b(criticals=["fire"] * 3)], END))
    assert (result["hits"], result["criticals"]) == (5, ["fire"] * 3)


def test_a_fire_that_is_put_out_does_no_damage():
    assert state(play("end", [b(criticals=["fire"])], END, repair=[6]))["hits"] == 8


def test_fire_damage_is_not_saved_and_causes_no_criticals():
    game = play("end", [b(criticals=["fire"], order=BRACE)], END, brace=[6], critical=[6])
    assert (state(game)["hits"], thrown(game, "critical")) == (7, [])


def test_a_fire_can_wreck_a_ship():
    assert state(play("end", [b(criticals=["fire"], damage=7)], END))["state"] == "hulk"


@pytest.mark.parametrize("die", range(1, 7))
def test_a_d6_of_markers_go_but_none_that_touch_a_base(die):
    blast = [[60, 57.5], *[[10 * n, 10] for n in range(1, 6)]]
    left = markers(play("end", [a()], END, blast_markers=blast, blast_removal=[die]))
    assert (len(left), left[0]) == (max(1, 6 - die), [60, 57.5])


def test_the_player_whose_turn_it_is_chooses_the_markers():
    game = play("end", [a()], blast_markers=[[50, 50], [10, 10]])
    question = asked(game, END)
    far = next(choice.id for choice in question.choices if choice.at == (10, 10))
    assert (question.seat, markers(then(game, {"do": "answer", "choice": far}))) == ("a", [[50, 50]])
