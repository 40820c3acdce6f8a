import pytest

from highorbit.bombardment.aiming import measured_range
from highorbit.bombardment.schema.commands import FinishPhase, UseSystem
from highorbit.bombardment.schema.data import Beams, Missiles, Mountain
from highorbit.bombardment.schema.state import Squads
from highorbit.core.schema.errors import Refused
from tests.bombardment.helpers import LOWER, ORBIT, SURFACE, UPPER, party, play, position, rolls, section, skip_to, unit

FIRE = UseSystem("ship", "beams", "foe")
LAUNCH = UseSystem("ship", "missiles", "foe")


@pytest.mark.parametrize(
    ("one", "other", "added"),
    [
        (ORBIT, ORBIT, 0),
        (ORBIT, UPPER, 12),
        (LOWER, UPPER, 12),
        (UPPER, SURFACE, 12),
        (ORBIT, LOWER, 36),
        (SURFACE, ORBIT, 36),
    ],
)
def test_beams_add_range_across_levels(one, other, added):
    def shot(apart):
        return position("fire", unit("ship", at=(0, 0), level=one), unit("foe", "b", (apart, 0), other))

    pieces = play(shot(48 - added), FIRE)
    assert measured_range(pieces["ship"], pieces["foe"]) == 48
    with pytest.raises(Refused, match="out of range"):
        play(shot(48.1 - added), FIRE)


@pytest.mark.parametrize(("one", "other"), [(LOWER, LOWER), (LOWER, SURFACE), (SURFACE, LOWER), (SURFACE, SURFACE)])
def test_the_horizon_is_12_inches(one, other):
    play(position("fire", unit("ship", level=one), unit("foe", "b", (22, 10), other)), FIRE)
    with pytest.raises(Refused, match="horizon"):
        play(position("fire", unit("ship", level=one), unit("foe", "b", (22.1, 10), other)), FIRE)


@pytest.mark.parametrize("system", ["beams", "missiles"])
def test_mountains_block_only_low_fire(system):
    def shoot(level):
        ship, foe = unit("ship", level=level, missiles=Missiles(2, 10)), unit("foe", "b", (20, 10), SURFACE)
        game = position("fire", ship, foe, mountains=[Mountain(15.0, 10.0, 2.0)])
        return play(game, UseSystem("ship", system, "foe"))["ship"].used

    assert shoot(UPPER) == (system,)
    with pytest.raises(Refused, match="mountain"):
        shoot(LOWER)


def test_shields_stop_hits_and_a_save_halves_one():
    ship, foe = unit("ship", beams=Beams(4, 9, 48)), unit("foe", "b", (28, 10), shields=1, armour=4)
    game = position("fire", ship, foe, hit=[5, 6, 6, 10], armour_save=[6, 7])
    assert play(game, FIRE)["foe"].hull == 200 - 9 - 4
    assert rolls(game, "hit")[0].need == 8 - 3 + 1


def test_a_city_section_has_aspect_4_and_armour_7_and_each_failed_save_kills_a_squad():
    ship = unit("ship", beams=Beams(4, 10, 48))
    game = position("fire", ship, section("foe", (10, 10), troops=9), hit=[3, 4, 4, 4], armour_save=[3, 3, 4])
    city = play(game, FIRE)["foe"]
    assert (city.hull, city.troops, city.hidden) == (500 - 25, Squads(7), True)
    assert game.state.design(city).size == 100


def test_troops_in_the_open_have_aspect_0_and_each_hit_kills_a_squad_of_either_kind():
    game = position("fire", unit("ship", beams=Beams(4, 10, 48)), party("foe", "b", (10, 10), 2, 2), hit=[7, 8, 9, 10])
    assert play(game, FIRE)["foe"].troops == Squads(0, 1)


def test_missiles_lose_6_inches_to_change_level_and_change_one_a_turn():
    game = position("fire", unit("ship", level=ORBIT, missiles=Missiles(3, 10), drive=0), section("foe", (39, 10)))
    play(game, LAUNCH)
    path = []
    for _ in range(2):
        salvo = play(game, FinishPhase())["salvo-1"]
        path.append((round(salvo.x, 6), salvo.level))
        skip_to(game, "a", "fire")
    assert path == [(22, UPPER), (34, LOWER)]
    pieces = play(game, FinishPhase())
    assert "salvo-1" not in pieces and pieces["foe"].hull <= 500 - 15


def test_level_missiles_fly_18_inches_and_point_defence_thins_them():
    ship, foe = unit("ship", missiles=Missiles(3, 10)), unit("foe", "b", (28, 10), point_defence=2)
    assert play(position("fire", ship, foe, point_defence=[5, 6]), LAUNCH, FinishPhase())["foe"].hull == 180
