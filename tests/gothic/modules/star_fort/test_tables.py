"""The fort's critical hits and catastrophic damage, for every roll."""

import pytest

from highorbit.gothic.gunnery import effective, why_no_line
from tests.gothic.craft_helpers import answer
from tests.gothic.helpers import END, a, fire, markers, salvo, salvoes, ship, state, then, thrown, two_dice
from tests.gothic.modules.star_fort.forts import UNSHIELDED, WEST, each, features, fort, siege

MURDER = a("Murder", WEST)
LAST_HIT = {"north": 12, "east": 12, "south": 12, "west": 11}


def critical(*totals, target=None, commands=(), **dice):
    """One hit gets past the west quadrant's shields, and is critical."""
    table = [die for total in totals for die in two_dice(total)]
    ships = [MURDER, target or fort()]
    return siege("shooting", ships, fire(), *commands, hit=[5] * 5, critical=[6], critical_table=table, **dice)


def west(game):
    """Its batteries, lances, bays, shields and turrets."""
    station = game.state.ship("b")
    quadrant = station.quadrants[3]
    guns = [effective(station, weapon) for weapon in station.profile.weapons if station.housing(weapon) is quadrant]
    return (*guns, quadrant.shields, quadrant.turrets)


@pytest.mark.parametrize(
    ("total", "hits", "lasting", "figures"),
    [
        (2, 11, ["lances"], (12, 0, 4, 4, 4)),
        (3, 11, ["lances"], (12, 0, 4, 4, 4)),
        (4, 11, ["main-armament"], (6, 5, 4, 4, 4)),
        (5, 11, ["ordnance-bays"], (12, 5, 0, 4, 4)),
        (6, 10, ["reactors"], (12, 5, 4, 2, 2)),
        (7, 11, ["fire"], (12, 5, 4, 4, 4)),
        (8, 10, [], (12, 5, 4, 4, 4)),
        (9, 11, [], (12, 5, 4, 4, 4)),
        (10, 11, ["shields"], (12, 5, 4, 0, 4)),
    ],
)
def test_results_that_harm_one_quadrant(total, hits, lasting, figures):
    game = critical(total)
    assert (each(game, "hits"), each(game, "criticals"), west(game)) == (
        [12, 12, 12, hits],
        [[], [], [], lasting],
        figures,
    )
    assert state(game)["leadership"] == (5 if total == 9 else 7)


@pytest.mark.parametrize("total", range(2, 11))
def test_all_but_the_tower_and_the_shields_can_be_repaired(total):
    game = critical(total, repair=[6])
    while game.state.side == "a":
        then(game, END)
    assert each(game, "criticals")[3] + state(game)["criticals"] == {9: ["command-tower"], 10: ["shields"]}.get(
        total, []
    )


def test_each_command_tower_costs_two_and_outlasts_its_quadrant():
    assert state(critical(9, target=fort(criticals=["command-tower"])))["leadership"] == 3
    assert state(siege("end", [MURDER, fort(criticals=["command-tower"], damage={"west": 12})]))["leadership"] == 5


@pytest.mark.parametrize("die", range(1, 7))
def test_extra_damage_for_every_die(die):
    d3 = (die + 1) // 2
    assert each(critical(8, extra_damage=[die]), "hits") == [12, 12, 12, 11 - d3]
    assert each(critical(11, extra_damage=[die]), "hits") == [12 - d3] * 3 + [11 - d3]
    assert each(critical(12, 7, extra_damage=[die]), "hits") == [12 - die] * 3 + [11 - die]


def test_a_penetrated_basilica_loses_its_weapons():
    station = critical(11).state.ship("b")
    assert [effective(station, weapon) for weapon in station.profile.weapons if weapon.mount == "basilica"] == [0, 0]


def test_a_reactor_hit_brings_another_critical_on_the_quadrant_struck():
    assert each(critical(12, 7), "criticals") == [[], [], [], ["fire"]]


def test_a_reactor_hit_that_wrecks_every_quadrant_is_one_catastrophe():
    worn = fort(damage={"north": 10, "east": 12, "south": 9, "west": 8})
    game = critical(12, target=worn, extra_damage=[6])
    assert (state(game)["state"], thrown(game, "catastrophe")) == ("destroyed", [1])


