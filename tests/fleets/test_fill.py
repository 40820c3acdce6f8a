import pytest

from highorbit.fleets.fill import filled
from highorbit.fleets.generate import stock_fleet
from highorbit.fleets.legality import fleet_points, problems
from highorbit.gothic.fleet_lists import fleet_lists
from highorbit.gothic.schema.setup import Fleet, FleetShip


@pytest.mark.parametrize("fleet_list", [one.id for one in fleet_lists()])
@pytest.mark.parametrize("points", [750, 1500])
def test_a_begun_fleet_is_filled_legally_to_near_its_budget(fleet_list, points):
    begun = stock_fleet(fleet_list, 450, commander=False).ships
    first = begun[0]
    first.name = "Mine"
    fleet = filled(Fleet(begun, "Begun", fleet_list), points, seed=points)
    assert (fleet.name, fleet.ships[0].name, fleet.ships[0].ship_class) == ("Begun", "Mine", first.ship_class)
    assert problems(fleet) == []
    assert points - 60 <= fleet_points(fleet) <= points


def test_filling_earns_a_battleship_its_place_and_keeps_the_commander():
    fleet = filled(Fleet([FleetShip("Emperor", commander="solar-admiral")]), 1500)
    assert [ship.commander for ship in fleet.ships if ship.commander] == ["solar-admiral"]
    assert problems(fleet) == []


def test_a_fleet_without_room_is_left_alone():
    fleet = Fleet([FleetShip("Lunar"), FleetShip("Gothic")])
    assert filled(fleet, 370) == filled(fleet, 100) == fleet
