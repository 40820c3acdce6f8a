"""Which quadrant is struck, and what it alone suffers."""

import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic import blast
from highorbit.gothic.phases.flight_deck import craft_limit
from highorbit.gothic.refitting import refit
from highorbit.gothic.scenarios.victory import losses
from highorbit.gothic.schema.shooting import FireOption
from highorbit.gothic.table.controls import controls
from tests.gothic.craft_helpers import BOAT, B, answer, craft, fly, scramble, wave
from tests.gothic.helpers import (
    END,
    YES,
    a,
    asked,
    b,
    fire,
    launch,
    markers,
    move,
    order,
    refused,
    rolls,
    salvo,
    salvoes,
    ship,
    state,
    then,
    thrown,
)
from tests.gothic.modules.star_fort.forts import EAST, NORTH, SOUTH, UNSHIELDED, WEST, each, fort, siege

SIX_HITS = [5] * 6
RAM = [order("all-ahead-full"), answer("ram-b"), move(24)]


def murder(at=WEST, heading=0, id="a", **fields):
    """Firepower 10 to each side, which is nine dice against a defence at 20 cm."""
    return ship(id, "Murder", at, heading, **fields)


def shields(game):
    return [blast.shields_up(game.state, quadrant) for quadrant in game.state.ship("b").quadrants]


@pytest.mark.parametrize(("index", "at", "heading"), [(0, NORTH, 90), (1, EAST, 0), (2, SOUTH, 90), (3, WEST, 0)])
def test_fire_strikes_the_quadrant_on_the_line_to_the_centre(index, at, heading):
    game = siege("shooting", [murder(at, heading), fort()], fire("batteries"), hit=SIX_HITS)
    assert each(game, "hits") == [10 if n == index else 12 for n in range(4)]
    assert (thrown(game), state(game)["hits"]) == ([9], 46)


def test_north_is_the_forts_heading():
    game = siege("shooting", [murder(), fort() | {"heading": 270}], fire("batteries"), hit=SIX_HITS)
    assert each(game, "hits") == [10, 12, 12, 12]


def test_a_squadron_strikes_the_quadrant_that_each_ship_faces():
    pair = [murder((70, 74), id="a", squadron="Pair"), murder((76, 80), 90, id="a2", squadron="Pair")]
    game = siege("shooting", [*pair, fort()], fire("batteries"), hit=[5] * 5 + [1] * 4 + [5] * 7)
    # The first marker on the west quadrant touches the north one too, which leaves it three shields against seven hits.
    assert each(game, "hits") == [8, 12, 12, 11]


def test_the_preview_names_the_quadrant():
    view = siege("shooting", [murder(), fort(damage={"west": 3})]).view("a")
    assert controls(view, "a", None, ["a"]).ships["a"].shots[0].note == "Strikes the west quadrant (9 hits left)."


def test_each_quadrant_fires_into_its_own_arc_and_the_basilica_joins_one():
    game = siege(
        "shooting", [fort("a"), b(at=WEST, heading=90), ship("b2", "Murder", (90, 85), 180)], fire(), fire(target="b2")
    )
    # Firepower 16 and then 12 against closing capital ships, and five lances each.
    assert thrown(game) == [11, 5, 8, 5]


def test_ordnance_strikes_the_quadrant_that_it_comes_from():
    ordnance = [salvo("as", (90, 85), 180, 2), wave("aw", (105, 60), B)]
    game = siege(
        "ordnance", [a(at=(10, 10)), fort()], fly((91, 60)), END, ordnance=ordnance, attack_run=[6], hit=[5, 1, 5, 5]
    )
    assert each(game, "hits") == [10, 11, 12, 12]


