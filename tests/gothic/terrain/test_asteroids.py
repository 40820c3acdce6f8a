import pytest

from tests.gothic.craft_helpers import B, craft, fly, wave
from tests.gothic.helpers import (
    BRACE,
    END,
    a,
    b,
    fire,
    launch,
    markers,
    move,
    refused,
    rolls,
    salvo,
    salvoes,
    ship,
    state,
    then,
    thrown,
)
from tests.gothic.terrain.helpers import AWAY, FAIL, FIELD, among, band, plotted, shown

AROUND = band("asteroid-field", (65, 60), 20, 10)
BESIDE = band("asteroid-field", (85, 60), 10, 10)
AT_FIELD = {"do": "fire-at-asteroids", "ship": "a", "field": 1}


def squadron(ship_class, *xs):
    return [ship(f"a{number}", ship_class, (x, 60), squadron="Red") for number, x in enumerate(xs, 1)]


def test_a_ship_that_passes_goes_through_unslowed():
    game = among([FIELD], "movement", [a(), AWAY], move(20), leadership=[3, 4])
    assert (thrown(game, "leadership"), state(game, "a")["hits"], state(game, "a")["at"]) == ([2], 8, [60, 80])


def test_a_ship_that_fails_takes_d6_hits_and_is_slowed_without_blast_markers():
    game = among([FIELD], "movement", [a(), AWAY], move(20), leadership=[4, 4], asteroid_damage=[5])
    assert (state(game, "a")["hits"], state(game, "a")["at"], markers(game)) == (5, [60, 75], [])


def test_blast_markers_and_asteroids_slow_a_ship_only_once():
    game = among([FIELD], "movement", [a(), AWAY], move(15), leadership=FAIL, blast_markers=[[60, 65]])
    assert state(game, "a")["at"] == [60, 75]


def test_touching_the_edge_is_enough():
    assert thrown(among([FIELD], "movement", [a(at=(71.5, 60)), AWAY], move(20)), "leadership") == [2]
    assert thrown(among([FIELD], "movement", [a(at=(71.7, 60)), AWAY], move(20)), "leadership") == []


def test_all_ahead_full_tests_on_three_dice():
    game = among([FIELD], "movement", [a(order="all-ahead-full", extra_speed=4), AWAY], move(24))
    assert thrown(game, "leadership") == [3]


def test_an_escort_rolls_again_once():
    assert state(among([FIELD], "movement", [a("Sword"), AWAY], move(20), leadership=FAIL), "a")["hits"] == 1
    game = among([FIELD], "movement", [a("Sword"), AWAY], move(20), leadership=FAIL * 2, asteroid_damage=[2])
    assert (thrown(game, "leadership"), state(game, "a")["state"]) == ([2, 2], "destroyed")


def test_capital_ships_test_together_and_each_that_touches_takes_d6():
    moves = [move(20, id=id) for id in ("a1", "a2", "a3")]
    ships = [*squadron("Lunar", 55, 65, 78), AWAY]
    game = among([FIELD], "movement", ships, *moves, leadership=FAIL, asteroid_damage=[3, 4])
    assert thrown(game, "leadership") == [2]
    assert [state(game, id)["hits"] for id in ("a1", "a2", "a3")] == [7, 6, 8]


def test_escorts_share_one_d6_in_the_order_that_they_move():
    moves = [move(20, id=id) for id in ("a3", "a1", "a2")]
    ships = [*squadron("Sword", 52, 60, 68), AWAY]
    game = among([FIELD], "movement", ships, *moves, leadership=FAIL * 2, asteroid_damage=[5])
    assert [state(game, id)["hits"] for id in ("a1", "a2", "a3")] == [0, 1, 0]
    assert thrown(game, "asteroid-damage") == [1]


def test_a_ship_tests_again_in_its_next_turn():
    game = among([FIELD], "movement", [a(), b(at=(170, 110))], move(10), *[END] * 4, move(20, id="b"), *[END] * 4)
    assert thrown(then(game, move(10)), "leadership") == [2, 2]


