import random

import pytest

from highorbit.core.documents import parse
from highorbit.core.geometry import NEVER
from highorbit.core.schema.errors import BadInput
from highorbit.core.track import straight
from highorbit.gothic.chapters.disengaging import disengage_modifiers
from highorbit.gothic.positions import position_game, read_position, write_position
from highorbit.gothic.schema.terrain import Feature
from highorbit.gothic.terrain.features import add_feature, first_obstacle
from highorbit.gothic.terrain.region import Region
from tests.gothic.helpers import END, a, b, fire, move, order, refused, rolls, salvo, salvoes, state, thrown
from tests.gothic.terrain.helpers import AWAY, CLOUD, FIELD, among, band, world


@pytest.mark.parametrize(
    "feature",
    [
        Feature("gas-cloud", (0, 0), 20, 6, 30),
        Feature("gas-cloud", (0, 0), 20, 6),
        Feature("gas-cloud", (0, 0), radius=15, inner=12),
        Feature("moon", (0, 0)),
    ],
)
def test_a_swept_base_meets_a_feature_where_small_steps_would(feature):
    region, chance = Region(1, feature), random.Random(1)
    for _ in range(150):
        track = straight(chance.uniform(-20, 20), chance.uniform(-20, 20), chance.randrange(0, 360, 15), 25.0)
        radius = chance.choice([0.0, 1.6, 3.0])
        met = region.contact(track, radius)
        assert met == NEVER or region.touches(*track.pose(met)[:2], radius + 0.01)
        earlier = [step / 4 for step in range(101) if step / 4 < met - 0.25]
        assert not any(region.gap(*track.pose(step)[:2]) < max(1e-9, radius - 0.01) for step in earlier)


def test_a_cloud_slows_a_ship():
    assert state(among([CLOUD], "movement", [a(), AWAY], move(15)), "a")["at"] == [60, 75]
    with refused("Blast Markers"):
        among([CLOUD], "movement", [a(), AWAY], move(16))


def test_a_cloud_costs_leadership():
    assert rolls(among([CLOUD], "movement", [a(at=(60, 69)), AWAY], order("lock-on")), "leadership")[0].need == 6


def test_a_cloud_shifts_batteries_that_fire_through_it():
    # Firepower 6 at a closing capital ship is 4 dice, and 3 a column to the right.
    assert thrown(among([], "shooting", [a(), b()], fire("batteries"))) == [4]
    assert thrown(among([band("gas-cloud", (70, 60), 2, 10)], "shooting", [a(), b()], fire("batteries"))) == [3]


def test_a_cloud_takes_down_one_shield():
    game = among([band("gas-cloud", (80, 60))], "shooting", [a(), b()], fire("lances"), hit=[6, 6])
    assert state(game)["hits"] == 7


def test_a_cloud_detonates_torpedoes_on_a_six():
    ships, ordnance = [a(at=(10, 10)), AWAY], [salvo("a1", (60, 60))]
    assert salvoes(among([CLOUD], "ordnance", ships, END, ordnance=ordnance, premature_detonation=[5]))
    assert not salvoes(among([CLOUD], "ordnance", ships, END, ordnance=ordnance, premature_detonation=[6]))


def test_a_ship_without_shields_is_wrecked_where_it_enters_a_cloud():
    wreck = a(damage=7, criticals=["shields"])
    game = among([CLOUD], "movement", [wreck, AWAY], move(10), blast_damage=[6], catastrophe=[5, 5])
    assert (state(game, "a")["state"], state(game, "a")["at"]) == ("destroyed", [60, 68.4])


def test_an_explosion_reaches_through_an_asteroid_field():
    ships = [a(), b(at=(70, 60), damage=7, criticals=["shields"]), {**b(at=(80, 60)), "id": "b2"}]
    field = band("asteroid-field", (75, 60), 4, 20)
    game = among([field], "shooting", ships, fire("lances"), hit=[6, 1], catastrophe=[6, 6], explosion=[4, 4, 4])
    assert any("explosion scores" in event.text and event.target == "b2" for event in game.events(""))


@pytest.mark.parametrize(
    ("terrain", "bonus"),
    [
        ([FIELD, world()], 3),
        ([band("asteroid-field", (60, 90))], 0),
        ([band("gas-cloud", (60, 70))], 4),
        ({"interference": 1}, 3),
        ({"flaring": True}, 3),
        ({"radiation_bursts": 1}, 0),
    ],
)
def test_phenomena_help_a_ship_to_disengage(terrain, bonus):
    battle = among(terrain, "movement", [a(), AWAY]).state
    assert sum(modifier.amount for modifier in disengage_modifiers(battle, battle.ship("a"))) == bonus


def test_a_feature_added_in_mid_game_counts_in_that_battle_alone():
    battle = among([], "shooting", [a(), AWAY]).state
    before = battle.copy()
    field = add_feature(battle, Feature("asteroid-field", (60, 75), radius=5))
    assert first_obstacle(battle, 60, 60, 60, 100) == (pytest.approx(10), field)
    assert first_obstacle(before, 60, 60, 60, 100) == (NEVER, None)


def test_terrain_is_read_as_typed_and_written_back():
    terrain = {"Battlezone": "Flare Region", "sunward": "West", "features": [world("Large"), band("Gas Cloud")]}
    battle = among(terrain, "movement", [a(), AWAY]).state
    assert (battle.terrain.battlezone, battle.terrain.features[0].size) == ("flare-region", "large")
    assert position_game(read_position(parse(write_position(battle).encode()))).state.terrain == battle.terrain


@pytest.mark.parametrize(
    ("terrain", "message"),
    [
        ([{"kind": "planet", "at": [9, 9]}], r"terrain.features\[0\].*`size`"),
        ([{"kind": "gas-cloud", "at": [9, 9], "length": 5}], r"terrain.features\[0\].*`width`"),
        ([{"kind": "gas-cloud", "at": [9, 9], "radius": 5, "inner": 5}], "`inner`"),
        ([world(at=(500, 9))], r"terrain.features\[0\].at"),
        ({"solar_flares": 1}, "terrain.sunward"),
        ({"low_orbit": True}, "terrain.low_orbit"),
        ({"features": [FIELD], "jumps": [{"ship": "a", "rift": 1, "distance": 20}]}, r"jumps\[0\].rift"),
        ({"jumps": [{"ship": "c", "rift": 1, "distance": 20}]}, r"jumps\[0\].ship"),
    ],
)
def test_bad_terrain_is_refused_by_field(terrain, message):
    with pytest.raises(BadInput, match=message):
        among(terrain, "movement", [a(), AWAY])
