"""Launching attack craft, the fleet's limit, and launching torpedoes from several arcs or ships."""

from math import dist

import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.phases.flight_deck import craft_limit
from highorbit.gothic.schema.ordnance import CraftOption, LaunchOption
from tests.gothic.craft_helpers import ANNIHILATOR, BOAT, HAWK, B, F, craft, fly, scramble, spot, wave
from tests.gothic.helpers import BRACE, END, a, b, fire, launch, order, play, refused, salvoes, ship, then

FAR = b(at=(170, 110))
LIMITS = "Fleet Ordnance Limits"


def offered(game, kind):
    return [option for option in game.options("a") if isinstance(option, kind)]


def test_a_carrier_launches_any_mix_as_one_wave_or_singly():
    assert craft(play("shooting", [a("Dictator"), FAR], scramble(B, F, B, B))) == [[F, B, B, B]]
    assert craft(play("shooting", [a("Dictator"), FAR], scramble(B, F, singly=True))) == [[B], [F]]


@pytest.mark.parametrize(("fields", "most"), [({}, 8), ({"damage": 6}, 4), ({"damage": 6, "order": BRACE}, 2)])
def test_crippling_and_bracing_each_halve_the_bays(fields, most):
    ships = [a("Emperor", **fields), FAR]
    assert craft(play("shooting", ships, scramble(*[B] * most))) == [[B] * most]
    with refused("Attack Craft Rules"):
        play("shooting", ships, scramble(*[B] * (most + 1)))


def test_a_damaged_bay_launches_nothing():
    assert offered(play("shooting", [a("Dictator", criticals=["port"]), FAR]), CraftOption)[0].bays == 2


@pytest.mark.parametrize(("carrier", "kind"), [("Dictator", BOAT), ("Strike Cruiser", F), ("Styx", "gryphons")])
def test_a_ship_launches_only_what_it_carries(carrier, kind):
    with refused("Attack Craft Rules"):
        play("shooting", [a(carrier), FAR], scramble(kind))


def test_space_marines_launch_thunderhawks():
    assert craft(play("shooting", [a("Strike Cruiser"), FAR], scramble(HAWK, HAWK))) == [[HAWK, HAWK]]


def test_example_a_carrier_that_launches_two_of_four_cannot_save_the_others():
    game = play("shooting", [a("Dictator"), FAR], scramble(B, B), ordnance=[wave("aw", (20, 20), F, F)])
    with refused("Reload Ordnance"):
        then(game, scramble(B, recall=["aw"]))


def test_example_a_dictator_that_launched_craft_and_failed_to_reload_still_has_its_torpedoes():
    carrier = a("Dictator", craft_loaded=False)
    game = play("movement", [carrier, FAR], order("reload-ordnance"), leadership=[6, 6])
    then(game, {"do": "move", "ship": "a", "path": [{"ahead": 10}]}, END, launch())
    assert [each["strength"] for each in salvoes(game)] == [6]
    assert not offered(game, CraftOption)


def test_torpedoes_and_craft_are_loaded_separately():
    game = play("shooting", [a("Dictator"), FAR], scramble(B))
    assert game.state.ship("a").loaded
    assert craft(play("shooting", [a("Dictator"), FAR], launch(), scramble(B))) == [[B]]


def test_launching_craft_ends_direct_fire():
    with refused("Launching Ordnance"):
        play("shooting", [a("Dictator"), b()], scramble(B), fire())


def test_the_limit_is_the_fleets_and_counts_crippled_and_lost_ships():
    ships = [a("Dictator", order=BRACE), ship("a2", "Emperor", (30, 30), damage=6), FAR]
    game = play("shooting", [*ships, ship("a3", "Mars", (90, 30), damage=8)])
    assert craft_limit(game.state, "a") == 4 + 4


def test_craft_beyond_the_limit_need_a_recall_but_torpedoes_do_not():
    out = [wave("aw", (20, 20), B, B, B), wave("ax", (30, 20), F, F)]
    game = play("shooting", [a("Dictator"), FAR], launch(), ordnance=out)
    for command in (scramble(B), scramble(B, B, recall=["ax"]), scramble(B, recall=["b"])):
        with refused(LIMITS):
            then(game, command)
    assert craft(then(game, scramble(B, B, recall=["aw"]))) == [[F, F], [B, B]]