def test_a_quadrant_is_crippled_alone_at_six_hits():
    game = siege("shooting", [fort("a", damage={"west": 6, "east": 5}), b(at=WEST, heading=90)], fire("lances"))
    assert each(game, "state", "a") == ["active", "active", "active", "crippled"]
    assert [(part.shields, part.turrets) for part in game.state.ship("a").quadrants] == [(4, 4)] * 3 + [(2, 2)]
    assert (thrown(game), state(game, "a")["state"]) == ([3], "active")


def test_hits_on_a_wrecked_quadrant_do_nothing():
    game = siege("shooting", [murder(), fort(damage={"west": 11}, quadrants=UNSHIELDED)], fire(), hit=[6] * 9)
    assert (each(game, "hits"), each(game, "state")[3]) == ([12, 12, 12, 0], "destroyed")
    assert (state(game)["state"], thrown(game, "catastrophe")) == ("active", [])
    game = siege("shooting", [murder(), fort(damage={"west": 12})], fire(), hit=[6] * 9)
    assert (each(game, "hits"), markers(game)) == ([12, 12, 12, 0], [])


def test_a_wrecked_quadrant_has_no_guns_and_draws_no_fire():
    assert thrown(siege("shooting", [fort("a", damage={"west": 12}), b(at=WEST, heading=90)], fire())) == [3]
    game = siege("shooting", [murder(), fort(damage={"west": 12}), ship("b2", "Lunar", (100, 75))])
    assert [option.test for option in game.options("a") if isinstance(option, FireOption)][-1] is False


@pytest.mark.parametrize(("x", "tests"), [(86, [2]), (94, [])])
def test_a_wrecked_quadrant_is_flown_through_as_asteroids(x, tests):
    ships = [a(at=(x, 50)), fort(damage={"west": 12})]
    game = siege("movement", ships, move(20), leadership=[6, 6], asteroid_damage=[5])
    assert thrown(game, "leadership") == tests
    assert (state(game, "a")["hits"], state(game)["hits"]) == (5 if tests else 8, 36)


def test_a_wrecked_quadrant_stops_torpedoes_and_lines_of_fire_but_not_the_forts_own():
    wrecked = fort(damage={"west": 12})
    game = siege("ordnance", [a(at=(10, 10)), wrecked], END, ordnance=[salvo("as", WEST, 90)])
    assert (salvoes(game), thrown(game)) == ([], [])
    with refused("Ramilies Class Star Fort"):
        siege("shooting", [murder((88, 40), 90), wrecked, ship("b2", "Lunar", (88, 80))], fire(target="b2"))
    game = siege("shooting", [fort("a", damage={"west": 12}), b(at=(10, 10))], launch(-90), END, END)
    assert [each["strength"] for each in salvoes(game)] == [9]


def test_the_wreckage_turns_with_the_fort():
    ships = [fort("a", damage={"west": 12}, notes={"rotation": "clockwise"}), a(at=(80, 64)) | {"id": "a2"}]
    ships[1]["heading"] = 90
    assert thrown(siege("movement", [*ships, b(at=(10, 10))], move(20, id="a2")), "leadership") == []
    game = siege("end", [*ships, b(at=(10, 10))], END, move(20, id="a2"), side="b")
    assert (thrown(game, "leadership"), state(game, "a")["hits"]) == ([2], 36)


def test_blast_markers_touch_the_quadrant_struck_and_its_neighbour_nearer_the_line_of_fire():
    assert shields(siege("shooting", [murder((70, 65)), fort()], fire(), hit=SIX_HITS)) == [3, 4, 4, 0]
    assert shields(siege("shooting", [murder((70, 55)), fort()], fire(), hit=SIX_HITS)) == [4, 4, 3, 0]


def test_other_quadrants_count_as_clear_of_blast_markers():
    ships = [murder(EAST), fort()]
    assert thrown(siege("shooting", ships, fire(), blast_markers=[[85.75, 60]])) == [9]
    assert thrown(siege("shooting", ships, fire(), blast_markers=[[93.7, 62]])) == [7]


