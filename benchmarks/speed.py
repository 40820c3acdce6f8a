"""Measures the engine beside catanatron, and prints each ratio against its target. Exits 1 if one is missed.

python -m benchmarks.speed [--seconds 8] [--long] [ROW ...]

It needs the compiled engine and the `benchmarks` dependency group.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from time import perf_counter, process_time, sleep
from typing import Any

import catanatron
import psutil
from msgspec.structs import replace

import highorbit
from highorbit.bots.roster import make_bot
from highorbit.build_info import compiled
from highorbit.core.bot import Bot, drive
from highorbit.core.game import Game
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import FleetShip, Setup
from highorbit.lab.seeds import derive

# Each step of a workload yields how much it has done.
Workload = Iterator[int]
ROUNDS = 16
COPIES = 100
# The bigger battle would take minutes to finish, so both are played for as many turns.
TURNS = 3
MOST_MEGABYTES = 300
FLAT = 1.1
LONG_RUN, SHORT_RUN = 100_000, 1500


@dataclass
class Row:
    measure: str
    figures: str
    ratio: str
    target: str
    met: bool


def at_least(measure: str, figures: str, ratio: float, target: float) -> Row:
    return Row(measure, figures, f"{ratio:.2f}×", f"at least {target:g}×", ratio >= target)


def rates(seconds: float, *workloads: Workload) -> list[float]:
    """Work per CPU-second. They take turns, so that a change in the machine's speed falls on all of them."""
    done, spent = [0] * len(workloads), [0.0] * len(workloads)
    for workload in workloads:
        next(workload)
    for lap in range(1, ROUNDS + 1):
        for index, workload in enumerate(workloads):
            while spent[index] < seconds * lap / ROUNDS:
                started = process_time()
                done[index] += next(workload)
                spent[index] += process_time() - started
    return [work / time for work, time in zip(done, spent, strict=True)]


def new_catan(seed: int) -> Any:
    return catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)


def catan_games() -> Workload:
    for seed in count(1):
        game = new_catan(seed)
        game.play()
        yield len(game.state.actions)


def clash() -> Setup:
    return Setup("cruiser-clash", default_fleets("cruiser-clash"))


def engagement(points: int) -> Setup:
    return Setup("fleet-engagement", default_fleets("fleet-engagement", points), options={"points": str(points)})


def tenfold(setup: Setup) -> Setup:
    """Ten of each fleet, under its one commander. No fleet list allows so many cruisers."""

    def another(ship: FleetShip, number: int) -> FleetShip:
        options = () if ship.commander else ship.options
        return replace(ship, squadron=ship.squadron and f"{ship.squadron} {number}", commander="", options=options)

    fleets = {
        side: replace(fleet, ships=fleet.ships + [another(ship, n) for n in range(2, 11) for ship in fleet.ships])
        for side, fleet in setup.fleets.items()
    }
    return replace(setup, fleets=fleets, options={"points": str(10 * int(setup.options["points"]))})


def seated(setup: Setup, bot: str, seed: int) -> tuple[Game[Battle], dict[str, Bot[Battle]]]:
    return new_game(replace(setup, seed=seed), False), {side: make_bot(bot, derive(seed, side)) for side in SIDES}


def battles(setup: Setup, bot: str) -> Workload:
    for seed in count(1):
        yield drive(*seated(setup, bot, seed))


def whole(games: Workload) -> Workload:
    return (1 for _ in games)


def copies_of(game: Any) -> Workload:
    while True:
        for _ in range(COPIES):
            game.copy()
        yield COPIES


def commands(arguments: argparse.Namespace) -> list[Row]:
    ours, theirs = rates(arguments.seconds, battles(clash(), "random"), catan_games())
    return [at_least("Commands per second, `random`", f"{ours:,.0f} against {theirs:,.0f}", ours / theirs, 2)]


def games(arguments: argparse.Namespace) -> list[Row]:
    ours, theirs = rates(arguments.seconds, whole(battles(clash(), "captain")), whole(catan_games()))
    return [at_least("Games per second, `captain`", f"{ours:.1f} against {theirs:.1f}", ours / theirs, 2)]


def copying(arguments: argparse.Namespace) -> list[Row]:
    """The battle is in its fourth turn, with ordnance and blast markers. Catan is about a third of the way through."""
    battle, bots = seated(engagement(1500), "captain", 1)
    while battle.state.turn < 4 and drive(battle, bots, 1):
        pass
    catan = new_catan(1)
    for _ in range(300):
        catan.play_tick()
    ours, theirs = rates(arguments.seconds / 4, copies_of(battle), copies_of(catan))
    figures = f"{1e6 / ours:.1f} µs against {1e6 / theirs:.1f}"
    return [at_least("Copies of a 1,500-point battle per second", figures, ours / theirs, 1)]


def first_games(bot: str, number: int) -> float:
    """The CPU-seconds that the same few games take, whichever engine plays them."""
    played = battles(clash(), bot)
    next(played)
    started = process_time()
    for _ in range(number):
        next(played)
    return process_time() - started


