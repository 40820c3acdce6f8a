import pytest

from highorbit.campaign.conquest.commands import Bombard, Invade, InvadeOption, RazeColony
from highorbit.campaign.conquest.forecast import forecast
from highorbit.campaign.conquest.rules import RULES
from highorbit.campaign.schema import Fate
from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.messages import Answer
from tests.campaign.conquest.helpers import (
    AT,
    ally,
    attack,
    battle,
    campaign,
    finish,
    fleet,
    improve,
    next_turn,
    refusal,
    script,
    settle,
)

WINS = {"ground_attack": [6] * 99, "ground_defence": [1] * 99}
LOSES = {"ground_attack": [1] * 99, "ground_defence": [6] * 99}


def over(planet, *improvements, ships=("Lunar", "Sword", "Transport"), troops=2, **terms):
    game = campaign(**terms)
    improve(game, planet, *improvements)
    fleet(game, "a", planet, *ships, troops=troops)
    finish(game)
    return game


def test_the_army_is_the_troops_aboard_and_the_warships_hits():
    game = over("mid")
    option = game.options("a")[0]
    assert (type(option), option.most, option.usual) == (InvadeOption, 2 + 8 + 1, 2 + 7)
    assert "at most 11" in refusal(game, "a", Invade("mid", 12))
    assert "command the orbit" in refusal(game, "a", Invade("far", 1))
    assert game.waiting() == ["a"]


def test_a_capture_pays_half_the_output_and_keeps_the_improvements():
    game = over("home-b", "orbital-mine", "colony")
    script(game, **WINS)
    game.play("a", Invade("home-b", 9))
    planet = game.state.planets["home-b"]
    assert (planet.owner, planet.militia, planet.troops, planet.improvements) == ("a", 0, 2, ("orbital-mine", "colony"))
    assert game.state.players["a"].treasury == 100_000 + (1000 + 300 + 500) // 2
    finish(game)
    assert (game.result.winner, game.result.scores) == ("a", {"a": 2780, "b": 0})


def test_troops_fall_first_and_then_crews_which_are_hits():
    game = over("mid")
    script(game, **LOSES)
    game.play("a", Invade("mid", 5))
    assert (game.state.fleets["a-fleet-1"].troops, game.state.ships["a1"].damage) == (0, 3)
    assert "already" in refusal(game, "a", Invade("mid", 1))
    game = over("mid")
    script(game, **LOSES)
    game.play("a", Invade("mid", 11))
    assert {id: ship.damage for id, ship in game.state.ships.items()} == {"a1": 8, "a3": 0}
    assert game.state.planets["mid"].owner == ""


def test_a_bombardment_destroys_all_that_is_on_the_ground():
    game = over("home-b", "mine", "installation", "colony")
    game.play("a", Bombard("home-b"))
    planet = game.state.planets["home-b"]
    assert (planet.improvements, planet.militia, planet.owner) == (("colony",), 0, "b")
    assert "already" in refusal(game, "a", Invade("home-b", 1))
    game.play("a", RazeColony("home-b"))
    finish(game)
    finish(game)
    # Under siege its defence force has not grown again.
    game.play("a", Invade("home-b", 1))
    assert (game.state.planets["home-b"].owner, game.state.planets["home-b"].improvements) == ("a", ())
    assert "warship" in refusal(over("mid", ships=["Transport"]), "a", Bombard("mid"))


def test_a_defence_force_grows_back_to_its_size():
    game = campaign()
    game.state.change_planet("mid", militia=2)
    sizes = []
    for _ in range(3):
        next_turn(game)
        sizes.append(game.state.planets["mid"].militia)
    assert sizes == [4, 5, 5]


@pytest.mark.parametrize(
    ("choice", "left", "damage"),
    [
        ("keep", ("mine", "installation", "colony"), 3),
        ("mine", ("installation", "colony"), 3),
        ("both", ("colony",), 0),
    ],
)
def test_the_defender_may_destroy_its_ground_improvements_but_never_its_colony(choice, left, damage):
    game = over("home-b", "mine", "installation", "colony")
    script(game, **WINS)
    game.play("a", Invade("home-b", 9))
    assert (game.question.seat, [each.id for each in game.question.choices]) == (
        "b",
        ["keep", "mine", "installation", "both"],
    )
    game.play("b", Answer(choice))
    # Ten defenders last five rounds, in each of which an installation kills: two troops, and then three crew.
    assert (game.state.planets["home-b"].improvements, game.state.ships["a1"].damage) == (left, damage)


