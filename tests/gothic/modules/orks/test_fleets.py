"""The two Ork lists, and the bots that play them."""

import random

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.core.game import Game
from highorbit.core.history import History
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.generate import stock_fleet
from highorbit.fleets.legality import problems
from highorbit.gothic.classes import fleet_profile
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.commands import GiveOrder, Special
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from tests.gothic.helpers import a, b, ship
from tests.gothic.modules.orks.waaagh import AWAY, FULL, scrap, warlord
from tests.subjects import GOTHIC
from tests.test_random_play import SEEDS, check_stretch, chosen_steps, play_on_the_spot


def entry(name, *options, squadron=""):
    return FleetShip(name, options=options, squadron=squadron)


KROOZER, BOSS = entry("Kill Kroozer"), entry("Kill Kroozer", *warlord())


@pytest.mark.parametrize(
    ("name", "options", "points"),
    [
        ("Terror Ship", ["torpedo-bommas"], 225),
        ("Gorbag's Revenge", ["torpedo-bommas", "boarding-torpedoes"], 395),
        ("Ork Hulk", ["torpedo-bommas", "boarding-torpedoes"], 775),
        ("Ork Hulk", warlord("hulk-power-fields"), 690),
        ("Hammer", ["orbital-mines", "third-turret"], 275),
        ("Kill Kroozer", ["torpedoes", "boarding-torpedoes", "dakka-turrets"], 180),
        ("Kill Kroozer", ["torpedoes", "looted-special-torpedoes", *warlord("looted-torpedoes")], 235),
        ("Kill Kroozer", warlord("maniac-gunners", "warlord-re-roll"), 250),
        ("Grunt", ["klaws", "dakka-turret"], 40),
    ],
)
def test_prices(name, options, points):
    assert fleet_profile(entry(name, *options)).points == points


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("Kill Kroozer", ["boarding-torpedoes"]),
        ("Kill Kroozer", ["torpedoes", "special-torpedoes"]),
        ("Kill Kroozer", ["mad-meks"]),
        ("Kill Kroozer", warlord("mad-meks", "mega-armour")),
        ("Ravager", ["boarding-torpedoes"]),
        ("Kroolboy", ["orbital-mines"]),
        ("Ork Hulk", ["orbital-mines"]),
        ("Ork Hulk", warlord("extra-power-fields")),
    ],
)
def test_options_that_are_not_allowed(name, options):
    with pytest.raises(BadInput):
        fleet_profile(entry(name, *options))


@pytest.mark.parametrize(
    ("ships", "problem"),
    [
        ([KROOZER] * 3, None),
        ([BOSS, BOSS, entry("Hammer")], None),
        ([entry("Ork Hulk", *warlord()), *[entry("Rok", squadron="Belt")] * 4], None),
        ([KROOZER] * 4, "needs a fleet commander"),
        ([BOSS, BOSS], "Too many Warlords"),
        ([BOSS, *[KROOZER] * 6], "Too many kroozers"),
        ([BOSS, KROOZER, KROOZER, entry("Hammer"), entry("Kroolboy")], "Too many battleships and battlekroozers"),
        ([BOSS, *[KROOZER] * 3, *[entry("Kroolboy")] * 2], "Too many ships of the Kroolboy class"),
        ([entry("Ork Hulk"), BOSS], "needs a commander aboard"),
        ([entry("Ork Hulk", *warlord())] * 2, "Too many space hulks"),
        ([entry("Rok", squadron="Belt")] * 5, "2 to 4"),
        ([entry("Brute", "dakka-turret", squadron="Mob"), entry("Savage", squadron="Mob")], "every ship"),
    ],
)
def test_the_waaagh_list(ships, problem):
    found = problems(Fleet(ships))
    assert [str(problem) in each for each in found] == ([True] if problem else []), found


def test_pirates_have_no_roks():
    assert problems(Fleet([entry("Rok")], "", "ork-pirates")) == ["The Rok is not in the Ork Pirates list."]


@pytest.mark.parametrize("points", [300, 500, 1500, 3000])
@pytest.mark.parametrize("name", ["ork-pirates", "ork-waaagh"])
def test_stock_fleets_are_legal(name, points):
    assert problems(stock_fleet(name, points)) == []


def decision(ships):
    game = scrap("movement", ships)
    return Captain(0).decide(game.view("a"), "a", game.options("a"))


def test_the_captain_rams_with_brutes():
    brutes = [ship(f"a{n or ''}", "Brute", (60 + 3.3 * n, 60), squadron="Mob") for n in range(2)]
    assert decision([*brutes, b("Lunar", (61.5, 85), 90)]) == GiveOrder("a", FULL)


def test_the_captain_takes_the_best_crew():
    ships = [
        a("Hammer", leadership=5),
        ship("a2", "Kill Kroozer", (9, 9)),
        ship("a3", "Terror Ship", (20, 9), leadership=8),
    ]
    assert decision([*ships, AWAY]) == Special("pick-of-the-crews", "swap", "a", "a3")


@pytest.mark.parametrize("seed", SEEDS[1::3])
def test_random_play_with_orks(seed):
    mob = [
        entry("Grunt", "klaws", squadron="Mob"),
        entry("Ravager", squadron="Mob"),
        entry("Onslaught", squadron="Mob"),
    ]
    fleets = {
        "a": Fleet([entry("Ork Hulk", *warlord("maniac-gunners")), entry("Rok")]),
        "b": Fleet([entry("Hammer", "boarding-torpedoes"), entry("Kill Kroozer", "torpedoes"), *mob]),
    }
    chance = random.Random(seed)
    steps = play_on_the_spot(GOTHIC, Setup("skirmish", fleets, seed=seed), chance)
    assert any(each.rolled for step in steps for each in step.after.ships)
    for index in chosen_steps(GOTHIC, steps, chance)[::2]:
        state = steps[index - 1].before.copy()
        check_stretch(Game(RULES, state, History(RULES.dump(state))), steps[index - 1 : index + 1], steps, chance)
