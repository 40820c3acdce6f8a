import pytest

from highorbit.core.dice import Dice
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Answer
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.table.board import board
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.terrain.generate import BATTLEZONES, PlanetRequest, contest_battlezone, lay_out
from tests.gothic.helpers import a, play
from tests.gothic.scenarios.staging import begin, finish_set_up


def running(seed=0, **dice):
    script = {purpose.replace("_", "-"): rolls for purpose, rolls in dice.items()}
    return Run(Dice(seed, "", script), lambda question: question.default, [], None)


def laid_out(zones, planet=None, options=None, seed=0, **dice):
    battle = play("movement", [a()], options=options or {}).state
    lay_out(battle, running(seed, **dice), zones, planet)
    return battle


def letters(terrain):
    kinds = "".join(feature.size[:1].upper() or feature.kind[0] for feature in terrain.features)
    return kinds + "f" * terrain.solar_flares + "r" * terrain.radiation_bursts


# Asteroids, gas, warp rift, flare, radiation, and Small, Medium or Large planet, with every D3 a 3.
@pytest.mark.parametrize(
    ("zone", "second", "rows"),
    [
        ("flare-region", 5, "f f r a ggg S"),
        ("mercurial-zone", 6, "f r a ggg ggg M"),
        ("inner-biosphere", 3, "r a aaa ggg ggg S"),
        ("inner-biosphere", 4, "f a aaa ggg ggg S"),
        ("primary-biosphere", 6, "a aaa g ggg M M"),
        ("outer-reaches", 3, "aaaa aaa ggg g S S"),
        ("outer-reaches", 4, "aaaa aaa ggg g L L"),
        ("deep-space", 6, "aaa a ggg g w S"),
    ],
)
def test_each_row_of_each_generator(zone, second, rows):
    dice = {"phenomena": [4] + [3] * 5, "feature_number": [6], "feature_size": [1] * 8, "moons": [1], "rings": [4]}
    assert " ".join(letters(laid_out([zone], generator=[die, second], **dice).terrain) for die in range(1, 7)) == rows


def test_the_sunward_edge():
    edges = [laid_out(["deep-space"], sunward=[die]).terrain.sunward for die in range(1, 7)]
    assert edges == ["west", "north", "north", "south", "south", "east"]


@pytest.mark.parametrize(("row", "size"), [(4, (20, 12)), (2, (10, 15)), (5, (20, 15))], ids=["gas", "rock", "rift"])
def test_sizes(row, size):
    dice = {"phenomena": [4] + [1] * 5, "generator": [row], "feature_size": [6, 4], "sunward": [1]}
    (feature,) = laid_out(["deep-space"], **dice).terrain.features
    assert (feature.length, feature.width) == size
    assert feature.kind == "warp-rift" or feature.heading == 0
    assert max(feature.at) <= 60


def test_a_second_planet_is_rolled_again():
    assert letters(laid_out(["deep-space"], phenomena=[6, 6, 1, 1, 1, 1], generator=[6, 6, 6, 5]).terrain) == "Sw"


def test_a_large_planet_has_rings_on_five_and_d6_less_two_moons():
    dice = {"phenomena": [1] * 6, "rings": [5, 3, 4, 2, 1, 5, 6, 2], "moons": [3, 1, 2]}
    _, dust, rock, moon = laid_out(["outer-reaches"], PlanetRequest(90, 60, "large"), **dice).terrain.features
    assert [(ring.kind, ring.inner, ring.radius) for ring in (dust, rock)] == [
        ("gas-cloud", 25, 27),
        ("asteroid-field", 30, 36),
    ]
    assert ((moon.at[0] - 90) ** 2 + (moon.at[1] - 60) ** 2) ** 0.5 == pytest.approx(20 + 30 + 2.5, abs=0.1)


def test_features_are_not_on_top_of_each_other_and_all_are_drawn():
    for seed in range(18):
        battle = laid_out([BATTLEZONES[seed % 6]], seed=seed, phenomena=[6] * 6)
        regions = chart(battle).regions
        for band in [region for region in regions if region.band]:
            points = [*band.corners(), (band.x, band.y)]
            assert not any(other.touches(*point) for other in regions if other is not band for point in points)
        labelled = [shape for shape in board(battle).overlays.values() if shape.label and shape.detail]
        assert len(labelled) == len(regions)


def test_the_set_up_overrules_the_scenario():
    assert laid_out(["outer-reaches", "deep-space"], battlezone=[4]).terrain.battlezone == "deep-space"
    assert laid_out(["deep-space"], options={"battlezone": "Flare Region"}).terrain.battlezone == "flare-region"
    assert laid_out([], options={"battlezone": "random"}, battlezone=[2]).terrain.battlezone == "mercurial-zone"
    assert letters(laid_out(["deep-space"], PlanetRequest(90, 60, "large"), {"battlezone": "none"}).terrain) == "L"
    with pytest.raises(BadInput, match=r"options\.battlezone.*deep-space"):
        laid_out([], options={"battlezone": "deep spice"})


@pytest.mark.parametrize("scenario", ["cruiser-clash", "skirmish"])
def test_the_first_scenarios_have_phenomena_only_on_request(scenario):
    fleets = default_fleets(scenario)
    assert new_game(Setup(scenario, fleets)).state.terrain.battlezone == ""
    assert new_game(Setup(scenario, fleets, options={"battlezone": "deep-space"})).state.terrain.sunward


@pytest.mark.parametrize("scenario", ["skirmish", "exterminatus"])
def test_a_contested_battlezone_is_bid_for_before_anything_is_placed(scenario):
    """Space Marines have an attack rating of 3 and Chaos 2, so zone 3 beats zone 3 and ties with zone 4."""
    game = begin(scenario, ["Strike Cruiser"], ["Murder"], {"battlezone": "contested"}, battlezone=[1])
    (option,) = game.options("a")
    game.play("a", option.command)
    game.play("a", Answer("inner-biosphere"))
    assert game.view("b").terrain.battlezone == ""
    game.play("b", Answer("primary-biosphere"))
    assert game.state.terrain.battlezone == "inner-biosphere"
    assert any("bid 6 and 6" in event.text for event in game.events(""))
    assert finish_set_up(game).state.phase == "movement"


def test_the_outer_system_is_the_outer_reaches_on_1_to_3():
    zones = [laid_out([], options={"battlezone": "outer-system"}, battlezone=[die]) for die in (3, 4)]
    assert [battle.terrain.battlezone for battle in zones] == ["outer-reaches", "deep-space"]


def test_attack_ratings_contest_the_battlezone():
    choices = {"a": "inner-biosphere", "b": "outer-reaches"}
    assert contest_battlezone(running(), {"a": 4, "b": 1}, choices) == "inner-biosphere"
    assert contest_battlezone(running(), {"a": 2, "b": 2}, choices) == "outer-reaches"
    assert contest_battlezone(running(battlezone=[4]), {"a": 4, "b": 2}, choices) == "outer-reaches"
