"""Tunes the admiral's evaluation by self-play, and rewrites bots/admiral/weights.toml.

python -m tools.tune_admiral [--rounds 200] [--seed 1] [--dry-run]

It is SPSA on the logarithms of the weights. Each round nudges them all at random, and the admiral with that nudge
plays the one with its opposite, from both sides of one seed. The weights then move towards the winner's by its margin.
"""

import argparse
import math
import random
from importlib.resources import files
from pathlib import Path

from msgspec.structs import replace

from highorbit.bots.admiral.admiral import Admiral
from highorbit.bots.admiral.weights import TUNED, Weights
from highorbit.core.bot import drive
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.seeds import derive
from highorbit.lab.simulation import COMMAND_LIMIT

BATTLES = [("cruiser-clash", None), ("cruiser-clash", None), ("fleet-engagement", 750)]
NUDGE = 0.4
RATE = 0.09
# A share, which cannot pass 1.
CEILINGS = {"pessimism": 1.0}


def shifted(figures: dict[str, float], signs: dict[str, int], step: float) -> dict[str, float]:
    return {name: min(CEILINGS.get(name, math.inf), each * math.exp(signs[name] * step)) for name, each in figures.items()}


def margin(setup: Setup, first: Weights, second: Weights) -> float:
    """From -1 to 1, for the first. Scores tell far more than wins do."""
    total = 0.0
    for own, other in ("ab", "ba"):
        game = new_game(setup, record=False)
        drive(game, {own: Admiral(1, weights=first), other: Admiral(2, weights=second)}, COMMAND_LIMIT)
        if game.result is not None:
            scores = game.result.scores
            total += (scores[own] - scores[other]) / max(1, scores[own] + scores[other])
    return total / 2


def tune(figures: dict[str, float], rounds: int, seed: int) -> dict[str, float]:
    setups = [Setup(scenario, default_fleets(scenario, points)) for scenario, points in BATTLES]
    chance = random.Random(seed)
    for number in range(rounds):
        signs = {name: chance.choice((-1, 1)) for name in figures}
        setup = replace(setups[number % len(setups)], seed=derive(seed, "tuning", number))
        lead = margin(setup, Weights(shifted(figures, signs, NUDGE)), Weights(shifted(figures, signs, -NUDGE)))
        figures = shifted(figures, signs, RATE * lead)
        print(f"{number + 1:4} {lead:+.2f} ", *(f"{name}={each:.3g}" for name, each in figures.items()), flush=True)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--dry-run", action="store_true", help="leave the file as it is")
    arguments = parser.parse_args()
    figures = tune(TUNED.figures, arguments.rounds, arguments.seed)
    if not arguments.dry_run:
        text = "".join(f"{name} = {float(f'{each:.3g}')}\n" for name, each in figures.items())
        Path(str(files("highorbit.bots.admiral") / "weights.toml")).write_text(text, "utf-8")


if __name__ == "__main__":
    main()
