"""A save of every format version still opens. `write_save.py` says how to add the sample for a new one."""

import json
from pathlib import Path

import pytest

from highorbit.bots.random import RandomBot
from highorbit.core.bot import drive
from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.record import VERSION
from highorbit.gothic.rules import RULES
from tests.snapshots import snapshot


def holds(now, written):
    """Whether everything written is still there. Later releases may add fields."""
    if isinstance(written, dict):
        return all(key in now and holds(now[key], value) for key, value in written.items())
    if isinstance(written, list):
        return len(now) == len(written) and all(map(holds, now, written))
    return now == written


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_sample_opens_whole_and_plays_on(version):
    data = (Path(__file__).parent / f"save-v{version}.json").read_bytes()
    written, game = json.loads(data), open_game(RULES, data)
    assert written["version"] == version
    assert holds(RULES.dump(game.state), written["state"])
    assert holds(RULES.dump_setup(game.state), written["setup"])
    assert game.standing_orders == written["standing_orders"]
    asked = written["suspension"]["question"]
    assert (game.question.seat, game.question.kind, game.question.subject) == (asked["seat"], "brace", asked["subject"])
    assert len(game.commands("")) == len(written["commands"]) + 1

    frames = game.replay("")[1]
    assert [event.text for event, _ in frames[: len(written["entries"])]] == [
        entry["event"]["text"] for entry in written["entries"]
    ]
    assert snapshot(frames[-1][1]) == snapshot(game.view(""))

    drive(game, {"a": RandomBot(1), "b": RandomBot(2)})
    assert game.result is not None
    assert snapshot(open_game(RULES, save_game(game)).state) == snapshot(game.state)
