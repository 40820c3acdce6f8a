"""Bots play every scenario with its default forces. Exits 1 if a game sticks or crashes, or a side never wins.

python benchmarks/scenarios.py [--games 200] [--bots captain,captain] [--rule sub-plots] [SCENARIO ...]
"""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from highorbit.bots.roster import make_bot
from highorbit.core.bot import drive
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.registry import scenarios
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.simulation import COMMAND_LIMIT

OUTCOMES = ("a", "b", "draw", "stuck", "crashed")


def play(scenario: str, bots: list[str], rules: list[str], seed: int) -> tuple[str, int]:
    """The outcome, and the turn in which it came."""
    try:
        game = new_game(Setup(scenario, default_fleets(scenario), rules, seed), record=False)
        drive(game, {side: make_bot(bots[n], 2 * seed + n) for n, side in enumerate("ab")}, COMMAND_LIMIT)
    except Exception:
        print(f"{scenario}, seed {seed}: {traceback.format_exc()}", file=sys.stderr)
        return "crashed", 0
    if game.result is None:
        print(f"{scenario}, seed {seed}: stuck in turn {game.state.turn}", file=sys.stderr)
        return "stuck", game.state.turn
    return game.result.winner or "draw", game.state.turn


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="*", default=list(scenarios()))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--bots", default="captain,captain")
    parser.add_argument("--rule", action="append", default=[])
    arguments = parser.parse_args()
    print("| Scenario | Side a | Side b | Draws | Stuck | Crashed | Median turns |\n|---|--:|--:|--:|--:|--:|--:|")
    sound = True
    with ProcessPoolExecutor() as pool:
        for scenario in arguments.scenario:
            games = list(
                pool.map(partial(play, scenario, arguments.bots.split(","), arguments.rule), range(arguments.games))
            )
            counts = Counter(outcome for outcome, _ in games)
            turns = sorted(turn for _, turn in games)[len(games) // 2]
            cells = [scenarios()[scenario].name, *(counts[outcome] for outcome in OUTCOMES), turns]
            print(f"| {' | '.join(map(str, cells))} |", flush=True)
            sound &= counts["a"] > 0 and counts["b"] > 0 and counts["stuck"] + counts["crashed"] == 0
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
