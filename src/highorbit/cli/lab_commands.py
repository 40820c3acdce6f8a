"""The commands of `highorbit lab`, and their options."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from highorbit.cli import options
from highorbit.cli.options import MAX_GAMES, Json, Seed

Games = Annotated[int, Option(min=1, max=MAX_GAMES, help="How many games of each set-up.")]
Title = Annotated[str, Option(metavar="TEXT", help="The report's title.")]
Reports = Annotated[list[Path] | None, Option(metavar="FILE", help="Write a report: .html, .csv or .json. Repeatable.")]
Checkpoint = Annotated[Path | None, Option(metavar="FILE", help="Keep progress here, and go on from it if it exists.")]
Stored = Annotated[Path, Argument(help="A checkpoint, or a report in JSON.", metavar="FILE")]
Texts = list[str] | None

lab_app = typer.Typer(help="Find out whether a battle, a rule or a price is fair.")


@lab_app.command()
def match(
    scenario: options.Scenario,
    games: Games = 200,
    seed: Seed = 0,
    bots: options.Bots = "captain,captain",
    fleet: options.Fleets = None,
    points: options.Points = None,
    faction: options.Factions = None,
    option: options.SetUpOptions = None,
    rule: options.Rules = None,
    deck: options.Deck = None,
    max_commands: options.MaxCommands = 20_000,
    title: Title = "",
    jobs: options.Jobs = 1,
    cluster: options.Cluster = "",
    checkpoint: Checkpoint = None,
    report: Reports = None,
    as_json: Json = False,
) -> None:
    """Play fleet against fleet: win rates, and each ship's survival and damage."""
    from highorbit.cli.lab import Running, basis, play
    from highorbit.lab.schema import Match

    shared = basis(scenario, games, seed, bots, fleet, points, faction, option, rule, deck, max_commands, title)
    play(Match(**shared), Running(jobs, cluster, checkpoint, report or [], as_json))


@lab_app.command()
def compare(
    scenario: options.Scenario,
    with_rule: Annotated[Texts, Option(metavar="MODULE", help="The change: an optional rule.")] = None,
    with_option: Annotated[Texts, Option(metavar="KEY=VALUE", help="The change: a set-up option.")] = None,
    with_card: Annotated[Texts, Option(metavar="SIDE=CARD", help="The change: a card in a side's hand.")] = None,
    with_points: Annotated[Texts, Option(metavar="SIDE=N", help="The change: more points, or fewer.")] = None,
    with_fleet: Annotated[Texts, Option(metavar="SIDE=FILE", help="The change: another fleet.")] = None,
    games: Games = 200,
    seed: Seed = 0,
    bots: options.Bots = "captain,captain",
    fleet: options.Fleets = None,
    points: options.Points = None,
    faction: options.Factions = None,
    option: options.SetUpOptions = None,
    rule: options.Rules = None,
    deck: options.Deck = None,
    max_commands: options.MaxCommands = 20_000,
    title: Title = "",
    jobs: options.Jobs = 1,
    cluster: options.Cluster = "",
    checkpoint: Checkpoint = None,
    report: Reports = None,
    as_json: Json = False,
) -> None:
    """Play the same seeds without and with a change."""
    from highorbit.cli.lab import Running, basis, play, read_change
    from highorbit.lab.schema import Comparison

    shared = basis(scenario, games, seed, bots, fleet, points, faction, option, rule, deck, max_commands, title)
    change = read_change(with_rule or [], with_option or [], with_card or [], with_points or [], with_fleet or [])
    play(Comparison(change=change, **shared), Running(jobs, cluster, checkpoint, report or [], as_json))


@lab_app.command()
def even(
    scenario: options.Scenario,
    side: Annotated[str, Option(metavar="a|b", help="The side whose points vary.")] = "b",
    buys: Annotated[str, Option(metavar="FACTION", help="Whose ships it buys, if not its own.")] = "",
    keep: Annotated[bool, Option("--keep", help="Add to its fleet, instead of replacing it.")] = False,
    low: Annotated[int | None, Option(min=1, max=20_000, help="The lowest budget.")] = None,
    high: Annotated[int | None, Option(min=1, max=20_000, help="The highest budget.")] = None,
    steps: Annotated[int, Option(min=3, max=25, help="How many budgets.")] = 7,
    games: Games = 50,
    seed: Seed = 0,
    bots: options.Bots = "captain,captain",
    fleet: options.Fleets = None,
    points: options.Points = None,
    faction: options.Factions = None,
    option: options.SetUpOptions = None,
    rule: options.Rules = None,
    deck: options.Deck = None,
    max_commands: options.MaxCommands = 20_000,
    title: Title = "",
    jobs: options.Jobs = 1,
    cluster: options.Cluster = "",
    checkpoint: Checkpoint = None,
    report: Reports = None,
    as_json: Json = False,
) -> None:
    """Find the points at which one side is even with the other's fleet."""
    from highorbit.cli.lab import Running, basis, play, read_side
    from highorbit.lab.schema import BreakEven

    # A lone fleet is the one to be matched, and stands in for the fleet that is replaced.
    fleet = fleet * 2 if fleet and len(fleet) == 1 and not keep else fleet
    shared = basis(scenario, games, seed, bots, fleet, points, faction, option, rule, deck, max_commands, title)
    varied = read_side(side, "--side")
    job = BreakEven(side=varied, low=low or 0, high=high or 0, steps=steps, faction=buys, keep=keep, **shared)
    play(job, Running(jobs, cluster, checkpoint, report or [], as_json))


@lab_app.command()
def resume(
    checkpoint: Annotated[Path, Argument(help="The checkpoint of a job.", metavar="CHECKPOINT")],
    games: Annotated[int | None, Option(min=1, max=MAX_GAMES, help="A new number of games of each set-up.")] = None,
    jobs: options.Jobs = 1,
    cluster: options.Cluster = "",
    report: Reports = None,
    as_json: Json = False,
) -> None:
    """Go on with a job that was stopped, or play more games of one that finished."""
    from highorbit.cli.lab import Running, play, stored_job

    play(stored_job(checkpoint, games), Running(jobs, cluster, checkpoint, report or [], as_json))


@lab_app.command("report")
def report_again(file: Stored, report: Reports = None, as_json: Json = False) -> None:
    """Show or write the report on the games that have been played."""
    from highorbit.cli.lab import show_stored

    show_stored(file, report or [], as_json)


@lab_app.command()
def replay(
    file: Stored,
    game: Annotated[int, Argument(min=0, help="The game's number in the report.", metavar="GAME")],
    save: Annotated[Path, Option(metavar="FILE", help="The new file to save it in.")],
    as_json: Json = False,
) -> None:
    """Save one of a job's games, to import and watch at the table."""
    from highorbit.cli.lab import save_replay

    save_replay(file, game, save, as_json)
