"""Tests the prices of the Planet Killer's heavy shot, the Ramilies and the planetary defences.

python benchmarks/prices.py [planet-killer] [ramilies] [defences] [--scale 1.0] [--jobs 1]

Captain plays both sides. A win counts 1 and a draw a half. Intervals are 95%, each taken alone.
"""

import argparse
from collections import Counter
from functools import partial
from itertools import combinations
from time import process_time

from msgspec.structs import replace

from highorbit.bots.roster import make_bot
from highorbit.core.bot import Bot, drive
from highorbit.core.schema.messages import Command, Option, Question
from highorbit.fleets.generate import stock_fleet
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.battle import Battle
from highorbit.gothic.rules import new_game
from highorbit.gothic.scenarios.victory import victory_points
from highorbit.gothic.schema.fortifying import BuyDefence, BuyDefenceOption
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.lab.forces import cost
from highorbit.lab.intervals import mean, paired_share, proportion
from highorbit.lab.runner import run
from highorbit.lab.schema import COMMAND_LIMIT, BreakEven, GameLine, Match
from highorbit.lab.seeds import derive
from highorbit.lab.totals import HALVES, margin
from highorbit.lab.wording import figure, rate
from highorbit.lab.workers import in_order

BY_VICTORY_POINTS = {"scoring": "victory-points"}
SHOT_SEEDS = 700
FORT_GAMES = 50
DEFENCE_SEEDS = 200
DEFENCE_BUDGET = 240
DEFENCES = [
    *("laser-platform", "torpedo-launcher", "weapons-platform", "orbital-mine", "minefield", "fire-ship"),
    *("system-ship", "defence-monitor", "orbital-dock", "space-station", "laser-silo", "missile-silo", "air-base"),
]


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def gains(without: list[GameLine], changed: list[GameLine], sign: int = 1) -> tuple[Counter[int], Counter[int]]:
    """In half wins and in the margin, seed by seed, for side a or with a `sign` of −1 for side b."""
    pairs = list(zip(without, changed, strict=True))
    halves = Counter(sign * (HALVES[new.winner] - HALVES[old.winner]) for old, new in pairs)
    return halves, Counter(sign * (margin(new) - margin(old)) for old, new in pairs)


def planet_killer(scale: float, jobs: int) -> None:
    consorts = [FleetShip("Murder")]
    raiders = [FleetShip("Iconoclast", squadron="Raiders") for _ in range(3)]
    fleets = {
        "neither": Fleet([FleetShip("Planet Killer"), *consorts]),
        "the heavy shot": Fleet([FleetShip("Planet Killer", options=("heavy-shot",)), *consorts]),
        "three Iconoclasts": Fleet([FleetShip("Planet Killer"), *consorts, *raiders]),
    }
    enemy = Fleet([FleetShip(name) for name in ("Lunar", "Lunar", "Gothic", "Tyrant", "Dominator", "Dauntless")])
    games: dict[str, list[GameLine]] = {name: [] for name in fleets}
    print(f"Against {cost(enemy)} points\n| Chaos buys | Points | Share of wins | Lead in victory points |")
    for name, fleet in fleets.items():
        setup = Setup("skirmish", {"a": fleet, "b": enemy}, ["planet-killer"], options=BY_VICTORY_POINTS)
        arm = run(Match(setup=setup, games=round(SHOT_SEEDS * scale)), jobs=jobs, on_game=games[name].append).arms[0]
        row(name, cost(fleet), rate(arm.share), figure(arm.margin, "+.0f"), f"{arm.unfinished} unfinished")
    print("| Comparison | Share of wins gained | Victory points gained |")
    for old, new in combinations(fleets, 2):
        halves, margins = gains(games[old], games[new])
        row(f"{new} against {old}", figure(paired_share(halves), "+.1f", 100), figure(mean(margins), "+.0f"))


