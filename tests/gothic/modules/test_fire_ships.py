import pytest

from highorbit.gothic.modules.defences.fire_ships import chance_to_catch
from highorbit.gothic.scenarios.victory import victory_points
from highorbit.gothic.schema.table import ToolAim
from highorbit.gothic.table.previews import preview
from tests.gothic.helpers import YES, a, b, markers, move, play, refused, salvo, salvoes, ship, state, then, turn
from tests.gothic.terrain.helpers import shown

TEN = [3, 3, 4]


def detonate(*steps):
    return move(*steps) | {"do": "detonate"}


def blast(others, *commands, fires=(1,), brace=(), **fields):
    dice = {"explosion": TEN, "fires": list(fires) * 6, "leadership": [1, 1], "brace": list(brace)}
    return play("movement", [a("Fire Ship"), *others], *(commands or [detonate()]), dice=dice, **fields)


@pytest.mark.parametrize(("die", "fires"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_it_starts_d3_fires_through_any_shields(die, fires):
    game = blast([b(at=(70, 60))], fires=[die])
    assert (state(game)["criticals"], state(game)["hits"]) == (["fire"] * fires, 8)


def test_it_is_replaced_by_a_blast_marker_and_counts_as_destroyed():
    game = blast([b()])
    assert (state(game, "a")["status"], markers(game)) == ("destroyed", [[60, 60]])
    assert [line.points for line in victory_points(game.state, "b")] == [10]


@pytest.mark.parametrize(("x", "criticals"), [(71.6, ["fire"]), (71.7, [])])
def test_the_blast_reaches_any_base_within_3d6_cm(x, criticals):
    assert state(blast([b(at=(x, 60))]))["criticals"] == criticals


def test_it_spares_no_friend_and_destroys_escorts_platforms_and_ordnance():
    others = [
        b("Sword", (68, 60)),
        ship("a2", "Orbital Laser Platform", (52, 60)),
        ship("a3", "Space Station", (60, 52)),
    ]
    game = blast(others, ordnance=[salvo("b-near", (60, 68)), salvo("b-far", (60, 80))])
    assert [state(game, id)["status"] for id in ("b", "a2")] == ["destroyed", "destroyed"]
    assert state(game, "a3")["criticals"] == ["fire"]
    assert [each["at"] for each in salvoes(game)] == [[60, 80]]


def test_a_star_fort_burns_in_the_quadrant_that_faces_the_blast():
    quadrants = state(blast([b("Ramilies", (70, 60), 0)], fires=[3]))["quadrants"]
    assert {name: each["criticals"] for name, each in quadrants.items() if each["criticals"]} == {"west": ["fire"] * 2}


def test_bracing_saves_each_fire_on_four():
    assert state(blast([b(at=(70, 60))], detonate(), YES, fires=[6], brace=[3, 4, 6]))["criticals"] == ["fire"]


def test_a_fire_ship_that_is_destroyed_does_not_detonate():
    game = blast([ship("a2", "Fire Ship", (68, 60)), b(at=(73, 60))])
    assert (state(game, "a2")["status"], state(game)["criticals"]) == ("destroyed", [])


@pytest.mark.parametrize(
    ("commands", "y"), [([detonate()], 60), ([detonate(2)], 62), ([detonate(15)], 75), ([move(15), detonate()], 75)]
)
def test_it_detonates_at_any_point_of_its_move(commands, y):
    assert markers(blast([b()], *commands)) == [[60, y]]


@pytest.mark.parametrize(
    ("commands", "rule"),
    [([detonate(16)], "Move Distance"), ([detonate(turn(50), 2)], "Turning"), ([move(8), detonate(2)], "Basic Moves")],
)
def test_its_run_keeps_to_the_rules_of_movement(commands, rule):
    with refused(rule):
        blast([b()], *commands)


def test_only_a_fire_ship_detonates_and_only_in_its_movement_phase():
    with refused("Fire Ships"):
        play("movement", [a("System Ship"), b("Fire Ship")], detonate())
    with refused("Turn Sequence"):
        play("shooting", [a("Fire Ship"), b()], detonate())


def test_its_squadron_moves_on_without_it():
    ships = [a("Fire Ship", squadron="Embers"), ship("a2", "Fire Ship", (70, 60), squadron="Embers"), b(at=(150, 60))]
    game = then(play("movement", ships, detonate(15)), move(10, id="a2"), {"do": "end-phase"})
    assert game.state.phase == "shooting"


@pytest.mark.parametrize(("gap", "ways"), [(3, 216), (3.5, 215), (10, 135), (11, 108), (18, 1), (18.1, 0)])
def test_the_odds_are_those_of_3d6(gap, ways):
    target = play("movement", [a("Fire Ship"), b(at=(61.6 + gap, 60))]).state.ship("b")
    assert chance_to_catch(60.0, 60.0, target) == pytest.approx(ways / 216)


def test_the_table_shows_the_odds_on_friend_and_foe():
    game = play("movement", [a("Fire Ship"), ship("a2", "Lunar", (60, 52)), b(at=(60, 87.6))])
    assert shown(game).ships["a"].tools[-1].label == "Run in and detonate: 50% to catch b"
    short = preview(game.view("a"), "a", ToolAim("a", "detonate", (60, 63)))
    assert short.at == pytest.approx((60, 63))
    assert (short.summary, short.warnings) == (
        "No enemy is within reach of the blast.",
        ["It may catch your own side: a2 (62%)."],
    )
