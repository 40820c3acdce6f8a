"""Plays many games between two bots. A game depends only on the plan and its number, never on who plays it."""

import signal
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, as_completed, wait
from dataclasses import dataclass
from multiprocessing import get_context
from typing import Any

from msgspec.structs import replace

from highorbit.bombardment import rules as bombardment
from highorbit.bombardment.schema.state import SiegeSetup
from highorbit.bots.bombardment import roster as bombardment_bots
from highorbit.bots.roster import make_bot
from highorbit.core.bot import Bot, drive
from highorbit.core.game import Game
from highorbit.core.schema.errors import Refused
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.seeds import derive
from highorbit.lab.tally import Tally

COMMAND_LIMIT = 20_000
LARGEST_BATCH = 20
# How each ruleset starts a game and makes a bot, by the type of its set-up.
RULESETS: dict[type, tuple[Callable[[Any, bool], Game[Any]], Callable[[str, int], Bot[Any]]]] = {
    Setup: (new_game, make_bot),
    SiegeSetup: (bombardment.new_game, bombardment_bots.make_bot),
}


@dataclass(frozen=True)
class Plan:
    """The first bot plays side a. With `swap`, games come in pairs with one seed, and it plays b in the second."""

    setup: Setup | SiegeSetup
    bots: tuple[str, str]
    games: int
    swap: bool = False
    command_limit: int = COMMAND_LIMIT

    def seed(self, number: int) -> int:
        return derive(self.setup.seed, number // 2 if self.swap else number)

    def sides(self, number: int) -> tuple[str, str]:
        """In the order of `bots`."""
        return ("b", "a") if self.swap and number % 2 else ("a", "b")


def simulate(plan: Plan, jobs: int = 1, progress: Callable[[int], None] = lambda played: None) -> Tally:
    """`progress` is told how many games have been played so far."""
    # A bad set-up or bot is reported before any process starts.
    start, hire = RULESETS[type(plan.setup)]
    start(plan.setup, False)
    for name in plan.bots:
        hire(name, 0)
    total = Tally()
    for tally in _batches(plan, min(jobs, plan.games)):
        total.merge(tally)
        progress(total.games)
    return total


def play_games(plan: Plan, numbers: range) -> Tally:
    tally = Tally()
    start, hire = RULESETS[type(plan.setup)]
    for number in numbers:
        seed, sides = plan.seed(number), plan.sides(number)
        game = start(replace(plan.setup, seed=seed), False)
        bots = {side: hire(name, derive(seed, side)) for side, name in zip(sides, plan.bots, strict=True)}
        try:
            commands = drive(game, bots, plan.command_limit)
        except Refused as refusal:
            raise RuntimeError(f"game {number} (seed {seed}): a bot's command was refused: {refusal}") from refusal
        tally.add(game.result, sides, commands)
    return tally


def _batches(plan: Plan, jobs: int) -> Iterator[Tally]:
    size = max(1, min(LARGEST_BATCH, plan.games // (max(jobs, 1) * 20)))
    batches = (range(first, min(first + size, plan.games)) for first in range(0, plan.games, size))
    if jobs <= 1:
        yield from (play_games(plan, numbers) for numbers in batches)
        return
    # Forking is unsafe beside the threads of a progress bar or a server. Ctrl+C is for this process to handle.
    with ProcessPoolExecutor(jobs, get_context("spawn"), _ignore_interrupts) as pool:
        running: set[Future[Tally]] = set()
        for numbers in batches:
            running.add(pool.submit(play_games, plan, numbers))
            if len(running) >= 2 * jobs:
                done, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        yield from (future.result() for future in as_completed(running))


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
