"""The lists, and every way to come by defences."""

from itertools import product

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.core.bot import step
from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.fortifying.lists import entries, price
from highorbit.gothic.fortifying.pooling import pooled
from highorbit.gothic.fortifying.purse import Purse
from highorbit.gothic.fortifying.works import spending, works
from highorbit.gothic.registry import find_scenario, scenarios
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.scenarios.forces import fleet_value
from highorbit.gothic.schema.fortifying import BuyDefenceOption
from highorbit.lab.setups import make_setup
from tests.gothic.fortifying.helpers import FINISH, buy, fortifying, sell, shift
from tests.gothic.helpers import asked, refused
from tests.gothic.scenarios.staging import begin, finish_set_up, put

RULE = "Planetary Defences"


def siege(method, defenders=("Lunar",), options=None, scenario="planetary-assault", **dice):
    return begin(scenario, ["Murder"], defenders, {"defences": method, **(options or {})}, **dice)


def test_the_lists_have_the_rulebooks_prices_and_limits():
    state = fortifying().state
    assert {entry.id: (price(state, entry), entry.most) for entry in entries(state, "b")} == {
        "laser-platform": (30, 0),
        "torpedo-launcher": (30, 0),
        "weapons-platform": (30, 0),
        "orbital-mine": (5, 0),
        "minefield": (40, 2),
        "fire-ship": (10, 6),
        "system-ship": (20, 0),
        "defence-monitor": (60, 0),
        "orbital-dock": (90, 0),
        "space-station": (150, 0),
        "blackstone-fortress": (400, 0),
        "laser-silo": (15, 8),
        "missile-silo": (5, 8),
        "air-base": (20, 4),
    }


@pytest.mark.parametrize(
    ("defence", "most"), [("minefield", 2), ("fire-ship", 6), ("laser-silo", 8), ("missile-silo", 8), ("air-base", 4)]
)
def test_each_limit_is_kept(defence, most):
    game = fortifying()
    for _ in range(most):
        buy(game, defence, *next(each.site for each in offers(game) if each.defence == defence))
    assert defence not in [each.defence for each in offers(game)]
    with refused(RULE):
        buy(game, defence, 1100, 0)


def offers(game):
    return [option for option in game.options("b") if isinstance(option, BuyDefenceOption)]


@pytest.mark.parametrize("scenario", ["planetary-assault", "exterminatus", "surprise-attack"])
@pytest.mark.parametrize(("cruisers", "dice", "points"), [(2, [4], 40), (3, [2, 5], 70)])
def test_a_scenario_allows_d6_x_10_for_every_500_points_or_part(scenario, cruisers, dice, points):
    game = begin(
        scenario, ["Murder"] * cruisers, ["Lunar"] * cruisers, {"defences": "scenario"}, defence_allowance=dice
    )
    assert (game.waiting(), Purse(game.state).points) == (["b"], points)


def test_the_budget_is_spent_to_the_last_point_and_a_sale_gives_it_back():
    game = fortifying(points=35)
    platform = buy(game, "Laser Platform", 80, 60)
    with refused(RULE):
        buy(game, "fire-ship", 60, 80)
    buy(game, "orbital-mine", 60, 80)
    assert offers(game) == []
    sell(game, platform)
    buy(game, "torpedo-launcher", 80, 60)
    assert spending(game.state, works(game.state, "b")) == [5, 30]
    assert fleet_value(game.state, "b") == game.state.ship("b").profile.points


@pytest.mark.parametrize(("cruisers", "spare"), [(1, 300), (4, 180), (5, 0)])
def test_up_to_a_third_of_the_fleets_points_adds_to_the_allowance(cruisers, spare):
    game = siege("fleet-points", ["Lunar"] * cruisers, {"points": "900"}, defence_allowance=[1, 1])
    assert Purse(game.state).points == spare + (10 if cruisers == 1 else 20)


