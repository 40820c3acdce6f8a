"""The file from which a job goes on."""

from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from highorbit.build_info import VERSION as RELEASE
from highorbit.core.schema.errors import BadInput
from highorbit.lab.files import write_whole
from highorbit.lab.schema import Job
from highorbit.lab.totals import Totals

FORMAT = "highorbit-lab-checkpoint"
VERSION = 1
_LARGEST = 100_000_000


class Checkpoint(Struct):
    format: Literal["highorbit-lab-checkpoint"]
    version: int
    release: str
    job: Job
    totals: Totals


def write_checkpoint(path: Path, job: Job, totals: Totals) -> None:
    write_whole(path, msgspec.json.encode(Checkpoint("highorbit-lab-checkpoint", VERSION, RELEASE, job, totals)))


def read_checkpoint(path: Path) -> Checkpoint:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST).decode("utf-8-sig")
        head = msgspec.json.decode(data, type=dict[str, Any])
    except OSError as error:
        raise BadInput(f"{path}: cannot be read: {error.strerror}") from None
    except (ValueError, msgspec.DecodeError, RecursionError):
        head = {}
    if head.get("format") != FORMAT:
        raise BadInput(f"{path}: it is not a checkpoint of the lab, or it is cut short")
    if head.get("version") != VERSION:
        raise BadInput(f"{path}: this release reads checkpoints of version {VERSION}, not {head.get('version')}")
    try:
        saved = msgspec.json.decode(data, type=Checkpoint)
    except msgspec.ValidationError as error:
        raise BadInput(f"{path}: the checkpoint is damaged: {error}") from None
    if not saved.totals.whole:
        raise BadInput(f"{path}: the checkpoint is damaged: its counts of games disagree")
    return saved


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
