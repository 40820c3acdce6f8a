from itertools import combinations
from math import dist

import pytest

from tests.gothic.helpers import BRACE, END, a, b, fire, markers, play, refused, salvo, ship, state, thrown, two_dice


def struck(target, *others, **dice):
    """One lance hit on a target whose shields are down."""
    blast = [[82.5, 60]] * 4
    return play(
        "shooting",
        [a("Gothic"), target, *others],
        fire(),
        hit=[6, 1, 1, 1, *dice.pop("hit", [])],
        blast_markers=blast,
        **dice,
    )


@pytest.mark.parametrize(("damage", "expected"), [(2, "active"), (3, "crippled")])
def test_example_a_lunar_is_crippled_by_four_points_of_damage(damage, expected):
    assert state(struck(b("Lunar", damage=damage)))["state"] == expected


@pytest.mark.parametrize(("name", "damage", "left"), [("Lunar", 4, 1), ("Dauntless", 3, 1), ("Desolator", 6, 2)])
def test_crippling_halves_shields_and_turrets_rounding_up(name, damage, left):
    game = play("shooting", [a("Gothic"), b(name, damage=damage)], fire(), hit=[6, 6, 6])
    assert len(markers(game)) == left
    game = play("ordnance", [b(name, damage=damage)], END, ordnance=[salvo("as", (80, 40))])
    assert thrown(game, "turret") == [left]


@pytest.mark.parametrize(
    ("roll", "die", "criticals", "extra"),
    [
        (2, 1, ["dorsal"], 0),
        (3, 1, ["starboard"], 0),
        (4, 1, ["port"], 0),
        (5, 1, ["prow"], 0),
        (6, 1, ["engine-room"], 1),
        (7, 1, ["fire"], 0),
        (8, 1, ["thrusters"], 1),
        (9, 1, ["bridge"], 0),
        (10, 1, ["shields"], 0),
        *[(11, die, [], extra) for die, extra in enumerate([1, 1, 2, 2, 3, 3], 1)],
        *[(12, die, [], die) for die in range(1, 7)],
    ],
)
def test_the_critical_hits_table(roll, die, criticals, extra):
    game = struck(b("Desolator"), critical=[6] * 9, critical_table=two_dice(roll), extra_damage=[die])
    assert (state(game)["criticals"], state(game)["hits"], thrown(game, "critical")) == (criticals, 11 - extra, [1])
    assert state(game)["leadership"] == (4 if roll == 9 else 7)


def test_only_a_six_is_critical():
    assert thrown(struck(b(), critical=[5]), "critical-table") == []


def test_example_a_ship_without_dorsal_weapons_loses_its_starboard_ones():
    assert state(struck(b(), critical=[6], critical_table=[1, 1]))["criticals"] == ["starboard"]


@pytest.mark.parametrize(
    ("before", "roll", "after", "hits"),
    [
        (["bridge"], 9, ["bridge", "shields"], 7),
        (["bridge", "shields"], 9, ["bridge", "shields"], 6),
        (["port"], 4, ["port", "port"], 7),
    ],
)
def test_repairable_criticals_add_up_and_others_move_up_the_table(before, roll, after, hits):
    result = state(struck(b(criticals=before), critical=[6], critical_table=two_dice(roll)))
    assert (result["criticals"], result["hits"]) == (after, hits)


def test_bracing_does_not_save_a_criticals_extra_damage():
    game = struck(b(order=BRACE), brace=[1, 6, 6, 6], critical=[6], critical_table=[6, 6], extra_damage=[3])
    assert state(game)["hits"] == 4


@pytest.mark.parametrize(
    ("name", "mount", "at"),
    [
        ("Murder", "starboard", (80, 60)),
        ("Murder", "port", (40, 60)),
        ("Murder", "prow", (60, 80)),
        ("Retribution", "dorsal", (60, 80)),
    ],
)
def test_damaged_armament_cannot_fire(name, mount, at):
    with refused("Critical Hits"):
        play("shooting", [a(name, criticals=[mount]), b(at=at)], fire())


def test_a_destroyed_escort_becomes_a_blast_marker():
    game = play("shooting", [a(), b("Sword")], fire("lances"), hit=[6, 6])
    assert (state(game)["state"], markers(game)[1:], thrown(game, "catastrophe")) == ("destroyed", [[80, 60]], [])


@pytest.mark.parametrize(
    ("roll", "status", "number", "lances"),
    [
        *[(roll, "drifting-hulk", 1, []) for roll in range(2, 7)],
        *[(roll, "blazing-hulk", 1, []) for roll in (7, 8)],
        *[(roll, "destroyed", 4, [4]) for roll in (9, 10, 11)],
        (12, "destroyed", 8, [8]),
    ],
)
def test_the_catastrophic_damage_table(roll, status, number, lances):
    game = struck(b(damage=7), ship("b2", "Murder", (95, 60)), catastrophe=two_dice(roll), explosion=[5, 5, 5])
    placed = markers(game)[4:]
    assert (state(game)["status"], len(placed), thrown(game)[1:]) == (status, number, lances)
    assert thrown(game, "critical") == []
    if lances:
        assert placed[0] == [80, 60]
        assert min(dist(*pair) for pair in combinations(placed, 2)) >= 2.49


@pytest.mark.parametrize(("x", "hits"), [(91.6, 7), (91.7, 8)])
def test_an_explosion_strikes_bases_in_its_radius_like_lances_against_shields(x, hits):
    game = struck(b(damage=7), ship("a2", "Lunar", (x, 60)), catastrophe=[4, 5], explosion=[3, 3, 4], hit=[4, 4, 4, 3])
    assert state(game, "a2")["hits"] == hits


def test_a_hulk_rolls_once_for_all_the_hits_of_one_ship():
    game = play("shooting", [a(), b(damage=8)], fire("batteries"), fire("lances"), hit=[6] * 6)
    assert thrown(game, "catastrophe") == [2]


def test_a_hulk_keeps_its_armour():
    assert thrown(play("shooting", [a("Murder"), b(damage=8)], fire(), hit=[4] * 7), "catastrophe") == []
