import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.generate import stock_fleet
from highorbit.fleets.legality import fleet_points, problems
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.leadership import command_modifiers, needed
from highorbit.gothic.rules import new_game
from highorbit.gothic.scenarios.planetary_assault import drop_value
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from tests.gothic.helpers import END, play, refused, salvo, then
from tests.gothic.modules.tyranids.swarm import cruiser, hive, prey
from tests.gothic.scenarios.staging import finish_set_up

ARMS = ("prow-pyro-acid", "thorax-launch-bays")
CRUISER = FleetShip("Tyranid Cruiser", options=("prow-massive-claws", "thorax-torpedoes"))
INVADERS = ("Tyranids", "Imperial")


def mother(*options):
    return FleetShip("Hive Ship", options=(*ARMS, *options))


def shoal(number, ship_class="Escort Drone", name=""):
    return [FleetShip(ship_class, options=("pyro-acid",), squadron=name) for _ in range(number)]


@pytest.mark.parametrize(
    ("ships", "problem"),
    [
        ([mother("hive-mind-imperative"), CRUISER, CRUISER, *shoal(6), *shoal(12, "Kraken", "Deep")], ""),
        (shoal(20, "Kraken"), ""),
        ([mother(), *shoal(5)], "Too few escort drones"),
        (shoal(1), "Too many escort drones"),
        ([mother(), *shoal(6), *shoal(13, "Kraken")], "Too many escorts"),
        ([mother(), *shoal(13, name="Deep")], "1 to 12 ships"),
        ([mother(), CRUISER, CRUISER, CRUISER, *shoal(6)], "Too many cruisers"),
        ([FleetShip("Hive Ship", options=ARMS[:1]), *shoal(6)], "needs a thorax weapon"),
        ([FleetShip("Kraken")], "needs a weapon"),
        ([mother("prow-torpedoes"), *shoal(6)], "cannot be taken with"),
        ([FleetShip("Kraken", options=("pyro-acid", "tenacity", "drone-link"))], "2 bio-enhancements and may have 1"),
        ([FleetShip("Kraken", options=("pyro-acid", "extra-spore-cyst"))], "cannot take"),
        ([mother("hive-mind-imperative"), mother("hive-mind-imperative"), *shoal(12)], "Too many Hive Mind"),
        ([mother("four-torpedo-markers"), *shoal(6)], "Too many ordnance markers"),
        ([FleetShip("Hive Ship", options=ARMS, squadron="Pair")] * 2 + shoal(12), "cannot join a squadron"),
    ],
)
def test_the_hive_fleet_list(ships, problem):
    found = problems(Fleet(ships))
    assert [problem in each for each in found] == ([True] if problem else []), found


def test_vanguard_squadrons_have_6_to_12():
    assert problems(Fleet(shoal(3, "Kraken", "S") + shoal(3, "Vanguard Drone", "S"), fleet_list="vanguard")) == []
    assert "6 to 12" in problems(Fleet(shoal(5, "Kraken", "S"), fleet_list="vanguard"))[0]


def test_a_pair_of_flank_weapons_is_bought_once_and_special_torpedoes_never():
    profile = fleet_profile(mother("flank-pyro-acid-1", "flank-pyro-acid-2", "leadership-9"))
    assert (profile.points, len(profile.weapons), profile.leadership) == (200 + 30 + 20 + 15 + 15 + 40, 6, 9)
    with pytest.raises(BadInput, match="cannot take"):
        fleet_profile(FleetShip("Tyranid Cruiser", options=("prow-torpedoes", "special-torpedoes")))


@pytest.mark.parametrize("name", ["Tyranids", "vanguard"])
def test_generated_fleets_are_legal_and_spend_their_points(name):
    for seed, points in enumerate([250, 500, 750, 1000, 1250, 1500, 2000, 3000]):
        fleet = stock_fleet(name, points, seed)
        assert problems(fleet) == []
        assert points - 45 <= fleet_points(fleet) <= points
        assert (fleet.ships[0].ship_class == "Hive Ship") == (name == "Tyranids" and points >= 500)


