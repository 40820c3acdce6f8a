import pytest

from highorbit.bombardment.schema.commands import FlyShip
from highorbit.bots.bombardment.captain import Captain
from highorbit.core.bot import step
from tests.bombardment.helpers import LOWER, battery, play, position, section, skip_to, unit


def order(game):
    return Captain(1).decide(game.view("a"), "a", game.options("a"))


@pytest.mark.parametrize(
    ("foe", "rams"),
    [({"size": 2, "hull": 40}, True), ({}, False), ({"size": 2, "hull": 40, "at": (12, 10)}, False)],
    ids=["small", "its equal", "too near to stay up"],
)
def test_it_rams_only_where_that_pays(foe, rams):
    game = position("movement", unit("ship"), unit("foe", "b", **{"at": (16, 10)} | foe))
    assert (order(game).ram == "foe") == rams


def test_it_locks_on_to_a_ship_and_drags_it_down_to_where_it_cannot_stay_up():
    game = position("fire", unit("tug", tractor=60, beams=None), unit("foe", "b", (10, 8)))
    play(game, order(game))
    skip_to(game, "b", "movement")
    play(game, FlyShip("foe", (10, 13)))
    skip_to(game, "a", "movement")
    assert play(game, order(game))["foe"].level == LOWER


def test_it_beams_troops_down_beside_a_shielded_battery_and_takes_it_on_foot():
    game = position("assault", unit("ship", troops=20, transporters=20), battery("gun", (16, 10), shields=1))
    play(game, order(game))
    skip_to(game, "a", "assault")
    while game.state.side == "a":
        step(game, {"a": Captain(1)})
    assert game.state.pieces["gun"].status == "captured"


@pytest.mark.parametrize(("hull", "parties"), [(200, []), (50, [(18, 10)])])
def test_a_badly_damaged_ship_puts_its_troops_down_short_of_the_city(hull, parties):
    game = position("assault", unit("ship", troops=20, pods=20), section("city", (21, 10)))
    game.state.pieces["ship"].hull = hull
    play(game, order(game))
    assert [(party.x, party.y) for party in game.state.of("a", "troops")] == parties
