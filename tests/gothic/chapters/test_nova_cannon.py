"""Nova Cannon. The Dominator is at (20, 60) facing east, so a template at x has a range of x - 22.5."""

from math import hypot

import pytest

from highorbit.gothic import nova
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.table import ToolAim
from highorbit.gothic.schema.templates import NovaCannonOption
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from highorbit.gothic.table.previews import preview
from tests.gothic.helpers import (
    END,
    YES,
    a,
    asked,
    b,
    fire,
    markers,
    play,
    refused,
    salvo,
    salvoes,
    ship,
    state,
    then,
    thrown,
)

PLANET = {"features": [{"kind": "planet", "size": "medium", "at": [80, 60], "radius": 10}]}
FIELD = {"features": [{"kind": "asteroid-field", "at": [80, 60], "length": 20, "width": 20}]}


def firer(**fields):
    return a("Dominator", (20, 60), 90, **fields)


def shot(x=70, y=60, id="a"):
    return {"do": "fire-nova-cannon", "ship": id, "at": [x, y]}


def shoot(ships, *commands, scatter=6, direction=72, distance=(1, 1, 1), hits=6, blasts=1, to_fire=6, **fields):
    game = play("shooting", ships, **fields)
    script = {"scatter": [scatter], "scatter-direction": [direction], "scatter-distance": list(distance)}
    game.state.dice.script |= script | {"template-hits": [hits] * 3, "blast-markers": [blasts], "to-fire": [to_fire]}
    return then(game, *commands)


def test_example_the_steadfast_fires_at_48_cm():
    abominator, doombringer = b(at=(72, 60)), ship("b2", "Murder", (70.5, 63.8))
    game = shoot([firer(), abominator, doombringer], shot(70.5), hits=5)
    assert "range of 48 cm" in next(event.text for event in game.events("") if event.kind == "template")
    struck = {event.target: event.amount for event in game.events("") if event.kind == "blast"}
    assert struck == {"b": 5, "b2": 1}
    assert (state(game)["hits"], state(game, "b2")["hits"]) == (8 - (5 - 2), 8)


@pytest.mark.parametrize(("distance", "dice"), [(30, 1), (45, 1), (45.1, 2), (60, 2), (60.1, 3), (150, 3)])
def test_scatter_grows_with_range_and_a_miss_leaves_a_marker(distance, dice):
    x = 22.5 + distance
    game = shoot([firer(), b(at=(20, 10))], shot(x), scatter=4, distance=(2, 2, 2))
    assert thrown(game, "scatter-distance") == [dice]
    assert markers(game) == [pytest.approx([x, 60 + 2 * dice])]


@pytest.mark.parametrize(
    ("at", "rule"),
    [
        ((52.4, 60), "Nova Cannon"),
        ((172.6, 60), "Nova Cannon"),
        ((20, 60), "Nova Cannon"),
        ((50, 100), "Fire Arcs"),
        ((100, 125), "Nova Cannon"),
    ],
)
def test_where_it_cannot_be_placed(at, rule):
    with refused(rule):
        shoot([firer(), b()], shot(*at))


def test_it_scatters_onto_friends_and_ordnance_and_then_leaves_no_marker():
    ships = [firer(), ship("a2", "Cobra", (66, 54)), b(at=(66, 60))]
    game = shoot(ships, shot(66), scatter=1, direction=36, distance=[6], ordnance=[salvo("b9", (68, 54))])
    assert state(game, "a2")["state"] == "destroyed"
    assert (state(game)["hits"], salvoes(game)) == (8, [])
    assert markers(shoot([firer(), b()], shot(), ordnance=[salvo("b9", (70, 60))])) == []


def test_all_that_it_might_hit_may_brace_before_any_die():
    ships = [firer(), b(at=(60, 60)), ship("b2", "Murder", (60, 67)), ship("b3", "Murder", (60, 72))]
    game = shoot(ships, brace=[4, 4, 1, 1])
    assert asked(game, shot(60)).subject == "b"
    game.play("b", RULES.read_command(YES))
    assert (game.question.subject, thrown(game, "scatter")) == ("b2", [])
    game.play("b", RULES.read_command({"do": "answer", "choice": "no"}))
    assert game.question is None
    assert state(game)["hits"] == 8 - (6 - 2 - 2)


@pytest.mark.parametrize(
    ("fields", "rule"),
    [
        ({"order": "all-ahead-full"}, "All Ahead Full"),
        ({"order": "burn-retros"}, "Burn Retros"),
        ({"order": "come-to-new-heading"}, "Come to New Heading"),
        ({"order": "brace-for-impact"}, "Brace for Impact"),
        ({"damage": 4}, "Crippled Ships"),
        ({"criticals": ["prow"]}, "Critical Hits"),
    ],
)
def test_what_forbids_it(fields, rule):
    game = shoot([firer(**fields), b()])
    assert not any(isinstance(option, NovaCannonOption) for option in game.options("a"))
    assert [card.ready for card in board(game.state).ships["a"].weapons if card.kind == "nova-cannon"] == [0]
    with refused(rule):
        then(game, shot())


def test_lock_on_and_reloading_make_no_difference():
    game = shoot([firer(order="lock-on", loaded=False), b()], shot(), scatter=1)
    assert thrown(game, "scatter") == [1]


