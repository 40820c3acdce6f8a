"""A ship that is out of formation must get back into it."""

import random

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.bots.random import RandomBot
from highorbit.core.bot import step
from highorbit.gothic.formation import units
from highorbit.gothic.schema.movement import MoveOption
from highorbit.gothic.schema.table import MoveAim, ToolAim
from highorbit.gothic.table.controls import controls
from highorbit.gothic.table.previews import preview
from tests.gothic.helpers import END, b, move, order, play, refused, salvo, state, then, turn
from tests.gothic.squadron_helpers import line, together

FAR = b(at=(170, 110))
BODY = together(move(20, id="a1"), move(20, id="a2"))


def astray(*places, **fields):
    """Two Swords have moved to (30, 40) and (40, 40). The rest are still at their places."""
    return play("movement", [*line("a", "Sword", [(30, 20), (40, 20), *places]), FAR], BODY, **fields)


def movers(game):
    return [option.ship for option in game.options("a") if isinstance(option, MoveOption)]


def test_it_moves_and_takes_its_order_after_the_rest():
    game = play("movement", [*line("a", "Sword", [(30, 20), (40, 20), (60, 20)]), FAR])
    assert movers(game) == ["a1", "a2"]
    for command in (move(20, id="a3"), order("lock-on", "a3")):
        with refused("Squadron Formation"):
            then(game, command)
    assert movers(then(game, BODY)) == ["a3"]


def test_of_two_equal_parts_either_goes_first_and_the_other_follows():
    game = play("movement", [*line("a", "Sword", [(30, 20), (50, 20)]), FAR])
    assert movers(game) == ["a1", "a2"]
    with refused("Squadron Formation"):
        then(game, move(20, id="a2"), move(20, id="a1"))


def test_it_must_end_within_15_cm_if_it_can():
    game = astray((60, 20))
    with refused("Squadron Formation"):
        then(game, move(20, id="a3"))
    then(game, move(turn(-20), 20, id="a3"), END)
    assert len(units(game.state, "a")) == 1


def test_from_too_far_it_must_close_to_within_5_cm_of_its_best():
    """It is 60 cm from the nearest, and can move 25."""
    game = astray((100, 40))
    assert "within 40 cm" in controls(game.view("a"), "a", None, ["a"]).ships["a3"].move_note
    with refused("Squadron Formation"):
        then(game, move(turn(-90), 19, id="a3"))
    then(game, move(turn(-90), 20, id="a3"))


def test_it_is_not_made_to_fly_into_torpedoes():
    game = astray((100, 40), ordnance=[salvo("b-salvo", (90, 40))])
    assert state(then(game, move(20, id="a3")), "a3")["at"] == [100, 60]


def test_it_may_leave_the_table_instead():
    assert state(then(astray((100, 110)), move(20, id="a3")), "a3")["state"] == "disengaged"


def test_it_cannot_sit_out_the_phase_in_a_gravity_well():
    game = astray((70, 40), terrain={"features": [{"kind": "planet", "at": [85, 40], "size": "medium"}]})
    with refused("Squadron Formation"):
        then(game, END)


def test_stragglers_that_move_as_one_are_checked_before_any_moves():
    game = astray((60, 20), (66, 20))
    with refused("Squadron Formation"):
        then(game, together(move(turn(-45), 25, id="a3"), move(20, id="a4")))
    assert movers(game) == ["a3", "a4"]


@pytest.mark.parametrize(
    ("places", "aim"),
    [([(60, 20)], MoveAim("a3", (90, 30))), ([(60, 20), (66, 20)], ToolAim("a3", "move-squadron", (90, 30)))],
)
def test_the_ghost_is_drawn_back_into_formation(places, aim):
    game = astray(*places)
    game.play("a", preview(game.view("a"), "a", aim).command)
    assert len(units(then(game, END).state, "a")) == 1


@pytest.mark.parametrize("bot", [RandomBot, Captain])
def test_bots_always_have_a_move_for_a_scattered_squadron(bot):
    for seed in range(12):
        chance = random.Random(seed)
        places = [(chance.uniform(2, 70), chance.uniform(2, 50)) for _ in range(4)]
        ships = line("a", chance.choice(["Sword", "Lunar"]), places)
        for ship in ships:
            ship["heading"] = chance.uniform(0, 360)
        game = play("movement", [*ships, FAR], blast_markers=[[chance.uniform(10, 60), 25] for _ in range(5)])
        while game.state.phase == "movement" and game.result is None:
            assert step(game, {"a": bot(seed)})