@pytest.mark.parametrize(("size", "most"), [("small", 4), ("medium", 5), ("large", 6)])
def test_bought_defences_are_capped_by_the_planet_and_at_a_tenth(size, most):
    game = siege("bought", options={"points": "1000", "planet": size})
    assert Purse(game.state).points == 100
    for number in range(most):
        buy(game, "missile-silo", 1010 + 5 * number, 0)
    with refused(RULE):
        buy(game, "missile-silo", 1100, 0)
    assert Purse(siege("bought", options={"points": "1000", "defence-share": "25%"}).state).points == 250


@pytest.mark.parametrize(
    ("size", "numbers"), [("small", [0, 0, 1, 2, 3, 4]), ("medium", [0, 1, 2, 3, 4, 5]), ("large", [1, 2, 3, 4, 5, 6])]
)
def test_the_number_by_planet_size_and_the_worth_of_each(size, numbers):
    for roll, number in enumerate(numbers, 1):
        game = siege("planet-size", options={"planet": size}, defence_number=[roll], defence_worth=[1, 2, 3, 4, 5, 6])
        assert Purse(game.state).lots == [5, 10, 15, 20, 25, 30][:number]
        assert ("fortifying" in game.state.notes) == (number > 0)


D6, LESS_1, LESS_2 = [1, 2, 3, 4, 5, 6], [0, 1, 2, 3, 4, 5], [0, 0, 1, 2, 3, 4]
TYPES = {
    "forge-world": ([2], [2, 3, 4, 5, 6, 7]),
    "hive-world": ([3], D6),
    "civilised-world": ([4, 5], LESS_1),
    "uninhabited": ([6, 7], [0, 0, 1, 1, 2, 2]),
    "agri-world": ([8, 9], LESS_2),
    "mining-world": ([10, 11], LESS_2),
    "penal-colony": ([12], D6),
}


@pytest.mark.parametrize("kind", TYPES)
def test_the_table_of_planet_types_rolled_and_chosen(kind):
    totals, numbers = TYPES[kind]
    for total, (roll, number) in product(totals, enumerate(numbers, 1)):
        game = siege("planet-type", planet_type=[total // 2, total - total // 2], defence_number=[roll])
        assert len(Purse(game.state).lots) == number
        assert any(kind.replace("-world", "").split("-")[0] in event.text for event in game.events("a"))
    chosen = siege("scenario", options={"planet-type": kind.upper()}, defence_number=[6])
    assert len(Purse(chosen.state).lots) == numbers[5]


def test_forty_fifteen_and_thirty_five_pool_for_an_orbital_dock():
    game = fortifying(notes={"defence-lots": "40 15 35"})
    buy(game, "orbital-dock", 80, 60)
    assert offers(game) == []


def test_rolled_defences_give_no_change():
    game = fortifying(notes={"defence-lots": "25 25 5"})
    buy(game, "system-ship", 80, 60)
    buy(game, "fire-ship", 60, 80)
    with refused(RULE):
        buy(game, "fire-ship", 60, 40)
    buy(game, "orbital-mine", 60, 40)
    assert pooled([30, 20, 10, 5], [30, 30]) == [True, True, True, False]
    assert pooled([30], [5, 5]) is None


@pytest.mark.parametrize(
    ("scenario", "options", "dice", "side"),
    [
        ("skirmish", {}, [3, 3, 5, 2], "a"),
        ("fleet-engagement", {}, [1, 2], "b"),
        ("the-raiders", {}, [6, 1], "b"),
        ("the-raiders", {"planet-holder": "a"}, [1, 6], "a"),
    ],
)
def test_the_defender_holds_the_planet_or_else_the_higher_roll(scenario, options, dice, side):
    options = {"points": "750", **options}
    game = siege("planet-size", options=options, scenario=scenario, planet_control=dice, defence_number=[6])
    assert game.waiting() == [side]
    assert [feature.kind for feature in game.state.terrain.features] == ["planet"]
    with refused("Low Orbit Defences"):
        buy(game, "missile-silo", 1050, 0)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"defences": "lots"}, "options.defences: choose from"),
        ({"planet-type": "moon"}, "options.planet-type: choose from"),
        ({"defence-share": "34"}, "from 1 to 33"),
        ({"planet-holder": "a"}, "the defender, side b"),
    ],
)
def test_bad_options_are_named(options, words):
    with pytest.raises(BadInput, match=words):
        siege("scenario", options=options)


