"""Runs a job. The same job gives the same report however it is shared out, stopped and resumed."""

import os
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from time import monotonic

from highorbit.core.schema.errors import BadInput
from highorbit.lab.arms import check
from highorbit.lab.checkpoint import FORMAT, Checkpoint, check_counts, totals_so_far, write_checkpoint
from highorbit.lab.files import read_stored
from highorbit.lab.playing import play_games
from highorbit.lab.reporting import report_on
from highorbit.lab.schema import GameLine, Job, Report
from highorbit.lab.totals import ArmTotals, Totals
from highorbit.lab.workers import in_order

_SAVE_SECONDS = 5.0
_PREVIEW_SECONDS = 1.0
# Games in a batch: enough to outweigh sending it, and few enough that cancelling is quick.
_LOCAL_BATCH = 4
_CLUSTER_BATCH = 16


def run(
    job: Job,
    *,
    jobs: int = 1,
    cluster: str = "",
    checkpoint: Path | str | None = None,
    progress: Callable[[int, int], None] = lambda played, total: None,
    preview: Callable[[Report], None] | None = None,
    on_game: Callable[[GameLine], None] = lambda game: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Report:
    """Plays the job in this process, in so many `jobs`, or on the Dask scheduler at the address `cluster`.

    `progress` is told the games played and their total, and `preview` gets the report so far about once a second.
    `on_game` gets every game that this run plays, in the order of their numbers.
    Once `cancelled()` is true, as with an Event's `is_set`, it returns a report that is not `complete`.
    It goes on from the `checkpoint` if that file exists, and writes it every few seconds and however the run ends.
    Raises BadInput for a job or a checkpoint that will not do, and WorkersLost if the workers fail.
    """
    arms = check(job)
    width = len(arms)
    path = None if checkpoint is None else Path(checkpoint)
    resumed = path is not None and os.path.exists(path)
    totals = totals_so_far(path, job, width) if path and resumed else Totals([ArmTotals() for _ in arms])
    first, total = totals.rounds * width, job.games * width
    progress(first, total)
    if first == total:
        return report_on(job, arms, totals)

    def save() -> None:
        if path is not None:
            write_checkpoint(path, job, totals)

    save()
    most = _CLUSTER_BATCH if cluster else _LOCAL_BATCH if jobs > 1 else 1
    size = max(1, min(most, (total - first) // 32))
    batches = (range(start, min(start + size, total)) for start in range(first, total, size))
    saved = shown = monotonic()
    unfiled = []
    try:
        with closing(in_order(partial(play_games, job, arms), batches, jobs, cluster, cancelled)) as results:
            for outcomes in results:
                unfiled += outcomes
                while len(unfiled) >= width:
                    totals.add(unfiled[:width])
                    for outcome in unfiled[:width]:
                        on_game(outcome.line)
                    del unfiled[:width]
                progress(totals.rounds * width, total)
                if monotonic() - saved >= _SAVE_SECONDS:
                    save()
                    saved = monotonic()
                if preview is not None and monotonic() - shown >= _PREVIEW_SECONDS:
                    preview(report_on(job, arms, totals))
                    shown = monotonic()
    finally:
        # A KeyboardInterrupt can land in the middle of a round's sums, and then the last file is the one to keep.
        if totals.add_up:
            save()
    return report_on(job, arms, totals)


def report_from(file: Path | str) -> Report:
    """A report that was written as JSON, or the report on what a checkpoint holds so far. Nothing is played."""
    formats: dict[str, type[Checkpoint | Report]] = {FORMAT: Checkpoint, "highorbit-lab-report": Report}
    saved = read_stored(Path(file), formats)
    arms = check(saved.job)
    if len(arms) != len(saved.arms if isinstance(saved, Report) else saved.totals.arms):
        raise BadInput(f"{file}: it is damaged: its arms are not its job's")
    if isinstance(saved, Report):
        return saved
    check_counts(saved, Path(file))
    report = report_on(saved.job, arms, saved.totals)
    report.release = saved.release
    return report
