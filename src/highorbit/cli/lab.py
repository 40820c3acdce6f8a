"""`highorbit lab`: reads a job from the options, and runs it."""

import os
import re
import shlex
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import list2cmdline
from tempfile import gettempdir
from threading import Event
from typing import Any
from uuid import uuid4

import msgspec
import typer

from highorbit.build_info import VERSION as RELEASE
from highorbit.cli.fleet import fleet_to_play
from highorbit.cli.inputs import blaming
from highorbit.cli.lab_commands import Battles, Running
from highorbit.cli.lab_tables import show_report
from highorbit.cli.layout import say
from highorbit.cli.progress import progress_bar
from highorbit.cli.simulate import read_bots, read_options, read_setup
from highorbit.cli.text import print_json, printable
from highorbit.core.names import look_up
from highorbit.core.saves import save_game
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.registry import optional_rules
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.schema.terms import Side
from highorbit.lab.arms import check
from highorbit.lab.checkpoint import read_checkpoint
from highorbit.lab.files import write_whole
from highorbit.lab.playing import replay
from highorbit.lab.runner import report_from, run
from highorbit.lab.schema import Change, Job, Report
from highorbit.lab.setups import SIDES
from highorbit.lab.workers import WorkersLost
from highorbit.lab.writers import check_target, write_report

INTERRUPTED = 130
_FLAGS = {
    "change.rules": "--with-rule",
    "change.cards": "--with-card",
    "change.options.cards-given-a": "--with-card",
    "change.options.cards-given-b": "--with-card",
    "change.options.": "--with-option ",
    "change.options": "--with-option",
    "change.points[...]": "--with-points",
    "change.points": "--with-points",
    "change.": "with the change, ",
    "change:": "with the change:",
    "setup.scenario: ": "",
    "faction:": "--buys:",
    "high:": "--high:",
    "title:": "--title:",
    "cluster:": "--cluster:",
}


def basis(given: Battles) -> dict[str, Any]:
    """The fields that every job has, apart from its number of games."""
    forces = given.scenario, given.fleet or [], given.rule or []
    setup = read_setup(*forces, given.seed, given.points, given.faction or [], given.option or [], given.deck)
    if not isinstance(setup, Setup):
        raise BadInput("the lab plays Battlefleet Gothic; for Planetary Bombardment use `highorbit simulate`")
    return {"setup": setup, "bots": read_bots(given.bots), "command_limit": given.max_commands, "title": given.title}


def read_side(text: str, flag: str) -> Side:
    with blaming(flag):
        return look_up(text, {str(side): side for side in SIDES}, "side")


def read_change(rules: list[str], options: list[str], cards: list[str], points: list[str], fleets: list[str]) -> Change:
    if not rules + options + cards + points + fleets:
        raise BadInput("name the change: --with-rule, --with-option, --with-card, --with-points or --with-fleet")
    with blaming("--with-rule"):
        change = Change(rules=[look_up(name, optional_rules(), "rule").id for name in rules])
    change.options = read_options(options, "--with-option")
    for text in cards:
        for side, card in _by_side([text], "--with-card", "a=stoke-the-furnaces").items():
            change.cards.setdefault(side, []).append(card)
    for side, text in _by_side(points, "--with-points", "b=+90").items():
        if not re.fullmatch(r"[+-]?[0-9]{1,5}", text := text.replace(",", "")):
            raise BadInput(f"--with-points: {text!r} is not a whole number of points")
        change.points[side] = int(text)
    for side, text in _by_side(fleets, "--with-fleet", "a=fleet.toml").items():
        change.fleets[side] = fleet_to_play(Path(text).expanduser())
    return change


def _by_side(texts: list[str], flag: str, example: str) -> dict[Side, str]:
    return {read_side(side, flag): value for side, value in read_options(texts, flag, example).items()}


def stored_job(checkpoint: Path, games: int | None) -> Job:
    job = read_checkpoint(checkpoint).job
    return msgspec.structs.replace(job, games=games or job.games)


def play(job: Job, kept: Path | None, how: Running) -> None:
    """Without a checkpoint of the user's there is a temporary one, which is kept only if the job is cut short."""
    check_targets(reports := how.report or [], kept)
    checkpoint = kept or Path(gettempdir(), f"highorbit-lab-{uuid4().hex[:12]}.json")
    onward = f"Go on with: {_resuming(checkpoint, how)}"
    try:
        with _in_flags(), progress_bar("Games", job.games * len(check(job))) as bar, until_signalled() as stopped:
            report = run(
                job,
                jobs=how.jobs,
                cluster=how.cluster,
                checkpoint=checkpoint,
                progress=lambda played, total: bar(played),
                cancelled=stopped,
            )
    except WorkersLost as error:
        raise BadInput(f"{error}. {onward}") from None
    except KeyboardInterrupt:
        print(printable(f"highorbit: stopped. {onward}"), file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    except BadInput as error:
        if kept is None and checkpoint.exists():
            if read_checkpoint(checkpoint).totals.rounds:
                raise BadInput(f"{error}. {onward}") from None
            checkpoint.unlink()
        raise
    try:
        _present(report, reports, how.as_json)
    except BadInput as error:
        raise BadInput(f"{error}. The games are kept in {checkpoint}, for `highorbit lab report`") from None
    if not report.complete:
        print(printable(f"highorbit: stopped at {report.played:,} of {report.total:,}. {onward}"), file=sys.stderr)
        raise typer.Exit(INTERRUPTED)
    if kept is None:
        checkpoint.unlink()


def _resuming(checkpoint: Path, how: Running) -> str:
    """The command that goes on in the same way, so that it also replaces the reports on part of the games."""
    words = ["highorbit", "lab", "resume", str(checkpoint)]
    words += ["--cluster", how.cluster] if how.cluster else ["--jobs", str(how.jobs)] if how.jobs > 1 else []
    words += [word for path in how.report or [] for word in ("--report", str(path))]
    return list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def show_stored(file: Path, reports: list[Path], as_json: bool) -> None:
    check_targets(reports, file)
    _present(report_from(file), reports, as_json)


def save_replay(file: Path, number: int, target: Path, as_json: bool) -> None:
    report = report_from(file)
    if report.release != RELEASE:
        raise BadInput(f"{file}: release {report.release} played these games, and this one may play them otherwise")
    if os.path.lexists(target):
        raise BadInput(f"{target}: it already exists; name a new file")
    game = replay(report.job, number)
    write_whole(target, save_game(game))
    if as_json:
        print_json({"file": str(target), "game": number, "result": msgspec.to_builtins(game.result)})
    else:
        say(f"Saved game {number} as {target}. Import it at the table to watch it.")


def check_targets(reports: list[Path], source: Path | None, check: Callable[[Path], None] = check_target) -> None:
    for path in reports:
        check(path)
        if source is not None and path.resolve() == source.resolve():
            raise BadInput(f"{path}: the report would replace the file that holds the games")


def _present(report: Report, files: list[Path], as_json: bool) -> None:
    for path in files:
        write_report(report, path)
    if as_json:
        print_json(msgspec.to_builtins(report))
        return
    show_report(report)
    for path in files:
        say(f"Wrote {path}.", "dim")


@contextmanager
def until_signalled() -> Iterator[Callable[[], bool]]:
    """The first Ctrl+C or SIGTERM stops between two games, and the second does not wait for that."""
    stop = Event()

    def handle(*_: object) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    before = {number: signal.signal(number, handle) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield stop.is_set
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def _in_flags() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        field = next((field for field in _FLAGS if str(error).startswith(field)), "")
        raise BadInput(_FLAGS.get(field, "") + str(error).removeprefix(field)) from None
