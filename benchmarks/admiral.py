"""The admiral against the captain, each seed from both sides. Exits 1 if it wins under 70% of the decided games.

python benchmarks/admiral.py [--games 400] [--jobs 2] [--seed 9000] [--bots admiral,captain]
"""

import argparse
import os
import sys
from time import perf_counter

from highorbit.fleets.stock import default_fleets
from highorbit.gothic.registry import scenarios
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.intervals import proportion
from highorbit.lab.simulation import Plan, simulate
from highorbit.lab.tally import Tally

SCENARIOS = ("cruiser-clash", "fleet-engagement", "planetary-assault")
TARGET = 0.7


def row(name: str, tally: Tally, seconds: float) -> str:
    """With Wilson's 95% interval."""
    won, lost = tally.wins
    rate = proportion(won, won + lost)
    share = f"{rate.value:.1%} ({rate.low:.0%} to {rate.high:.0%})"
    cells = [name, tally.games, won, lost, tally.draws, tally.unfinished, share, f"{seconds:.0f}"]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--seed", type=int, default=9000)
    parser.add_argument("--bots", default="admiral,captain")
    arguments = parser.parse_args()
    first, second = arguments.bots.split(",")
    print("| Scenario | Games | Won | Lost | Drawn | Unfinished | Share of decided games | Seconds |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    total, began = Tally(), perf_counter()
    for index, scenario in enumerate(SCENARIOS):
        pairs = len(range(index, arguments.games // 2, len(SCENARIOS)))
        setup, start = Setup(scenario, default_fleets(scenario), seed=arguments.seed), perf_counter()
        tally = simulate(Plan(setup, (first, second), 2 * pairs, swap=True), arguments.jobs)
        print(row(scenarios()[scenario].name, tally, perf_counter() - start), flush=True)
        total.merge(tally)
    print(row("All", total, perf_counter() - began))
    return 0 if total.wins[0] >= TARGET * sum(total.wins) and not total.unfinished else 1


if __name__ == "__main__":
    sys.exit(main())
