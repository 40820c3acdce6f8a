"""The captain is left alone with its objective, against an enemy that cannot interfere."""

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.core.bot import drive
from highorbit.gothic.positions import position_game, read_position
from highorbit.gothic.schema.boarding import Disengage
from tests.gothic.helpers import a, play, ship
from tests.gothic.scenarios.staging import PLANET, begin, finish_set_up

ABSENT = ship("b9", "Murder", (0, 0), status="reserve")


def fought(scenario, ships, **fields):
    position = read_position({"phase": "movement", "scenario": scenario, "ships": ships, **fields})
    game = position_game(position, record=False)
    drive(game, dict.fromkeys("ab", Captain(0)), 1000)
    return game


def test_it_runs_a_blockade():
    assert fought("blockade-run", [a(at=(90, 15)), ABSENT]).result.scores == {"a": 180, "b": 0}


def test_it_brings_a_convoy_through():
    transports = [ship(f"b{n}", "Transport", (0, 50 + 6 * n), 90, squadron="Cargo") for n in range(3)]
    assert fought("convoy", transports).result.verdict == "Convoy wins"


def test_it_lands_troops():
    transports = [ship(f"a{n}", "Transport", (165, 50 + 6 * n), 270, squadron="Troops") for n in range(4)]
    assert fought("planetary-assault", [*transports, ABSENT], terrain=PLANET).result.verdict == "Attacker's victory"


@pytest.mark.parametrize("ship_class", ["Murder", "Desolator", "Battle Barge"])
def test_it_exterminates(ship_class):
    ships = [a(ship_class, (165, 60), 270, role="exterminator"), ABSENT]
    game = fought("exterminatus", ships, terrain=PLANET, dice={"arrival": [1] * 30})
    assert game.result.verdict == "The planet is destroyed"


@pytest.mark.parametrize("damage", [0, 8])
def test_a_fortress_exterminates_even_when_it_is_too_crippled_to_charge_or_to_climb(damage):
    ships = [a("Blackstone Fortress", (165, 90), 270, role="exterminator", damage=damage), ABSENT]
    game = fought("exterminatus", ships, terrain=PLANET, dice={"arrival": [1] * 60, "exterminatus": [4]})
    assert game.result.verdict == "The planet is destroyed"


def test_a_fortress_keeps_the_defenders_at_arms_length():
    defenders = [ship(f"b{n}", "Lunar", (90, 50 + 10 * n), 90) for n in range(3)]
    ships = [a("Blackstone Fortress", (150, 60), 270, role="exterminator"), *defenders]
    position = {"phase": "movement", "scenario": "exterminatus", "ships": ships, "terrain": PLANET}
    game = position_game(read_position(position))
    drive(game, {"a": Captain(0)}, 1)
    assert game.state.ship("a").x > 150


@pytest.mark.parametrize(("damage", "leaves"), [(8, True), (0, False)])
def test_an_outmatched_fleet_quits_once_it_is_ahead(damage, leaves):
    enemies = [ship(f"b{n}", "Murder", (150, 20 + 30 * n)) for n in range(3)]
    enemies[0]["damage"] = damage
    game = play("movement", [a(has_moved=True), *enemies], scenario="the-raiders")
    assert isinstance(Captain(0).decide(game.view("a"), "a", game.options("a")), Disengage) == leaves


def test_raiders_come_on_astern_of_the_defenders():
    battle = finish_set_up(begin("the-raiders", ["Murder"], ["Lunar", "Gothic"])).state
    assert (battle.ship("b1").heading, battle.ship("a1").x) == (90, 0)


@pytest.mark.parametrize("y", [60, 66])
def test_a_crippled_fortress_goes_round_a_cloud_that_would_stop_it_for_good(y):
    cloud = {"kind": "gas-cloud", "at": [105, 60], "length": 20, "width": 8, "heading": 0}
    terrain = {**PLANET, "features": [*PLANET["features"], cloud]}
    ships = [a("Blackstone Fortress", (120, y), 270, role="exterminator", damage=8), ABSENT]
    game = fought("exterminatus", ships, terrain=terrain, dice={"arrival": [1] * 60, "exterminatus": [4]})
    assert game.result.verdict == "The planet is destroyed"
