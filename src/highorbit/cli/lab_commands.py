"""The commands of `highorbit lab`, and their options."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from highorbit.cli import options
from highorbit.cli.option_groups import grouped
from highorbit.cli.options import MAX_GAMES, MAX_SAMPLES, Json, Seed

Games = Annotated[int, Option(min=1, max=MAX_GAMES, help="How many games of each set-up.")]
Title = Annotated[str, Option(metavar="TEXT", help="The report's title.")]
Reports = Annotated[list[Path] | None, Option(metavar="FILE", help="Write a report: .html, .csv or .json. Repeatable.")]
Checkpoint = Annotated[Path | None, Option(metavar="FILE", help="Keep progress here, and go on from it if it exists.")]
Stored = Annotated[Path, Argument(help="A checkpoint, or a report in JSON.", metavar="FILE")]
Texts = list[str] | None

lab_app = typer.Typer(help="Find out whether a battle, a rule or a price is fair.")


@dataclass(frozen=True)
class Battles:
    """What every job is given."""

    scenario: options.Scenario
    seed: Seed = 0
    bots: options.Bots = "captain,captain"
    fleet: options.Fleets = None
    points: options.Points = None
    faction: options.Factions = None
    option: options.SetUpOptions = None
    rule: options.Rules = None
    deck: options.Deck = None
    max_commands: options.MaxCommands = 20_000
    title: Title = ""


@dataclass(frozen=True)
class Running:
    jobs: options.Jobs = 1
    cluster: options.Cluster = ""
    report: Reports = None
    as_json: Json = False


@lab_app.command()
@grouped
def match(*, games: Games = 200, battles: Battles, checkpoint: Checkpoint = None, how: Running) -> None:
    """Play fleet against fleet: win rates, and each ship's survival and damage."""
    from highorbit.cli.lab import basis, play
    from highorbit.lab.schema import Match

    play(Match(games=games, **basis(battles)), checkpoint, how)


@lab_app.command()
@grouped
def compare(
    *,
    with_rule: Annotated[Texts, Option(metavar="MODULE", help="The change: an optional rule.")] = None,
    with_option: Annotated[Texts, Option(metavar="KEY=VALUE", help="The change: a set-up option.")] = None,
    with_card: Annotated[Texts, Option(metavar="SIDE=CARD", help="The change: a card in a side's hand.")] = None,
    with_points: Annotated[Texts, Option(metavar="SIDE=N", help="The change: more points, or fewer.")] = None,
    with_fleet: Annotated[Texts, Option(metavar="SIDE=FILE", help="The change: another fleet.")] = None,
    games: Games = 200,
    battles: Battles,
    checkpoint: Checkpoint = None,
    how: Running,
) -> None:
    """Play the same seeds without and with a change."""
    from highorbit.cli.lab import basis, play, read_change
    from highorbit.lab.schema import Comparison

    shared = basis(battles)
    change = read_change(with_rule or [], with_option or [], with_card or [], with_points or [], with_fleet or [])
    play(Comparison(change=change, games=games, **shared), checkpoint, how)


@lab_app.command()
@grouped
def even(
    *,
    side: Annotated[str, Option(metavar="a|b", help="The side whose points vary.")] = "b",
    buys: Annotated[str, Option(metavar="FACTION", help="Whose ships it buys, if not its own.")] = "",
    keep: Annotated[bool, Option("--keep", help="Add to its fleet, instead of replacing it.")] = False,
    low: Annotated[int | None, Option(min=1, max=20_000, help="The lowest budget.")] = None,
    high: Annotated[int | None, Option(min=1, max=20_000, help="The highest budget.")] = None,
    steps: Annotated[int, Option(min=3, max=25, help="How many budgets.")] = 7,
    games: Games = 50,
    battles: Battles,
    checkpoint: Checkpoint = None,
    how: Running,
) -> None:
    """Find the points at which one side is even with the other's fleet."""
    from highorbit.cli.lab import basis, play, read_side
    from highorbit.lab.schema import BreakEven

    if battles.fleet and len(battles.fleet) == 1 and not keep:
        # A lone fleet is the one to be matched, and stands in for the fleet that is replaced.
        battles = replace(battles, fleet=battles.fleet * 2)
    shared = basis(battles)
    varied = read_side(side, "--side")
    job = BreakEven(
        side=varied, low=low or 0, high=high or 0, steps=steps, faction=buys, keep=keep, games=games, **shared
    )
    play(job, checkpoint, how)


@lab_app.command()
def odds(
    position: options.Position,
    samples: Annotated[int, Option(min=1, max=MAX_SAMPLES, help="How many times to play it.")] = 1000,
    play_on: Annotated[Literal["turn", "battle"] | None, Option(help="Have bots play the rest of it.")] = None,
    seed: Seed = 0,
    checkpoint: Checkpoint = None,
    report: Reports = None,
    as_json: Json = False,
) -> None:
    """Sample a position, with a report: each ship's damage and survival, and who wins from there."""
    from highorbit.cli.lab_odds import read_job, weigh

    weigh(read_job(position, samples, play_on or "", seed), checkpoint, report or [], as_json)


@lab_app.command()
@grouped
def resume(
    checkpoint: Annotated[Path, Argument(help="The checkpoint of a job.", metavar="CHECKPOINT")],
    *,
    games: Annotated[int | None, Option(min=1, max=MAX_GAMES, help="A new number of games of each set-up.")] = None,
    how: Running,
) -> None:
    """Go on with a job that was stopped, or play more games of one that finished."""
    from highorbit.cli.lab import play, stored_job

    play(stored_job(checkpoint, games), checkpoint, how)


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
