"""The tools for ordnance: each preview is a command that the referee takes."""

import random

import pytest

from highorbit.core.geometry import length
from highorbit.gothic.schema.table import LaunchAim, ToolAim
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from highorbit.gothic.table.previews import preview
from tests.gothic.craft_helpers import TB, B, F, craft, spot, wave
from tests.gothic.helpers import a, b, play, salvo, salvoes, ship, thrown

HOME = a(at=(10, 10))
AWAY = b(at=(170, 110))


def shown(game):
    return controls(game.view("a"), "a", None, ["a"])


def use(game, subject, tool, to=None, **dials):
    assert tool in [each.id for each in shown(game).ships[subject].tools if each.ban is None]
    result = preview(game.view("a"), "a", ToolAim(subject, tool, to, dials=dials))
    assert result.ban is None
    game.standing_orders = {"b": {"brace": 1000.0}}
    game.play("a", result.command)
    return result


def test_the_launch_tool_starts_on_escorted_bombers():
    game = play("shooting", [a("Dictator"), AWAY])
    assert use(game, "a", "launch-craft").summary == "Launches 1 fighter and 3 bombers, in one wave."
    assert craft(game) == [[F, B, B, B]]


def test_the_launch_tool_recalls_what_it_must_and_says_so():
    ordnance = [wave("aw", (160, 100), B, B), wave("ax", (20, 20), F, F)]
    game = play("shooting", [a("Dictator"), AWAY], ordnance=ordnance)
    result = use(game, "a", "launch-craft", fighters=0, bombers=2, formation=1)
    assert result.warnings == ["A wave of 2 fighters is recalled to make room."]
    assert craft(game) == [[B, B], [B], [B]]
    assert len({card.at for card in board(game.view("a")).ordnance.values()}) == 3


def test_empty_bays_say_why():
    game = play("shooting", [a("Dictator", craft_loaded=False), AWAY])
    assert [tool.ban.rule for tool in shown(game).ships["a"].tools if tool.id == "launch-craft"] == ["Reload Ordnance"]


def test_a_salvo_can_be_boarding_torpedoes_or_combined():
    ships = [a("Repulsive", squadron="s"), ship("a2", "Repulsive", (63.2, 60), squadron="s"), AWAY]
    game = play("shooting", ships)
    use(game, "a", "torpedoes", (60, 90), boarding=1)
    assert [(each["kind"], each["strength"]) for each in salvoes(game)] == [("boarding-torpedoes", 12)]


def test_aiming_picks_the_tubes_that_bear():
    view = play("shooting", [a("Space Hulk"), AWAY]).view("a")
    assert preview(view, "a", LaunchAim("a", (30, 60))).command.bearing == -90


def test_a_drag_beyond_its_speed_stops_short():
    game = play("ordnance", [HOME, AWAY], ordnance=[wave("aw", (60, 60), B)])
    assert shown(game).ready == ["aw"]
    use(game, "aw", "fly", (60, 115))
    assert spot(game) == (60, 80)


def test_a_drag_onto_a_ship_steers_round_all_else_and_gives_the_odds():
    ships = [HOME, b(), ship("be", "Iconoclast", (70, 60.5))]
    game = play("ordnance", ships, ordnance=[wave("aw", (62, 60), B)], blast_markers=[[74, 60]])
    # It survives two turrets one time in four, then makes 10/6 attacks, of which a third hit.
    assert use(game, "aw", "fly", (80.5, 60)).summary.endswith("Attacks b through 2 turrets: expect 0.1 hits.")
    assert [event.target for event in game.events("") if event.kind == "bombers"] == ["b"]
    assert thrown(game, "craft-in-blast") == []


def test_fighters_steer_round_their_own_torpedoes_and_are_warned_of_their_path():
    game = play("ordnance", [HOME, AWAY], ordnance=[wave("aw", (60, 60), F), salvo("at", (60, 70))])
    assert use(game, "aw", "fly", (60, 80)).warnings == ["It would end in the path of your own torpedoes."]
    assert (len(game.state.ordnance), spot(game)) == (2, (60, 80))


def test_fighters_peel_off_and_go_on_patrol_by_a_drag_or_a_button():
    position = {"ordnance": [wave("aw", (60, 45), F, B)]}
    game = play("ordnance", [a(), AWAY], **position)
    use(game, "aw", "fly", (60, 60), bombers=0)
    assert board(game.view("a")).ships["a"].badges == ["Patrol: 1 fighter"]
    other = play("ordnance", [a(), AWAY], **position)
    other.play("a", shown(other).ships["aw"].actions[0].command)
    assert [marker.patrol for marker in other.state.ordnance] == ["", "a"]


def test_torpedoes_are_released_and_steered():
    ordnance = [wave("aw", (65, 60), TB, TB), salvo("at", (20, 60)) | {"kind": "boarding-torpedoes"}]
    game = play("ordnance", [HOME, b()], ordnance=ordnance)
    assert use(game, "aw", "release", (80, 60)).lanes[0].contacts == ["b"]
    assert use(game, "at", "steer", (90, 60)).command.turn == 45


def test_a_wave_is_drawn_as_a_block_of_touching_squadrons():
    card = board(play("ordnance", [HOME, AWAY], ordnance=[wave("aw", (60, 60), *[B] * 4)]).view("")).ordnance["aw"]
    assert sorted(card.places) == [(59, 59), (59, 61), (61, 59), (61, 61)]


@pytest.mark.parametrize("seed", range(4))
def test_any_drag_on_a_crowded_table_is_legal(seed):
    chance = random.Random(seed)

    def somewhere():
        return chance.uniform(0, 60), chance.uniform(0, 60)

    ordnance = [wave(f"{'ab'[n % 2]}{n}", somewhere(), *chance.choices([F, B], k=1 + n % 3)) for n in range(40)]
    ships = [HOME, *[ship(f"bs{n}", "Murder", somewhere()) for n in range(4)]]
    game = play("ordnance", ships, ordnance=ordnance, blast_markers=[somewhere() for _ in range(12)])
    for marker in [marker for marker in game.state.ordnance if marker.side == "a"]:
        to = chance.uniform(-10, 70), chance.uniform(-10, 70)
        result = preview(game.view("a"), "a", ToolAim(marker.id, "fly", to))
        assert result.ban is None
        assert length(result.at[0] - marker.x, result.at[1] - marker.y) <= marker.speed + 0.01
        game.copy().play("a", result.command)


@pytest.mark.parametrize("kind", ["asteroid-field", "gas-cloud", "warp-rift"])
@pytest.mark.parametrize("x", [57, 60, 62])
def test_a_drag_steers_round_celestial_phenomena(kind, x):
    terrain = {"features": [{"kind": kind, "at": [x, 70], "length": 10, "width": 4}]}
    game = play("ordnance", [HOME, AWAY], ordnance=[wave("aw", (60, 60), F)], terrain=terrain)
    assert use(game, "aw", "fly", (60, 80)).warnings == []
    assert spot(game) == (60, 80)
