import pytest

from highorbit.bombardment.schema.commands import FinishPhase, FlyShip, UseSystem
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Answer
from tests.bombardment.helpers import LOWER, ORBIT, SURFACE, UPPER, play, position, rolls, skip_to, unit


def flown(level, inches, altitude="hold", using="main", **design):
    game = position("movement", unit("ship", level=level, **design))
    return play(game, FlyShip("ship", (10 + inches, 10), altitude, using))["ship"]


@pytest.mark.parametrize(("level", "least"), [(ORBIT, 2), (UPPER, 4), (LOWER, 6)])
def test_a_slow_ship_drops_one_level(level, least):
    assert flown(level, least).level == level
    assert flown(level, least - 0.1).level == level - 1


def test_a_ship_that_is_not_moved_falls_when_the_phase_ends():
    assert play(position("movement", unit("ship", level=ORBIT)), FinishPhase())["ship"].level == UPPER


def test_size_20_at_drive_4_crashes_for_20_hits_of_strength_1():
    game = position("movement", unit("ship", level=LOWER, size=20, drive=4, shields=5))
    ship = play(game, FlyShip("ship", (14, 10)))["ship"]
    assert (ship.level, ship.hull, len(rolls(game, "armour-save")[0].dice)) == (SURFACE, 200 - 20, 20)


@pytest.mark.parametrize(("drive", "strength"), [(0, 3), (2, 2), (5, 1), (12, 1)])
def test_a_crash_takes_half_the_drive_from_3_down_to_1(drive, strength):
    assert flown(LOWER, min(drive, 1), drive=drive).hull == 200 - 20 * strength


def test_the_same_ship_rams_for_20_hits_of_strength_5():
    game = position("movement", unit("ship", drive=4), unit("foe", "b", (14, 10), size=6), ram=[5])
    pieces = play(game, FlyShip("ship", ram="foe"))
    assert (pieces["foe"].hull, pieces["ship"].hull) == (200 - 20 * 5, 200 - 6 * 5)
    game = position("movement", unit("ship", drive=4), unit("foe", "b", (14, 10)), ram=[4])
    assert play(game, FlyShip("ship", ram="foe"))["foe"].hull == 200


def test_drive_6_lands_safely_by_staying_still_and_drive_5_crashes():
    landed, crashed = flown(LOWER, 0, drive=6), flown(LOWER, 0, drive=5)
    assert (landed.level, landed.hull, crashed.level, crashed.hull) == (SURFACE, 200, SURFACE, 180)
    with pytest.raises(Refused, match="must stay where it is"):
        flown(LOWER, 7, "down")


@pytest.mark.parametrize(("level", "least"), [(SURFACE, 6), (LOWER, 8), (UPPER, 6)])
def test_climbing_takes_speed(level, least):
    assert flown(level, least, "up").level == level + 1
    with pytest.raises(Refused, match="Climbing"):
        flown(level, least - 0.1, "up")


def test_climbing_is_a_choice_and_descending_is_free_but_one_level_a_turn():
    assert flown(LOWER, 8).level == LOWER
    assert flown(ORBIT, 0, "down").level == UPPER
    game = position("movement", unit("ship", level=ORBIT))
    play(game, FlyShip("ship", altitude="down"))
    with pytest.raises(Refused, match="already moved"):
        play(game, FlyShip("ship", altitude="down"))


def test_drive_4_blasts_off_out_of_the_gravity_well_with_everything_shut_down():
    game = position("movement", unit("ship", level=LOWER, drive=4, shields=2), unit("foe", "b", (12, 10), SURFACE))
    ship = play(game, FlyShip("ship", drive="blast-off"), FinishPhase())["ship"]
    assert (ship.level, ship.x, ship.y, ship.shields) == (UPPER, 10, 10, 0)
    with pytest.raises(Refused):
        play(game, UseSystem("ship", "beams", "foe"))
    assert skip_to(game, "a", "movement")["ship"].shields == 2
    assert play(game, FlyShip("ship", drive="blast-off"))["ship"].level == ORBIT


