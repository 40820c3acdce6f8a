"""`highorbit odds`."""

from dataclasses import asdict
from pathlib import Path

from highorbit.cli.inputs import blaming, read
from highorbit.cli.layout import say, show_table
from highorbit.cli.progress import progress_bar
from highorbit.cli.text import percent, print_json
from highorbit.core.chance import mean
from highorbit.core.documents import parse
from highorbit.gothic.positions import read_position
from highorbit.lab.odds import ExactOdds, SampledOdds, exact_odds, sampled_odds

BAR_WIDTH = 30


def run(path: Path, samples: int, seed: int, as_json: bool) -> None:
    with blaming(path), progress_bar("Samples", samples) as progress:
        position = read_position(parse(read(path)))
        odds = exact_odds(position) or sampled_odds(position, samples, seed, progress)
    if as_json:
        print_json({"exact": isinstance(odds, ExactOdds)} | asdict(odds))
    elif isinstance(odds, ExactOdds):
        _show_exact(odds)
    else:
        _show_sampled(odds)


def _show_exact(odds: ExactOdds) -> None:
    say(f"{odds.ship} fires at {odds.target} with {odds.dice} {'die' if odds.dice == 1 else 'dice'}.", "bold")
    if odds.test is not None:
        say(f"It passes the test for target priority {percent(odds.test)} of the time.")
    if odds.brace is not None:
        say(f"The target manages to brace {percent(odds.brace)} of the time.")
    rows = [
        (hits, percent(chance), percent(sum(odds.damage[hits:])), "█" * round(chance * BAR_WIDTH))
        for hits, chance in enumerate(odds.damage)
    ]
    show_table([">Damage", ">Chance", ">At least", ""], rows)
    say(f"Expected damage: {mean(odds.damage):.2f}, before critical hits. These odds are exact.")


def _show_sampled(odds: SampledOdds) -> None:
    rows = []
    for name, ship in odds.ships.items():
        ranges = odds.intervals[name]
        average = [f"{mean(ship.hits_lost):.2f}", "({:.2f}–{:.2f})".format(*ranges.mean)]
        losses = [f"{n}: {percent(p):>6} {_span(ranges.hits_lost[n])}" for n, p in enumerate(ship.hits_lost) if p]
        ends = [f"{percent(share):>6} {state} {_span(ranges.states[state])}" for state, share in ship.states.items()]
        rows.append((name, average, losses, ends))
    show_table(["Ship", ">Mean hits lost", "Hits lost", "Ends"], rows)
    say(f"Estimated from {odds.samples:,} samples.")
    say("The ranges are 95% intervals.", "dim")
    if odds.stopped:
        say(f"{odds.stopped:,} stopped early at a command that had become illegal. The first: {odds.refusal}")


def _span(interval: tuple[float, float]) -> str:
    return f"({100 * interval[0]:.1f}–{100 * interval[1]:.1f})"
