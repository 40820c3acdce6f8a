"""Deletes or retypes each field of a real save. It must work, or give BadInput that names a field."""

import json
import re
from contextlib import suppress

import pytest

from highorbit.bots.random import RandomBot
from highorbit.core.bot import drive
from highorbit.core.saves import restore_game, save_game
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.positions import position_game, read_position
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.commands import EndPhase
from highorbit.gothic.schema.movement import Move, Step
from highorbit.gothic.schema.shooting import Fire
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from tests.snapshots import DELETED, edited, places

NAMES_A_FIELD = re.compile(r"^[a-z_]+([.\[][^:]*)?: |field `\w+`")


def real_save(mid_question):
    position = {
        "scenario": "skirmish",
        "phase": "movement",
        "blast_markers": [[20, 20]],
        "ships": [
            {"id": "a1", "class": "Lunar", "side": "a", "at": [60, 40], "criticals": ["fire"], "damage": 1},
            {"id": "b1", "class": "Slaughter", "side": "b", "at": [70, 50]},
        ],
        "ordnance": [{"id": "salvo", "side": "b", "at": [120, 20], "strength": 4}],
    }
    game = position_game(read_position(position))
    game.set_standing_order("b", "repair", 0.0)
    game.play("a", Move("a1", [Step(10.0)]))
    if mid_question:
        game.play("a", EndPhase())
        game.play("a", Fire("a1", "b1"))
        assert game.question is not None
    return json.loads(save_game(game))


def use(document):
    game = restore_game(RULES, document)
    problem = None
    try:
        first, later = game.replay("a")
        for view in [first, *[view for _, view in later]]:
            board(view)
    except BadInput as error:
        problem = error
    if game.why_not_undo("a") is None:
        saved = save_game(game)
        try:
            game.undo("a")
        except BadInput as error:
            problem = error
            assert save_game(game) == saved
    controls(game.view("a"), "a", game.question, game.waiting())
    drive(game, {"a": RandomBot(1), "b": RandomBot(2)}, 3)
    save_game(game)
    if problem:
        raise problem


def damaged(save, part):
    """Each field's damaged forms. Only the first item of a list of scalars is tried, as the rest share its type."""
    for path in places({part: save[part]}):
        value = save
        for key in path:
            value = value[key]
        if isinstance(path[-1], int) and path[-1] and not isinstance(value, dict):
            continue
        wrong = [7, "nonsense"] if isinstance(value, str) else ["7", -1] if isinstance(value, int | float) else [7]
        for other in [DELETED, None, *wrong]:
            document = edited(save, path, other)
            yield path, other, document
            if part == "state" and len(path) > 1:
                # With the history changed to match, only the state's own checks stand in the way.
                with suppress(KeyError, IndexError):
                    yield path, other, edited(document, ("opening", *path[1:]), other)


@pytest.mark.parametrize(
    ("mid_question", "part"),
    [(True, part) for part in real_save(True) if part != "opening"] + [(False, "opening"), (False, "commands")],
)
def test_a_damaged_save_works_or_names_a_field(mid_question, part):
    save = real_save(mid_question)
    use(save)
    faults, refusals = [], 0
    for path, value, document in damaged(save, part):
        try:
            use(document)
        except BadInput as error:
            refusals += 1
            if not NAMES_A_FIELD.search(str(error)):
                faults.append(f"{path} = {value!r}: {error}")
        except Exception as error:
            faults.append(f"{path} = {value!r}: {error!r}")
    assert not faults, "\n".join(faults)
    assert refusals


def test_undo_into_a_damaged_history_loses_nothing():
    game = restore_game(RULES, edited(real_save(False), ("opening", "ships", "a1", "at"), [999, 40]))
    saved = save_game(game)
    with pytest.raises(BadInput, match=r"damaged.*ships\[a1\].at"):
        game.undo("a")
    assert save_game(game) == saved