def test_defences_in_a_fleet_keep_to_the_third_and_the_limits_and_must_be_placed():
    with pytest.raises(BadInput, match="up to a third"):
        siege("none", ["Lunar", "Space Station", "Orbital Dock"], {"points": "700"})
    with pytest.raises(BadInput, match="no more than 4"):
        siege("none", ["Lunar", *["Air Base"] * 5], {"points": "700"})
    with pytest.raises(BadInput, match="needs a planet"):
        siege("none", ["Lunar", "Air Base"], scenario="skirmish")
    game = siege("none", ["Lunar", "Space Station"], {"points": "700", "planet": "medium"})
    for command in (FINISH, {"do": "sell-defence", "id": "b2"}):
        with refused(RULE):
            asked(game, command)
    shift(game, "b2", 80, 60)
    asked(game, FINISH)
    assert [option.ship for option in game.options("b") if hasattr(option, "ship")] == ["b1"]


def test_the_step_comes_first_is_undone_and_saved_and_then_closes():
    game = siege("scenario", options={"planet": "medium"}, defence_allowance=[6])
    with refused(RULE):
        put(game, ("b1", 80, 60, 0))
    first = buy(game, "weapons-platform", 80, 60)
    buy(game, "laser-platform", 60, 80)
    before = RULES.dump(game.state)
    sell(game, first)
    game = open_game(RULES, save_game(game))
    game.undo("b")
    assert (RULES.dump(game.state), game.state.ships[2].id) == (before, first)
    asked(game, FINISH)
    with refused(RULE):
        sell(game, first)


@pytest.mark.parametrize("scenario", [id for id in scenarios() if id not in ("cruiser-clash", "convoy", "invasion")])
def test_the_captain_spends_what_default_forces_set_aside(scenario):
    game = new_game(make_setup(find_scenario(scenario), {}, None, {}, [], {"defences": "fleet-points"}), record=False)
    purse, bots = Purse(game.state), dict.fromkeys("ab", Captain(0))
    while "fortifying" in game.state.notes:
        step(game, bots)
    assert purse.from_fleet > 0
    assert sum(spending(game.state, works(game.state, "b"))) > purse.points - 5


def test_cruiser_clash_has_no_points_to_set_aside():
    with pytest.raises(BadInput, match="roll for its defences"):
        make_setup(find_scenario("cruiser-clash"), {}, None, {}, [], {"defences": "bought"})


@pytest.mark.parametrize(("brought", "room"), [(3, 1), (4, 0)])
def test_defences_in_the_fleet_count_towards_the_planets_cap(brought, room):
    game = siege("bought", ["Lunar", *["Missile Silo"] * brought], {"points": "1000", "planet": "small"})
    for number in range(room):
        buy(game, "missile-silo", 1010 + 5 * number, 0)
    with refused(RULE):
        buy(game, "missile-silo", 1100, 0)


def test_a_star_fort_takes_nothing_from_the_third():
    game = siege("fleet-points", ["Ramilies"], {"points": "1500", "planet": "medium"})
    assert Purse(game.state).from_fleet == 500


@pytest.mark.parametrize("scenario", ["surprise-attack", "planetary-assault", "exterminatus"])
def test_a_defender_that_has_only_a_fort_can_finish_the_set_up(scenario):
    game = finish_set_up(siege("none", ["Ramilies"], {"points": "1000"}, scenario))
    assert game.state.ship("b1").active
