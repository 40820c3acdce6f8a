"""Tunes the admiral's evaluation by self-play, and rewrites bots/admiral/weights.toml.

python -m tools.tune_admiral [--rounds 200] [--seed 1] [--jobs 2] [--dry-run]

It is SPSA on the logarithms of the weights. Each round nudges them all at random, and the admiral with that nudge
plays the one with its opposite, from both sides of one seed. The weights then move towards the winner's by its margin.
The result is their mean over the rounds, as the last round's are as much luck as merit.
"""

import argparse
import math
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.resources import files
from pathlib import Path
from statistics import geometric_mean

from highorbit.bots.admiral.admiral import Admiral
from highorbit.bots.admiral.weights import TUNED, Weights
from highorbit.core.bot import drive
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.seeds import derive
from highorbit.lab.simulation import COMMAND_LIMIT

BATTLES = [("cruiser-clash", None), ("cruiser-clash", None), ("fleet-engagement", 750)]
# Enough for a reply or two. More add little strength, and cost games.
NODES = 70
NUDGE = 0.5
RATE = 0.07
# The rounds that are played at once, so that the result does not depend on the number of jobs.
BATCH = 18
# A share, which cannot pass 1.
CEILINGS = {"pessimism": 1.0}


def shifted(figures: dict[str, float], signs: dict[str, int], step: float) -> dict[str, float]:
    return {
        name: min(CEILINGS.get(name, math.inf), each * math.exp(signs[name] * step)) for name, each in figures.items()
    }


def margin(setup: Setup, first: Weights, second: Weights) -> float:
    """From -1 to 1, for the first. Scores tell far more than wins do."""
    total = 0.0
    for own, other in ("ab", "ba"):
        game = new_game(setup, record=False)
        drive(game, {own: Admiral(1, NODES, weights=first), other: Admiral(2, NODES, weights=second)}, COMMAND_LIMIT)
        if game.result is not None:
            scores = game.result.scores
            total += (scores[own] - scores[other]) / max(1, scores[own] + scores[other])
    return total / 2


def trial(figures: dict[str, float], seed: int, number: int) -> tuple[dict[str, int], float]:
    """A random nudge, and its margin over its opposite."""
    chance = random.Random(derive(seed, "nudge", number))
    signs = {name: chance.choice((-1, 1)) for name in figures}
    scenario, points = BATTLES[number % len(BATTLES)]
    setup = Setup(scenario, default_fleets(scenario, points), seed=derive(seed, "tuning", number))
    return signs, margin(setup, Weights(shifted(figures, signs, NUDGE)), Weights(shifted(figures, signs, -NUDGE)))


def tune(figures: dict[str, float], rounds: int, seed: int, jobs: int | None) -> dict[str, float]:
    visited = []
    with ProcessPoolExecutor(jobs) as pool:
        for first in range(0, rounds, BATCH):
            numbers = range(first, min(rounds, first + BATCH))
            for signs, lead in list(pool.map(partial(trial, figures, seed), numbers)):
                figures = shifted(figures, signs, RATE * lead)
                visited.append(figures)
            print(f"{numbers.stop:4}", *(f"{name}={each:.3g}" for name, each in figures.items()), flush=True)
    return {name: geometric_mean(each[name] for each in visited or [figures]) for name in figures}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--dry-run", action="store_true", help="leave the file as it is")
    arguments = parser.parse_args()
    figures = tune(TUNED.figures, arguments.rounds, arguments.seed, arguments.jobs)
    if not arguments.dry_run:
        text = "".join(f"{name} = {float(f'{each:.3g}')}\n" for name, each in figures.items())
        Path(str(files("highorbit.bots.admiral") / "weights.toml")).write_text(text, "utf-8")


if __name__ == "__main__":
    main()
