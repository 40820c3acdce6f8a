import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.registry import scenarios
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from tests.gothic.scenarios.staging import finish_set_up

SIZES = [(id, size) for id, scenario in scenarios().items() for size in scenario.sizes]


@pytest.mark.parametrize(("id", "size"), SIZES)
def test_default_forces_suit_the_scenario_with_or_without_the_size_stated(id, size):
    for factions in (None, ("Space Marines", "Chaos"), ("Imperial", "Space Marines")):
        fleets = default_fleets(id, size, factions)
        for options in ({"points": str(size)}, {}):
            assert new_game(Setup(id, fleets, options=options), record=False).waiting()


@pytest.mark.parametrize("id", dict(SIZES))
def test_the_captain_deploys_the_largest_fleets_without_stacking(id):
    setup = Setup(id, default_fleets(id, dict(SIZES)[id]), seed=3)
    ships = [ship for ship in finish_set_up(new_game(setup, record=False)).state.ships if ship.active]
    assert len({ship.at for ship in ships}) == len(ships)


def test_an_assault_gets_two_transports_for_every_500_points():
    ships = default_fleets("planetary-assault", 1500)["a"].ships
    assert [ship.ship_class for ship in ships].count("Transport") == 6


def test_an_absurd_size_is_refused():
    with pytest.raises(BadInput, match="points"):
        default_fleets("convoy", 10**9)