@pytest.mark.parametrize("seed", range(8))
def test_a_generated_vanguard_fleet_has_a_squadron_of_claws(seed):
    assert sum("massive-claws" in ship.options for ship in stock_fleet("vanguard", 750, seed).ships) >= 6


@pytest.mark.parametrize(("scenario", "factions"), [("convoy", INVADERS[::-1]), ("exterminatus", INVADERS)])
def test_they_have_no_convoys_and_exterminate_nothing(scenario, factions):
    with pytest.raises(BadInput, match="Tyranids are never"):
        default_fleets(scenario, None, factions)
    fleets = default_fleets(scenario, None, factions[::-1])
    assert new_game(Setup(scenario, fleets), record=False).waiting()
    with pytest.raises(BadInput, match="Tyranids are never"):
        new_game(Setup(scenario, {"a": fleets["b"], "b": fleets["a"]}))


def test_one_hive_ship_may_lead_three_cruisers_in_a_clash_and_they_brace_on_7():
    fleets = default_fleets("cruiser-clash", None, INVADERS)
    battle = finish_set_up(new_game(Setup("cruiser-clash", fleets), record=False)).state
    leader = battle.ship("a4")
    assert (leader.profile.name, needed(battle, leader, command_modifiers(battle, leader, "brace-for-impact"))) == (
        "Hive Ship",
        7,
    )
    for option in ("leadership-9", "tenacity"):
        fleets["a"].ships[3] = mother(option)
        with pytest.raises(BadInput, match="hive ship"):
            new_game(Setup("cruiser-clash", fleets))


def test_an_assault_is_scored_by_spores_torpedoes_and_boats():
    assert "Transport" not in [
        each.ship_class for each in default_fleets("planetary-assault", 750, INVADERS)["a"].ships
    ]
    boats = {"id": "a-boats", "side": "a", "at": [60, 40], "kind": "tyranid-assault-boats", "strength": 2}
    worms = salvo("a-worms", (80, 60), 90, 4) | {"kind": "boarding-torpedoes"}
    ordnance = [each | {"carrier": "a"} for each in (boats, boats | {"id": "a-near", "at": [100, 40]}, worms)]
    terrain = {"features": [{"kind": "planet", "size": "medium", "at": [100, 60], "radius": 10}], "low_orbit": True}
    ships = [cruiser(), hive(), prey(at=(170, 10))]
    game = play("ordnance", ships, scenario="planetary-assault", ordnance=ordnance, terrain=terrain)
    assert [drop_value(ship) for ship in game.state.fleet("a")] == [2, 4]
    with refused("Planetary Assault"):
        then(game, {"do": "land-brood", "marker": "a-boats"})
    then(game, {"do": "land-brood", "marker": "a-near"}, END)
    assert game.state.ship("a").notes["assault-points"] == 2 + 4


def test_their_defences_are_ordnance():
    setup = Setup("planetary-assault", default_fleets("planetary-assault", 750, INVADERS[::-1]), seed=1)
    battle = finish_set_up(new_game(setup, record=False)).state
    assert battle.ordnance and all(marker.speed <= 20 and not marker.is_mine for marker in battle.ordnance)
    assert {ship.profile.data.faction for ship in battle.fleet("b")} == {"Tyranids"}


def test_their_divisions_arrive_with_1_more():
    fleets = default_fleets("escalating-engagement", 1000, INVADERS)
    battle = new_game(Setup("escalating-engagement", fleets), record=False).state
    for side, bonus in (("a", [1]), ("b", [])):
        modifiers = []
        for module in battle.setting.modules:
            module.arrival_modifiers(battle, [battle.ship(f"{side}1")], modifiers)
        assert [each.amount for each in modifiers] == bonus