def test_it_fires_once_a_turn_as_part_of_its_ship_s_fire():
    ships = [firer(), ship("a2", "Lunar", (40, 80), 90), b(at=(30, 72)), ship("b2", "Murder", (40, 95))]
    game = shoot(ships, fire(), shot())
    with refused("Direct Fire"):
        then(game, shot())
    with refused("Direct Fire"):
        shoot(ships, fire(), fire(id="a2", target="b2"), shot())
    with refused("Direct Fire"):
        shoot(ships, shot(), fire(id="a2", target="b2"), fire())
    with refused("Launching Ordnance"):
        shoot(ships, {"do": "launch", "ship": "a2", "bearing": 0}, shot())
    assert then(game, END).state.ship("a").spent == ()


def test_hulks_block_it_and_only_the_enemy_s_can_be_fired_on():
    with refused("Catastrophic Damage"):
        shoot([firer(), b(), ship("b2", "Murder", (40, 60), status="drifting-hulk")], shot())
    with refused("Catastrophic Damage"):
        shoot([firer(), b(), ship("a2", "Lunar", (70, 60), status="drifting-hulk")], shot())
    game = shoot([firer(), b(), ship("b2", "Murder", (70, 60), status="drifting-hulk")], shot())
    assert thrown(game, "catastrophe") == [2]


@pytest.mark.parametrize("terrain", [PLANET, FIELD])
def test_it_cannot_fire_through_planets_and_asteroids_but_can_fire_on_them(terrain):
    game = shoot([firer(), b(at=(110, 60))], terrain=terrain, blasts=5)
    assert not any(isinstance(option, NovaCannonOption) for option in game.options("a"))
    cannon = nova.cannon_of(game.state.ship("a"))
    assert all(nova.why_not_place(game.state, game.state.ship("a"), cannon, x, 60) for x in (91, 110))
    placed = markers(then(game, shot(69)))
    assert len({tuple(marker) for marker in placed}) == 5
    gaps = [hypot(x - 80, y - 60) - 10 if terrain is PLANET else 70 - x for x, y in placed]
    assert gaps == pytest.approx([1.25] * 5)
    assert len(markers(shoot([firer(), b(at=(110, 60))], shot(69), terrain=terrain, scatter=1, blasts=5))) == 1


def test_it_does_not_work_among_asteroids():
    with refused("Asteroid Fields"):
        shoot([a("Dominator", (80, 60), 90), b(at=(130, 60))], shot(130), terrain=FIELD)


@pytest.mark.parametrize(("roll", "hits"), [(3, 8), (4, 4)])
def test_in_low_orbit_it_needs_a_4(roll, hits):
    game = shoot([a("Dominator", (1020, 50), 90), b(at=(1070, 50))], shot(1070, 50), terrain=PLANET, to_fire=roll)
    assert state(game)["hits"] == hits
    with refused("Direct Fire"):
        then(game, shot(1070, 50))


def test_the_chances_on_a_cruiser_at_short_range():
    battle = shoot([firer(), b(at=(60, 60))]).state
    (risk,) = nova.risks(battle, battle.ship("a"), 60, 60)
    # The template still touches after 1 to 4 cm of scatter, and the hole after 1 or 2.
    assert (risk.chance, risk.hole) == pytest.approx((1 / 3 + 2 / 3 * 4 / 6, 1 / 3 + 2 / 3 * 2 / 6))
    assert risk.damage == pytest.approx(risk.hole * (1 + 2 + 3 + 4) / 6)


def test_the_tool_starts_on_the_best_target_and_snaps_to_legal_ground():
    ships = [firer(), b(at=(120, 60)), ship("b2", "Murder", (60, 70)), ship("a2", "Lunar", (120, 70))]
    game = shoot(ships)
    (tool,) = [tool for tool in controls(game.state, "a", None, ["a"]).ships["a"].tools if tool.id == "nova-cannon"]
    assert tool.start == pytest.approx((60, 70))
    shown = preview(game.state, "a", ToolAim("a", tool.id, (120.3, 60.2)))
    assert shown.command.at == pytest.approx((120, 60))
    assert {shape.style: shape.radius for shape in shown.shapes if shape.style != "danger"} == {
        "link": 0,
        "reach": 18 + 2.5,
        "template": 2.5,
    }
    assert "% to hit b" in shown.summary and "a2" in shown.warnings[0]
    for to in [(20, 60), (0, 0), (25, 119), (500, 60), (170, 300)]:
        shown = preview(game.state, "a", ToolAim("a", tool.id, to))
        assert shown.ban is None
        game.copy().play("a", shown.command)


def test_an_area_effect_is_not_blocked_by_asteroids_or_hulks():
    field = {"features": [{"kind": "asteroid-field", "at": [87, 60], "length": 2, "width": 20}]}
    ships = [
        a(),
        b(damage=7, heading=0),
        ship("b2", "Murder", (83.5, 60), status="drifting-hulk"),
        ship("b3", "Murder", (92, 60)),
    ]
    game = play(
        "shooting",
        ships,
        fire("lances"),
        terrain=field,
        blast_markers=[[78, 60]] * 2,
        hit=[6],
        catastrophe=[6, 6],
        explosion=[4, 4, 4],
    )
    assert "b3" in [event.target for event in game.events("") if event.kind == "blast"]
