import pytest

from highorbit.bombardment.schema.commands import FinishPhase
from highorbit.core.schema.messages import Answer
from tests.bombardment.helpers import ORBIT, play, position, rolls, skip_to, unit


def satellite(x, **dice):
    return position("assault", unit("sat", "b", (x, 20), ORBIT, kind="satellite", drive=0), **dice)


def reserves(**dice):
    groups = [unit(f"group-{n}", "b", drive=0) for n in range(1, 7)]
    for number, (piece, _) in enumerate(groups, 1):
        piece.status, piece.group = "waiting", number
    return position("assault", *groups, **dice)


def test_a_satellite_moves_6_inches_a_turn_and_never_falls():
    game = satellite(10)
    assert [(sat.x, sat.y, sat.level) for sat in (skip_to(game, "b", "fire")["sat"] for _ in range(2))] == [
        (16, 20, ORBIT),
        (22, 20, ORBIT),
    ]


def test_a_satellite_that_leaves_returns_on_3_or_less_bound_for_the_opposite_edge():
    game = satellite(57, satellite=[4, 3])
    assert skip_to(game, "b", "movement")["sat"].status == "away"
    assert rolls(game, "satellite") == []
    assert skip_to(game, "b", "movement")["sat"].status == "away"
    skip_to(game, "a", "assault")
    play(game, FinishPhase(), Answer("north-3"))
    assert {choice.at[1] for choice in game.question.choices} == {0}
    sat = play(game, Answer("south-3"))["sat"]
    assert (sat.status, sat.x, sat.y, sat.heading) == ("active", 30, 40, 180)


@pytest.mark.parametrize(("edge", "axis", "place"), [(1, "y", 40), (2, "x", 60), (3, "y", 0), (4, "x", 0)])
def test_a_random_group_comes_from_a_random_edge_on_5_or_less(edge, axis, place):
    pieces = skip_to(reserves(reinforcements=[5], battlegroup=[4], edge=[edge]), "b", "movement")
    assert [id for id, piece in pieces.items() if piece.group and piece.status == "active"] == ["group-4"]
    assert (getattr(pieces["group-4"], axis), pieces["group-4"].level) == (place, ORBIT)


def test_there_is_no_roll_on_the_turn_after_reinforcements():
    game, come = reserves(reinforcements=[6, 1, 1]), []
    for _ in range(4):
        pieces = skip_to(game, "b", "movement")
        come.append(sum(piece.group > 0 and piece.status != "waiting" for piece in pieces.values()))
    assert (come, len(rolls(game, "reinforcements"))) == ([0, 1, 1, 2], 3)