def test_d6_blast_markers_leave_the_whole_fort():
    around = [[85.75, 60], [94.25, 60], [90, 64.25], [90, 55.75]]
    game = siege("end", [murder(), fort()], END, blast_markers=around, defence_blast_removal=[3])
    assert (thrown(game, "defence-blast-removal"), len(markers(game))) == ([1], 1)


def test_damage_control_and_fires_are_each_quadrants_own():
    burning = {"north": {"criticals": ["fire"]}, "west": {"criticals": ["fire"]}}
    ships = [murder(), fort(damage={"west": 4}, quadrants=burning)]
    game = siege("end", ships, END, blast_markers=[[85.75, 60]], repair=[6])
    assert thrown(game, "repair") == [12, 4]
    assert (each(game, "hits"), each(game, "criticals")) == ([12, 12, 12, 7], [[], [], [], ["fire"]])


@pytest.mark.parametrize(("at", "hits"), [((87, 60), [12, 12, 12, 10]), ((90, 60), [12, 12, 12, 10])])
def test_a_nova_cannon_strikes_only_one_quadrant_full_on(at, hits):
    shot = {"do": "fire-nova-cannon", "ship": "a", "at": list(at)}
    game = siege("shooting", [a("Dominator", (30, 60), 90), fort()], shot, scatter=[6], template_hits=[6])
    assert (each(game, "hits"), thrown(game, "template-hits")) == (hits, [1])


def test_the_rest_of_the_template_scores_one_hit_on_each_quadrant_that_it_touches():
    bare = fort(quadrants={name: {"criticals": ["shields"]} for name in ("north", "east", "south", "west")})
    shot = {"do": "fire-nova-cannon", "ship": "a", "at": [90, 63]}
    game = siege("shooting", [a("Dominator", (30, 60), 90), bare], shot, scatter=[6], template_hits=[4])
    assert each(game, "hits") == [8, 11, 12, 11]


def test_the_armageddon_gun_strikes_only_the_first_quadrant_full_on():
    shot = {"do": "fire-armageddon-gun", "ship": "a"}
    game = siege("shooting", [a("Planet Killer", (40, 60), 90), fort()], shot, template_hits=[6])
    assert (each(game, "hits"), thrown(game, "template-hits")) == ([12, 12, 12, 10], [1])


def test_a_ship_rams_the_quadrant_that_it_first_touches():
    game = siege("movement", [a(at=(90, 45)), fort()], *RAM, hit=[5, 5, 5])
    assert (each(game, "hits"), thrown(game)) == ([12, 12, 9, 12], [8, 12])


@pytest.mark.parametrize(("choice", "hits"), [("south", [12, 12, 11, 12]), ("west", [12, 12, 12, 11])])
def test_at_a_junction_the_rammer_picks(choice, hits):
    game = siege("movement", [a(at=(80, 50), heading=45), fort()], *RAM, answer(choice), hit=[5])
    assert each(game, "hits") == hits


def test_a_raid_harms_only_its_own_quadrant():
    boats = [wave("aw", (90, 75), BOAT)]
    game = siege("ordnance", [murder(), fort()], fly((90, 61)), ordnance=boats, hit_and_run=[2])
    assert each(game, "criticals") == [["lances"], [], [], []]
    teleport = {"do": "teleport", "ship": "a", "target": "b"}
    game = siege("end", [murder((82, 60)), fort(damage={"west": 4}, quadrants=UNSHIELDED)], teleport, hit_and_run=[5])
    assert each(game, "criticals") == [[], [], [], ["shields", "ordnance-bays"]]
    with refused("Teleport Attacks"):
        siege("end", [murder((98, 60)), fort(damage={"east": 4}, quadrants=UNSHIELDED)], teleport)