def test_hulks_and_torpedoes_are_destroyed():
    assert state(among([FIELD], "movement", [a(damage=8), AWAY], END, speed=[6] * 4), "a")["state"] == "destroyed"
    assert not salvoes(among([FIELD], "ordnance", [a(at=(9, 9)), AWAY], END, ordnance=[salvo("a1", (60, 60))]))


@pytest.mark.parametrize(("die", "left"), [(5, [[B, B]]), (6, [])])
def test_a_wave_rolls_once_a_phase_whether_it_moves_or_stays(die, left):
    for start, commands in [((60, 60), [fly((60, 75)), END]), ((60, 75), [END])]:
        ordnance = [wave("aw", start, B, B)]
        game = among([FIELD], "ordnance", [a(at=(9, 9)), AWAY], *commands, ordnance=ordnance, asteroid_craft=[die])
        assert (craft(game), thrown(game, "asteroid-craft")) == (left, [1])


@pytest.mark.parametrize("x", [58, 70, 82], ids=["out of", "through", "into"])
def test_no_fire_crosses_its_edge(x):
    with refused("Asteroid Fields"):
        among([band("asteroid-field", (x, 60), 10, 10)], "shooting", [a(), b()], fire())


def test_a_base_that_touches_it_does_not_block_fire():
    assert thrown(among([band("asteroid-field", (60, 66))], "shooting", [a(), b()], fire("lances"))) == [2]


def test_inside_it_guns_reach_10_cm_without_the_shift():
    assert thrown(among([AROUND], "shooting", [a(), b(at=(70, 60))], fire("batteries"))) == [4]
    for firer, x in [(a(), 71), (a(damage=4), 70), (a(order=BRACE), 70)]:
        with refused("Asteroid Fields"):
            among([AROUND], "shooting", [firer, b(at=(x, 60))], fire())
    with refused("Asteroid Fields"):
        among([AROUND], "shooting", [a(), AWAY], launch())


def test_each_six_fired_at_it_leaves_a_blast_marker_facing_the_firer():
    # Firepower 6 has one die on the ordnance column, and the lances have two.
    game = among([BESIDE], "shooting", [a(), AWAY], AT_FIELD, hit=[6, 5, 6])
    assert (thrown(game, "leadership"), thrown(game)) == ([2], [1, 2])
    assert [(x, abs(y - 60)) for x, y in markers(game)] == [pytest.approx((78.75, 0)), pytest.approx((78.75, 2.5))]
    with refused("Asteroid Fields"):
        then(game, AT_FIELD)


def test_a_failed_test_fires_nothing_at_it():
    game = among([BESIDE], "shooting", [a(), AWAY], AT_FIELD, leadership=FAIL)
    assert thrown(game) == []
    with refused("Asteroid Fields"):
        then(game, AT_FIELD)


def test_it_loses_d6_markers_besides_the_usual_ones():
    on_edge = [[52 + 3 * step, 68.75] for step in range(3)]
    dice = {"asteroid_blast_removal": [3], "blast_removal": [1]}
    game = among([FIELD], "end", [a(), AWAY], END, blast_markers=[*on_edge, [10, 10], [100, 100]], **dice)
    assert len(markers(game)) == 1


def test_the_table_gives_the_odds_and_the_shot():
    assert any("42%" in warning for warning in plotted(among([FIELD], "movement", [a(), AWAY]), (60, 80)).warnings)
    game = among([BESIDE], "shooting", [a(), AWAY])
    (action,) = [action for action in shown(game).ships["a"].actions if "asteroids" in action.label]
    assert action.chance == pytest.approx(21 / 36)
    game.play("a", action.command)
    assert thrown(game) == [1, 2]


def test_the_last_of_a_squadron_to_move_still_has_its_best_leadership():
    # The leader has gone past the field, and is 22 cm ahead when the second ship touches it.
    ships = [ship("a1", "Sword", (45, 67), squadron="Red", leadership=9), ship("a2", "Sword", (55, 67), squadron="red")]
    game = among([FIELD], "movement", [*ships, AWAY], move(22, id="a1"), move(22, id="a2"))
    assert [roll.need for roll in rolls(game, "leadership")] == [9]
