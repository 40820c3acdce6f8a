"""Havens, a hulk as a base, and Warlords."""

import pytest
from msgspec.structs import replace

from highorbit.campaign.engagement import battle_setup
from highorbit.campaign.register import profile_of
from highorbit.campaign.renown.forces import available, budget, engagement_of, suggested
from highorbit.campaign.renown.rules import new_campaign
from highorbit.campaign.renown.schema import Contender, Hideout, Terms
from highorbit.campaign.schema import Fate
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.gothic.terrain.features import planet
from tests.campaign.renown.helpers import campaign, choices, choose, fight, ship, step, take


def pirates(faction, base, renown=21):
    """Seat b has that kind of base at Mid."""
    game = campaign("Imperial", faction, renown=renown)
    ship(game, "a", "Lunar", flagship=True)
    ship(game, "b", {"Orks": "Kill Kroozer", "Eldar": "Shadow", "Dark Eldar": "Torture"}[faction], flagship=True)
    game.state.change("b", hideouts={"base": Hideout("mid")})
    take(game, "b", "base")
    choose(game, "b", base)
    return game


def attack(game, scenario, choice="hunt"):
    game.state.steps["b"] = ()
    take(game, "a", "hunt")
    choose(game, "a", choice, search=[1])
    choose(game, "a", scenario)
    for seat in "ab":
        choose(game, seat, "1000")
    state = game.state
    return new_game(battle_setup(engagement_of(state, state.game, suggested(state, state.game))), False).state


def settle(game, seat):
    while step(game, seat) not in ("relocate", "appeal"):
        mover = "a" if step(game, "a") == "claim" else seat
        choose(game, mover, choices(game, mover)[-1])


@pytest.mark.parametrize(("faction", "station"), [("Eldar", "Haven"), ("Dark Eldar", "Dark Eldar Haven")])
def test_a_haven_is_on_the_register_and_fights_only_when_it_is_attacked(faction, station):
    game = pirates(faction, "haven")
    haven = game.state.ships[game.state.commanders["b"].havens["base"]]
    assert haven.ship_class == station
    assert haven not in available(game.state, game.state.game, "b")
    assert haven.name in [each.name for each in attack(game, "planetary-assault").ships]


@pytest.mark.parametrize(("renown", "allowed"), [(10, False), (11, True)])
def test_a_haven_may_be_asked_for_at_renown_eleven(renown, allowed):
    game = pirates("Eldar", "haven", renown)
    take(game, "b", "appeal")
    assert ("haven" in choices(game, "b")) == allowed


def test_two_more_havens_are_earned_on_a_five_and_each_repairs_as_a_base():
    game = pirates("Eldar", "haven", 11)
    assert len(take(game, "b", "hearing", "haven", appeal=[4]).commanders["b"].havens) == 1
    for system in ("gaol", "acre"):
        take(game, "b", "hearing", "haven", appeal=[5])
        choose(game, "b", system)
    assert [each.system for each in game.view("a").commanders["b"].hideouts.values()] == [""] * 3
    game.state.change_ship(game.state.commanders["b"].flagship, damage=1)
    assert take(game, "b", "dock").commanders["b"].repair_points == 3 * 4
    take(game, "b", "appeal")
    assert "haven" not in choices(game, "b")


def test_each_haven_is_found_and_lost_by_itself():
    game = pirates("Eldar", "haven")
    take(game, "b", "hearing", "haven", appeal=[5])
    first, second = choose(game, "b", "gaol").commanders["b"].havens.values()
    attack(game, "exterminatus", "hunt second-haven")
    assert [each.system for each in game.view("a").commanders["b"].hideouts.values()] == ["", "gaol"]
    state = fight(game, "b", {second: Fate("destroyed", 8)})
    assert (state.commanders["b"].havens, list(state.commanders["b"].hideouts)) == ({"base": first}, ["base"])
    assert [each.id for each in state.fleet("b") if each.ship_class == "Haven"] == [first]


