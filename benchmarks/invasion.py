"""How Invasion goes between captains: each side's share of decided games, and the points that each mission scores.

python benchmarks/invasion.py [--games 400] [--jobs 2] [--rule advantage-cards] [--option low-orbit=without]

Intervals are 95%. It exits 1 if a side wins under 40% of the decided games, or a mission never scores.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from cards import estimate

from highorbit.bots.roster import make_bot
from highorbit.core.bot import drive
from highorbit.gothic.battle import SIDES
from highorbit.gothic.rules import new_game
from highorbit.gothic.scenarios.invasion.decks import DECKS
from highorbit.gothic.scenarios.invasion.missions import missions
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.seeds import derive
from highorbit.lab.simulation import COMMAND_LIMIT


def play(rules: list[str], options: dict[str, str], seed: int) -> tuple[str, dict[str, int]]:
    """The winner, and the points of each card that was turned over."""
    game = new_game(Setup("invasion", {}, rules, derive(seed, "invasion"), options=options), record=False)
    drive(game, {side: make_bot("captain", derive(seed, side)) for side in SIDES}, COMMAND_LIMIT)
    if game.result is None:
        raise RuntimeError(f"seed {seed} did not finish")
    return game.result.winner, {each.card.id: each.points for side in SIDES for each in missions(game.state, side)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--rule", action="append", default=[])
    parser.add_argument("--option", action="append", default=[])
    arguments = parser.parse_args()
    options = dict(option.split("=", 1) for option in arguments.option)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        games = list(pool.map(partial(play, arguments.rule, options), range(arguments.games)))
    print("| Mission | Deck | Objective | Games | Mean points |\n|---|---|---|--:|--:|")
    all_score = True
    for deck in DECKS.values():
        for card in deck.cards:
            points = [float(scored[card.id]) for _, scored in games if card.id in scored]
            mean = estimate(points or [0.0])
            scores = f"{mean.mean:.2f} ± {mean.margin:.2f}"
            print(f"| {card.name} | {deck.faction} | {card.deed} | {len(points)} | {scores} |")
            all_score &= any(points)
    decided = [float(winner == "a") for winner, _ in games if winner]
    share = estimate(decided or [0.0])
    print(f"\nChaos wins {share.mean:.1%} ± {100 * share.margin:.1f} of {len(decided)} decided games, in {len(games)}.")
    return 0 if all_score and 0.4 <= share.mean <= 0.6 else 1


if __name__ == "__main__":
    sys.exit(main())
