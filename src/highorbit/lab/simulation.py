"""Plays many games between two bots. A game depends only on the plan and its number, never on who plays it."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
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
from highorbit.lab.schema import COMMAND_LIMIT as COMMAND_LIMIT
from highorbit.lab.seeds import derive
from highorbit.lab.tally import Tally
from highorbit.lab.workers import in_order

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


def simulate(
    plan: Plan, jobs: int = 1, progress: Callable[[int], None] = lambda played: None, cluster: str = ""
) -> Tally:
    """`progress` is told how many games have been played so far. `cluster` is the address of a Dask scheduler."""
    # A bad set-up or bot is reported before any process starts.
    start, hire = RULESETS[type(plan.setup)]
    start(plan.setup, False)
    for name in plan.bots:
        hire(name, 0)
    total = Tally()
    batches = tapering(plan.games, max(jobs, 1))
    with closing(in_order(partial(play_games, plan), batches, min(jobs, plan.games), cluster)) as tallies:
        for tally in tallies:
            total.merge(tally)
            progress(total.games)
    return total


def tapering(games: int, jobs: int) -> Iterator[range]:
    """The batches shrink towards the end, so that the workers finish together."""
    first = 0
    while first < games:
        size = max(1, min(LARGEST_BATCH, games // (jobs * 20), (games - first) // (jobs * 2)))
        yield range(first, first + size)
        first += size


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
