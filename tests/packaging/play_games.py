"""Prints, as JSON, which build this is and the saves of some seeded games of every scenario."""

import json

from highorbit.bots.roster import make_bot
from highorbit.build_info import compiled
from highorbit.core.bot import drive
from highorbit.core.saves import save_game
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.registry import scenarios
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup

# The largest seed is there because integers overflow only when compiled.
GAMES = [(1, "captain", "captain"), (2, "random", "captain"), (2**53, "random", "random")]


def play(scenario, seed, a, b):
    game = new_game(Setup(scenario, default_fleets(scenario), seed=seed))
    drive(game, {"a": make_bot(a, seed), "b": make_bot(b, seed - 1)})
    assert game.result is not None
    return save_game(game).decode()


if __name__ == "__main__":
    saves = {f"{scenario} {game}": play(scenario, *game) for scenario in scenarios() for game in GAMES}
    print(json.dumps({"compiled": compiled(), "saves": saves}))
