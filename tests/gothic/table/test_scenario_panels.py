import random

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.core.bot import step
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.registry import scenarios
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.schema.table import ToolAim
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from highorbit.gothic.table.previews import preview

TOOLS = ("deploy-unit", "place-contact", "spring-cluster")


@pytest.mark.parametrize("id", [id for id, scenario in scenarios().items() if scenario.sizes])
def test_every_step_can_be_taken_from_the_table_and_every_aim_snaps_to_legal_ground(id):
    chance = random.Random(id)
    game = new_game(Setup(id, default_fleets(id), seed=1), record=False)
    bots, used = dict.fromkeys("ab", Captain(0)), 0
    while game.result is None and game.state.turn < 3:
        seat = game.waiting()[0]
        if game.question is not None or not game.state.staging.calls:
            step(game, bots)
            continue
        view = game.view(seat)
        assert view.phase != "deployment" or board(view).side == seat
        shown = controls(view, seat, None, [seat])
        tools = shown.tools + [tool for entry in shown.ships.values() for tool in entry.tools]
        tools = [tool for tool in tools if tool.id.startswith(TOOLS)]
        if not tools:
            buttons = [action.command for action in shown.actions if isinstance(action.command, Special)]
            assert buttons or game.state.interruption() is not view.setting.scenario
            game.play(seat, buttons[0]) if buttons else step(game, bots)
            continue
        tool = chance.choice(tools)
        wild = (chance.uniform(-50, 230), chance.uniform(-50, 170))
        for to, heading in [(wild, chance.uniform(0, 360)), (tool.start, tool.heading)]:
            result = preview(view, seat, ToolAim(tool.subject, tool.id, to, heading))
            assert result.ban is None
            game.copy().play(seat, result.command)
        game.play(seat, result.command)
        used += 1
    assert used > 3
    assert any(
        "So far" in notice.text or "left" in notice.text or "Through" in notice.text for notice in board(view).notices
    )
