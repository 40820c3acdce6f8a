import pytest

from highorbit.bombardment.schema.commands import FinishPhase, FlyShip, SendSquads
from highorbit.bombardment.schema.state import Squads
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Answer
from tests.bombardment.helpers import (
    LOWER,
    ORBIT,
    SURFACE,
    UPPER,
    battery,
    party,
    play,
    position,
    rolls,
    section,
    skip_to,
    unit,
)


@pytest.mark.parametrize("drive", [6, 4], ids=["landing", "crashing"])
def test_a_ship_on_the_ground_unloads_in_the_assault_phase(drive):
    game = position("movement", unit("ship", level=LOWER, troops=5, drive=drive), section("city", (10, 10)))
    unload = SendSquads("ship", 5, target="city")
    play(game, FlyShip("ship"))
    with pytest.raises(Refused, match="movement phase"):
        play(game, unload)
    skip_to(game, "a", "assault")
    assert play(game, unload)["city"].boarders == Squads(5)


@pytest.mark.parametrize(("by", "level"), [("transporters", LOWER), ("transporters", UPPER), ("pods", ORBIT)])
def test_troops_land_in_a_section_without_a_roll(by, level):
    game = position(
        "assault", unit("ship", level=level, troops=9, heavy=1, transporters=4, pods=4), section("city", (15, 10))
    )
    assert play(game, SendSquads("ship", 4, by, "city"))["city"].boarders == Squads(3, 1)
    assert rolls(game, "ram") == []


def test_transporters_do_not_work_from_orbit_or_through_shields():
    high, low = unit("high", level=ORBIT, troops=4, transporters=4), unit("low", troops=4, transporters=4)
    game = position("assault", high, low, section("city", (10, 10)), battery("gun", (12, 10), shields=1))
    for piece, target in [("high", "city"), ("low", "gun")]:
        with pytest.raises(Refused):
            play(game, SendSquads(piece, 4, "transporters", target))


def test_pods_must_roll_to_ram_a_ship_and_can_capture_it():
    game = position("assault", unit("ship", troops=3, pods=3), unit("foe", "b", (12, 10)), ram=[4, 5, 9])
    assert play(game, SendSquads("ship", 3, "pods", "foe"))["foe"].boarders == Squads(2)
    assert play(game, FinishPhase())["foe"].status == "captured"


def test_a_ship_that_lands_in_a_section_can_be_boarded_from_it():
    ship, city = unit("ship", level=SURFACE, troops=1), section("city", (10, 10), troops=3)
    game = position("assault", ship, city, side="b", fight=[8, 1, 1, 7])
    pieces = play(game, SendSquads("city", 3, target="ship"), FinishPhase())
    assert (pieces["ship"].status, pieces["city"].troops) == ("captured", Squads(3))


def test_each_hit_by_troops_takes_one_point_from_a_section():
    game = position("assault", section("city", (10, 10), boarders=4), demolition=[3, 4, 7, 10])
    assert play(game, FinishPhase())["city"].hull == 497


@pytest.mark.parametrize(("answer", "hull", "garrison"), [("fight", 500, 1), ("demolish", 498, 3)])
def test_troops_either_fight_the_garrison_or_attack_the_section(answer, hull, garrison):
    game = position(
        "assault", section("city", (10, 10), troops=3, boarders=2), fight=[8, 8, 1, 1, 1], demolition=[9, 9]
    )
    city = play(game, FinishPhase(), Answer(answer))["city"]
    assert (city.hull, city.troops) == (hull, Squads(garrison))


def test_troops_move_once_to_a_connected_section_if_theirs_is_clear():
    row = [section("west", (10, 10), boarders=4), section("mid", (12, 10)), section("east", (14, 10))]
    game = position("assault", *row, section("corner", (8, 8)), section("held", (14, 12), troops=1, boarders=2))
    for source, target in [("west", "east"), ("west", "corner"), ("held", "east")]:
        with pytest.raises(Refused):
            play(game, SendSquads(source, 1, target=target))
    assert play(game, SendSquads("west", 3, target="mid"))["mid"].boarders == Squads(3)
    with pytest.raises(Refused):
        play(game, SendSquads("mid", 3, target="east"))


def test_troops_in_the_open_move_1_inch_and_can_board_a_battery():
    game = position("assault", party("band", "a", (10, 10), 3), battery("gun", (12, 10)))
    for command in [SendSquads("band", 3, to=(11.1, 10)), SendSquads("band", 3, target="gun")]:
        with pytest.raises(Refused, match="1″"):
            play(game, command)
    assert play(game, SendSquads("band", 3, to=(11, 10)))["band"].x == 11
    skip_to(game, "a", "assault")
    pieces = play(game, SendSquads("band", 3, target="gun"), FinishPhase())
    assert (pieces["gun"].status, pieces["party-1"].troops) == ("captured", Squads(3))


def test_enemies_within_1_inch_must_fight_without_moving():
    game = position(
        "assault", party("band", "a", (10, 10), 1, 1), party("foe", "b", (11, 10), 3), fight=[8, 8, 7, 10, 1, 1]
    )
    with pytest.raises(Refused):
        play(game, SendSquads("band", 2, to=(9, 10)))
    pieces = play(game, FinishPhase())
    assert (pieces["band"].troops, pieces["foe"].troops) == (Squads(0, 1), Squads(1))


def test_a_march_is_told_from_where_it_began():
    game = position("assault", party("band", "a", (10, 10), 3))
    play(game, SendSquads("band", 3, to=(11, 10)))
    assert [event.points for event in game.events("b") if event.kind == "march"] == [[(10, 10), (11, 10)]]
