"""Shooting by squadrons, the kinds of gun, and the shooting hooks."""

import pytest

from highorbit.core.schema.messages import Ban
from highorbit.gothic.hooks import Module
from highorbit.gothic.odds import fire_odds
from highorbit.gothic.schema.shooting import Fire, FireOption
from tests.gothic.helpers import (
    BRACE,
    a,
    b,
    fire,
    markers,
    play,
    refused,
    rolls,
    salvo,
    salvoes,
    ship,
    state,
    then,
    thrown,
)
from tests.gothic.squadron_helpers import each, line

# To port of the default `b`, which closes on them at about 20 cm.
FILE = [(60, 60), (60, 64), (60, 56)]


def shoot(ships, *commands, **fields):
    return play("shooting", ships, *(commands or [fire(id="a1")]), **fields)


def with_module(game, module):
    game.state.setting.add(module("test", "Test", ""))
    return game


def offered(game):
    return [option for option in game.options("a") if isinstance(option, FireOption)]


def test_batteries_add_their_firepower_before_the_table():
    # Firepower 12 is 8 dice, where three times firepower 4 would be 9.
    assert thrown(shoot([*line("a", "Sword", FILE), b()])) == [8]


def test_example_five_swords_pool_by_aspect():
    astern, abeam = [(80, 40), (90, 42)], [(99, 49), (100, 55), (100, 60)]
    ships = line("a", "Sword", astern + abeam, 315)
    # Firepower 8 moving away, and 12 abeam.
    assert thrown(shoot([*ships, b(heading=0)])) == [4, 4]


def test_example_two_carnages_look_up_firepower_32_as_20_and_12():
    assert thrown(shoot([*line("a", "Carnage", FILE[:2]), b()])) == [14 + 8]


def test_ships_at_different_ranges_work_out_their_dice_apart():
    assert thrown(shoot([*line("a", "Sword", [(60, 60), (70, 60)]), b()])) == [3, 4]


def test_escorts_add_up_and_then_halve():
    # 3 + 3 + 3 halves to 5, for 4 dice.
    game = shoot([*line("a", "Iconoclast", FILE, order="burn-retros"), b()], fire(id="a1"))
    assert "firepower 5" in game.events("")[-1].text
    assert not offered(game)
    lancers = line("a", "Firestorm", FILE, 90, order=BRACE)
    assert thrown(shoot([*lancers, b()], fire("lances", id="a1"))) == [2]


def test_splitting_halved_escorts_fire_gains_no_strength():
    ships = [*line("a", "Firestorm", [*FILE, (56, 60)], 90, order=BRACE), b(), ship("b2", "Murder", (83, 66))]
    game = shoot(ships, fire("lances", id="a1", strength=1), fire("lances", "b2", "a1"))
    assert thrown(game) == [1, 1]


def test_capital_ships_halve_one_by_one():
    ships = line("a", "Dauntless", FILE[:2], 90, order="burn-retros")
    assert thrown(shoot([*ships, b()])) == [2 + 2]


def test_a_crippled_escort_squadron_fires_its_survivors_at_full_strength():
    ships = line("a", "Sword", [*FILE, (56, 60)])
    ships[2]["damage"] = ships[3]["damage"] = 1
    assert thrown(shoot([*ships, b()])) == [6]


def test_a_squadron_suffers_no_shift_from_its_own_blast_markers_but_the_next_ship_does():
    ships = [*line("a", "Lunar", FILE[:2]), a(at=(60, 56)), b()]
    game = shoot(ships, fire("lances", id="a1"), fire("batteries", id="a2"), fire("batteries"), hit=[6, 6])
    assert thrown(game) == [4, 8, 3]


def test_a_squadron_takes_one_test_to_pass_over_its_closest_enemy():
    # b2 is the nearer to a2, but b is the nearest to the squadron.
    ships = [*line("a", "Sword", [(60, 60), (60, 74)]), b(at=(78, 58)), ship("b2", "Murder", (80, 76), 270)]
    passed = shoot(ships, fire(target="b2", id="a2"))
    assert thrown(passed, "leadership") == [2]
    assert [event.target for event in passed.events("") if event.kind == "batteries"] == ["b2"]
    failed = shoot(ships, fire(target="b2", id="a2"), leadership=[6, 6])
    assert [event.target for event in failed.events("") if event.kind == "batteries"] == ["b"]
    assert thrown(failed) == [6]


def test_ships_that_cannot_bear_on_the_primary_target_fire_elsewhere_without_a_test():
    ships = [*line("a", "Sword", [(60, 60), (46, 60)]), b(), ship("b2", "Murder", (21, 60), 90)]
    game = shoot(ships, fire(id="a1"), fire(target="b2", id="a2"))
    assert (thrown(game), thrown(game, "leadership")) == ([3, 3], [])


