"""`highorbit simulate`."""

from dataclasses import asdict
from pathlib import Path
from time import perf_counter

from highorbit.bots.roster import BOTS
from highorbit.cli.inputs import blaming, read
from highorbit.cli.layout import say, show_table
from highorbit.cli.progress import progress_bar
from highorbit.cli.text import percent, print_json
from highorbit.core.names import look_up
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.files import read_fleet
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.registry import find_scenario, optional_rules
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.schema.terms import Side
from highorbit.lab.simulation import Plan, simulate
from highorbit.lab.tally import Tally

SIDES: tuple[Side, Side] = ("a", "b")


def read_setup(scenario_name: str, fleet_files: list[Path], rule_names: list[str], seed: int) -> Setup:
    scenario = find_scenario(scenario_name)
    with blaming("--rule"):
        rules = [look_up(name, optional_rules(), "rule").id for name in rule_names]
    if len(fleet_files) not in (0, 2):
        raise BadInput("--fleet: give it twice, for side a and then side b, or not at all")
    fleets = default_fleets(scenario.id)
    for side, path in zip(SIDES, fleet_files, strict=False):
        with blaming(path):
            fleets = {**fleets, side: read_fleet(read(path))}
    setup = Setup(scenario.id, fleets, rules, seed)
    try:
        new_game(setup, record=False)
    except BadInput as error:
        message = str(error)
        for side, path in zip(SIDES, fleet_files, strict=False):
            if message.startswith(f"fleets.{side}"):
                raise BadInput(f"{path}: {message.removeprefix(f'fleets.{side}').lstrip('.: ')}") from None
        raise BadInput(f"{' and '.join(map(str, fleet_files))}: {message}" if fleet_files else message) from None
    return setup


def read_bots(text: str) -> tuple[str, str]:
    names = text.split(",")
    with blaming("--bots"):
        if len(names) != 2:
            raise BadInput("name two bots with a comma between them, such as captain,random")
        first, second = (look_up(name, {bot: bot for bot in BOTS}, "bot") for name in names)
    return first, second


def run(plan: Plan, jobs: int, as_json: bool) -> None:
    started = perf_counter()
    with progress_bar("Games", plan.games) as progress:
        tally = simulate(plan, jobs, progress)
    seconds = perf_counter() - started
    if as_json:
        print_json(asdict(tally) | {"bots": plan.bots, "seconds": round(seconds, 4)})
    else:
        _show(plan, tally, seconds)


def _show(plan: Plan, tally: Tally, seconds: float) -> None:
    finished = max(1, tally.games - tally.unfinished)
    rows: list[list[object]] = [
        [name, "both" if plan.swap else side, wins, percent(wins / tally.games), f"{points / finished:.1f}"]
        for name, side, wins, points in zip(plan.bots, SIDES, tally.wins, tally.points, strict=True)
    ]
    rows.append(["draw", "", tally.draws, percent(tally.draws / tally.games), ""])
    if tally.unfinished:
        rows.append(["unfinished", "", tally.unfinished, percent(tally.unfinished / tally.games), ""])
    say(find_scenario(plan.setup.scenario).name, "bold")
    show_table(["Winner", "Side", ">Games", ">Share", ">Mean score"], rows)
    if plan.swap:
        say(f"Side a won {tally.side_wins['a']:,} and side b {tally.side_wins['b']:,}.")
    say(f"{tally.games:,} played, with {tally.commands:,} commands, in {seconds:.1f} s.", "dim")