def test_a_first_move_is_measured_from_the_stem_to_the_leading_edge():
    game = play("shooting", [a("Dictator"), FAR], scramble(B, B, B, B), END)
    id = game.state.ordnance[0].id
    with refused("Moving Ordnance"):
        then(game, fly((60, 78.1), id=id))
    assert spot(then(game, fly((60, 78), id=id)), id) == (60, 78)


def pair(ship_class, gap=3.2, squadron="line", heading=0):
    return [a(ship_class, squadron="line"), ship("a2", ship_class, (60 + gap, 60), heading, squadron=squadron), FAR]


def test_a_squadron_in_base_contact_combines_a_wave_measured_from_the_furthest_ship():
    game = play("shooting", pair("Dictator"), scramble(*[B] * 8, combine=["a2"]), END)
    assert not game.state.ship("a2").craft_loaded
    id, reach = game.state.ordnance[0].id, 20 - 8**0.5
    with refused("Moving Ordnance"):
        then(game, fly((60 - reach + 3.1, 60), id=id))
    then(game, fly((60 - reach + 3.2, 60), id=id))


def test_a_combined_salvo_ends_at_its_speed_from_the_furthest_stem():
    game = play("shooting", pair("Lunar"), launch(-20, combine=["a2"]), END, END)
    [salvo] = salvoes(game)
    assert salvo["strength"] == 12
    assert dist(salvo["at"], (63.2, 60)) + 1.25 == pytest.approx(30)
    assert not game.state.ship("a2").loaded


@pytest.mark.parametrize("fields", [{"gap": 3.5}, {"squadron": "other"}, {"heading": 90}])
def test_a_combined_salvo_needs_one_squadron_in_contact_and_every_arc(fields):
    with refused("Launching Ordnance"):
        play("shooting", pair("Lunar", **fields), launch(combine=["a2"]))


def test_a_space_hulk_launches_from_each_arc_but_saves_none_for_later():
    game = play("shooting", [a("Space Hulk"), FAR])
    assert sorted(option.centre for option in offered(game, LaunchOption)) == [-90, 0, 90]
    then(game, launch(90), launch(0))
    assert [(each["heading"], each["strength"]) for each in salvoes(game)] == [(90, 8), (0, 8)]
    with refused("Torpedo Rules"):
        then(game, launch(80))
    with refused("Boarding Torpedoes"):
        then(game, launch(-90, kind="boarding-torpedoes"))
    then(game, END)
    assert not game.state.ship("a").loaded
    assert game.state.ship("a").spent == ()


def test_the_planet_killer_launches_one_salvo_into_any_of_three_arcs():
    game = play("shooting", [a("Planet Killer"), FAR], launch(-120, split={"bearing": 120, "strength": 4}))
    assert [each["strength"] for each in salvoes(game)] == [5, 4]
    with refused("Torpedo Rules"):
        play("shooting", [a("Planet Killer"), FAR], launch(180))


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"kind": "gryphons"}, "kind"),
        ({"craft": ["gryphons"]}, "craft"),
        ({"craft": []}, "craft"),
        ({"patrol": "nobody"}, "patrol"),
        ({"patrol": "b"}, "patrol"),
        ({"patrol": "a", "craft": [B]}, "patrol"),
        ({"carrier": "nobody"}, "carrier"),
        ({"stopped": [HAWK]}, "stopped"),
        ({"at": [-5, 5]}, "at"),
        ({"kind": "torpedoes", "craft": []}, "strength"),
    ],
)
def test_a_bad_marker_in_a_position_is_named(fields, field):
    with pytest.raises(BadInput, match=rf"ordnance\[aw\]\.{field}"):
        play("ordnance", [a(), FAR], ordnance=[wave("aw", (20, 20), F) | fields])


def test_a_position_can_name_a_kind_of_craft_and_a_strength():
    marker = {"id": "aw", "side": "a", "at": [20, 20], "kind": "Assault Boats", "strength": 2}
    assert craft(play("ordnance", [a(), FAR], ordnance=[marker])) == [[BOAT, BOAT]]


def test_a_crusade_ship_launches_annihilators_beside_its_gunships():
    both = scramble(HAWK, ANNIHILATOR)
    assert craft(play("shooting", [a("Strike Cruiser", options=["annihilators"]), b()], both)) == [[HAWK, ANNIHILATOR]]
    with refused("Attack Craft Rules"):
        play("shooting", [a("Strike Cruiser"), b()], both)
