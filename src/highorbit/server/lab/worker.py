"""What runs outside the server's process: a whole experiment, or one of its games again."""

import os
import signal
import sys
from collections.abc import Callable
from multiprocessing import parent_process
from pathlib import Path

from highorbit.core.saves import save_game
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.lab.playing import replay
from highorbit.lab.runner import run
from highorbit.lab.schema import Job, Report
from highorbit.lab.workers import WorkersLost
from highorbit.server.errors import StorageFault
from highorbit.server.lab.folders import Folder
from highorbit.server.lab.sampling import sample
from highorbit.server.lab.schema import Findings, OddsReport, Progress

_NICENESS = 10


def work(path: Path) -> None:
    step_back()
    folder, server = Folder(path), parent_process()
    assert server is not None
    run_experiment(folder, lambda: folder.stop.exists() or not server.is_alive())


def run_experiment(folder: Folder, cancelled: Callable[[], bool]) -> None:
    def show(report: Report | OddsReport) -> None:
        if report.played:
            folder.write(Findings(report) if isinstance(report, Report) else Findings(odds=report))
            folder.write(Progress(report.played, report.summary))

    plan = folder.plan()
    try:
        if plan.battles is not None:
            # One core is left for the games that people are playing.
            jobs = max(1, min((os.cpu_count() or 1) - 1, plan.rounds * plan.arms // 8))
            show(run(plan.battles, jobs=jobs, checkpoint=folder.checkpoint, preview=show, cancelled=cancelled))
        elif plan.odds is not None:
            for report in sample(plan.odds, plan.title, folder.checkpoint, cancelled):
                show(report)
    except (BadInput, Refused, WorkersLost, StorageFault) as error:
        progress = folder.progress()
        progress.problem = str(error)
        folder.write(progress)


def saved_replay(job: Job, number: int) -> bytes:
    return save_game(replay(job, number))


def step_back() -> None:
    """Ctrl+C is for the server to handle, and its players come first."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
