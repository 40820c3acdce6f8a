"""What each advantage card and each way of dealing does to games between captains. Exits 1 if a card is never played.

python benchmarks/cards.py [--games 400] [--jobs 2] [--scenario skirmish] [--points 1000] [--deck FILE] [CARD ...]

A win counts 1 and a draw a half. Intervals are 95%, from the spread between seeds, and are not widened for the number
of rows: of 40 cards that did nothing, two would seem to do something.
"""

import argparse
import random
import sys
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import inf, sqrt
from pathlib import Path
from statistics import fmean, stdev

from msgspec.structs import replace

from highorbit.bots.roster import make_bot
from highorbit.core.bot import drive
from highorbit.gothic.battle import SIDES
from highorbit.gothic.modules.advantage_cards import hands
from highorbit.gothic.modules.advantage_cards.deck import DECK_OPTION, STANDARD, Deck, deck_text, own_deck
from highorbit.gothic.registry import find_scenario
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.lab.seeds import derive
from highorbit.lab.setups import make_setup
from highorbit.lab.simulation import COMMAND_LIMIT

# Some cards need others to act on, so each side holds this many beside the one that is measured.
OTHER_CARDS = 2
BOUGHT = 4


@dataclass(frozen=True)
class Outcome:
    """`score` is side a's."""

    score: float
    played: dict[str, list[str]]
    dealt: int


@dataclass(frozen=True)
class Estimate:
    mean: float
    margin: float

    def __str__(self) -> str:
        return f"{100 * self.mean:+.1f} ± {100 * self.margin:.1f}"


def estimate(samples: list[float]) -> Estimate:
    return Estimate(fmean(samples), 1.96 * stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else inf)


def buying(a: int, b: int) -> dict[str, str]:
    return {hands.DEALING: "bought", "cards-bought-a": str(a), "cards-bought-b": str(b)}


def play(setup: Setup, seed: int, given: dict[str, list[str]] | None = None) -> Outcome:
    game = new_game(replace(setup, seed=derive(seed, "cards")), record=False)
    for side, ids in (given or {}).items():
        hands.set_hand(game.state, side, ids)
    drive(game, {side: make_bot("captain", derive(seed, side)) for side in SIDES}, COMMAND_LIMIT)
    if game.result is None:
        raise RuntimeError(f"seed {seed} did not finish")
    piles = [keys[side] for side in SIDES for keys in (hands.HAND, hands.PLAYED, hands.DISCARDED)]
    return Outcome(
        {"a": 1.0, "": 0.5, "b": 0.0}[game.result.winner],
        {side: hands.pile(game.state, hands.PLAYED[side]) for side in SIDES},
        sum(len(hands.pile(game.state, key)) for key in piles),
    )


def play_card(setup: Setup, ids: list[str], id: str, seed: int) -> tuple[float, float]:
    """The holder's gain over the two games of a seed, and the share of them in which the card was played."""
    rest = [other for other in ids if other != id]
    others = random.Random(seed).sample(rest, min(len(rest), 2 * OTHER_CARDS))
    base = {"a": others[::2], "b": others[1::2]}
    a, b = (play(setup, seed, base | {side: [*base[side], id]}) for side in SIDES)
    return (a.score - b.score) / 2, ((id in a.played["a"]) + (id in b.played["b"])) / 2


def measure_cards(pool: Executor, setup: Setup, deck: Deck, ids: list[str], games: int) -> list[str]:
    """Returns the cards that were never played."""
    print("| Card | Effect on the win rate, points | Played |\n|---|--:|--:|")
    unplayed = []
    for id in ids:
        pairs = pool.map(partial(play_card, setup, list(deck.cards), id), range(games // 2))
        gains, played = zip(*pairs, strict=True)
        print(f"| {deck.cards[id].name} | {estimate(list(gains))} | {fmean(played):.0%} |", flush=True)
        unplayed += [] if any(played) else [id]
    return unplayed


def measure_dealing(pool: Executor, plain: Setup, ways: dict[str, Setup], games: int) -> None:
    print("\n| Dealing | Side a wins | Shift in balance, points | Cards played a game | Share of those dealt |")
    print("|---|--:|--:|--:|--:|")
    without = list(pool.map(partial(play, plain), range(games)))
    print(f"| No cards | {fmean(each.score for each in without):.1%} | | | |")
    fair = {}
    for name, setup in ways.items():
        outcomes = list(pool.map(partial(play, setup), range(games)))
        shift = estimate([new.score - old.score for new, old in zip(outcomes, without, strict=True)])
        played = [len(each.played["a"] + each.played["b"]) for each in outcomes]
        share = estimate([count / max(1, each.dealt) for count, each in zip(played, outcomes, strict=True)])
        wins, used = fmean(each.score for each in outcomes), f"{share.mean:.0%} ± {100 * share.margin:.0f}"
        print(f"| {name} | {wins:.1%} | {shift} | {fmean(played):.1f} | {used} |", flush=True)
        if abs(shift.mean) <= shift.margin:
            fair[name] = share.mean
    print(f"\nBest: {max(fair, key=lambda name: fair[name], default='none, as each moves the balance')}.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("card", nargs="*", help="measure only these cards, and not the dealing")
    parser.add_argument("--games", type=int, default=400, help="for each row")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--scenario", default="skirmish")
    parser.add_argument("--points", type=int, default=1000)
    parser.add_argument("--deck", type=Path)
    parser.add_argument("--dealing-only", action="store_true")
    arguments = parser.parse_args()
    own = {DECK_OPTION: deck_text(arguments.deck.read_bytes())} if arguments.deck else {}
    deck = own_deck(own[DECK_OPTION]) if own else STANDARD
    if arguments.games < 2 or not set(arguments.card) <= set(deck.cards):
        parser.error(f"--games is at least 2, and the cards are {', '.join(deck.cards)}")

    def setup(options: dict[str, str]) -> Setup:
        return make_setup(find_scenario(arguments.scenario), {}, arguments.points, {}, [], options and options | own)

    with ProcessPoolExecutor(arguments.jobs) as pool:
        ids = [] if arguments.dealing_only else arguments.card or list(deck.cards)
        unplayed = measure_cards(pool, setup(buying(0, 0)), deck, ids, arguments.games) if ids else []
        if not arguments.card:
            ways = {
                "One per turn": setup({hands.DEALING: "one-per-turn"}),
                "One per 250 points": setup({hands.DEALING: "one-per-250-points"}),
                f"Bought, {BOUGHT} each": setup(buying(BOUGHT, BOUGHT)),
            }
            measure_dealing(pool, setup({}), ways, arguments.games)
            buyers = setup(buying(BOUGHT, 0)), setup(buying(0, BOUGHT))
            a, b = (pool.map(partial(play, each), range(arguments.games // 2)) for each in buyers)
            gain = estimate([(first.score - second.score) / 2 for first, second in zip(a, b, strict=True)])
            print(f"Buying {BOUGHT} cards in place of ships, against a side that buys none: {gain} points of win rate.")
    if unplayed:
        print(f"Never played: {', '.join(unplayed)}", file=sys.stderr)
    return 1 if unplayed else 0


if __name__ == "__main__":
    sys.exit(main())
