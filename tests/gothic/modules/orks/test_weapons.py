"""Gunz, heavy gunz, torpedo launchas and launch bays."""

from itertools import product

import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.gunz import are_independent
from highorbit.gothic.odds import fire_odds
from highorbit.gothic.phases.flight_deck import capacity, craft_limit
from highorbit.gothic.rules import RULES
from highorbit.gothic.table.board import board
from highorbit.gothic.table.shots import all_shots
from tests.gothic.craft_helpers import BOAT, answer, craft, fly, scramble, wave
from tests.gothic.helpers import (
    END,
    a,
    asked,
    b,
    fire,
    launch,
    order,
    refused,
    rolls,
    salvoes,
    ship,
    state,
    then,
    thrown,
)
from tests.gothic.modules.orks.waaagh import AWAY, FULL, scrap, special, warlord

BOMMA = "fighta-bommas"
AHEAD = b("Murder", (60, 80), 180)
CLOSE = b("Murder", (60, 70), 180)


def odds(game, command):
    return fire_odds(game.state, RULES.read_command(command))


def mob(number, ship_class="Onslaught", **fields):
    return [ship(f"a{n or ''}", ship_class, (60 + 4 * n, 60), squadron="Mob", **fields) for n in range(number)]


@pytest.mark.parametrize(("roll", "dice"), [(1, 2), (3, 4), (6, 6)])
def test_gunz_roll_their_firepower_as_they_fire(roll, dice):
    # D6+2 against a capital ship that is closing.
    assert thrown(scrap("shooting", [a("Kill Kroozer"), AHEAD], fire(), firepower=[roll])) == [dice]


def test_the_target_braces_before_firepower_is_rolled():
    game = scrap("shooting", [a("Kill Kroozer"), AHEAD])
    assert asked(game, fire()).kind == "brace"
    assert rolls(game, "firepower") == []


@pytest.mark.parametrize("fields", [{"damage": 5}, {"order": FULL}])
def test_the_roll_is_halved_afterwards(fields):
    # 5+2 halves to 4, for 3 dice.
    assert thrown(scrap("shooting", [a("Kill Kroozer", **fields), AHEAD], fire(), firepower=[5])) == [3]


def test_a_squadron_adds_its_rolls_up_before_halving():
    # 1, 3 and 5 make 9, which halves to 5 and not to 6. A column to the left, that is 5 dice.
    game = scrap("shooting", [*mob(3, order=FULL), b("Murder", (64, 72), 180)], fire(), firepower=[1, 3, 5])
    assert "firepower 5;" in next(event.text for event in game.events("") if event.kind == "batteries")


def test_split_gunz_are_rolled_once_and_keep_the_rest():
    ships = [a("Kill Kroozer"), AHEAD, ship("b2", "Murder", (62, 82), 180)]
    game = scrap("shooting", ships, fire("batteries", strength=3), fire("batteries", "b2"), firepower=[6])
    # Of 8, firepower 3 and then 5.
    assert (thrown(game, "firepower"), thrown(game)) == ([1], [2, 4])
    assert then(game, END).state.ship("a").rolled == ()


def test_a_roll_that_the_dice_cannot_give_is_refused():
    with pytest.raises(BadInput, match="rolled"):
        scrap("shooting", [a("Onslaught", rolled=[7]), AHEAD])


def test_heavy_gunz_take_no_shift_for_range_and_hit_twice():
    game = scrap("shooting", [a("Kill Kroozer"), CLOSE], fire("heavy-gunz"), hit=[5, 5, 5, 4])
    # Firepower 6 in the closing column is 4 dice. Three hits are six, and two shields stop two.
    assert (thrown(game), state(game)["hits"]) == ([4], 4)


def test_one_heavy_hit_destroys_a_shielded_escort():
    game = scrap("shooting", [a("Savage"), b("Sword", (60, 70), 180)], fire(), hit=[6])
    assert state(game)["state"] == "destroyed"


