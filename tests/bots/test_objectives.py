"""The captain is left alone with its objective, against an enemy that cannot interfere."""

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.core.bot import drive
from highorbit.gothic.positions import position_game, read_position
from tests.gothic.helpers import a, ship
from tests.gothic.scenarios.staging import PLANET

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
