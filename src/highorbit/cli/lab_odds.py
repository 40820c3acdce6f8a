"""`highorbit lab odds`: the browser's experiment on a position."""

import sys
from functools import partial
from pathlib import Path
from typing import Literal

import msgspec
import typer

from highorbit.cli.inputs import blaming, read
from highorbit.cli.lab import INTERRUPTED, check_targets, until_signalled
from highorbit.cli.lab_tables import show_ships
from highorbit.cli.layout import say
from highorbit.cli.progress import progress_bar
from highorbit.cli.text import print_json
from highorbit.core.documents import parse
from highorbit.gothic.positions import read_position
from highorbit.lab.files import write_whole
from highorbit.lab.odds import exact_odds
from highorbit.lab.writers import check_target
from highorbit.server.lab.odds_files import ODDS_FORMATS, provenance
from highorbit.server.lab.sampling import position_of, sample, title_of
from highorbit.server.lab.schema import OddsJob, OddsReport


def read_job(file: Path, samples: int, play_on: Literal["", "turn", "battle"], seed: int) -> OddsJob:
    """The position is kept as JSON, so that a file with other comments or line endings is the same job."""
    with blaming(file):
        position = msgspec.json.encode(read_position(parse(read(file)))).decode()
        job = OddsJob(position=position, play_on=play_on, samples=samples, seed=seed)
        # One illegal shot is refused here, with its rule.
        exact_odds(position_of(job))
    return job


def weigh(job: OddsJob, checkpoint: Path | None, files: list[Path], as_json: bool) -> None:
    check_targets(files, checkpoint, partial(check_target, format="highorbit-odds-report", kind=OddsReport))
    with progress_bar("Samples", job.samples) as bar, until_signalled() as stopped:
        for report in sample(job, title_of(job, position_of(job)), checkpoint, stopped):
            bar(report.played)
    for path in files:
        write_whole(path, ODDS_FORMATS[path.suffix.lower()](report).encode())
    if as_json:
        print_json(msgspec.to_builtins(report))
    else:
        _show(report, files)
    if report.played < job.samples:
        onward = "Repeat the command to go on." if checkpoint else "With --checkpoint it could have gone on."
        print(f"highorbit: stopped at {report.played:,} of {job.samples:,}. {onward}", file=sys.stderr)
        raise typer.Exit(INTERRUPTED)


def _show(report: OddsReport, files: list[Path]) -> None:
    say(report.title, "bold")
    show_ships(report.ships)
    say()
    say(report.summary, "bold")
    say(provenance(report), "dim")
    for path in files:
        say(f"Wrote {path}.", "dim")