def test_the_odds_of_gunz_cover_every_roll():
    game = scrap("shooting", [a("Onslaught"), b("Murder", (60, 80), 180, criticals=["shields"])])
    # Firepower 1 to 6 in the closing column.
    dice = [1, 1, 2, 3, 4, 4]
    damage = odds(game, fire()).damage
    assert damage[0] == pytest.approx(sum((2 / 3) ** each for each in dice) / 6)
    assert damage[4] == pytest.approx(2 / 6 * (1 / 3) ** 4)
    assert all_shots(game.state, game.state.ship("a"))[0].volleys[0].rolled == (1, 6)


def test_the_odds_of_heavy_gunz_come_in_pairs():
    game = scrap("shooting", [a("Savage"), CLOSE])
    # Three dice on 5+, against two shields.
    assert odds(game, fire()).damage == pytest.approx([20 / 27, 0, 6 / 27, 0, 1 / 27])


@pytest.mark.parametrize("shot", [fire(), fire("batteries", strength=3)])
def test_a_squadrons_odds_are_the_mean_of_those_of_its_rolls(shot):
    def position(first=0, second=0):
        one, other = mob(2, order=FULL)
        return scrap("shooting", [one | {"rolled": [first]}, other | {"rolled": [second]}, b("Cobra", (62, 80), 180)])

    def chance(first, second):
        strength = (first + second + 1) // 2
        whole = odds(position(first, second), fire()).damage
        return 1 - (whole if strength <= shot.get("strength", 9) else odds(position(3, 3), fire()).damage)[0]

    expected = sum(chance(*pair) for pair in product(range(1, 7), repeat=2)) / 36
    result = odds(position(), shot)
    assert are_independent(result.volleys)
    if result.test is not None:
        expected = result.test * expected + (1 - result.test) * (1 - odds(position(), fire()).damage[0])
    assert 1 - result.damage[0] == pytest.approx(expected)


@pytest.mark.parametrize(("dice", "rolled", "thrown_to_hit"), [([3, 6], [1, 1], 6), ([4, 6], [1], 4)])
def test_maniac_gunners_re_roll_low_firepower(dice, rolled, thrown_to_hit):
    game = scrap("shooting", [a("Kill Kroozer", options=warlord("maniac-gunners")), AHEAD], fire(), firepower=dice)
    assert (thrown(game, "firepower"), thrown(game)) == (rolled, [thrown_to_hit])


def test_maniac_gunners_count_in_the_odds():
    ships = [a("Onslaught", options=warlord("maniac-gunners")), b("Murder", (60, 80), 180, criticals=["shields"])]
    # A 5 or a 6 comes up one time in four each, for four dice.
    assert odds(scrap("shooting", ships), fire()).damage[4] == pytest.approx(0.5 * (1 / 3) ** 4)


@pytest.mark.parametrize(("first", "rolled"), [([], [2, 2, 2]), ([special("maniac-gunners", "aft")], [2, 2])])
def test_a_hulk_has_the_re_roll_for_one_battery_a_turn(first, rolled):
    ships = [a("Ork Hulk", options=warlord("maniac-gunners")), AHEAD, ship("b2", "Murder", (85, 60), 270)]
    game = scrap("shooting", ships, *first, fire("batteries"), fire("batteries", "b2"))
    assert thrown(game, "firepower") == rolled


@pytest.mark.parametrize(("options", "strength"), [([], 4), (warlord("looted-torpedoes"), 7)])
def test_a_salvo_is_rolled_at_the_launch(options, strength):
    ships = [a("Kill Kroozer", options=["torpedoes", *options]), AWAY]
    assert [each["strength"] for each in salvoes(scrap("shooting", ships, launch(), torpedo_strength=[2, 5]))] == [
        strength
    ]


