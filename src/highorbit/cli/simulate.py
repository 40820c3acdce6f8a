"""`highorbit simulate`."""

from dataclasses import asdict
from pathlib import Path
from time import perf_counter

from highorbit.bombardment.figures import SCENARIO, TITLE
from highorbit.bombardment.schema.state import SiegeSetup
from highorbit.bots.roster import BOTS
from highorbit.cli.bombardment import siege_setup
from highorbit.cli.fleet import fleet_to_play
from highorbit.cli.inputs import blaming, read
from highorbit.cli.layout import say, show_table
from highorbit.cli.progress import progress_bar
from highorbit.cli.text import percent, print_json
from highorbit.core.names import look_up, slug
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.modules.advantage_cards.deck import DECK_OPTION, deck_text
from highorbit.gothic.registry import find_scenario, optional_rules
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.schema.terms import Side
from highorbit.lab.setups import SIDES, find_faction, make_setup
from highorbit.lab.simulation import Plan, simulate
from highorbit.lab.tally import Tally
from highorbit.lab.workers import WorkersLost


def read_setup(
    scenario_name: str,
    fleet_files: list[Path],
    rule_names: list[str],
    seed: int,
    points: int | None,
    faction_names: list[str],
    option_texts: list[str],
    deck_file: Path | None = None,
) -> Setup | SiegeSetup:
    if slug(scenario_name) == SCENARIO:
        unused = {"--rule": rule_names, "--faction": faction_names, "--deck": deck_file}
        return siege_setup(fleet_files, seed, points, read_options(option_texts), unused)
    scenario = find_scenario(scenario_name)
    with blaming("--rule"):
        rules = [look_up(name, optional_rules(), "rule").id for name in rule_names]
    for flag, values in (("--fleet", fleet_files), ("--faction", faction_names)):
        if len(values) not in (0, 2):
            raise BadInput(f"{flag}: give it twice, for side a and then side b, or not at all")
    if fleet_files and faction_names:
        raise BadInput("--faction: it picks default forces, so it cannot go with --fleet")
    for name in faction_names:
        find_faction(name, "--faction")
    # As typed, since the name of a list picks that list.
    factions = dict(zip(SIDES, faction_names, strict=False))
    files = dict(zip(SIDES, fleet_files, strict=False))
    fleets = {side: fleet_to_play(path) for side, path in files.items()}
    options = read_options(option_texts)
    if deck_file is not None:
        with blaming(deck_file):
            options[DECK_OPTION] = deck_text(read(deck_file))
    try:
        setup = make_setup(scenario, fleets, points, factions, rules, options)
        setup.seed = seed
        new_game(setup, record=False)
    except BadInput as error:
        raise BadInput(_in_flags(str(error), files)) from None
    return setup


def read_options(texts: list[str], flag: str = "--option", example: str = "turn-limit=8") -> dict[str, str]:
    options: dict[str, str] = {}
    for text in texts:
        name, _, value = (part.strip() for part in text.partition("="))
        if not name or not value:
            raise BadInput(f"{flag}: {text!r} is not KEY=VALUE, such as {example}")
        if name in options:
            raise BadInput(f"{flag} {name}: it is given twice")
        options[name] = value
    return options


def _in_flags(message: str, files: dict[Side, Path]) -> str:
    """Names the flag or the file where the engine names a field of the set-up."""
    for field, flag in (("options.", "--option "), ("options:", "--option:"), ("points:", "--points:")):
        if message.startswith(field):
            return flag + message.removeprefix(field).replace("`points`", "--points")
    for side, path in files.items():
        if message.startswith(f"fleets.{side}"):
            return f"{path}: {message.removeprefix(f'fleets.{side}').lstrip('.: ')}"
    return f"{' and '.join(map(str, files.values()))}: {message}" if files else message


def read_bots(text: str) -> tuple[str, str]:
    names = text.split(",")
    with blaming("--bots"):
        if len(names) != 2:
            raise BadInput("name two bots with a comma between them, such as captain,random")
        first, second = (look_up(name, {bot: bot for bot in BOTS}, "bot") for name in names)
    return first, second


def run(plan: Plan, jobs: int, as_json: bool, cluster: str = "") -> None:
    started = perf_counter()
    try:
        with progress_bar("Games", plan.games) as progress:
            tally = simulate(plan, jobs, progress, cluster)
    except WorkersLost as error:
        raise BadInput(str(error)) from None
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
    say(TITLE if isinstance(plan.setup, SiegeSetup) else find_scenario(plan.setup.scenario).name, "bold")
    show_table(["Winner", "Side", ">Games", ">Share", ">Mean score"], rows)
    if plan.swap:
        say(f"Side a won {tally.side_wins['a']:,} and side b {tally.side_wins['b']:,}.")
    say(f"{tally.games:,} played, with {tally.commands:,} commands, in {seconds:.1f} s.", "dim")
