"""Options and commanders: what they do to a data sheet, and how a game keeps them."""

import pytest

from highorbit.core.documents import parse
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.classes import common_options, fleet_profile, ship_classes, shipyard_for
from highorbit.gothic.muster import why_not_playable
from highorbit.gothic.positions import play_position, read_position, write_position
from highorbit.gothic.refitting import add_option, refit
from highorbit.gothic.registry import SPECIAL_RULES
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from tests.gothic.helpers import a, b, play, rolls, state


def built(ship_class, *options, commander=""):
    return fleet_profile(FleetShip(ship_class, options=options, commander=commander))


def armament(profile, mount):
    return sorted((one.kind, one.strength, one.range) for one in profile.weapons if one.mount == mount)


def reloaded(battle):
    return RULES.load(RULES.load_setup(RULES.dump_setup(battle)), RULES.dump(battle))


def muster(*ships):
    return new_game(Setup("skirmish", {"a": Fleet(list(ships)), "b": Fleet([FleetShip("Murder", leadership=7)])}))


@pytest.mark.parametrize(
    ("ship_class", "options", "points", "mount", "weapons"),
    [
        ("Tyrant", ["longer-batteries"], 195, "port", [("batteries", 4, 45), ("batteries", 6, 45)]),
        ("Tyrant", ["nova-cannon"], 205, "prow", [("nova-cannon", 1, 150)]),
        ("Tyrant", ["nova-cannon", "longer-batteries"], 215, "prow", [("nova-cannon", 1, 150)]),
        ("Dominator", ["longer-batteries"], 185, "starboard", [("batteries", 6, 45)]),
        ("Dauntless", ["torpedoes"], 110, "prow", [("torpedoes", 6, 30)]),
        ("Cobra", ["detection-gear"], 30, "hull", []),
        ("Murder", ["lances"], 170, "port", [("batteries", 4, 45), ("lances", 2, 45)]),
        ("Despoiler", ["torpedoes"], 410, "prow", [("torpedoes", 8, 30)]),
        ("Repulsive", ["longer-lances"], 240, "dorsal", [("lances", 3, 45)]),
        ("Chaos Battle Barge", ["torpedoes"], 420, "prow", [("launch-bays", 2, 0), ("torpedoes", 8, 30)]),
        ("Chaos Battle Barge", ["heavier-lances"], 420, "dorsal", [("lances", 4, 45)]),
        ("Chaos Battle Barge", ["short-batteries"], 410, "port", [("batteries", 10, 30), ("launch-bays", 3, 0)]),
        (
            "Strike Cruiser",
            ["lance", "bombardment-cannon"],
            165,
            "prow",
            [("bombardment-cannon", 5, 30), ("lances", 1, 30)],
        ),
        ("Mars", ["venerable", "venerable-torpedoes"], 305, "prow", [("torpedoes", 6, 30)]),
        ("Lunar", ["nova-cannon", "exterminator"], 200, "prow", []),
        ("Lunar", ["experimental-long-range"], 180, "port", [("batteries", 6, 45), ("lances", 2, 45)]),
        ("Dauntless", ["experimental-weak-guns", "experimental-short-range"], 110, "prow", [("lances", 2, 15)]),
    ],
)
def test_an_option_changes_the_weapons_and_the_price(ship_class, options, points, mount, weapons):
    profile = built(ship_class, *options)
    assert (profile.points, armament(profile, mount)) == (points, weapons)


@pytest.mark.parametrize(("ship_class", "price"), [("Styx", 60), ("Dictator", 40)])
def test_example_the_price_of_torpedo_bombers(ship_class, price):
    profile = built(ship_class, "Torpedo Bombers")
    assert profile.points - built(ship_class).points == price
    assert {"bombers", "torpedo-bombers"} <= set(profile.weapons[0].ordnance)


@pytest.mark.parametrize(("ship_class", "each_side"), [("Mars", 1), ("Styx", 2)])
def test_example_a_venerable_battle_barges_bays_are_halved(ship_class, each_side):
    profile = built(ship_class, "Venerable battle barge")
    bays = [(one.strength, one.ordnance) for one in profile.weapons if one.kind == "launch-bays"]
    assert bays == [(each_side, ["thunderhawks"])] * 2
    assert profile.points == built(ship_class).points + 35
    assert "space-marines" in profile.special
    assert "chaos" not in profile.special


