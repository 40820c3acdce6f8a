from functools import cache

import pytest
from msgspec.structs import replace

from highorbit.campaign.engagement import battle_setup
from highorbit.campaign.renown import forces
from highorbit.campaign.renown.rules import new_campaign
from highorbit.campaign.renown.schema import Choose, Contender, PickForce, Proceed, Rename, Step, Terms
from highorbit.campaign.renown.state import points
from highorbit.campaign.schema import Withdraw
from highorbit.core.game import start
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.gothic.fortifying.purse import Purse
from highorbit.gothic.muster import muster
from highorbit.gothic.rules import RULES as BATTLE_RULES
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip
from tests.campaign.renown.helpers import MAP, campaign, choices, choose, hold, script, ship, squadron, step, take


@cache
def _founded(factions):
    return new_campaign(Terms(tuple(map(Contender, factions)), MAP), record=False).state


def stocked(*factions, **terms):
    game = campaign(*factions, **terms)
    founded = _founded(factions or ("Imperial", "Chaos"))
    game.state.ships, game.state.serial = founded.ships.copy(), founded.serial
    return game


def challenged(game, **dice):
    game.state.mission = None
    script(game, {"initiative": [6, 1], **dice})
    game.state.next("a", Step("challenge"))
    game.state.paused = "a"
    game.play("a", Proceed())
    return game.state


@pytest.mark.parametrize(
    ("faction", "most", "pirate"),
    [
        ("Imperial", 2000, False),
        ("Chaos", 2000, False),
        ("Space Marines", 2000, False),
        ("Tyranids", 2000, False),
        ("ork-waaagh", 2000, False),
        ("Orks", 1500, True),
        ("Eldar", 1500, True),
        ("Dark Eldar", 1500, True),
    ],
)
def test_a_fleet_starts_with_its_points_and_a_system_or_a_base(faction, most, pirate):
    state = _founded((faction, "Chaos"))
    assert most - 100 < points(state.fleet("a")) <= most
    assert state.renown("a") == 1
    assert any(each.kind == "hide" for each in state.steps["a"]) == pirate == state.is_pirate("a")


def test_a_players_own_fleet_keeps_its_flagship_and_loses_its_bought_commander():
    flag = FleetShip("Lunar", "Agrippa", options=("one-extra-re-roll",), commander="admiral")
    players = (Contender("Imperial", fleet=Fleet([FleetShip("Gothic"), flag])), Contender("Chaos"))
    state = new_campaign(Terms(players), record=False).state
    flagship = state.ships[state.commanders["a"].flagship]
    assert (flagship.name, flagship.options, points(state.fleet("a"))) == ("Agrippa", ("campaign-commander",), 360)


@pytest.mark.parametrize(
    ("ships", "message"),
    [
        ([FleetShip("Murder")], "not in the"),
        ([FleetShip("Lunar", commander="admiral"), *[FleetShip("Lunar")] * 11], "2160 points"),
    ],
)
def test_an_illegal_starting_fleet_is_refused(ships, message):
    with pytest.raises(BadInput, match=rf"players\[0\]\.fleet: .*{message}"):
        new_campaign(Terms((Contender("Imperial", fleet=Fleet(ships)), Contender("Chaos"))))


def test_loyal_imperials_do_not_fight_each_other():
    game = campaign("Imperial", "Chaos", "Space Marines", "Orks")
    take(game, "a", "challenge")
    assert choices(game, "a") == ["b", "d"]
    assert [each.rebel for each in campaign("Imperial", "Space Marines").state.terms.players] == [False, True]


@pytest.mark.parametrize(
    ("extra", "dice", "attacker"), [("", [3, 4], "b"), ("", [3, 3, 2, 1], "a"), ("b", [3, 3], "a"), ("a", [3, 3], "b")]
)
def test_the_initiative_favours_the_side_with_fewer_systems(extra, dice, attacker):
    game = stocked()
    hold(game.state, extra, "gaol")
    assert challenged(game, initiative=dice).game.attacker == attacker


def test_foresight_rolls_a_lost_initiative_again():
    game = stocked()
    game.state.change("b", favours=("foresight",))
    state = challenged(game, initiative=[4, 1, 5])
    assert (state.game.attacker, state.commanders["b"].favours) == ("b", ())


@pytest.mark.parametrize(("roll", "orders"), list(enumerate(["raid"] * 2 + ["battle"] * 4, 1)))
def test_incoming_orders(roll, orders):
    assert take(stocked(), "a", "orders", orders=[roll]).game.orders == orders


def test_pirates_make_a_major_raid_in_place_of_a_battle():
    game = stocked("Eldar", "Chaos")
    state = take(game, "a", "orders", orders=[6], scenario=[3])
    assert (state.game.orders, state.game.scenario) == ("major-raid", "the-raiders")
    assert len(choices(game, "a")) == 6
    choose(game, "a", "spire")
    assert choices(game, "a") == ["750", "1000", "1250", "1500"]


def test_an_admiral_chooses_his_orders():
    game = stocked(renown=20)
    game.state.change("b", renown=21)
    take(game, "a", "orders")
    assert choices(game, "b") == ["raid", "battle"]


RAIDS = ["cruiser-clash", "the-bait", "the-raiders", "blockade-run", "convoy", "convoy"]
BATTLES = ["exterminatus", "surprise-attack", "planetary-assault", "escalating-engagement", *["fleet-engagement"] * 2]


