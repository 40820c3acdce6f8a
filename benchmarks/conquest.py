"""Measures the conquest campaign. `docs/conquest.md` has the method and the figures.

python benchmarks/conquest.py scopes      Every scope with 2, 4 and 8 governors, and the time that a turn takes
python benchmarks/conquest.py governor    The governor against the random bot; exits 1 if it wins under 90%
python benchmarks/conquest.py openings    Each opening against each other, at each set of --prices
python benchmarks/conquest.py estimate    The estimate of each battle beside the real one
"""

import argparse
import sys
from collections import Counter
from itertools import combinations, pairwise, product
from statistics import mean
from time import process_time
from typing import Any, get_args

from highorbit.campaign.conquest.bots.governor import Governor
from highorbit.campaign.conquest.bots.roster import make_bot
from highorbit.campaign.conquest.bots.stewardship import OPENINGS
from highorbit.campaign.conquest.commands import Finish
from highorbit.campaign.conquest.rules import busy, new_campaign
from highorbit.campaign.conquest.schema import Scope, Terms
from highorbit.campaign.conquest.simulation import play_out, stock_players
from highorbit.campaign.estimate import estimate
from highorbit.campaign.register import hits_left, profile_of
from highorbit.core.bot import drive
from highorbit.lab.seeds import derive

TUNED = ("mine", "orbital-mine", "colony")


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def hurry(game: Any, governors: Any) -> None:
    """Governors write their orders without the list of options, which takes longer than they do."""
    while game.result is None:
        for seat in busy(game.state) if game.state.phase in ("muster", "orders") else []:
            command = governors[seat].decide(game.view(seat), seat, [])
            game.play(seat, command)
            if command != Finish():
                game.play(seat, Finish())
        drive(game, governors, 1)


def scopes(arguments: argparse.Namespace) -> bool:
    row("Scope", "Players", "Planets", "Turns", "Battles", "CPU seconds", "A turn", "Slowest turn")
    for scope, players, seed in product(arguments.scope, arguments.players, arguments.seeds):
        game = new_campaign(Terms(stock_players(players, seed), scope, estimated=arguments.estimate, seed=seed), False)
        clock = [process_time()]
        bots = {seat: make_bot("governor", derive(seed, seat)) for seat in game.seats()}
        play_out(game, bots, lambda turn, clock=clock: clock.append(process_time()))
        state, total = game.state, clock[-1] - clock[0]
        slowest = max(after - before for before, after in pairwise(clock))
        times = [f"{seconds:.1f}" for seconds in (total, total / state.turn, slowest)]
        row(scope, players, len(state.planets), state.turn, state.battles, *times)
    return True


def governor(arguments: argparse.Namespace) -> bool:
    row("Scope", "Campaigns", "Governor wins")
    sound = True
    for scope in arguments.scope:
        wins = 0
        for seed in arguments.seeds:
            game = new_campaign(
                Terms(stock_players(2, seed // 2), scope, estimated=arguments.estimate, seed=seed), False
            )
            seat, other = "ab" if seed % 2 else "ba"
            play_out(game, {seat: make_bot("governor", seed), other: make_bot("random", seed)})
            wins += game.result.winner == seat
        row(scope, len(arguments.seeds), wins)
        sound &= wins >= 0.9 * len(arguments.seeds)
    return sound


def openings(arguments: argparse.Namespace) -> bool:
    """Both sides have the same faction, and each pair plays each chart from both seats."""
    row("Prices", "Scope", *OPENINGS)
    for prices, scope in product(arguments.prices or [""], arguments.scope):
        figures = {
            "improvements": {
                each: {"price": int(price)} for each, price in zip(TUNED, prices.split(","), strict=False) if price
            }
        }
        points: Counter[str] = Counter()
        for number, (pair, seed) in enumerate(product(combinations(OPENINGS, 2), arguments.seeds)):
            chart = derive(seed, number)
            for first, second in (pair, pair[::-1]):
                terms = Terms(stock_players(1, chart) * 2, scope, estimated=True, figures=figures, seed=chart)
                game = new_campaign(terms, False)
                hurry(game, {"a": Governor(chart, first), "b": Governor(chart + 1, second)})
                points.update({"a": [first] * 2, "b": [second] * 2, "": pair}[game.result.winner])
        most = 4 * len(arguments.seeds) * (len(OPENINGS) - 1)
        row(prices or "usual", scope, *(f"{points[opening] / most:.0%}" for opening in OPENINGS))
    return True


def compare(arguments: argparse.Namespace) -> bool:
    battles: dict[Any, Any] = {}
    for seed in arguments.seeds:
        game = new_campaign(Terms(stock_players(4, seed), turn_limit=8, seed=seed), False)
        while drive(game, {seat: Governor(seed) for seat in game.seats()}, 1):
            battles |= {(seed, id): each for id, each in game.state.engagements.items() if each.outcome}

    def lost(engagement: Any, outcome: Any) -> float:
        ships = [ship for force in engagement.forces.values() for ship in force.ships]
        return 1 - sum(profile_of(each).hits - outcome.fates[each.id].damage for each in ships) / sum(
            map(hits_left, ships)
        )

    row("Battles", "Same winner", "Hits lost, real", "Hits lost, estimated")
    fought = list(battles.values())
    same = mean(each.outcome.winner == estimate(each).winner for each in fought)
    real, guessed = (
        mean(lost(each, each.outcome) for each in fought),
        mean(lost(each, estimate(each)) for each in fought),
    )
    row(len(fought), f"{same:.0%}", f"{real:.0%}", f"{guessed:.0%}")
    return True


def main() -> int:
    jobs = {"scopes": scopes, "governor": governor, "openings": openings, "estimate": compare}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--scope", nargs="+", choices=get_args(Scope), default=get_args(Scope))
    parser.add_argument("--players", nargs="+", type=int, default=[2, 4, 8])
    parser.add_argument("--games", type=int, default=1, help="how many seeds")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--prices", nargs="+", help="of a mine, an orbital mine and a colony, as in 100,150,300")
    parser.add_argument("--estimate", action="store_true", help="estimate the battles")
    arguments = parser.parse_args()
    arguments.seeds = range(arguments.first, arguments.first + arguments.games)
    return 0 if jobs[arguments.job](arguments) else 1


if __name__ == "__main__":
    sys.exit(main())