@pytest.mark.parametrize(("roll", "strengths"), [(4, [6]), (5, [3, 4]), (6, [4, 4])])
def test_a_salvo_splits_only_if_it_is_rolled_over_six(roll, strengths):
    split = launch(-20, split={"bearing": 20, "strength": 4})
    game = scrap("shooting", [a("Kill Kroozer", options=["torpedoes"]), AWAY], split, torpedo_strength=[roll])
    assert [each["strength"] for each in salvoes(game)] == strengths


def test_salvoes_never_combine():
    ships = [a("Ravager", squadron="Mob"), ship("a2", "Ravager", (63, 60), squadron="Mob"), AWAY]
    with refused("Launching Ordnance"):
        scrap("shooting", ships, launch(combine=["a2"]))


def test_a_hammer_fires_its_cannon_or_its_torpedoes_and_then_reloads():
    game = scrap("shooting", [a("Hammer"), AHEAD], fire("bombardment-cannon"))
    with refused("Reload Ordnance"):
        then(game, launch())
    with refused("Reload Ordnance"):
        scrap("shooting", [a("Hammer", loaded=False), AHEAD], fire("bombardment-cannon"))
    assert state(scrap("movement", [a("Hammer", loaded=False), AHEAD], order("reload-ordnance")), "a")["loaded"]


@pytest.mark.parametrize(("roll", "squadrons"), [(2, 2), (3, 3), (6, 4)])
def test_launch_bays_are_rolled_for_the_shooting_phase(roll, squadrons):
    game = scrap("shooting", [a("Kroolboy"), AWAY], launch_bays=[roll])
    assert capacity([game.state.ship("a")]) == squadrons
    with refused("Attack Craft Rules"):
        then(game, scramble(*[BOMMA] * (squadrons + 1)))
    assert craft(then(game, scramble(*[BOMMA] * squadrons))) == [[BOMMA] * squadrons]


@pytest.mark.parametrize(("ship_class", "limit"), [("Gorbag's Revenge", 8), ("Terror Ship", 4), ("Ork Hulk", 32)])
def test_the_fleet_may_launch_up_to_the_most_that_its_bays_could_roll(ship_class, limit):
    assert craft_limit(scrap("shooting", [a(ship_class), AWAY]).state, "a") == limit


def test_craft_above_the_rolled_capacity_run_out_of_fuel_at_the_end_of_the_turn():
    ships = [a("Kroolboy", craft_loaded=False), ship("a2", "Terror Ship", (40, 40), damage=5), AWAY]
    game = scrap("shooting", ships, END, END, ordnance=[wave("aw", (100, 100), *[BOMMA] * 4, BOAT)], launch_bays=[2])
    # The Kroolboy rolls 2, and the crippled Terror ship has 2.
    assert (game.state.phase, len(craft(game)[0])) == ("end", 5)
    assert craft(then(game, END, answer("aw-assault-boats"))) == [[BOMMA] * 4]


def test_the_rulebooks_wave_of_fighta_bommas_makes_four_attacks():
    ships, bommas = [a("Terror Ship"), b("Devastation")], [wave("aw", (58, 60), *[BOMMA] * 4)]
    game = scrap("ordnance", ships, fly((80, 60)), answer("2"), ordnance=bommas, turret=[2, 3, 4], attack_run=[6, 6])
    assert (thrown(game, "attack-run"), thrown(game)) == ([2], [4])


def test_a_fighta_bomma_rolls_a_d3():
    ships, bommas = [a("Terror Ship"), b("Cobra")], [wave("aw", (58, 60), BOMMA)]
    # 3, less one turret, and one more for acting as a fighter.
    assert thrown(scrap("ordnance", ships, fly((80, 60)), ordnance=bommas, attack_run=[5])) == [3]


def test_the_card_shows_the_dice():
    card = board(scrap("movement", [a("Kill Kroozer"), AWAY]).state).ships["a"]
    assert [(weapon.name, weapon.rating) for weapon in card.weapons[-2:]] == [
        ("Prow heavy gunz", ""),
        ("Prow gunz", "D6+2"),
    ]
