"""The file from which a job goes on."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from highorbit.build_info import VERSION as RELEASE
from highorbit.core.schema.errors import BadInput
from highorbit.lab.files import VERSION, read_stored, write_whole
from highorbit.lab.schema import Job
from highorbit.lab.totals import Totals

FORMAT = "highorbit-lab-checkpoint"


class Checkpoint(Struct):
    format: Literal["highorbit-lab-checkpoint"]
    version: int
    release: str
    job: Job
    totals: Totals


def write_checkpoint(path: Path, job: Job, totals: Totals) -> None:
    write_whole(path, msgspec.json.encode(Checkpoint("highorbit-lab-checkpoint", VERSION, RELEASE, job, totals)))


def read_checkpoint(path: Path) -> Checkpoint:
    saved = read_stored(path, {FORMAT: Checkpoint})
    assert isinstance(saved, Checkpoint)
    check_counts(saved, path)
    return saved


def check_counts(saved: Checkpoint, path: Path) -> None:
    if not saved.totals.add_up or saved.totals.rounds > saved.job.games:
        raise BadInput(f"{path}: the checkpoint is damaged: its counts of games disagree")


def totals_so_far(path: Path, job: Job, arms: int) -> Totals:
    """The job may differ from the checkpoint's in its title, and in asking for more games."""
    saved = read_checkpoint(path)
    same = replace(saved.job, games=job.games, title=job.title)
    if msgspec.to_builtins(same) != msgspec.to_builtins(job) or len(saved.totals.arms) != arms:
        raise BadInput(f"{path}: it is the checkpoint of another job; name another file")
    if saved.totals.rounds > job.games:
        raise BadInput(f"{path}: it already holds {saved.totals.rounds:,} games in each arm; ask for at least that")
    if saved.release != RELEASE and saved.totals.rounds < job.games:
        raise BadInput(f"{path}: release {saved.release} began it, whose rules and bots may differ; start it again")
    return saved.totals
