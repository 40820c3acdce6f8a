"""The Planet Killer is at (20, 60) facing east."""

import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.schema.table import ToolAim
from highorbit.gothic.table.board import board
from highorbit.gothic.table.previews import preview
from tests.gothic.helpers import (
    END,
    a,
    asked,
    b,
    fire,
    markers,
    move,
    order,
    refused,
    salvo,
    salvoes,
    ship,
    state,
    then,
    thrown,
    turn,
)
from tests.gothic.modules.colossi import next_turn, scripted

GUN = {"do": "fire-armageddon-gun", "ship": "a"}
OVERCHARGE = {"do": "overcharge", "ship": "a"}
RELOAD = order("reload-ordnance")
EMPTY = {"armageddon-reloads": 1}
FULL = {"armageddon-charge": 3}
RULE = "The Armageddon Gun"
AWAY = b(at=(170, 5), heading=0)
PLANET = {"kind": "planet", "size": "medium", "at": [80, 60], "radius": 10}
FIELD = {"kind": "asteroid-field", "at": [60, 60], "length": 10, "width": 10}


def killer(**fields):
    return a("Planet Killer", (20, 60), 90, **fields)


def test_example_the_imperious_the_iron_duke_and_the_monstrous():
    imperious, iron_duke = b("Lunar", (60, 61)), ship("b2", "Lunar", (80, 63.5))
    monstrous = ship("a2", "Murder", (100, 56.5))
    game = scripted("shooting", [killer(), imperious, iron_duke, monstrous], GUN, template_hits=[5])
    assert {event.target: event.amount for event in game.events("") if event.kind == "blast"} == {
        "b": 5,
        "b2": 1,
        "a2": 1,
    }
    assert [state(game, id)["hits"] for id in ("b", "b2", "a2")] == [8 - (5 - 2), 8, 8]
    assert len(markers(game)) == 2 + 1 + 1


def test_it_moves_90_cm_from_the_stem_and_destroys_ordnance():
    # The template's far edge ends 95 cm ahead.
    ships = [killer(), b(at=(116.5, 60)), ship("b2", "Murder", (116.8, 60.1)), ship("b3", "Murder", (16, 60))]
    game = scripted("shooting", ships, GUN, ordnance=[salvo("a9", (50, 63))])
    assert [event.target for event in game.events("") if event.kind == "blast"] == ["b"]
    assert salvoes(game) == []


def test_ships_in_its_path_may_brace():
    assert asked(scripted("shooting", [killer(), b()]), GUN).kind == "brace"


@pytest.mark.parametrize(
    "fields", [{"damage": 7}, {"order": "burn-retros"}, {"order": "all-ahead-full"}, {"order": "brace-for-impact"}]
)
def test_what_forbids_it(fields):
    with refused(RULE):
        scripted("shooting", [killer(**fields), b()], GUN)


def test_one_check_reloads_both_gun_and_torpedoes():
    game = scripted("shooting", [killer(loaded=False), AWAY], GUN, leadership=[1, 2])
    with refused(RULE):
        then(game, GUN)
    then(next_turn(game), RELOAD, move(10), END, GUN)
    assert (thrown(game, "leadership"), state(game, "a")["loaded"]) == ([2], True)


def test_a_double_6_ruins_it_and_causes_a_critical_hit():
    game = scripted("movement", [killer(notes=EMPTY), AWAY], RELOAD, leadership=[6, 6, 1, 2], critical_table=[2, 2])
    assert state(game, "a")["criticals"] == ["port"]
    with refused(RULE):
        then(next_turn(game), RELOAD, move(10), END, GUN)


def test_another_double_leaves_one_shot():
    game = scripted("movement", [killer(notes=EMPTY), AWAY], RELOAD, move(10), END, GUN, leadership=[2, 2, 1, 2])
    with refused(RULE):
        then(next_turn(game), RELOAD, move(10), END, GUN)


def test_reloading_only_the_torpedoes_risks_nothing():
    game = scripted("movement", [killer(loaded=False), AWAY], RELOAD, move(10), END, GUN, leadership=[6, 6])
    assert state(game, "a")["criticals"] == []


@pytest.mark.parametrize(("feature", "edge"), [(PLANET, 70), (FIELD, 55)])
def test_planets_and_asteroids_stop_it(feature, edge):
    game = scripted("shooting", [killer(), b(at=(100, 60))], GUN, terrain={"features": [feature]}, blast_markers_=[3])
    assert thrown(game, "template-hits") == []
    assert len(markers(game)) == 3
    assert markers(game)[0] == pytest.approx([edge - 1.25, 60])


