"""Leadership, orders, armour, ramming, boarding, warlords and klaws."""

import pytest

from highorbit.gothic.attack_runs import weakest_armour
from highorbit.gothic.boarding_action import sides
from highorbit.gothic.gunnery import effective
from highorbit.gothic.helm import move_option, speed
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.gothic.table.board import board
from tests.gothic.craft_helpers import answer
from tests.gothic.helpers import END, a, b, fire, move, order, refused, rolls, ship, state, then, thrown
from tests.gothic.modules.orks.waaagh import AWAY, FULL, scrap, special, warlord


def test_leadership_is_one_lower_than_the_usual_roll():
    fleets = {"a": Fleet([FleetShip("Kill Kroozer")] * 6), "b": Fleet([FleetShip("Lunar")])}
    seen = {}
    for seed in range(6):
        game = new_game(Setup("skirmish", fleets, seed=seed))
        dice = [roll.dice[0] for roll in rolls(game, "starting-leadership")]
        seen |= {die: each.leadership for die, each in zip(dice, game.state.ships[:6], strict=False)}
    assert seen == {1: 5, 2: 6, 3: 6, 4: 7, 5: 7, 6: 8}


@pytest.mark.parametrize(
    ("ship_class", "dice"), [("Kill Kroozer", 2), ("Slamblasta", 2), ("Dethdeala", 4), ("Kroolboy", 4)]
)
def test_all_ahead_full_needs_no_check(ship_class, dice):
    game = scrap("movement", [a(ship_class), AWAY], order(FULL))
    assert (thrown(game, "leadership"), thrown(game, "speed"), state(game, "a")["order"]) == ([], [dice], FULL)


def test_a_failed_check_stops_even_all_ahead_full():
    ships = [a("Kill Kroozer"), ship("a2", "Terror Ship", (40, 40)), AWAY]
    game = scrap("movement", ships, order("lock-on", "a2"), leadership=[6, 6])
    with refused("Command Checks"):
        then(game, order(FULL))


@pytest.mark.parametrize("ship_class", ["Hammer", "Kroolboy", "Grunt"])
def test_the_ponderous_cannot_come_to_a_new_heading(ship_class):
    with refused("Ponderous"):
        scrap("movement", [a(ship_class), AWAY], order("come-to-new-heading"))


def test_a_battleship_swaps_leadership_with_a_kroozer_once_before_the_battle():
    ships = [
        a("Hammer", leadership=5),
        ship("a2", "Terror Ship", (40, 40)),
        ship("a3", "Kill Kroozer", (20, 40), leadership=8),
    ]
    game = scrap("movement", [*ships, AWAY], special("pick-of-the-crews", "swap", "a2"))
    assert [state(game, id)["leadership"] for id in ("a", "a2")] == [7, 5]
    with refused("Pick of the crews"):
        then(game, special("pick-of-the-crews", "swap", "a3"))
    with refused("Pick of the crews"):
        scrap("movement", [*ships, AWAY], special("pick-of-the-crews", "swap", "a2"), turn=2)


@pytest.mark.parametrize(("heading", "need"), [(270, 6), (0, 5), (90, 4)])
def test_a_kroozer_has_three_armour_values(heading, need):
    game = scrap("shooting", [a(), b("Kill Kroozer", heading=heading)], fire("batteries"))
    assert (rolls(game, "hit")[0].need, weakest_armour(game.state.ship("b"))) == (need, 4)


@pytest.mark.parametrize(("ship_class", "dice"), [("Brute", 4), ("Grunt", 2), ("Savage", 1)])
def test_ram_ships_roll_more_dice(ship_class, dice):
    game = scrap("movement", [a(ship_class), b("Lunar", (60, 75), 90)], order(FULL), answer("ram-b"), move(27))
    assert thrown(game) == [dice, 4]


@pytest.mark.parametrize(
    ("ship_class", "options", "value", "crew"),
    [
        ("Kill Kroozer", [], 10, 1),
        ("Kill Kroozer", warlord(), 20, 1),
        ("Kill Kroozer", warlord("mega-armour"), 20, 2),
        ("Grunt", [], 2, 1),
        ("Ork Hulk", warlord("mega-armour"), 40, 2),
    ],
)
def test_boarding(ship_class, options, value, crew):
    battle = scrap("movement", [a(ship_class, options=options), b("Space Hulk")]).state
    attack, _ = sides(battle, [battle.ship("a")], battle.ship("b"))
    assert (attack.value, attack.bonus) == (value, crew)


def test_a_warlord_re_rolls_for_any_ship_and_leaves_leadership_alone():
    ships = [a("Kill Kroozer"), ship("a2", "Terror Ship", (20, 20), options=warlord("warlord-re-rolls"), leadership=5)]
    game = scrap("movement", [*ships, AWAY], order("lock-on"), answer("yes"), leadership=[6, 6])
    assert (state(game, "a")["order"], state(game, "a2")["rerolls"], state(game, "a2")["leadership"]) == (
        "lock-on",
        2,
        5,
    )


def test_mad_meks_re_roll_damage_control():
    kroozer = a("Kill Kroozer", options=warlord("mad-meks"), criticals=["port", "prow"])
    game = scrap("end", [kroozer, AWAY], END, repair=[6, *[1] * 9, 6])
    assert (thrown(game, "repair"), state(game, "a")["criticals"]) == ([10, 9], [])


def test_a_third_shield_takes_a_large_base():
    ships = [a("Hammer", options=warlord("extra-power-fields")), b("Hammer"), ship("b2", "Grunt", (9, 9))]
    assert [(each.shields, each.radius) for each in scrap("movement", ships).state.ships] == [(3, 3), (2, 1.6), (1, 3)]


def klawed(dice, target="Lunar", *more):
    ships = [a("Grunt", options=["klaws"]), b(target, (60, 75), 90)]
    return scrap("movement", ships, move(20), *more, klaws=dice)


def test_one_klaw_hit_ignores_shields_and_the_ship_goes_on():
    game = klawed([4, 3])
    assert (state(game)["hits"], state(game, "a")["at"]) == (7, [60, 80])


def test_klaws_can_be_kept_for_another_ship():
    assert thrown(klawed([6, 6], "Lunar", answer("no")), "klaws") == []


def test_two_hits_latch_on_and_attack_again_in_each_end_phase():
    game = klawed([4, 4, 6, 6], "Dominator")
    grunt, prey = game.state.ships
    assert (prey.hits, grunt.y) == (6, pytest.approx(70.4))
    assert [effective(each, each.profile.guns[0]) for each in (grunt, prey)] == [1, 6]
    assert board(game.state).ships["b"].badges == ["Locked by claws: half fire, half speed"]
    then(game, END, END, END, END)
    # Two more hits, and a third for both klaws.
    assert state(game)["hits"] == 3


def test_a_larger_ship_drags_its_attacker_at_half_speed():
    game = then(klawed([4, 4]), END, END, END, END)
    assert move_option(game.state, game.state.ship("b")).maximum == 10
    then(game, move(10, id="b"), END, END, END, END)
    grunt, prey = game.state.ships
    assert (prey.x, grunt.range_to(prey), move_option(game.state, grunt).maximum) == (70, pytest.approx(4.6), 0)


def test_klaws_hold_a_bio_ship_as_its_own_claws_would():
    game = then(klawed([4, 4], "Tyranid Cruiser"), END)
    assert speed(game.state, game.state.ship("b")) == game.state.ship("b").profile.speed / 2
