import pytest

from tests.gothic.craft_helpers import B, craft, fly, wave
from tests.gothic.helpers import END, a, b, fire, move, refused, salvo, salvoes, ship, state, then, thrown, turn
from tests.gothic.terrain.helpers import AWAY, among, free, plotted, world

# `a` starts 15 cm to the west of its centre.
NEAR = world(at=(75, 60))
MOON = {"kind": "moon", "at": [70, 60]}


@pytest.mark.parametrize("body", [world(at=(70, 60)), MOON])
def test_it_blocks_fire(body):
    with refused("Planets"):
        among([body], "shooting", [a(), b()], fire())


@pytest.mark.parametrize("x", [67, 73], ids=["firer", "target"])
def test_it_does_not_block_a_ship_whose_stem_is_over_it(x):
    assert thrown(among([world(at=(x, 60))], "shooting", [a(), b()], fire("lances"))) == [2]


def test_torpedoes_are_destroyed_at_its_edge_from_either_side():
    ships = [a(at=(9, 9)), AWAY]
    for x in (60, 80):
        assert not salvoes(among([world()], "ordnance", ships, END, ordnance=[salvo("a1", (x, 60), 90)]))
    assert salvoes(among([world("large")], "ordnance", ships, END, ordnance=[salvo("a1", (63, 60), 90)]))


def test_ships_and_craft_pass_over_it_but_hulks_do_not():
    assert state(among([NEAR], "movement", [a(heading=90), AWAY], move(20)), "a")["at"] == [80, 60]
    assert craft(among([NEAR], "ordnance", [a(at=(9, 9)), AWAY], fly((80, 60)), ordnance=[wave("aw", (60, 60), B)]))
    game = among([NEAR], "movement", [a(heading=90, damage=8), AWAY], END, speed=[3] * 4)
    assert state(game, "a")["state"] == "destroyed"


@pytest.mark.parametrize("order", ["none", "lock-on"])
def test_gravity_gives_a_free_turn_at_each_end(order):
    game = among([NEAR], "movement", [a(order=order), AWAY], move(free(45), 10, free(45)))
    assert state(game, "a")["heading"] == 90


def test_free_turns_add_to_the_ships_own():
    game = among([NEAR], "movement", [a(), AWAY], move(free(45), 10, turn(45), 5, free(45)))
    assert state(game, "a")["heading"] == 135


@pytest.mark.parametrize(
    ("heading", "path"),
    [
        (0, [free(-10), 10]),
        (0, [free(46), 10]),
        (70, [free(25), 10]),
        (0, [5, free(20), 5]),
        (0, [20, free(20)]),
    ],
    ids=["away", "too far", "past the centre", "in mid-move", "outside the well"],
)
def test_what_gravity_does_not_give(heading, path):
    with refused("Gravity Wells"):
        among([NEAR], "movement", [a(heading=heading), AWAY], move(*path))


@pytest.mark.parametrize(
    ("body", "reach"), [(MOON, 12.5), (world(), 17.5), (world("medium"), 27.5), (world("large"), 50)]
)
def test_a_ship_whose_base_touches_the_well_may_hold_orbit(body, reach):
    x = body["at"][0] - reach - 1.6
    assert among([body], "movement", [a(at=(x, 60)), AWAY], END).state.phase == "shooting"
    with refused("Minimum Move Distance"):
        among([body], "movement", [a(at=(x - 0.1, 60)), AWAY], END)


def test_a_stationary_ship_is_shot_at_as_a_defence():
    game = among([world(at=(95, 60))], "movement", [a(at=(60, 50)), b()], *[END] * 4, move(10), END, side="b")
    assert thrown(then(game, fire("batteries"))) == [5]


def test_the_plotter_uses_free_turns_only_when_they_help():
    game = among([NEAR], "movement", [a(), AWAY])
    assert not any(step.free for step in plotted(game, (60, 75)).command.path)
    assert plotted(game, (70, 70)).at == pytest.approx((70, 70), abs=0.1)
    game.play("a", plotted(game, (72, 67), 135).command)
    assert state(game, "a")["heading"] == pytest.approx(135)


def test_bases_may_overlap_and_stack():
    ships = [a(), ship("a2", "Sword", (60, 55)), b(at=(61, 75))]
    game = among([], "movement", ships, move(15), move(20, id="a2"))
    assert state(game, "a")["at"] == state(game, "a2")["at"] == [60, 75]