def test_a_hulk_stops_it():
    game = scripted("shooting", [killer(), b(), ship("b2", "Murder", (50, 60), status="drifting-hulk")], GUN)
    assert [event.target for event in game.events("") if event.kind == "blast"] == ["b2"]


def test_an_overcharge_takes_three_turns_and_two_reloads():
    ships = [killer(), b("Emperor", (110, 80), 180), ship("b2", "Emperor", (130, 80), 180)]
    game = scripted("movement", ships, OVERCHARGE, leadership=[1, 2, 1, 2])
    assert game.state.ship("a").shields == 6
    assert "Overcharge 1 of 3" in board(game.state).ships["a"].badges
    with refused("Turning"):
        then(game, move(15, turn(10)))
    for name in ("lock-on", "brace-for-impact"):
        with refused("Armageddon Overcharge"):
            then(game, order(name))
    next_turn(game)
    then(game, move(10), END)
    for command in (fire(), GUN, {"do": "launch", "ship": "a", "bearing": 0}):
        with refused("Armageddon Overcharge"):
            then(game, command)
    then(next_turn(game), move(10), END)
    # From x = 50 the template's far edge reaches x = 115.
    assert (state(game)["state"], state(game, "b2")["hits"]) == ("destroyed", 12)
    assert (thrown(game, "catastrophe"), game.state.ship("a").shields) == ([], 4)
    for _ in range(2):
        then(next_turn(game), RELOAD, move(15, turn(-5)), END)
        with refused("Armageddon Overcharge"):
            then(game, fire(target="b2"))
    then(next_turn(game), move(10), END, GUN)


def test_an_overcharge_passes_asteroids_and_breaks_up_a_planet():
    ships = [killer(notes=FULL), b(at=(170, 5), heading=0)]
    dice = {"exterminatus": [2], "break_up": [3], "field_size": [6, 6, 2, 3]}
    game = scripted("movement", ships, move(10), END, terrain={"features": [FIELD | {"at": [55, 60]}, PLANET]}, **dice)
    assert game.state.notes["planet-destroyed"]
    then(next_turn(game), move(10))
    assert game.state.terrain.features[1].kind == "planet"
    assert any("doomed" in notice.title for notice in board(game.state).notices)
    asteroids, remains = next_turn(game).state.terrain.features
    assert (asteroids.kind, remains.kind, remains.length, remains.width) == ("asteroid-field", "asteroid-field", 12, 5)


def test_a_planet_survives_a_1():
    game = scripted(
        "movement", [killer(notes=FULL), AWAY], move(10), END, terrain={"features": [PLANET]}, exterminatus=[1]
    )
    assert "planet-destroyed" not in game.state.notes


def test_the_preview_names_friend_and_foe():
    game = scripted("shooting", [killer(), b(), ship("a2", "Murder", (50, 63.5))])
    shown = preview(game.state, "a", ToolAim("a", "armageddon-gun"))
    assert "b (D6 hits, 1.7 damage)" in shown.summary
    assert shown.warnings == ["It hits your own side: a2."]


@pytest.mark.parametrize("value", ["full", 4, -1, 1.5])
def test_a_bad_counter_is_named(value):
    with pytest.raises(BadInput, match=r"ships\[a\].notes.armageddon-charge"):
        scripted("movement", [killer(notes={"armageddon-charge": value}), AWAY])


def exterminatus(phase, *commands, at=(20, 60), side="a", **fields):
    ships = [a("Planet Killer", at, 90, role="exterminator", **fields), AWAY]
    terrain = {"features": [PLANET], "low_orbit": True}
    return scripted(phase, ships, *commands, scenario="exterminatus", terrain=terrain, side=side, exterminatus=[2])


def test_in_exterminatus_it_kills_by_overcharge_or_from_60_cm_with_no_roll():
    assert exterminatus("movement", move(10), END, notes=FULL).result.winner == "a"
    game = exterminatus("end", END, at=(1050, 60), side="b")
    assert (game.result.winner, thrown(game, "exterminatus")) == ("a", [])
    assert exterminatus("end", END, at=(1050, 60), side="b", notes=EMPTY).result is None


@pytest.mark.parametrize(
    ("fields", "lost"),
    [
        ({"damage": 7}, True),
        ({"notes": {"armageddon-useless": 1}}, True),
        ({"notes": EMPTY}, False),
        ({"order": "brace-for-impact"}, False),
    ],
)
def test_exterminatus_is_lost_only_when_the_gun_is_lost_for_good(fields, lost):
    result = exterminatus("shooting", END, **fields).result
    assert (result and result.winner) == ("b" if lost else None)
