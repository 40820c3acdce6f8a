"""The figures that the scenarios give by way of illustration."""

import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.scenarios.forces import DEFENCE_ALLOWANCE
from highorbit.gothic.schema.setup import FleetShip
from tests.gothic.scenarios.staging import begin, squadron

# A Lunar costs 180 points, a Firestorm 40 and a Sword 35.
OF_500 = ["Lunar", "Lunar", *squadron("Sword", 4)]
OF_505 = ["Lunar", "Lunar", *squadron("Sword", 3), *squadron("Firestorm", 1)]
OF_1000 = [*OF_500, "Lunar", "Lunar", *squadron("Sword", 4, "Blue")]


@pytest.mark.parametrize("scenario", ["surprise-attack", "exterminatus"])
@pytest.mark.parametrize(("fleet", "least", "most"), [(OF_500, 10, 60), (OF_505, 20, 120), (OF_1000, 20, 120)])
def test_example_defences_get_10_to_60_points_up_to_500_and_20_to_120_up_to_1000(scenario, fleet, least, most):
    options = {"points": "1000", "defences": "scenario"}
    games = [begin(scenario, ["Murder"], fleet, options, defence_allowance=[die] * 3) for die in (1, 6)]
    assert [game.state.notes[DEFENCE_ALLOWANCE] for game in games] == [least, most]


def test_example_one_exterminator_up_to_1000_points_and_two_above():
    two = [FleetShip("Lunar", role="exterminator") for _ in range(2)]
    with pytest.raises(BadInput, match="may have 1 Exterminator, not 2"):
        begin("exterminatus", [*two, *OF_1000[2:]], ["Murder"], {"points": "2000"})
    game = begin("exterminatus", [*two, *OF_1000[2:], "Cobra"], ["Murder"], {"points": "2000"})
    assert [ship.role for ship in game.state.ships].count("exterminator") == 2
