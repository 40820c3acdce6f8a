"""Every faction plays every other, and itself, with generated fleets. Exits 1 if a game sticks or crashes.

python benchmarks/factions.py [--games 20] [--points 750] [FACTION ...]
"""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations_with_replacement

from highorbit.bots.roster import make_bot
from highorbit.core.bot import drive
from highorbit.fleets.generate import stock_fleet
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.seeds import derive
from highorbit.lab.setups import SIDES
from highorbit.lab.simulation import COMMAND_LIMIT

FACTIONS = ["Imperial", "Space Marines", "Chaos", "Eldar", "Dark Eldar", "Orks", "Tyranids"]


def play(pairing: tuple[str, str], points: int, number: int) -> str:
    """How the game ends for the first faction. Games come in pairs with the same fleets, which change sides."""
    seed = number // 2
    sides = SIDES[::-1] if number % 2 else SIDES
    label = f"{' against '.join(pairing)}, game {number}"
    try:
        fleets = {side: stock_fleet(pairing[n], points, seed + n) for n, side in enumerate(sides)}
        game = new_game(Setup("fleet-engagement", fleets, [], seed, options={"points": str(points)}), record=False)
        drive(game, {side: make_bot("captain", derive(seed, side)) for side in SIDES}, COMMAND_LIMIT)
    except Exception:
        print(f"{label}: {traceback.format_exc()}", file=sys.stderr)
        return "crashed"
    if game.result is None:
        print(f"{label}: stuck in turn {game.state.turn}", file=sys.stderr)
        return "stuck"
    if not game.result.winner:
        return "drawn"
    return "won" if game.result.winner == sides[0] else "lost"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faction", nargs="*", default=FACTIONS)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--points", type=int, default=750)
    arguments = parser.parse_args()
    factions, games = arguments.faction, arguments.games
    wins: dict[tuple[str, str], int] = {}
    total: Counter[str] = Counter()
    with ProcessPoolExecutor() as pool:
        for first, second in combinations_with_replacement(factions, 2):
            counts = Counter(pool.map(partial(play, (first, second), arguments.points), range(games)))
            wins[second, first] = counts["lost"]
            wins[first, second] = counts["won"]
            total += counts
            print(f"{first} against {second}: {dict(counts)}", file=sys.stderr, flush=True)
    print(f"| Wins against | {' | '.join(factions)} |\n|---|{'--:|' * len(factions)}")
    for row in factions:
        cells = ["–" if column == row else f"{wins[row, column] / games:.0%}" for column in factions]
        print(f"| {row} | {' | '.join(cells)} |")
    print(f"\n{total.total()} games: {total['drawn']} drawn, {total['stuck']} stuck, {total['crashed']} crashed.")
    return 1 if total["stuck"] or total["crashed"] else 0


if __name__ == "__main__":
    sys.exit(main())