def test_firing_alone_is_splitting_fire():
    game = shoot([*line("a", "Sword", FILE), b()], fire(id="a1", alone=True))
    assert (thrown(game), thrown(game, "leadership")) == ([3], [2])
    with refused("Splitting Fire"):
        then(game, fire(id="a2"))


def test_a_squadron_is_done_when_another_ship_fires():
    game = shoot([*line("a", "Lunar", FILE[:2]), a(at=(60, 56)), b()], fire("lances", id="a1"), fire())
    with refused("Direct Fire"):
        then(game, fire("batteries", id="a2"))


def test_a_hulk_rolls_once_for_a_whole_squadron():
    ships = [*line("a", "Lunar", FILE[:2]), b(damage=8)]
    game = shoot(ships, fire("lances", id="a1"), fire("batteries", id="a2"), hit=[6] * 12)
    assert thrown(game, "catastrophe") == [2]


def test_bombardment_cannon_hit_on_4_and_cause_criticals_on_4_with_no_shift_from_the_batteries():
    game = shoot([a("Strike Cruiser"), b("Lunar")], fire(), hit=[6, 6, 1, 4, 3], critical=[4])
    assert [(len(roll.dice), roll.need) for roll in rolls(game, "hit")] == [(3, 6), (2, 4)]
    assert [roll.need for roll in rolls(game, "critical")] == [4]
    assert len(state(game)["criticals"]) == 1


def test_the_shooter_may_have_the_bombardment_cannon_hit_first():
    game = shoot([a("Strike Cruiser"), b("Lunar")], fire(first="bombardment-cannon"), hit=[4, 4, 6])
    assert [(len(roll.dice), roll.need) for roll in rolls(game, "hit")] == [(2, 4), (3, 6)]
    assert [roll.need for roll in rolls(game, "critical")] == [6]


def test_bombardment_cannon_hit_ordnance_on_4():
    game = shoot([a("Strike Cruiser")], fire(target="b1"), ordnance=[salvo("b1", (60, 80))], hit=[4])
    assert salvoes(game) == []


def test_warp_cannon_ignore_shields_but_not_bracing():
    fortress = a("Blackstone Fortress")
    game = shoot([fortress, b("Lunar")], fire(), hit=[4, 4, 3])
    assert (thrown(game), state(game)["hits"], markers(game)) == ([8], 6, [])
    assert state(shoot([fortress, b("Lunar", order=BRACE)], fire(), hit=[4, 4], brace=[4]))["hits"] == 7
    assert fire_odds(play("shooting", [fortress, b()]).state, Fire("a", "b")).damage[0] == pytest.approx(1 / 256)


def test_a_defence_is_on_the_defences_column_however_far_it_moved():
    assert thrown(shoot([a("Murder"), b("Blackstone Fortress", moved=10)], fire())) == [9]


def test_a_blocked_enemy_is_no_target_and_takes_no_priority():
    class Wall(Module):
        def blocks_fire(self, battle, ship, x, y):
            return Ban("Wall", "It is behind the wall.") if y < 61 else None

    game = with_module(play("shooting", [a(), b(), ship("b2", "Murder", (84, 66))]), Wall)
    assert [(option.target, option.test) for option in offered(game)] == [("b2", False)]
    with refused("Wall"):
        then(game, fire())


def test_each_ship_rolls_to_fire_its_lances_and_the_odds_allow_for_it():
    class Haze(Module):
        def need_to_fire(self, battle, ship, weapon):
            return 4 if weapon == "lances" else 0

    game = with_module(play("shooting", [*line("a", "Gothic", FILE[:2]), b()]), Haze)
    assert fire_odds(game.state, Fire("a1", "b")).damage[6] == pytest.approx(1 / 4 / 256)
    game.state.dice.script["to-fire"] = [3, 4]
    then(game, fire(id="a1"))
    assert (thrown(game, "to-fire"), thrown(game), offered(game)) == ([1, 1], [4], [])


def test_a_rule_can_waive_target_priority_and_hears_of_each_ship_that_fires():
    class Prize(Module):
        def always_a_target(self, battle, ship, target):
            return target.id == "b2"

        def before_fire(self, battle, run, ship, target):
            ship.note("fired-at", target.id)

    game = with_module(play("shooting", [*line("a", "Sword", FILE[:2]), b(), ship("b2", "Murder", (84, 66))]), Prize)
    then(game, fire(target="b2", id="a1"))
    assert thrown(game, "leadership") == []
    assert [notes["fired-at"] for notes in each(game, "notes")] == ["b2", "b2"]
