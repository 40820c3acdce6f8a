from highorbit.campaign.conquest.commands import Infiltrate, Sabotage
from tests.campaign.conquest.helpers import campaign, fleet, improve, next_turn, refusal, script


def spying(rolls, sabotage=""):
    game = campaign()
    game.state.change_planet("mid", owner="a", infiltrators=len(rolls))
    improve(game, "home-b", "mine", "station")
    game.play("a", Infiltrate("mid", "home-b", len(rolls), sabotage))
    script(game, infiltrate=rolls)
    next_turn(game)
    return game


def test_a_squad_gets_in_on_four_or_more_and_spies_unseen():
    game = spying([3, 4, 6, 1])
    id = fleet(game, "b", "home-b", "Murder")
    beside = fleet(game, "b", (3, 0), "Murder")
    view = game.view("a")
    assert (view.planets["home-b"].spies, view.planets["mid"].infiltrators) == ({"a": 2}, 0)
    assert (id in view.fleets, beside in view.fleets) == (True, False)
    assert game.view("b").planets["home-b"].spies == {}


def test_sabotage_spends_a_squad_and_the_planet_goes_dark_with_the_last():
    game = spying([4, 4, 4], "mine")
    assert game.state.planets["home-b"].improvements == ("station",)
    game.play("a", Sabotage("home-b", "station"))
    game.play("a", Sabotage("home-b", "army"))
    assert "no free squad" in refusal(game, "a", Sabotage("home-b", "army"))
    game.state.change_planet("home-b", militia=0, troops=3)
    next_turn(game)
    planet = game.state.planets["home-b"]
    assert (planet.improvements, planet.troops, planet.spies, game.state.ships) == ((), 2, {}, {})
    assert game.view("a").planets["home-b"].seen == 2


def test_a_squad_that_finds_no_target_stays_and_one_that_is_caught_does_nothing():
    assert spying([5], "colony").state.planets["home-b"].spies == {"a": 1}
    assert spying([3], "mine").state.planets["home-b"].improvements == ("mine", "station")


def test_squads_go_one_move_from_a_planet_or_a_fleet():
    game = campaign()
    game.state.change_planet("home-a", infiltrators=1)
    assert "more than one move" in refusal(game, "a", Infiltrate("home-a", "home-b"))
    assert "not an enemy's" in refusal(game, "a", Infiltrate("home-a", "home-a"))
    assert "not 2 squads" in refusal(game, "a", Infiltrate("home-a", "mid", 2))
    id = fleet(game, "a", (3, 0), "Transport", infiltrators=1)
    game.play("a", Infiltrate(id, "home-b"))
    assert game.view("a").fleets[id].infiltrators == 0


def test_the_log_does_not_say_that_a_spy_heard_it():
    game = spying([4, 4], "mine")
    heard = [event for event in game.events("b") if event.kind == "sabotage"]
    assert [(event.text, event.audience) for event in heard] == [
        ("Saboteurs destroy the ground mining compound on Home-B.", ["b"])
    ]
