import pytest

from highorbit.gothic.table.board import board
from tests.gothic.craft_helpers import B, wave
from tests.gothic.helpers import END, YES, a, b, fire, markers, order, rolls, salvo, ship, state, then, thrown
from tests.gothic.terrain.helpers import AWAY, FAIL, among, next_turn


@pytest.mark.parametrize(
    ("battlezone", "sunward", "x", "shift"),
    [
        ("flare-region", "east", 75, -2),
        ("mercurial-zone", "east", 80, 0),
        ("inner-biosphere", "east", 95, 2),
        ("inner-biosphere", "north", 95, 1),
        ("primary-biosphere", "east", 95, 1),
    ],
)
def test_firing_sunward_doubles_the_range_shifts(battlezone, sunward, x, shift):
    terrain = {"battlezone": battlezone, "sunward": sunward}
    game = among(terrain, "shooting", [a("Murder"), b(at=(x, 60))], fire("batteries"))
    assert sum(modifier.amount for modifier in rolls(game, "hit")[0].modifiers) == shift


def test_a_flare_marks_ships_hurts_the_shieldless_and_burns_ordnance():
    game = next_turn(
        {"sunward": "west", "solar_flares": 2},
        [a(), b(criticals=["shields"])],
        ordnance=[salvo("a1", (9, 9)), wave("aw", (20, 20), B)],
        solar_flare=[1, 6],
        flare_ordnance=[3, 4],
        critical=[4],
        critical_table=[3, 4],
    )
    assert markers(game) == [pytest.approx([57.15, 60]), pytest.approx([77.15, 60])]
    assert (state(game, "a")["hits"], state(game)["hits"], state(game)["criticals"]) == (8, 7, ["shields", "fire"])
    assert [marker.id for marker in game.state.ordnance] == ["a1"]


@pytest.mark.parametrize(("die", "rolled"), [(5, [1, 1]), (6, [1])])
def test_a_flare_is_rolled_for_until_it_comes(die, rolled):
    game = next_turn({"sunward": "west", "solar_flares": 1}, [AWAY], *[END] * 4, solar_flare=[die])
    assert thrown(game, "solar-flare") == rolled


def test_example_an_interference_level_of_3_takes_3_from_leadership():
    dice = {"radiation_burst": [5, 6], "interference": [3]}
    game = next_turn({"radiation_bursts": 2}, [a(), AWAY], order("burn-retros"), **dice)
    assert (rolls(game, "leadership")[0].need, thrown(game, "interference")) == (4, [1])
    assert any("−3" in notice.text for notice in board(game.view("a")).notices)
    assert then(game, *[END] * 4).state.terrain.interference == 0


def test_in_a_burst_a_commander_rerolls_only_his_own_orders():
    ships = [a(commander="Admiral", flagship=True, rerolls=1), ship("a2", "Lunar", (20, 20)), AWAY]
    assert state(among({"interference": 1}, "movement", ships, order("lock-on"), YES, leadership=FAIL), "a")["order"]
    game = among({"interference": 1}, "movement", ships, leadership=FAIL)
    game.play("a", game.ruleset.read_command(order("lock-on", "a2")))
    assert game.question is None
    assert state(game, "a2")["order"] is None
