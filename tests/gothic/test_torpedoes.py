import pytest

from tests.gothic.helpers import (
    BRACE,
    END,
    YES,
    a,
    asked,
    b,
    launch,
    markers,
    move,
    play,
    refused,
    rolls,
    salvo,
    salvoes,
    ship,
    state,
    then,
    thrown,
)


def run(ships, *commands, others=(), **fields):
    """A strength 6 salvo runs north from (80, 40)."""
    return play("ordnance", ships, END, *commands, ordnance=[salvo("as", (80, 40)), *others], **fields)


def test_example_three_hits_leave_strength_three_to_finish_thirty_centimetres():
    game = run([b()], hit=[5, 5, 6, 4, 1, 1])
    assert (thrown(game), state(game)["hits"], markers(game)) == ([6], 5, [])
    assert [(each["strength"], each["at"]) for each in salvoes(game)] == [(3, pytest.approx([80, 70]))]


def test_a_salvo_attacks_friend_and_foe_in_the_order_met():
    game = run([b(), ship("a", "Murder", (80, 50))], hit=[6, 6, 1, 1, 1, 1, 6])
    assert (thrown(game), state(game, "a")["hits"], state(game)["hits"]) == ([6, 4], 6, 7)


@pytest.mark.parametrize(("heading", "need"), [(180, 6), (90, 5), (0, 5)])
def test_torpedoes_strike_the_facing_armour(heading, need):
    assert rolls(run([b("Lunar", heading=heading)]), "hit")[0].need == need


@pytest.mark.parametrize(("x", "dice"), [(82.8, [6]), (82.9, [])])
def test_the_marker_must_touch_the_base(x, dice):
    assert thrown(run([b(at=(x, 60))])) == dice


def test_turrets_hit_on_four_against_every_salvo():
    game = run([b()], others=[salvo("at", (55, 60), 90)], turret=[3, 4, 5, 6], hit=[6, 6])
    assert thrown(game) == [5, 4]


def test_the_brace_question_comes_before_turrets():
    game = play("ordnance", [b()], ordnance=[salvo("as", (80, 40))], hit=[6, 6], brace=[4, 3])
    assert (asked(game, END).kind, thrown(game, "turret")) == ("brace", [])
    assert (state(then(game, YES))["hits"], salvoes(game)[0]["strength"]) == (7, 4)


def test_a_hulk_has_no_turrets_and_rolls_once():
    game = run([b(damage=8)], hit=[6, 6])
    assert (thrown(game, "turret"), thrown(game, "catastrophe")) == ([], [2])


@pytest.mark.parametrize("blast", [[[80, 45], [80, 50], [80, 62.5]], [[80, 62.8]]])
@pytest.mark.parametrize(("die", "dice"), [(5, [6]), (6, [])])
def test_blast_markers_on_the_way_or_on_the_target_detonate_it_on_one_six(blast, die, dice):
    game = run([b()], blast_markers=blast, premature_detonation=[die, 6])
    assert (thrown(game), thrown(game, "premature-detonation"), len(salvoes(game))) == (dice, [1], len(dice))


@pytest.mark.parametrize("id", ["at", "bt"])
def test_salvoes_that_meet_destroy_each_other(id):
    assert salvoes(run([a()], others=[salvo(id, (80, 55), 90, 1)])) == []


def test_the_side_whose_turn_it_is_moves_first_and_then_the_other():
    game = run([a()], others=[salvo("bt", (120, 10))])
    assert [each["at"] for each in salvoes(game)] == [[80, 70], [120, 10]]
    assert [each["at"] for each in salvoes(then(game, END))] == [[80, 70], [120, 40]]


def test_a_salvo_is_lost_off_the_table():
    assert salvoes(play("ordnance", [a()], END, ordnance=[salvo("as", (10, 100))])) == []


def test_example_a_battleship_moves_off_the_salvo_that_attacked_it():
    game = run([b("Desolator", (80, 74), 180)], END, move(15, id="b"))
    assert (thrown(game), len(salvoes(game))) == ([6], 1)


def test_a_launch_moves_in_the_ordnance_phase_and_empties_the_tubes():
    game = play("shooting", [a(), b(at=(60, 80))], launch(), END)
    assert (thrown(game), state(game, "a")["loaded"]) == ([], False)
    assert (thrown(then(game, END)), salvoes(game)[0]["at"]) == ([6], pytest.approx([60, 88.75]))


@pytest.mark.parametrize(
    ("fields", "strength"),
    [({"order": "all-ahead-full"}, 6), ({"order": BRACE}, 3), ({"damage": 4}, 3), ({"damage": 4, "order": BRACE}, 2)],
)
def test_only_crippling_and_bracing_halve_a_salvo(fields, strength):
    assert salvoes(play("shooting", [a(**fields)], launch()))[0]["strength"] == strength


def test_lock_on_does_not_reroll_torpedoes():
    assert thrown(play("shooting", [a(order="lock-on"), b(at=(60, 80))], launch(), END, END)) == [6]


@pytest.mark.parametrize(
    ("other", "dice"),
    [(ship("a2", "Lunar", (60, 63.2)), []), (ship("a2", "Lunar", (60, 64)), [6]), (b(at=(60, 57.5)), [])],
)
def test_a_launch_spares_touching_friends_and_ships_out_of_arc(other, dice):
    assert thrown(play("shooting", [a(), other], launch(), END, END)) == dice


def split(bearing, strength):
    return launch(-20, split={"bearing": bearing, "strength": strength})


def test_a_salvo_above_six_splits_in_two():
    game = play("shooting", [a("Retribution")], split(20, 3), END, END)
    assert [(each["strength"], each["heading"]) for each in salvoes(game)] == [(6, 340), (3, 20)]


@pytest.mark.parametrize(
    ("ships", "command", "rule"),
    [
        ([a("Murder")], launch(), "Launching Ordnance"),
        ([a(loaded=False)], launch(), "Reload Ordnance"),
        ([a(criticals=["prow"])], launch(), "Critical Hits"),
        ([a()], launch(44), "Torpedo Rules"),
        ([a(), ship("a2", "Lunar", (60, 80), damage=8)], launch(), "Catastrophic Damage"),
        ([a()], split(20, 3), "Splitting Torpedo Salvoes"),
        ([a("Retribution")], split(20, 2), "Splitting Torpedo Salvoes"),
        ([a("Retribution")], split(20, 7), "Splitting Torpedo Salvoes"),
        ([a("Retribution")], split(-20, 3), "Splitting Torpedo Salvoes"),
        ([a("Retribution"), b(at=(60, 66))], split(20, 3), "Splitting Torpedo Salvoes"),
    ],
)
def test_forbidden_launches(ships, command, rule):
    with refused(rule):
        play("shooting", ships, command)
