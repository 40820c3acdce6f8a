"""Trains the admiral's network on games that it plays, and rewrites bots/admiral/foresight.json.

python -m tools.foresight [--games 4000] [--epochs 12] [--seed 1] [--jobs 2] [--blind] [--dry-run]

The admiral plays with its present network, so each run learns from a better player than the last.
"""

import os

# The matrices are too small to share among threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import json
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.resources import files
from pathlib import Path

from highorbit.bots.admiral.admiral import Admiral
from highorbit.bots.admiral.weights import TUNED, Weights
from highorbit.bots.captain.captain import Captain
from highorbit.core.bot import Bot
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.seeds import derive
from tools.foresight.fitting import as_stored, batches, explained, fit
from tools.foresight.lessons import Lesson, lesson
from tools.tune_admiral import NODES

FACTIONS = ("imperial", "chaos", "orks", "eldar", "dark-eldar", "tyranids", "codex-astartes")
# The shares of the games that are Fleet Engagements, that have forces drawn by lot, and that are self-play.
ENGAGEMENTS = 0.45
DRAWN = 0.25
SELF_PLAY = 0.3
HELD_OUT = 0.08
FEWEST_GAMES = 20


def played(seed: int, blind: bool, number: int) -> Lesson:
    chance = random.Random(derive(seed, "lesson", number))
    scenario = "fleet-engagement" if chance.random() < ENGAGEMENTS else "cruiser-clash"
    fleets = default_fleets(scenario)
    if chance.random() < DRAWN:
        scenario, points = "fleet-engagement", chance.choice((750, 1000, 1500))
        fleets = default_fleets(scenario, points, (chance.choice(FACTIONS), chance.choice(FACTIONS)))
    weights = Weights(TUNED.figures | {"foresight": 0.0}) if blind else TUNED
    bots: dict[str, Bot[Battle]] = {side: Admiral(chance.getrandbits(30), NODES, weights=weights) for side in SIDES}
    if chance.random() >= SELF_PLAY:
        bots[chance.choice(SIDES)] = Captain(number)
    return lesson(new_game(Setup(scenario, fleets, seed=derive(seed, "foresight", number)), record=False), bots)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--blind", action="store_true", help="play without the network, as after changing its inputs")
    parser.add_argument("--dry-run", action="store_true", help="leave the file as it is")
    arguments = parser.parse_args()
    if arguments.games < FEWEST_GAMES or arguments.epochs < 1:
        parser.error(f"it needs at least {FEWEST_GAMES} games and one epoch")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        lessons = list(pool.map(partial(played, arguments.seed, arguments.blind), range(arguments.games), chunksize=10))
    apart = round(HELD_OUT * len(lessons))
    layers = fit(batches(lessons[apart:]), arguments.epochs, arguments.seed)
    print(f"It explains {explained(layers, batches(lessons[:apart])):.0%} of the variance in {apart} other games.")
    if not arguments.dry_run:
        text = json.dumps(as_stored(layers), separators=(",", ":")).replace("],", "],\n") + "\n"
        Path(str(files("highorbit.bots.admiral") / "foresight.json")).write_text(text, "utf-8")


if __name__ == "__main__":
    main()