@pytest.mark.parametrize(
    ("damage", "escorts", "dice"),
    [({}, 0, 6), ({"east": 12}, 0, 6), ({"north": 6}, 0, 5), ({"north": 12, "south": 6}, 0, 4), ({}, 2, 7)],
)
def test_neighbouring_quadrants_mass_their_turrets(damage, escorts, dice):
    swords = [ship(f"b{n}", "Sword", (90, y)) for n, y in enumerate([64.6, 55.4][:escorts])]
    ships = [a(at=(10, 10)), fort(damage=damage), *swords]
    assert thrown(siege("ordnance", ships, END, ordnance=[salvo("as", WEST, 90, 1)], turret=[6]), "turret") == [dice]


def test_only_the_quadrant_attacked_is_asked_to_brace():
    game = siege("shooting", [murder(), fort()], fire("batteries"), YES, hit=SIX_HITS, brace=[4])
    assert (each(game, "order"), each(game, "hits")[3]) == ([None, None, None, "brace-for-impact"], 11)
    assert "west quadrant" in asked(siege("shooting", [murder(), fort()]), fire()).text


@pytest.mark.parametrize(("damage", "limit"), [({}, 32), ({"west": 6}, 28), ({"west": 12}, 24)])
def test_it_may_have_twice_as_many_craft_in_play_as_it_has_bays_left(damage, limit):
    assert craft_limit(siege("shooting", [fort("a", damage=damage), b()]).state, "a") == limit


def test_a_launch_empties_only_the_quadrants_that_it_needs():
    game = siege("shooting", [fort("a"), b(at=(10, 10))], scramble(*[B] * 5))
    assert each(game, "craft_loaded", "a").count(True) == 2
    with refused("Attack Craft Rules"):
        then(game, scramble(*[B] * 9))
    assert [len(each) for each in craft(then(game, scramble(*[B] * 8)))] == [5, 8]
    assert not state(game, "a")["craft_loaded"]


@pytest.mark.parametrize(("wrecked", "points"), [(1, []), (2, [219]), (4, [875])])
def test_it_scores_as_one_ship(wrecked, points):
    game = siege("end", [a(), fort(damage=dict.fromkeys(["north", "east", "south", "west"][:wrecked], 12))])
    assert [line.points for line in losses(game.state, "b")] == points


def test_a_refit_applies_to_every_quadrant():
    battle = siege("end", [a(), fort(damage={"west": 3})]).state
    refit(battle, battle.ship("b"), ("warmaster-8", "mark-of-nurgle"))
    assert ([quadrant.hits for quadrant in battle.ship("b").quadrants], battle.ship("b").hits) == ([13, 13, 13, 10], 49)


def test_it_never_moves():
    with refused("Ramilies Class Star Fort"):
        siege("movement", [fort("a"), b()], move(0))
    assert rolls(siege("movement", [fort("a"), b()], END), "speed") == []


@pytest.mark.parametrize(
    ("piece", "field"),
    [
        (fort(damage=3), "damage"),
        (fort(damage={"west": 13}), "damage.west"),
        (fort(damage={"up": 1}), "damage"),
        (fort(criticals=["fire"]), "criticals"),
        (fort(quadrants={"west": {"criticals": ["bridge"]}}), "west.criticals"),
        (fort(order="burn-retros"), "order"),
        (fort(squadron="Forts"), "squadron"),
        (fort(notes={"rotation": 45}), "rotation"),
        (b(damage={"west": 1}), "damage"),
    ],
)
def test_a_position_that_makes_no_sense_names_its_field(piece, field):
    with pytest.raises(BadInput, match=field):
        siege("end", [a(), piece])


def test_linked_fortresses_stop_firing_once_the_quadrant_that_they_face_is_wrecked():
    link = [
        ship(f"a{n}", "Blackstone Fortress", (40, 50 + 10 * n), notes={"link": "a1", "link-turns": 1}) for n in (1, 2)
    ]
    shot = {"do": "fire-link", "ship": "a1"}
    game = siege("shooting", [*link, fort()], shot, rules=["blackstone-link"], hit=[4] * 20)
    assert (each(game, "hits"), thrown(game)) == ([12, 12, 12, 0], [12])
