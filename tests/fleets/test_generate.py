import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.generate import stock_fleet, stock_ship, stock_squadron
from highorbit.fleets.legality import fleet_points, fleet_profiles, problems
from highorbit.gothic.schema.setup import Fleet

pytestmark = pytest.mark.parametrize("faction", ["Imperial", "Chaos", "Space Marines"])


def test_stock_fleets_are_legal_and_within_an_escort_of_the_budget(faction):
    for seed, points in enumerate([*range(100, 1100, 65), 750, 751, 1001, 1500, 2000, 3000, 7000, 15_000]):
        fleet = stock_fleet(faction, points, seed)
        assert problems(fleet) == []
        assert points - 45 <= fleet_points(fleet) <= points


def test_the_same_seed_gives_the_same_fleet_and_others_differ(faction):
    fleets = [repr(stock_fleet(faction, 1500, seed)) for seed in (0, 1, 2, 3, 4, 0)]
    assert fleets[0] == fleets[-1]
    assert len(set(fleets)) >= 3


def test_a_battle_fleet_is_varied(faction):
    fleet = stock_fleet(faction, 1500)
    profiles = fleet_profiles(fleet)
    kinds = {weapon.kind for profile in profiles for weapon in profile.weapons}
    assert {profile.type for profile in profiles} == {"battleship", "cruiser", "escort"}
    assert {"launch-bays", "torpedoes"} <= kinds
    assert ("nova-cannon" in kinds) == (faction == "Imperial")
    assert sum(bool(ship.commander) for ship in fleet.ships) == 1


def test_a_detachment_of_escorts(faction):
    first = stock_fleet(faction, 400, escorts_only=True, commander=False)
    taken = {ship.squadron for ship in first.ships}
    second = stock_fleet(faction, 400, escorts_only=True, commander=False, taken=taken)
    assert all(profile.escort and not profile.options for profile in fleet_profiles(first))
    assert fleet_points(first) > 370
    assert not taken & {ship.squadron for ship in second.ships}


def test_a_limit_on_ships_buys_bigger_ones(faction):
    fleet = stock_fleet(faction, 1500, most_ships=7)
    assert len(fleet.ships) <= 7
    assert fleet_points(fleet) > 1350
    assert problems(fleet) == []


def test_a_single_ship_or_squadron(faction):
    assert 140 < fleet_points(Fleet([stock_ship(faction, 200)])) <= 200
    assert stock_ship(faction, 100) is None
    squadron = stock_squadron(faction, 150)
    assert 120 < fleet_points(Fleet(squadron)) <= 150
    assert len({ship.squadron for ship in squadron}) == 1
    assert (len(stock_squadron(faction, 1000)), stock_squadron(faction, 20)) == (6, [])


def test_too_few_points_are_refused(faction):
    with pytest.raises(BadInput, match="points: 20 is too few"):
        stock_fleet(faction, 20)
