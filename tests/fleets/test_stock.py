import pytest

from highorbit.fleets.stock import default_fleets
from highorbit.gothic.registry import scenarios
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup


@pytest.mark.parametrize("scenario", scenarios())
def test_each_scenario_accepts_its_default_fleets(scenario):
    game = new_game(Setup(scenario, default_fleets(scenario)), record=False)
    # Where cards bring the ships, a side begins with a card to place.
    assert {each.side for each in [*game.state.ships, *game.state.staging.contacts]} == {"a", "b"}


def test_each_caller_gets_fleets_of_its_own():
    default_fleets("Cruiser Clash")["a"].ships.clear()
    assert len(default_fleets("cruiser-clash")["a"].ships) == 4
