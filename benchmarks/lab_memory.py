"""Peak memory of a lab job as its games go by. Exits 1 if it grows by a tenth after the first 1%, or passes 300 MB.

python benchmarks/lab_memory.py [--games 100000]

The games are one turn between two escorts, since it is their number that could make memory grow. It needs Linux.
"""

import argparse
import resource
import sys

from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.lab.runner import run
from highorbit.lab.schema import Match


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=100_000)
    games = parser.parse_args().games
    peaks = []

    def progress(played: int, total: int) -> None:
        if played in (total // 100, total // 10, total):
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
            print(f"{played:,} games: {peaks[-1]:.1f} MB", flush=True)

    fleets = {"a": Fleet([FleetShip("Sword")]), "b": Fleet([FleetShip("Iconoclast")])}
    run(Match(setup=Setup("skirmish", fleets, options={"turn-limit": "1"}), games=games), progress=progress)
    sys.exit(peaks[-1] > min(300, 1.1 * peaks[0]))


if __name__ == "__main__":
    main()