def compiling(arguments: argparse.Namespace) -> list[Row]:
    rows = []
    with tempfile.TemporaryDirectory() as sources:
        left_out = shutil.ignore_patterns("*.so", "*.pyd", "static")
        shutil.copytree(Path(highorbit.__file__).parent, Path(sources, "highorbit"), ignore=left_out)
        env = os.environ | {"PYTHONPATH": os.pathsep.join([sources, str(Path(__file__).parents[1])])}
        for bot, a_second in (("random", 20), ("captain", 3)):
            number = max(1, round(a_second * arguments.seconds))
            script = f"from benchmarks.speed import first_games; print(first_games({bot!r}, {number}))"
            slow = float(subprocess.check_output([sys.executable, "-c", script], env=env))
            fast = first_games(bot, number)
            figures = f"{1e3 * fast / number:.1f} ms a game against {1e3 * slow / number:.1f}"
            rows.append(at_least(f"Compiled against interpreted, `{bot}`", figures, slow / fast, 5))
    return rows


def scale(arguments: argparse.Namespace) -> list[Row]:
    """Fleet lists allow twelve cruisers, so stock fleets of 15,000 points are mostly escorts. Both kinds are timed."""
    rows = []
    usual = engagement(1500)
    forces = {"ten of each fleet": tenfold(usual), "stock fleets": engagement(15_000)}
    for setup in (usual, *forces.values()):
        setup.options["turn-limit"] = str(TURNS)
    for bot in ("random", "captain"):
        for name, setup in forces.items():
            large, small = (1 / rate for rate in rates(arguments.seconds, battles(setup, bot), battles(usual, bot)))
            measure = f"Cost per command at 15,000 points against 1,500, {name}, `{bot}`"
            figures = f"{1e6 * large:,.0f} µs against {1e6 * small:,.0f}"
            rows.append(Row(measure, figures, f"{large / small:.2f}×", "at most 4×", large <= 4 * small))
    return rows


def simulation(number: int, workers: int, bot: str = "captain") -> list[str]:
    options = ["--bots", f"{bot},{bot}", "--games", str(number), "--jobs", str(workers), "--json"]
    return [sys.executable, "-m", "highorbit", "simulate", "cruiser-clash", *options]


def jobs(arguments: argparse.Namespace) -> list[Row]:
    """By the clock and for the whole command, so it needs two idle cores."""
    number = round(300 * arguments.seconds)
    seconds = {1: 0.0, 2: 0.0}
    # Twice each, so that a drift in the machine's speed falls on both.
    for workers in (1, 2, 2, 1):
        started = perf_counter()
        subprocess.run(simulation(number, workers), stdout=subprocess.DEVNULL, check=True)
        seconds[workers] += (perf_counter() - started) / 2
    one, two = seconds[1], seconds[2]
    return [
        at_least("`--jobs 2` against `--jobs 1`", f"{two:.1f} s against {one:.1f}, {number:,} games", one / two, 1.8)
    ]


def memory(arguments: argparse.Namespace) -> list[Row]:
    """The resident size of the largest process. It is flat if the run's second half adds little to its first's peak."""
    sizes: list[float] = []
    command = simulation(LONG_RUN, 2, "random") if arguments.long else simulation(SHORT_RUN, 2)
    with psutil.Popen(command, stdout=subprocess.PIPE) as run:
        while run.poll() is None:
            sizes.append(max(_megabytes(process) for process in [run, *run.children(recursive=True)]))
            sleep(0.2)
        number = json.load(run.stdout)["games"]
    halfway, peak = max(sizes[: len(sizes) // 2]), max(sizes)
    figures, target = f"{peak:.0f} MB at most, and {halfway:.0f} by halfway", f"flat, under {MOST_MEGABYTES} MB"
    met = peak < MOST_MEGABYTES and peak <= FLAT * halfway
    return [Row(f"Memory per worker, {number:,} games", figures, f"{peak / halfway:.2f}×", target, met)]


def _megabytes(process: psutil.Process) -> float:
    try:
        return float(process.memory_info().rss / 1e6)
    except psutil.NoSuchProcess:
        return 0.0


MEASURES: dict[str, Callable[[argparse.Namespace], list[Row]]] = {
    measure.__name__: measure for measure in (commands, games, copying, compiling, scale, jobs, memory)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(MEASURES)}; all by default")
    parser.add_argument("--seconds", type=float, default=8.0, help="about how long to time each thing")
    parser.add_argument("--long", action="store_true", help=f"measure memory over {LONG_RUN:,} games")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.rows if name not in MEASURES]:
        parser.error(f"there is no row {unknown[0]!r}; the rows are {', '.join(MEASURES)}")
    if not 0.1 <= arguments.seconds <= 3600:
        parser.error("--seconds must be from 0.1 to 3600")
    if not compiled():
        parser.error("this engine is interpreted; install the compiled one with `pip install .`")
    print("| Measure | Figures | Ratio | Target | Met |\n|---|---|--:|---|---|")
    met = True
    for name in arguments.rows or MEASURES:
        for row in MEASURES[name](arguments):
            cells = [row.measure, row.figures, row.ratio, row.target, "yes" if row.met else "**no**"]
            print(f"| {' | '.join(cells)} |", flush=True)
            met = met and row.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
