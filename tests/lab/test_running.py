"""However a job is stopped or shared out, its report is the same."""

import asyncio
import json
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from distributed import Client, LocalCluster
from msgspec.structs import replace

from highorbit.core.schema.errors import BadInput
from highorbit.lab import cluster, workers
from highorbit.lab.runner import report_from, run
from highorbit.lab.schema import Change, Comparison
from highorbit.lab.simulation import Plan, simulate
from tests.lab.jobs import duel

JOB = Comparison(setup=duel(), games=12, change=Change(points={"b": 40}))
SAMPLES = Path(__file__).parents[1] / "samples"
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)


@pytest.fixture(scope="module")
def whole():
    return run(JOB)


def once(at, act):
    """A progress callback that acts when so many games have been played, and the list that says it did."""
    acted = []

    def progress(played, total):
        if played >= at and not acted:
            acted.append(played)
            act()

    return progress, acted


@pytest.fixture
def ctrl_c():
    """A background job starts with the signal ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.raise_signal(signal.SIGINT)
    signal.signal(signal.SIGINT, before)


def test_a_job_goes_on_after_a_cancel_or_an_interrupt(tmp_path, whole, ctrl_c):
    file, seen = tmp_path / "job.json", []
    part = run(JOB, checkpoint=file, on_game=seen.append, cancelled=lambda: len(seen) >= 4)
    assert (part.played, part.complete) == (4, False)
    assert report_from(file) == part
    with pytest.raises(KeyboardInterrupt):
        run(JOB, checkpoint=file, on_game=seen.append, progress=once(8, ctrl_c)[0])
    assert run(replace(JOB, games=6), checkpoint=file, on_game=seen.append).complete
    assert run(JOB, checkpoint=file, on_game=seen.append) == whole
    assert seen == whole.games
    assert os.listdir(tmp_path) == ["job.json"]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: '{"ships": []}', "not a checkpoint"),
        (lambda text: text.replace('"version":1', '"version":2'), "version 1, not 2"),
        (lambda text: text.replace('"seed":5', '"seed":6'), "another job"),
        (lambda text: text.replace('"rounds":0', '"rounds":3'), "damaged"),
        (lambda text: text.replace('"release":"', '"release":"0.0.'), "start it again"),
    ],
)
def test_a_file_that_is_not_this_jobs_checkpoint_is_left_alone(tmp_path, spoil, message):
    file = tmp_path / "job.json"
    run(JOB, checkpoint=file, cancelled=lambda: True)
    file.write_text(text := spoil(file.read_text()))
    with pytest.raises(BadInput, match=message):
        run(JOB, checkpoint=file)
    assert file.read_text() == text


@pytest.mark.parametrize(
    "spoil",
    [
        lambda totals: totals.update(rounds=1),
        lambda totals: totals.update(halves_gained={"9": 2}),
        lambda totals: totals["arms"][0].update(halves=900),
        lambda totals: totals["arms"][0].update(margins={"0": 3, "5": -1}),
        lambda totals: totals["arms"][1]["ships"]["a1"].update(hits_lost={}),
    ],
)
def test_counts_that_disagree_give_no_report(tmp_path, spoil):
    saved = json.loads((SAMPLES / "lab-checkpoint-v1.json").read_text())
    spoil(saved["totals"])
    (file := tmp_path / "job.json").write_text(json.dumps(saved))
    with pytest.raises(BadInput, match="damaged"):
        report_from(file)


def test_files_of_version_1_still_open():
    checkpoint, report = (report_from(SAMPLES / f"lab-{kind}-v1.json") for kind in ("checkpoint", "report"))
    totals = json.loads((SAMPLES / "lab-checkpoint-v1.json").read_text())["totals"]
    assert (checkpoint.played, checkpoint.total) == (report.played, report.total) == (4, 24)
    assert checkpoint.arms[0].wins == report.arms[0].wins == tuple(totals["arms"][0]["winners"].get(s, 0) for s in "ab")


def test_processes_give_the_same_report_when_one_is_killed(whole):
    others = multiprocessing.active_children()

    def ours():
        return [child for child in multiprocessing.active_children() if child not in others]

    progress, acted = once(2, lambda: os.kill(ours()[0].pid, KILL))
    assert run(JOB, jobs=2, progress=progress) == whole
    assert acted and not ours()


def test_work_in_flight_is_bounded_and_cancelling_does_not_wait_for_it():
    taken = []
    batches = (taken.append(number) or 3600 for number in range(10**9))
    assert list(workers.in_order(time.sleep, batches, 2, cancelled=lambda: bool(taken))) == []
    assert len(taken) == 2 * workers.AHEAD


@pytest.fixture
def local(tmp_path, monkeypatch):
    """A scheduler, and two workers' processes. They have no nannies, whose restarts are slow and have time limits."""
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 60)
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as scheduler:
        command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler.scheduler_address, "--no-nanny"]
        command += ["--host=127.0.0.1", "--no-dashboard", "--dashboard-address=127.0.0.1:0", "--nthreads=1"]
        processes = [subprocess.Popen([*command, "--memory-limit=0", f"--local-directory={tmp_path}"]) for _ in "12"]
        try:
            scheduler.wait_for_workers(2, timeout=300)
            yield scheduler, processes
        finally:
            for process in processes:
                process.kill()
                process.wait()


def test_a_cluster_gives_the_same_report_when_a_worker_is_killed(tmp_path, monkeypatch, whole, local):
    scheduler, (victim, survivor) = local
    address = scheduler.scheduler_address
    progress, acted = once(2, victim.kill)
    assert run(JOB, cluster=address, progress=progress) == whole
    assert acted and victim.wait() and survivor.poll() is None

    async def slowly(*arguments, gather=Client._gather, **named):
        await asyncio.sleep(2 * workers.PATIENCE)
        return await gather(*arguments, **named)

    # As over a slow link, where no result arrives within one wait.
    with monkeypatch.context() as patch:
        patch.setattr(Client, "_gather", slowly)
        plan = Plan(JOB.setup, JOB.bots, 2, swap=True)
        assert simulate(plan, cluster=address) == simulate(plan)

    file = tmp_path / "job.json"
    with pytest.raises(workers.WorkersLost, match="has gone"):
        run(JOB, cluster=address, checkpoint=file, progress=once(2, scheduler.close)[0])
    assert 2 <= report_from(file).played < whole.played
    assert run(JOB, checkpoint=file) == whole


@pytest.mark.parametrize("address", ["nonsense://x y", "127.0.0.1", "127.0.0.1:99999"])
def test_what_is_not_an_address_is_refused(address):
    with pytest.raises(BadInput, match="not a scheduler's address"):
        run(JOB, cluster=address)


def test_a_scheduler_that_does_not_answer_is_reported(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(BadInput, match="no Dask scheduler answers"):
            run(JOB, cluster=f"tcp://127.0.0.1:{silent.getsockname()[1]}")
        with pytest.raises(BadInput, match="certificates"):
            run(JOB, cluster=f"tls://127.0.0.1:{silent.getsockname()[1]}")
