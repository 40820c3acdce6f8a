import pytest

from highorbit.gothic.schema.table import MoveAim, Placing, ToolAim
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from highorbit.gothic.table.previews import preview
from tests.gothic.helpers import a, b, move, play
from tests.gothic.squadron_helpers import each, line

ABREAST = [(30, 20), (40, 20), (50, 20)]


def shown(game, id):
    return controls(game.view("a"), "a", None, ["a"]).ships[id]


def dragged(game, to, **fields):
    return preview(game.view("a"), "a", ToolAim("a2", "move-squadron", to, **fields))


def test_links_are_drawn_and_a_straggler_is_marked():
    drawn = board(play("movement", line("a", "Sword", [*ABREAST, (70, 20)])).view("a"))
    links = [shape.points for shape in drawn.overlays.values() if shape.style == "link"]
    assert links == [[(30, 20), (40, 20)], [(40, 20), (50, 20)]]
    assert [id for id, card in drawn.ships.items() if "Out of formation" in card.badges] == ["a4"]


def test_one_drag_moves_the_squadron_at_the_pace_of_its_slowest():
    game = play("movement", [*line("a", ["Sword", "Cobra", "Cobra"], ABREAST), b()])
    tool = shown(game, "a2").tools[0]
    assert (tool.id, tool.primary, tool.start) == ("move-squadron", True, (40, 45))
    result = dragged(game, (40, 100))
    assert [(ghost.at, ghost.adjustable) for ghost in result.ghosts] == [((x, 45), True) for x in (30, 40, 50)]
    assert result.warnings == []
    game.play("a", result.command)
    assert each(game, "at") == [ghost.at for ghost in result.ghosts]


def test_the_heading_sets_the_final_facing():
    result = dragged(play("movement", line("a", "Sword", ABREAST)), (40, 40), heading=90)
    assert [ghost.heading for ghost in result.ghosts] == [90] * 3


def test_adjusting_one_ghost_leaves_the_rest_and_warns_if_it_drops_out():
    result = dragged(play("movement", line("a", "Sword", ABREAST)), (40, 45), adjusted={"a3": Placing((70, 20))})
    assert [ghost.at for ghost in result.ghosts] == [(30, 45), (40, 45), pytest.approx((70, 20))]
    assert result.warnings == ["a3 would be out of formation, over 15 cm from the rest of Pack A."]


def test_the_last_ship_to_move_is_warned_too():
    game = play("movement", line("a", "Sword", ABREAST), move(25, id="a1"), move(25, id="a2"))
    assert "out of formation" in preview(game.view("a"), "a", MoveAim("a3", (70, 20))).warnings[-1]
    assert preview(game.view("a"), "a", MoveAim("a3", (50, 45))).warnings == []


def test_a_shot_offers_the_other_category_and_firing_alone():
    targets = line("b", "Sword", [(78, 60), (83, 60)], 270)
    targets[0]["heading"] = 0
    game = play("shooting", [*line("a", "Sword", [(60, 60), (60, 64)]), *targets])
    shot = shown(game, "a2").shots[0]
    assert (shot.command.ship, shot.target, [volley.dice for volley in shot.volleys]) == ("a2", "b1", [2])
    assert [variant.label for variant in shot.variants] == ["Aim at b2 (escort, closing)", "Only a2 fires"]
    for variant in shot.variants:
        game.copy().play("a", variant.command)


def test_a_shot_offers_the_bombardment_cannon_first():
    shot = shown(play("shooting", [a("Strike Cruiser"), b()]), "a").shots[0]
    assert [variant.command.first for variant in shot.variants] == ["bombardment-cannon"]