def test_an_open_question_survives_a_save():
    game = over("home-b", "mine")
    game.play("a", Invade("home-b", 9))
    opened = open_game(RULES, save_game(game))
    for each in (game, opened):
        each.play("b", Answer("mine"))
    assert RULES.dump(opened.state) == RULES.dump(game.state)


def fast_assault(**fates):
    game = campaign()
    improve(game, "home-b", "station", militia=2)
    fleet(game, "b", "home-b", "Murder")
    attack(game, fleet(game, "a", "mid", "Lunar", "Transport", "Transport", troops=4), "home-b", fast=True)
    assert battle(game).scenario == "fast-assault"
    settle(game, "a", a2=Fate("landed"), a3=Fate("destroyed"), home_b_station=Fate("active", 1), **fates)
    script(game, **WINS)
    finish(game)
    return game


def test_a_fast_assault_lands_the_troops_that_get_through_and_takes_the_station_into_the_fleet_battle():
    game = fast_assault()
    game.play("b", Answer("no"))
    assert (game.state.planets["home-b"].owner, game.state.planets["home-b"].troops) == ("a", 2)
    second = battle(game)
    assert (second.scenario, second.seats) == ("campaign-battle", ("b", "a"))
    assert [(ship.id, ship.damage) for ship in second.defender.ships] == [("a1", 0), ("a2", 0), ("home-b-station", 1)]


def test_a_defender_who_holds_the_orbit_may_bombard_the_troops_with_its_own_army():
    game = fast_assault(a1=Fate("disengaged"))
    game.play("b", Answer("yes"))
    assert (game.state.planets["home-b"].owner, game.state.fleets["a-fleet-1"].at) == ("b", AT["mid"])
    assert game.view("b").planets["home-b"].troops == 0


def test_a_defender_driven_off_in_a_fast_assault_leaves_its_station_whole():
    game = fast_assault(b1=Fate("disengaged"))
    assert (game.state.ships["home-b-station"].owner, game.result.winner) == ("a", "a")


def test_an_alliance_wins_together_once_it_has_beaten_everyone_else():
    game = campaign(("Imperial", "Chaos", "Chaos"))
    ally(game, "a", "b")
    next_turn(game)
    assert game.result is None
    game.state.change_planet("home-c", owner="b")
    next_turn(game)
    assert (game.result.winner, game.result.verdict) == ("b", "Imperial and Chaos B win")
    game = campaign()
    ally(game, "a", "b")
    next_turn(game)
    assert game.result is None


def test_at_the_turn_limit_the_highest_output_wins():
    game = campaign(turn_limit=2)
    improve(game, "home-b", "mine")
    next_turn(game)
    assert game.result is None
    next_turn(game)
    assert (game.result.winner, game.result.scores) == ("b", {"a": 1000, "b": 1200})


def test_a_forecast_uses_only_what_the_seat_knows():
    game = campaign()
    id = fleet(game, "a", "home-a", "Lunar")
    fleet(game, "b", "home-b", "Murder")
    improve(game, "home-b", "installation", militia=12)
    blind = forecast(game.view("a"), "a", id, AT["home-b"])
    assert (blind.route, blind.enemy_strength, blind.in_sight, blind.seen) == ([AT["mid"], AT["home-b"]], 0, False, 0)
    assert (blind.ground.attackers, blind.ground.defenders, blind.ground.installation) == (7, 10, False)
    game.state.change_fleet(id, at=(3, 0))
    near = forecast(game.view("a"), "a", id, AT["home-b"])
    assert (near.strength, near.enemy_strength, near.ground.defenders, near.ground.installation) == (180, 170, 12, True)
    assert 0.5 < near.orbit < 0.7
