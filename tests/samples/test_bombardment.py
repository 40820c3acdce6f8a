"""A saved Planetary Bombardment still opens. `python -m tests.samples.test_bombardment` writes a missing sample."""

import json
from pathlib import Path

from highorbit.bombardment.rules import RULES, new_game
from highorbit.bombardment.schema.state import SiegeSetup
from highorbit.bots.bombardment.captain import Captain
from highorbit.core.bot import drive, step
from highorbit.core.saves import open_game, save_game
from tests.samples.test_saves import holds

SAMPLE = Path(__file__).parent / "bombardment-v1.json"


def test_the_sample_opens_whole_and_plays_on():
    written, game = json.loads(SAMPLE.read_bytes()), open_game(RULES, SAMPLE.read_bytes())
    assert holds(RULES.dump(game.state), written["state"])
    assert holds(RULES.dump_setup(game.state), written["setup"])
    assert game.question.kind == "assault"
    assert RULES.dump(game.replay("a")[1][-1][1]) == RULES.dump(game.view("a"))
    drive(game, {"a": Captain(1), "b": Captain(2)})
    assert game.result is not None


if __name__ == "__main__":
    game, bots = new_game(SiegeSetup("short", 1)), {"a": Captain(1), "b": Captain(2)}
    while step(game, bots) and (game.question is None or game.question.kind != "assault"):
        pass
    with SAMPLE.open("xb") as file:
        file.write(save_game(game))