def test_an_emperor_pays_for_assault_boats():
    plain, fitted = built("Emperor"), built("Emperor", "assault-boats")
    assert fitted.points == 370
    assert plain.weapons[2].ordnance == ["fighters", "bombers"]
    assert fitted.weapons[2].ordnance == ["fighters", "bombers", "assault-boats"]


def test_a_large_base_is_free_and_comes_with_a_third_shield():
    assert (built("Lunar", "Tractor fields").radius, built("Lunar", "large-base").points) == (3, 180)
    assert (built("Repulsive").radius, built("Repulsive", "extra-shield").radius) == (1.6, 3)


def test_chaos_space_marines_replace_the_chaos_boarding_bonus():
    assert "chaos" not in built("Chaos Battle Barge", "chaos-space-marines").special


def test_only_the_warmasters_mark_of_khorne_adds_to_criticals():
    marks = [
        [rule for rule in built("Murder", "mark-of-khorne", commander=commander).special if "khorne" in rule]
        for commander in ("Chaos Lord", "Chaos Warmaster (Ld 9)")
    ]
    assert marks == [["mark-of-khorne"], ["mark-of-khorne-warmaster"]]


@pytest.mark.parametrize(
    ("ship_class", "options", "commander", "message"),
    [
        ("Lunar", ["nova canon"], "", "options: unknown Lunar option 'nova canon'; did you mean 'nova-cannon'"),
        ("Gothic", ["nova-cannon"], "", "options: unknown Gothic option"),
        ("Lunar", ["nova-cannon", "Nova Cannon"], "", "given twice"),
        ("Lunar", ["torpedo-bombers"], "", "cannot take Torpedo bombers"),
        ("Battle Barge", ["torpedo-bombers"], "", "cannot take Torpedo bombers"),
        ("Sword", ["large-base"], "", "cannot take Tractor fields"),
        ("Strike Cruiser", ["torpedoes", "bombardment-cannon"], "", "cannot be taken with"),
        ("Chaos Battle Barge", ["chosen-terminators"], "", "needs 'chaos-space-marines'"),
        ("Mars", ["venerable", "targeting-matrix"], "", "cannot be taken with Targeting matrix"),
        ("Lunar", ["venerable"], "", "cannot take"),
        ("Planet Killer", ["venerable"], "", "cannot take"),
        ("Dictator", ["renegade"], "", "cannot take Renegade"),
        ("Dominator", ["renegade", "longer-batteries"], "", "cannot take Renegade"),
        ("Lunar", ["renegade", "nova-cannon"], "", "cannot be taken with Nova cannon"),
        ("Lunar", ["renegade"], "Chaos Lord", "cannot be taken with Chaos Lord"),
        ("Murder", ["mark-of-nurgle"], "", "Mark of Nurgle needs"),
        ("Space Hulk", ["mark-of-nurgle"], "Chaos Warmaster", "cannot take Mark of Nurgle"),
        ("Murder", [], "Admiral", "commander: this Murder cannot take Admiral"),
        ("Murder", ["lances"], "Admiral", "commander: this Murder cannot take Admiral"),
        ("Lunar", [], "Commodore", "commander: unknown commander"),
        ("Lunar", ["one-extra-re-roll", "two-extra-re-rolls"], "Admiral", "cannot be taken with"),
        ("Lunar", ["one-re-roll"], "Admiral", "needs 'master-of-the-fleet'"),
    ],
)
def test_options_that_do_not_fit_are_refused(ship_class, options, commander, message):
    with pytest.raises(BadInput, match=message):
        built(ship_class, *options, commander=commander)


@pytest.mark.parametrize(
    ("ship_class", "commander", "options", "expected"),
    [
        ("Lunar", "fleet admiral", [], ("Fleet-Admiral", True, 8, 1, 230, 8)),
        ("Lunar", "Admiral", ["Two extra re-rolls"], ("Admiral", True, 9, 3, 355, 8)),
        ("Lunar", "Solar Admiral", ["three-extra-re-rolls"], ("Solar Admiral", True, 10, 4, 480, 8)),
        ("Murder", "warmaster-9", ["mark-of-tzeentch", "mark-of-nurgle"], ("Chaos Warmaster", True, 9, 2, 335, 9)),
        ("Murder", "Chaos Lord", ["mark-of-tzeentch"], ("Chaos Lord", False, 8, 1, 250, 8)),
        ("Battle Barge", "Master of the Fleet", [], ("Master of the Fleet", True, 10, 0, 475, 12)),
        (
            "Mars",
            "Master of the Fleet",
            ["venerable", "two-re-rolls", "terminators"],
            ("Master of the Fleet", True, 10, 2, 455, 8),
        ),
    ],
)
def test_a_commander_supersedes_the_ships_leadership(ship_class, commander, options, expected):
    game = muster(FleetShip(ship_class, leadership=9, options=tuple(options), commander=commander))
    shown = state(game, "a1")
    assert tuple(shown[key] for key in ("commander", "flagship", "leadership", "rerolls", "points", "hits")) == expected
    assert not rolls(game, "starting-leadership")