@pytest.mark.parametrize(("roll", "hideouts"), [(1, {}), (2, {"base": Hideout("acre")})])
def test_a_haven_that_was_attacked_may_retreat_and_is_lost_on_a_one(roll, hideouts):
    game = pirates("Eldar", "haven")
    attack(game, "planetary-assault")
    fight(game, "b")
    settle(game, "b")
    choose(game, "b", "move", relocate=[roll])
    if hideouts:
        choose(game, "b", "acre")
    assert game.state.commanders["b"].hideouts == hideouts
    assert len(game.state.fleet("b")) == 1 + len(hideouts)


def test_a_haven_that_was_only_found_stays_and_takes_no_engine_refit():
    game = pirates("Eldar", "haven")
    game.state.change("b", hideouts={"base": Hideout("mid", ("a",))})
    take(game, "b", "relocate")
    assert step(game, "b") != "relocate"
    haven = game.state.commanders["b"].havens["base"]
    take(game, "b", "refit")
    assert choose(game, "b", haven, refit=[3, 1], refit_table=[6]).ships[haven].options == ("structural-purity",)


@pytest.mark.parametrize("scenario", ["planetary-assault", "exterminatus"])
def test_a_hulk_base_is_paid_for_takes_the_planets_place_and_its_loss_ends_the_battle(scenario):
    game = pirates("Orks", "hulk")
    battle = attack(game, scenario)
    assert (len(game.state.fleet("b")), budget(game.state, game.state.game, "b")) == (1, 1000 - 600)
    assert game.options("b")[0].reason.endswith("type instead. Your hulk has taken 600 of your points.")
    hulk, rules, world = battle.ships[-1], battle.setting.scenario, planet(battle)
    assert (hulk.active, hulk.at, battle.terrain.low_orbit) == (True, (world.x, world.y), True)
    assert world.radius < hulk.radius
    assert rules.why_over(battle) is None
    hulk.hits, hulk.status = 0, "destroyed"
    assert (rules.why_over(battle), rules.verdict(battle)[0]) == ("The space hulk is no more.", "a")


def test_exterminatus_of_a_hulk_spares_the_system():
    game = pirates("Orks", "hulk")
    attack(game, "exterminatus")
    before, state = game.state.systems["mid"], fight(game)
    assert (state.commanders["b"].hideouts, state.systems["mid"], len(state.fleet("b"))) == ({}, before, 1)


def warlord(upgrade):
    game = campaign("Orks", "Chaos")
    id = ship(game, "a", "Kill Kroozer", options=("torpedoes",))
    ship(game, "b", "Carnage", flagship=True)
    before = profile_of(game.state.ships[id]).points
    take(game, "a", "flagship")
    return game, id, profile_of(choose(game, "a", upgrade).ships[id]).points - before


@pytest.mark.parametrize(
    ("upgrade", "cost"),
    [
        ("maniac-gunners", 35),
        ("mad-meks", 25),
        ("extra-power-fields", 25),
        ("mega-armour", 15),
        ("looted-torpedoes", 20),
    ],
)
def test_a_warlord_buys_one_upgrade_and_keeps_it_as_he_rises(upgrade, cost):
    game, id, paid = warlord(upgrade)
    options = fight(game, scores={"a": 900}).ships[id].options
    assert (paid, upgrade in options, "second-re-roll" in options) == (cost, True, True)


def test_looted_torpedoes_open_the_special_torpedoes_table():
    game, id, _ = warlord("looted-torpedoes")
    take(game, "a", "refit", refit=[5])
    choose(game, "a", "torpedoes", special_torpedoes=[5])
    assert {"looted-torpedo-refit", "melta-torpedoes"} < set(fight(game, scores={"a": 900}).ships[id].options)
    state = fight(game, "b", {id: Fate("captured", 2, by=(game.state.commanders["b"].flagship,))})
    assert [each.options for each in state.fleet("b") if each.prize] == [("torpedoes",)]


def test_only_the_first_warlord_gives_way_to_the_commander():
    kroozer = FleetShip("Kill Kroozer", commander="ork-warlord")
    fleet = Fleet([kroozer, replace(kroozer, options=("mad-meks",)), FleetShip("Terror Ship")])
    game = new_campaign(Terms((Contender("ork-pirates", fleet=fleet), Contender("Chaos"))), record=False)
    options = [set(each.options) for each in game.state.fleet("a")]
    assert options == [{"campaign-commander", "campaign-warlord"}, {"ork-warlord", "mad-meks"}, set()]
    assert step(game, "a") == "upgrade"
