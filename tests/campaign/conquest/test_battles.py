import pytest

from highorbit.campaign.conquest.commands import Move, Proceed
from highorbit.campaign.conquest.rules import RULES
from highorbit.campaign.engagement import battle_setup, fight, read_outcome
from highorbit.campaign.form import result_form
from highorbit.campaign.register import strength
from highorbit.campaign.reports import turn_reports
from highorbit.campaign.schema import ChooseWay, ConfirmResult, EnterResult, Fate, LetBotsFight, TableResult, Withdraw
from highorbit.core.documents import plain
from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Answer
from highorbit.gothic.rules import new_game
from tests.campaign.conquest.helpers import (
    AT,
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


def meeting(attackers=("Lunar", "Gothic"), defenders=("Murder",), *improvements, **terms):
    game = campaign(**terms)
    improve(game, "home-b", *improvements)
    if defenders:
        fleet(game, "b", "home-b", *defenders)
    attack(game, fleet(game, "a", "mid", *attackers), "home-b")
    return game


def choose(game, first, second):
    id = battle(game).id
    game.play("a", ChooseWay(id, first))
    game.play("b", ChooseWay(id, second))
    return id


def test_the_battle_has_the_campaigns_ships_damage_station_and_planet():
    game = campaign()
    improve(game, "home-b", "station")
    id = fleet(game, "a", "mid", "Lunar", *["Sword"] * 8)
    game.state.change_ship("a1", damage=3, criticals=("prow",), leadership=9)
    attack(game, id, "home-b")
    table = new_game(battle_setup(battle(game))).state
    lunar, station = table.ship("a1"), table.ship("b1")
    assert (lunar.name, lunar.hits, lunar.criticals, lunar.leadership) == ("A1", 5, ("prow",), 9)
    assert station.profile.name == "Orbital Defence Station"
    assert [ship.squadron for ship in table.ships[1:9]] == ["Sword group 1"] * 6 + ["Sword group 2"] * 2
    assert [feature.kind for feature in table.terrain.features] == ["planet"]
    assert "self-destruct" in table.setting.rules


def test_the_self_destruct_option_reaches_the_battle():
    setup = battle_setup(battle(meeting(self_destruct_rolls_each_hit=True)))
    assert setup.options["self-destruct-rolls"] == "best-of-each-hit"


def test_a_spatial_body_appears_in_a_battle_in_its_hex():
    game = campaign()
    fleet(game, "b", (0, -3), "Murder")
    attack(game, fleet(game, "a", (0, -2), "Lunar"), (0, -3))
    assert battle(game).seats == ("a", "b")
    assert {feature.kind for feature in new_game(battle_setup(battle(game))).state.terrain.features} == {"gas-cloud"}


def test_bots_fight_with_the_real_engine_and_the_replay_is_the_same_battle():
    game = meeting(("Lunar",), (), "station")
    assert game.view("a").engagements[battle(game).id].seed == 0 != battle(game).seed
    id = choose(game, "bots", "bots")
    game.play("a", LetBotsFight(id))
    settled = game.view("b").engagements[id]
    replay = fight(settled, record=True)
    assert any(event.kind == "damage" for event in replay.events(""))
    assert read_outcome(settled, replay.state) == settled.outcome
    assert game.state.battles == 1


def test_a_result_from_the_table_applies_once_even_after_a_restart():
    game = campaign()
    fleet(game, "b", "home-b", "Iconoclast")
    attack(game, fleet(game, "a", "mid", "Lunar"), "home-b")
    id = choose(game, "table", "bots")
    assert (game.waiting(), battle(game).way) == (["a"], "table")
    assert "not agreed" in refusal(game, "a", LetBotsFight(id))
    assert "joined" in refusal(game, "a", Withdraw(id))
    result = TableResult(id, read_outcome(battle(game), fight(battle(game)).state))
    with pytest.raises(BadInput):
        RULES.read_command(plain(result))
    game.play("a", result)
    game = open_game(RULES, save_game(game))
    assert "already has its result" in refusal(game, "a", result)
    assert [deed.kind for deed in game.state.ships["a1"].record].count("battle") == 1
    next_turn(game)
    assert "already has its result" in refusal(game, "a", result)
    next_turn(game)
    assert "no battle" in refusal(game, "a", result)


def test_a_result_from_miniatures_needs_the_other_sides_word():
    game = meeting()
    id = choose(game, "miniatures", "bots")
    game.play("a", EnterResult(id, result_form(battle(game)).form))
    assert (game.waiting(), game.state.battles) == (["b"], 0)
    game.play("b", ChooseWay(id, "table"))
    assert "No result" in refusal(game, "a", ConfirmResult(id))
    game.play("a", ChooseWay(id, "miniatures"))
    assert (game.waiting(), battle(game).way) == (["b"], "table")


def test_damage_carries_over_crews_learn_on_a_six_and_mend_criticals_on_four():
    game = meeting(("Lunar", "Gothic", "Mars"))
    game.state.change_ship("a3", leadership=10)
    script(game, experience=[6, 5, 6, 1], field_repair=[3, 4])
    settle(game, "a", a1=Fate("active", 5, ("shields", "prow")), b1=Fate("disengaged", 2))
    ships = game.state.ships
    assert [ships[id].leadership for id in ("a1", "a2", "a3", "b1")] == [8, 7, 10, 7]
    assert (ships["a1"].damage, ships["a1"].criticals, ships["b1"].damage) == (5, ("shields",), 2)
    assert [deed.text for deed in ships["a1"].record] == ["Victory at Home-B", "5 hits lost, crippled", "Leadership 8"]
    finish(game)
    assert (game.state.fleets["b-fleet-1"].at != AT["home-b"], game.state.phase, game.waiting()) == (
        True,
        "landings",
        ["a"],
    )
    assert "Imperial defeats Chaos at Home-B." in [event.text for event in turn_reports(game.events("b"))[1].events]


def test_the_winner_keeps_its_hulks_and_the_loser_leaves_its_hulks_and_its_station():
    game = meeting(("Lunar", "Gothic"), ("Murder", "Murder"), "station", "orbital-mine")
    settle(game, "a", a2=Fate("hulk"), b1=Fate("hulk", by=("a1",)))
    assert set(game.state.ships) == {"a1", "a2", "b2"}
    assert game.state.planets["home-b"].improvements == ("orbital-mine",)
    assert ("kill", "B1 (Murder)") in [(deed.kind, deed.text) for deed in game.state.ships["a1"].record]


def test_a_beaten_attacker_falls_back_the_way_it_came_without_its_lost_cargo():
    game = campaign()
    fleet(game, "b", "home-b", "Murder")
    id = fleet(game, "a", "mid", "Lunar", "Transport", "Transport", troops=3)
    attack(game, id, "home-b")
    settle(game, "b", a2=Fate("destroyed"))
    finish(game)
    assert (game.state.fleets[id].at, game.state.fleets[id].troops, game.state.turn) == (AT["mid"], 1, 2)


def test_a_side_may_withdraw_before_battle_is_joined():
    game = meeting(("Lunar",), ("Murder",), "station")
    game.play("b", Withdraw(battle(game).id))
    game.play("a", Proceed())
    assert (game.state.battles, game.state.planets["home-b"].improvements, game.waiting()) == (0, (), ["a"])
    assert game.state.ships["b1"].record == ()


def test_a_third_party_fights_the_winner():
    game = campaign(("Imperial", "Chaos", "Chaos"))
    for seat, name in zip("abc", ("Lunar", "Murder", "Murder"), strict=True):
        game.play(seat, Move(fleet(game, seat, f"home-{seat}", name), AT["mid"]))
    finish(game)
    first = battle(game)
    settle(game, "a")
    finish(game)
    assert set(battle(game).seats) == set("abc") - {first.defender.seat}


def test_great_fleets_bring_the_same_share_of_their_ships():
    game = meeting(("Lunar",) * 20, ("Murder",) * 10, figures={"battle_points": 1800})
    assert [strength(force.ships) for force in battle(game).forces.values()] == [1800, 850]
    settle(game, "a")
    finish(game)
    assert game.state.fleets["b-fleet-1"].at != AT["home-b"]


def test_captors_gain_two_ranks_and_the_prize_sits_out_one_battle():
    game = meeting(("Lunar", "Gothic"), ("Murder", "Carnage"), rules=("boarding-to-capture",))
    game.state.change_ship("a2", leadership=9)
    script(game, experience=[6] * 9)
    settle(game, "a", b1=Fate("captured", 3, by=("a1", "a2")))
    finish(game)
    for _ in range(2):
        game.play("a", Answer("leadership"))
    prize = game.state.ships["b1"]
    assert [game.state.ships[id].leadership for id in ("a1", "a2")] == [9, 10]
    assert (prize.owner, prize.ship_class, prize.leadership, prize.damage, prize.prize) == ("a", "Murder", 6, 3, True)
    fielded = []
    for _ in range(2):
        next_turn(game)
        attack(game, "b-fleet-1", "home-b")
        fielded.append([ship.id for force in battle(game).forces.values() for ship in force.ships if ship.owner == "a"])
        settle(game, "a" if battle(game).attacker.seat == "a" else "b")
    assert fielded == [["a1", "a2"], ["a1", "a2", "b1"]]


def test_a_captor_may_roll_for_a_skill_that_it_lacks_instead_even_after_a_restart():
    game = meeting(("Lunar",), ("Murder", "Carnage"), rules=("boarding-to-capture",))
    game.state.change_ship("a1", options=("expert-gunnery",))
    script(game, experience=[6] * 9, crew_skill=[1, 3])
    settle(game, "a", b1=Fate("captured", 3, by=("a1",)))
    finish(game)
    game = open_game(RULES, save_game(game))
    assert [choice.label for choice in game.question.choices] == ["Leadership 9", "Roll for a crew skill"]
    game.play("a", Answer("skill"))
    ship = game.state.ships["a1"]
    assert (ship.leadership, set(ship.options)) == (7, {"expert-gunnery", "adept-trimsman"})
    next_turn(game)
    attack(game, "b-fleet-1", "home-b")
    assert "adept-trimsman" in battle_setup(battle(game)).fleets["a"].ships[0].options


def test_a_captor_at_leadership_ten_gets_a_skill_unasked_from_its_own_table():
    game = meeting(("Eclipse",), factions=("Eldar", "Chaos"), rules=("boarding-to-capture",))
    game.state.change_ship("a1", leadership=10)
    script(game, crew_skill=[4])
    settle(game, "a", b1=Fate("captured", 3, by=("a1",)))
    finish(game)
    assert (game.question, game.state.ships["a1"].options) == (None, ("battle-stance",))


def test_a_fast_assault_that_met_nobody_is_not_made_in_a_later_turn():
    game = campaign()
    attack(game, fleet(game, "a", "mid", "Lunar", "Transport", troops=2), "home-b", fast=True)
    next_turn(game)
    attack(game, fleet(game, "b", "mid", "Murder"), "home-b")
    assert battle(game).scenario == "campaign-battle"


def test_a_hulk_on_its_own_is_lost_to_an_enemy():
    game = campaign()
    fleet(game, "b", (0, -2), "Murder")
    game.state.change_ship("b1", damage=8)
    attack(game, fleet(game, "a", (0, -1), "Lunar"), (0, -2))
    assert (set(game.state.ships), game.state.turn) == ({"a1"}, 2)