def test_an_escort_squadron_shares_one_leadership_roll():
    ships = [FleetShip("Sword", squadron=name) for name in ("Red", "red ", "RED", "Blue", "Blue")]
    game = muster(*ships, FleetShip("Lunar", squadron="Line"), FleetShip("Lunar", squadron="Line"))
    assert len(rolls(game, "starting-leadership")) == 4
    assert len({(ship.squadron, ship.leadership) for ship in game.state.ships[:3]}) == 1


def test_a_commander_on_an_escort_gives_its_squadron_his_leadership():
    game = muster(FleetShip("Sword", squadron="Red"), FleetShip("Sword", squadron="Red", commander="Solar Admiral"))
    assert state(game, "a1")["leadership"] == 10


def test_a_position_takes_options_and_writes_them_back():
    game = play("movement", [a("Tyrant", options=[" Nova Cannon", "ADMIRAL"]), b()])
    assert (state(game, "a")["points"], state(game, "a")["leadership"], state(game, "a")["rerolls"]) == (305, 9, 1)
    game.state.ship("a").rerolls = 0
    again = state(play_position(read_position(parse(write_position(game.state).encode()))), "a")
    assert (again["options"], again["rerolls"]) == (["nova-cannon", "admiral"], 0)


def test_errors_name_the_ship_and_the_field():
    with pytest.raises(BadInput, match=r"ships\[1\].options: unknown Murder option"):
        play("movement", [a(), b(options=["nova-cannon"])])
    with pytest.raises(BadInput, match=r"fleets.a.ships\[0\].commander: "):
        muster(FleetShip("Lunar", commander="Chaos Lord"))


def test_a_save_keeps_its_own_figures_for_options_not_yet_taken():
    battle = play("movement", [a(damage=1), b()]).state
    setup = RULES.dump_setup(battle)
    next(option for option in setup["ship_options"] if option["id"] == "experimental-tougher")["hits"] = 5
    battle = RULES.load(RULES.load_setup(setup), RULES.dump(battle))
    add_option(battle, battle.ship("a"), "experimental-tougher")
    assert (battle.ship("a").hits, reloaded(battle).ship("a").profile.hits) == (12, 13)


def test_a_refit_brings_its_special_rule_and_leaves_copies_alone():
    battle = play("movement", [a(), b()]).state
    before = battle.copy()
    add_option(battle, battle.ship("a"), "experimental-better-leadership")
    for one in (battle, reloaded(battle)):
        assert "better-leadership" in [module.id for module in one.setting.modules]
    assert not before.ship("a").has("better-leadership")


def test_a_decoy_can_become_a_transport_in_any_game():
    battle = play("movement", [a("Retribution"), b()]).state
    refit(battle, battle.ship("a"), (), "Transport")
    ship = reloaded(battle).ship("a")
    assert (ship.profile.name, ship.hits, ship.radius) == ("Transport", 1, 1.6)


def test_the_shipyard_offers_what_fits_with_its_price():
    shipyard = shipyard_for(ship_classes())
    prices = {option.id: price for option, price in shipyard.choices(built("Dictator", commander="Admiral"))}
    assert (prices["torpedo-bombers"], prices["one-extra-re-roll"]) == (40, 25)
    assert not {"solar-admiral", "venerable", "mark-of-khorne"} & set(prices)


def test_every_rule_in_the_data_has_a_module():
    assert set(shipyard_for(ship_classes()).special_rules()) <= set(SPECIAL_RULES)
    assert [data.name for data in ship_classes() if why_not_playable(data) and not data.scenery] == []


def test_no_option_hides_another():
    for data in ship_classes():
        ids = [option.id for option in data.options + common_options()]
        assert len(ids) == len(set(ids))