def test_vortex_torpedoes_add_damage_that_the_enemy_shares_out():
    armed = fort(options=["special-torpedoes", "vortex-torpedoes"])
    game = critical(11, 7, target=armed, commands=[answer("no"), answer("east"), answer("east")], magazine=[3])
    assert (each(game, "hits"), each(game, "criticals")[3]) == ([11, 9, 11, 10], ["fire"])
    assert state(game)["criticals"] == ["basilica"]
    assert thrown(critical(5, target=armed), "magazine") == []


def test_melta_torpedoes_add_their_fires():
    game = critical(11, target=fort(options=["special-torpedoes", "melta-torpedoes"]), magazine=[3])
    assert (each(game, "hits"), each(game, "criticals")[3]) == ([11, 11, 11, 10], ["fire", "fire"])


def catastrophe(roll, *others, hit=(), **fields):
    ships = [a("Murder", (60, 60)), fort(damage=LAST_HIT, quadrants=UNSHIELDED), *others]
    return siege("shooting", ships, fire(), hit=[5] + [1] * 8 + list(hit), catastrophe=[roll], **fields)


@pytest.mark.parametrize(
    ("roll", "left", "blast_markers"),
    [
        (1, [("asteroid-field", 3)], 0),
        (2, [("asteroid-field", 3)], 0),
        (3, [("asteroid-field", 7.5)], 0),
        # Two ones on 2D6, and one is the flare's, on the Murder.
        (4, [], 3),
        (5, [], 3),
        (6, [("warp-rift", 0)], 0),
    ],
)
def test_the_last_quadrant_brings_a_catastrophe(roll, left, blast_markers):
    game = catastrophe(roll)
    assert (state(game)["state"], thrown(game, "catastrophe")) == ("destroyed", [1])
    assert (features(game), len(markers(game))) == (left, blast_markers)


def test_a_meltdown_strikes_what_is_near_and_flares_the_rest():
    near, bare = ship("b2", "Lunar", (90, 70)), ship("b3", "Lunar", (150, 60), criticals=["shields"])
    ordnance = [salvo("bs", (98, 60)), salvo("bs2", (150, 100)), salvo("bs3", (150, 20))]
    game = catastrophe(4, near, bare, hit=[4] * 5, explosion=[3] * 4, flare_ordnance=[4, 3], ordnance=ordnance)
    assert (thrown(game, "explosion"), thrown(game)[1:]) == ([4], [8])
    assert [state(game, id)["hits"] for id in ("a", "b2", "b3")] == [8, 5, 7]
    assert [each["at"] for each in salvoes(game)] == [[150, 20]]
    # The flare comes from the fort, so its markers are on the near side.
    assert [62.85, 60] in markers(game) and [147.15, 60] in markers(game)


def test_an_implosion_strikes_what_is_near_and_draws_everything_into_the_rift():
    near, platform = ship("b2", "Lunar", (102, 60)), ship("b3", "Orbital Weapons Platform", (150, 60))
    ordnance = [salvo("bs", (82, 60)), salvo("bs2", (99, 60)), salvo("bs3", (130, 60))]
    hits = [4, 4, 4, 1, 6, 1, 1, 1, 5, 5, 5, 5]
    game = catastrophe(6, near, platform, hit=hits, explosion=[3] * 4, leadership=[6] * 3, ordnance=ordnance)
    assert (thrown(game, "explosion"), thrown(game)[1:]) == ([4], [4, 4, 4])
    assert (state(game, "b2")["hits"], state(game, "b2")["status"]) == (7, "lost")
    assert (state(game, "a")["at"], state(game, "a")["heading"], state(game, "b3")["at"]) == ([75, 60], 0, [150, 60])
    assert [each["at"] for each in salvoes(game)] == [[115, 60]]


@pytest.mark.parametrize("total", range(2, 13))
def test_a_meltdown_leaves_2d6_blast_markers(total):
    # One more is the flare's, on the Murder.
    assert len(markers(catastrophe(5, blast_dice=list(two_dice(total))))) == total + 1


@pytest.mark.parametrize(("roll", "blocked"), [(1, [60]), (2, [60]), (3, [60, 70])])
def test_a_wreck_blocks_fire_across_its_base_and_a_collapse_across_15_cm(roll, blocked):
    beyond = [ship(f"b{y}", "Lunar", (105, y)) for y in (60, 70, 75)]
    battle = catastrophe(roll, *beyond).state
    hidden = [y for y in (60, 70, 75) if why_no_line(battle, battle.ship("a"), battle.ship(f"b{y}")) is not None]
    assert hidden == blocked
