"""Prints, as JSON, which build this is and the saves of some seeded games of every scenario."""

import json
from itertools import cycle

from highorbit.bombardment import rules as bombardment
from highorbit.bombardment.schema.state import SiegeSetup
from highorbit.bots.bombardment import roster as siege_bots
from highorbit.bots.roster import make_bot
from highorbit.build_info import compiled
from highorbit.core.bot import drive
from highorbit.core.history import History
from highorbit.core.saves import save_game
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.registry import scenarios
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup

# The largest seed is there because integers overflow only when compiled.
GAMES = [(1, "captain", "captain"), (2, "random", "captain"), (2**53, "random", "random")]
# Keeping a history is most of the cost, so a larger battle has one only for its last commands.
UNRECORDED, RECORDED = 120, 40


def play(scenario, seed, a, b):
    whole = scenario == "cruiser-clash"
    game = new_game(Setup(scenario, default_fleets(scenario), seed=seed), record=whole)
    bots = {"a": make_bot(a, seed), "b": make_bot(b, seed - 1)}
    if whole:
        drive(game, bots)
        assert game.result is not None
    else:
        drive(game, bots, UNRECORDED)
        game.history = History(game.ruleset.dump(game.state))
        drive(game, bots, RECORDED)
    return save_game(game).decode()


def bombard(seed, a, b):
    game = bombardment.new_game(SiegeSetup("short", seed))
    drive(game, {"a": siege_bots.make_bot(a, seed), "b": siege_bots.make_bot(b, seed - 1)})
    return save_game(game).decode()


if __name__ == "__main__":
    cases = [("cruiser-clash", game) for game in GAMES[1:]] + list(zip(scenarios(), cycle(GAMES)))
    saves = {f"{scenario} {game}": play(scenario, *game) for scenario, game in cases}
    saves |= {f"planetary-bombardment {game}": bombard(*game) for game in GAMES}
    print(json.dumps({"compiled": compiled(), "saves": saves}))