@pytest.mark.parametrize(
    ("orders", "roll", "scenario"),
    [(orders, *row) for orders, table in (("raid", RAIDS), ("battle", BATTLES)) for row in enumerate(table, 1)],
)
def test_each_scenario_is_rolled_and_makes_a_battle_that_can_begin(orders, roll, scenario):
    game = stocked(rules=("logistic-support",))
    game.state.change_mission(orders=orders, scenario="", system="", size=0)
    take(game, "a", "scenario", scenario=[roll])
    assert choices(game, "a") == ["mid", "void"]
    choose(game, "a", "mid")
    for seat in "ab":
        choose(game, seat, "750" if orders == "raid" else "1500")
    for seat in "ab":
        game.play(seat, PickForce(tuple(game.options(seat)[0].suggested)))
        game.play(seat, Proceed())
    battle = new_game(battle_setup(game.state.engagements["t1"]), record=False).state
    assert battle.setting.scenario.id == scenario
    with pytest.raises(Refused):
        game.play("a", Withdraw("t1"))


def test_tyranids_assault_in_place_of_exterminatus_and_have_no_convoys():
    assert take(stocked("Tyranids", "Chaos"), "a", "scenario", scenario=[1]).game.scenario == "planetary-assault"
    game = stocked("Chaos", "Tyranids")
    game.state.change_mission(orders="raid")
    assert take(game, "a", "scenario", scenario=[5, 6, 3]).game.scenario == "the-raiders"


def test_the_players_may_agree_on_a_scenario():
    game = stocked(pick_scenarios=True)
    take(game, "a", "orders", orders=[6])
    choose(game, "a", "surprise-attack")
    assert choose(game, "b", "surprise-attack").game.scenario == "surprise-attack"


def test_a_scenario_that_the_defender_refuses_is_rolled_for():
    game = stocked(pick_scenarios=True)
    take(game, "a", "orders", orders=[6])
    choose(game, "a", "surprise-attack")
    assert choose(game, "b", "none", scenario=[6]).game.scenario == "fleet-engagement"


def test_fleets_that_can_play_nothing_spend_the_turn_in_dock():
    game = campaign()
    ship(game, "a", "Emperor"), ship(game, "b", "Despoiler")
    game.state.change_mission(orders="raid", cuts={"a": 500})
    assert (take(game, "a", "scenario").phase, step(game, "b")) == ("aftermath", "appeal")


def test_two_wishes_for_the_size_meet_halfway():
    game = stocked()
    take(game, "a", "size")
    choose(game, "a", "1500")
    assert choose(game, "b", "1000").game.size == 1250


def test_systems_held_and_an_uninhabited_system_cut_the_points():
    state = campaign().state
    hold(state, "a", "gaol", "acre")
    mission = replace(state.game, system="void")
    assert [forces.budget(state, mission, seat) for seat in "ab"] == [980, 900]


def test_a_force_comes_from_the_register_within_the_points_and_is_secret():
    game = campaign()
    own = [ship(game, "a", "Lunar") for _ in range(6)]
    away, enemy = ship(game, "a", "Lunar", idle=1), ship(game, "b", "Murder")
    take(game, "a", "force")
    for ships, why in [(own, "1080 points"), ([away], "not yours"), ([enemy], "not yours"), (own[:1] * 2, "once")]:
        with pytest.raises(Refused, match=why):
            game.play("a", PickForce(tuple(ships)))
    with pytest.raises(Refused):
        game.play("a", Choose("force", "none"))
    game.play("a", Rename(own[0], " Agrippa "))
    game.play("a", PickForce(tuple(own[:5])))
    assert game.state.ships[own[0]].name == "Agrippa"
    assert (game.view("a").game.forces, game.view("b").game.forces) == ({"a": tuple(own[:5])}, {})


@pytest.mark.parametrize(
    ("kind", "defences"),
    [
        ("forge-world", 7),
        ("hive-world", 6),
        ("civilised-world", 5),
        ("uninhabited", 2),
        ("agri-world", 4),
        ("mining-world", 4),
        ("penal-colony", 6),
    ],
)
def test_defences_go_by_the_systems_type(kind, defences):
    game = campaign()
    game.state.systems["mid"] = replace(game.state.systems["mid"], type=kind)
    assert Purse(_besieged(game, {"defence-number": [6]})).most == defences


def test_orbital_strikes_wear_down_the_defences():
    game = campaign()
    game.state.change("a", favours=("orbital-strikes",))
    assert Purse(_besieged(game, {"defence-number": [6], "defence-worth": [4, 4, 4, 4]})).lots == [10, 20, 20]
    assert game.state.commanders["a"].favours == ()


def _besieged(game, dice):
    picked = {"a": (ship(game, "a", "Lunar"),), "b": tuple(squadron(game, "b", "Infidel", 2))}
    game.state.change_mission(scenario="surprise-attack", forces=picked)
    battle = muster(battle_setup(take(game, "a", "engage", sabotage=[1]).engagements["t1"]))
    battle.dice.script = dice
    return start(BATTLE_RULES, battle, False).state


def test_supply_raids_cut_the_enemys_points():
    game = stocked()
    game.state.change("a", favours=("supply-raids",))
    assert challenged(game, sabotage=[4]).game.cuts == {"b": 120}


@pytest.mark.parametrize(("enemies", "hive_ships"), [(3, 0), (4, 1)])
def test_a_hive_ship_leads_three_cruisers_in_a_cruiser_clash(enemies, hive_ships):
    game = campaign("Tyranids", "Chaos")
    hive = ship(game, "a", "Hive Ship")
    for seat, ship_class, number in (("a", "Tyranid Cruiser", 4), ("b", "Murder", enemies)):
        for _ in range(number):
            ship(game, seat, ship_class)
    force = forces.suggested(game.state, replace(game.state.game, scenario="cruiser-clash", size=750))["a"]
    assert (len(force), force.count(hive)) == (enemies, hive_ships)