def ramilies(scale: float, jobs: int) -> None:
    """Ships of the fort's price are the yardstick, in case Chaos points go further than Imperial ones."""
    fort = Fleet([FleetShip("Ramilies")], "A Ramilies")
    ships = stock_fleet("Imperial", cost(fort), name="An Imperial fleet")
    for defender, low, high in ((fort, 800, 2000), (ships, 550, 1300)):
        setup = Setup("skirmish", {"a": stock_fleet("Chaos", low), "b": defender}, options=BY_VICTORY_POINTS)
        job = BreakEven(setup=setup, side="a", low=low, high=high, steps=6, games=max(1, round(FORT_GAMES * scale)))
        report = run(job, jobs=jobs)
        print(report.summary, f"{sum(arm.unfinished for arm in report.arms)} unfinished")
        assert report.even is not None
        for step in report.even.steps:
            row(f"{step.points:,.0f}", rate(step.share))


class Buyer(Bot[Battle]):
    """The captain, but for buying one kind of defence only."""

    def __init__(self, seed: int, defence: str) -> None:
        self.captain = make_bot("captain", seed)
        self.defence = defence
        self.spent = 0

    def decide(self, view: Battle, seat: str, options: list[Option]) -> Command:
        offers = [each for each in options if isinstance(each, BuyDefenceOption) and each.defence == self.defence]
        offers = [each for each in offers if self.spent + each.points <= DEFENCE_BUDGET]
        others = [each for each in options if not isinstance(each, BuyDefenceOption)]
        command = self.captain.decide(view, seat, [*offers, *others])
        self.spent += offers[0].points if isinstance(command, BuyDefence) else 0
        return command

    def answer(self, view: Battle, question: Question) -> str:
        return self.captain.answer(view, question)


def assaults(defence: str, numbers: range) -> list[tuple[GameLine, int]]:
    """Each game, with victory points as its scores, and what the defender spent."""
    # Both sides have 500 points of ships, and the larger size only leaves the defender enough to spend. Unless the
    # battle plays on, a defender without defences often wins by losing its last ship before any troops have landed.
    options = {"points": "750", "undefended": "play-on"}
    setup = Setup("planetary-assault", default_fleets("planetary-assault", 500), options=options)
    played = []
    for number in numbers:
        seed = derive(0, number)
        game, buyer = new_game(replace(setup, seed=seed), record=False), Buyer(derive(seed, "b"), defence)
        drive(game, {"a": make_bot("captain", derive(seed, "a")), "b": buyer}, COMMAND_LIMIT)
        if game.result is None:
            raise RuntimeError(f"{defence}: seed {seed} did not finish")
        scores = tuple(sum(line.points for line in victory_points(game.state, side)) for side in "ab")
        played.append((GameLine(number, 0, game.result.winner or "draw", scores, game.state.turn), buyer.spent))
    return played


def defences(scale: float, jobs: int) -> None:
    seeds = round(DEFENCE_SEEDS * scale)
    batches = [range(first, min(first + 10, seeds)) for first in range(0, seeds, 10)]
    bare: list[GameLine] = []
    print("| Defence | Points spent | Defender's share of wins | Gain | Victory points gained for each 100 spent |")
    for defence in ["nothing", *DEFENCES]:
        played = [each for batch in in_order(partial(assaults, defence), batches, jobs) for each in batch]
        games, spent = [game for game, _ in played], sum(points for _, points in played) / seeds
        bare = bare or games
        share = proportion(sum(2 - HALVES[game.winner] for game in games) / 2, seeds)
        halves, margins = gains(bare, games, -1)
        worth = [figure(paired_share(halves), "+.0f", 100), figure(mean(margins), "+.0f", 100 / spent)] if spent else []
        row(defence, f"{spent:.0f}", rate(share), *worth)


def main() -> None:
    studies = {"planet-killer": planet_killer, "ramilies": ramilies, "defences": defences}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("studies", nargs="*", metavar="STUDY", help=", ".join(studies))
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.studies if name not in studies]:
        parser.error(f"there is no study {unknown[0]!r}")
    for name in arguments.studies or studies:
        started = process_time()
        print(f"\n## {name}")
        studies[name](arguments.scale, arguments.jobs)
        print(f"{process_time() - started:.0f} CPU-seconds in this process", flush=True)


if __name__ == "__main__":
    main()
