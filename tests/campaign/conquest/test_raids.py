import pytest

from highorbit.campaign.conquest.bots.roster import make_bot
from highorbit.campaign.conquest.commands import Train
from tests.campaign.conquest.helpers import battle, campaign, finish, fleet, improve


@pytest.mark.parametrize(
    ("militia", "guards", "scenario"),
    [(1, (), "fast-assault"), (10, (), "campaign-battle"), (1, ("Iconoclast",), "campaign-battle")],
)
def test_the_governor_rushes_only_a_lone_station_over_a_weak_army(militia, guards, scenario):
    game = campaign()
    for planet in ("mid", "home-b"):
        game.state.change_planet(planet, owner="a")
    improve(game, "home-a", "installation")
    improve(game, "far", "station", owner="b", militia=militia)
    game.state.change_ship("far-station", owner="b")
    if guards:
        fleet(game, "b", "far", *guards)
    fleet(game, "a", "home-a", "Lunar", "Lunar")
    plan = make_bot("governor", 1).decide(game.view("a"), "a", game.options("a"))
    trained = any(isinstance(order, Train) and order.unit == "troops" for order in plan.orders)
    game.play("a", plan)
    finish(game)
    assert (battle(game).scenario, trained) == (scenario, scenario == "fast-assault")