def test_a_blast_off_needs_enough_drive_and_goes_nowhere():
    with pytest.raises(Refused, match="needs 8"):
        play(position("movement", unit("ship", level=LOWER, drive=3)), FlyShip("ship", drive="blast-off"))
    with pytest.raises(Refused, match="no destination"):
        flown(LOWER, 1, using="blast-off")


def test_thrusters_and_tunnelling_gain_height_but_not_two_turns_running():
    assert flown(LOWER, 1, "up", "tunnelling", drive=2, tunnelling=10).level == UPPER
    game = position("movement", unit("ship", level=LOWER, drive=5, thrusters=3))
    assert play(game, FlyShip("ship", (18, 10), "up", "thrusters"))["ship"].level == UPPER
    skip_to(game, "a", "movement")
    with pytest.raises(Refused, match="recharge"):
        play(game, FlyShip("ship", (26, 10), "up", "thrusters"))


@pytest.mark.parametrize("level", [LOWER, UPPER])
def test_an_interspatial_drive_does_not_work_in_the_atmosphere(level):
    with pytest.raises(Refused, match="only in low orbit"):
        play(position("movement", unit("ship", level=level, interspatial=True)), FlyShip("ship", drive="interspatial"))


def test_a_ship_flees_by_jumping_from_orbit_or_over_a_near_edge():
    game = position(
        "movement", unit("jumper", level=ORBIT, interspatial=True), unit("runner", at=(8, 20)), unit("slow")
    )
    pieces = play(game, FlyShip("jumper", drive="interspatial"), FlyShip("runner", drive="withdraw"))
    assert pieces["jumper"].status == pieces["runner"].status == "fled"
    with pytest.raises(Refused, match="cannot reach"):
        play(game, FlyShip("slow", drive="withdraw"))


def held(tractor, level=UPPER):
    game = position("fire", unit("tug", level=level, tractor=tractor), unit("foe", "b", (13, 10), level))
    play(game, UseSystem("tug", "tractor", "foe"))
    skip_to(game, "b", "movement")
    return game


def test_a_tractor_beam_reaches_only_its_own_level():
    game = position("fire", unit("tug", tractor=160), unit("foe", "b", (11, 10), ORBIT))
    with pytest.raises(Refused, match="same level"):
        play(game, UseSystem("tug", "tractor", "foe"))


@pytest.mark.parametrize(("answer", "level", "holder"), [("follow", UPPER, "tug"), ("let-go", ORBIT, "")])
def test_an_immobilised_ship_falls_and_cuts_the_beam_unless_it_is_followed(answer, level, holder):
    game = held(160, ORBIT)
    with pytest.raises(Refused, match="can move 0"):
        play(game, FlyShip("foe", (15, 10)))
    pieces = play(game, FlyShip("foe"), Answer(answer))
    assert (pieces["foe"].level, pieces["tug"].level, pieces["foe"].held_by) == (UPPER, level, holder)


@pytest.mark.parametrize("tractor", [120, 119])
def test_a_strong_enough_beam_carries_a_ship_up_a_level(tractor):
    game = position("movement", unit("tug", tractor=tractor), unit("hulk", at=(13, 10), drive=0))
    game.state.pieces["hulk"].held_by = "tug"
    climb = FlyShip("tug", (10, 16), "up", carry=True)
    if tractor < 120:
        with pytest.raises(Refused, match="only 5"):
            play(game, climb)
    else:
        hulk = play(game, climb, FinishPhase())["hulk"]
        assert (hulk.x, hulk.y, hulk.level) == (13, 16, ORBIT)


def test_a_ship_cannot_ram_what_it_is_carrying():
    game = position("movement", unit("tug", tractor=160), unit("foe", "b", (14, 10)))
    game.state.pieces["foe"].held_by = "tug"
    with pytest.raises(Refused, match="cannot be rammed"):
        play(game, FlyShip("tug", ram="foe", carry=True))


def test_a_ram_from_a_standstill_is_no_safe_landing():
    game = position("movement", unit("ship", level=LOWER), unit("foe", "b", level=LOWER), ram=[1])
    assert play(game, FlyShip("ship", ram="foe"))["ship"].hull == 200 - 20
