import pytest

from highorbit.core.schema.errors import Refused
from highorbit.gothic.gunnery import gunnery_dice
from tests.gothic.helpers import BRACE, END, a, b, fire, move, order, play, rolls, state, then, thrown

# Dice for firepower 1 to 20, column by column from defences to ordnance.
COLUMNS = [
    [1, 2, 3, 4, 5, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 14, 15, 16, 17, 18],
    [1, 1, 2, 3, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10, 11, 11, 12, 13, 13, 14],
    [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10],
    [0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7],
    [0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4],
]
TARGETS = [b(moved=0), b(), b(heading=90), b(heading=0), b("Sword", heading=0)]


@pytest.mark.parametrize("column", range(5))
def test_the_gunnery_table_through_split_fire(column):
    for firepower in range(1, 17):
        game = play("shooting", [a("Carnage"), TARGETS[column]], fire("batteries", strength=firepower))
        assert sum(thrown(game)) == COLUMNS[column][firepower - 1]


@pytest.mark.parametrize("column", range(5))
def test_the_rows_that_no_single_ship_reaches(column):
    assert [gunnery_dice(firepower, column) for firepower in range(17, 21)] == COLUMNS[column][16:]


def test_example_two_carnages_look_up_twenty_and_twelve():
    assert [gunnery_dice(32, column) for column in range(5)] == [29, 22, 16, 11, 6]


@pytest.mark.parametrize(("distance", "dice"), [(20, 7), (14, 9), (34, 5)])
def test_example_unclean_fires_on_the_closing_agrippa(distance, dice):
    (roll,) = rolls(play("shooting", [a("Murder"), b("Lunar", (60 + distance, 60))], fire()), "hit")
    assert (len(roll.dice), roll.need) == (dice, 6)


@pytest.mark.parametrize(
    ("target", "blast", "dice"),
    [
        (b(at=(75, 60)), [], 9),
        (b(at=(75.1, 60)), [], 7),
        (b(at=(90, 60)), [], 7),
        (b(at=(90.1, 60)), [], 5),
        (b("Sword"), [], 5),
        (b("Sword", heading=90), [], 4),
        (b(heading=0, moved=4.9), [], 9),
        (b(heading=0, moved=5), [], 4),
        (b(at=(70, 60), moved=0), [], 9),
        (b("Sword", (100, 60), 0), [[70, 60]], 2),
        (b(), [[70, 61.2]], 5),
        (b(), [[70, 61.3]], 7),
        (b(), [[57.5, 60]], 5),
        (b(), [[82.5, 60]], 5),
        (b(), [[57.5, 60], [70, 60], [82.5, 60]], 5),
        (b(at=(100, 60)), [[70, 60]], 4),
        (b(at=(72, 60)), [[66, 60]], 7),
    ],
)
def test_columns_and_shifts(target, blast, dice):
    assert thrown(play("shooting", [a("Murder"), target], fire(), blast_markers=blast)) == [dice]


def test_a_ship_that_held_station_is_shot_at_as_a_defence():
    game = play(
        "movement", [a(), b(at=(80, 47.5), heading=0)], order("burn-retros"), *[END] * 4, move(12.5, id="b"), END
    )
    assert thrown(then(game, fire(target="a", id="b"))) == [9]


@pytest.mark.parametrize(("heading", "dice", "need"), [(270, 7, 6), (0, 4, 5), (90, 5, 5), (315, 4, 5), (45, 5, 5)])
def test_aspect_and_armour_with_the_better_taken_on_the_line(heading, dice, need):
    (roll,) = rolls(play("shooting", [a("Murder"), b("Lunar", heading=heading)], fire()), "hit")
    assert (len(roll.dice), roll.need) == (dice, need)


def test_example_agrippas_two_lances_hit_on_four_whatever_the_armour():
    game = play(
        "shooting", [a(), b("Lunar", criticals=["shields"])], fire("lances"), hit=[3, 4], blast_markers=[[70, 60]]
    )
    assert (thrown(game), state(game)["hits"]) == ([2], 7)


@pytest.mark.parametrize(
    ("fields", "dice"),
    [
        ({}, [4, 2]),
        ({"order": "reload-ordnance"}, [4, 2]),
        *[({"order": name}, [2, 1]) for name in ("all-ahead-full", "come-to-new-heading", "burn-retros", BRACE)],
        ({"damage": 4}, [2, 1]),
        ({"damage": 4, "order": BRACE}, [1, 1]),
    ],
)
def test_orders_and_crippling_halve_guns_rounding_up(fields, dice):
    assert thrown(play("shooting", [a(**fields), b()], fire())) == dice


def test_each_weapon_is_halved_separately():
    # The 6, 4 and 6 come to 2 + 1 + 2, where their total of 16 would come to 4.
    assert thrown(play("shooting", [a("Carnage", damage=4, order=BRACE), b(moved=0)], fire())) == [5]


def test_lock_on_rerolls_each_miss_once():
    game = play("shooting", [a("Gothic", order="lock-on"), b()], fire(), hit=[4, 1, 2, 3, 6, 5, 1])
    assert (thrown(game), state(game)["hits"]) == ([4, 3], 7)


@pytest.mark.parametrize(("distance", "firepower"), [(45, 16), (45.1, 10), (60, 10)])
def test_each_weapon_has_its_own_range(distance, firepower):
    game = play("shooting", [a("Carnage"), b(at=(60 + distance, 60))], fire())
    assert thrown(game) == [COLUMNS[2][firepower - 1]]


def test_on_the_line_between_arcs_only_one_arc_fires():
    game = play("shooting", [a("Murder"), b(at=(75, 75), moved=0)], fire())
    with pytest.raises(Refused):
        then(game, fire("lances"))
    assert thrown(game) == [9]
