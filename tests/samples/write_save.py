"""Writes the sample save of the current format version: `python tests/samples/write_save.py`.

Run it once after raising `VERSION`, and commit the file. The samples of released versions never change. Until a version
is released, delete its sample to write it again.
"""

from pathlib import Path

from highorbit.bots.captain.captain import Captain
from highorbit.core.bot import step
from highorbit.core.saves import save_game
from highorbit.core.schema.record import VERSION
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup


def sample():
    """A Cruiser Clash that waits for a brace, with damage done and torpedoes and blast markers on the table."""
    for seed in range(100):
        game = new_game(Setup("cruiser-clash", default_fleets("cruiser-clash"), seed=seed))
        game.set_standing_order("a", "blast-marker", 0.0)
        bots = {"a": Captain(1), "b": Captain(2)}
        while step(game, bots):
            state = game.state
            busy = state.ordnance and state.blast_markers and any(ship.criticals for ship in state.ships)
            if busy and game.question is not None and game.question.kind == "brace":
                return save_game(game)
    raise SystemExit("No game reached such a moment.")


if __name__ == "__main__":
    data = sample()
    with (Path(__file__).parent / f"save-v{VERSION}.json").open("xb") as file:
        file.write(data)
