"""Runs batches of work here, in other processes or on a Dask cluster, and gives their results in order."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from itertools import islice
from multiprocessing import connection, get_context
from threading import Thread
from typing import Any, Protocol, TypeVar

T = TypeVar("T")

# Batches in flight for each worker. Results are taken in order, so this also covers for one slow batch.
AHEAD = 4
PATIENCE = 0.2
_MOST_RESTARTS = 3


class WorkersLost(Exception):
    """The work could not go on. What was done so far stands."""


class Workers(Protocol):
    def size(self) -> int: ...

    def submit(self, work: Callable[[range], Any], batch: range) -> Any: ...

    def ready(self, future: Any) -> bool:
        """Waits a moment for it. Raises BrokenProcessPool if everything in flight must be submitted again."""

    def close(self) -> None: ...


def in_order(
    work: Callable[[range], T],
    batches: Iterable[range],
    jobs: int = 1,
    cluster: str = "",
    cancelled: Callable[[], bool] = lambda: False,
) -> Generator[T, None, None]:
    """`work` must be picklable, and give the same result whenever it is run. Ends early once `cancelled`."""
    if jobs <= 1 and not cluster:
        for batch in batches:
            if cancelled():
                return
            yield work(batch)
        return
    waiting = iter(batches)
    flight: deque[tuple[range, Any]] = deque()
    with closing(_hire(jobs, cluster)) as workers:
        while not cancelled():
            for batch in islice(waiting, max(0, AHEAD * workers.size() - len(flight))):
                flight.append((batch, workers.submit(work, batch)))
            if not flight:
                return
            try:
                if workers.ready(flight[0][1]):
                    yield flight.popleft()[1].result()
            except BrokenProcessPool:
                flight = deque((batch, workers.submit(work, batch)) for batch, _ in flight)


def _hire(jobs: int, cluster: str) -> Workers:
    if not cluster:
        return _Processes(jobs)
    from highorbit.lab.cluster import Cluster

    return Cluster(cluster)


class _Processes:
    def __init__(self, jobs: int) -> None:
        self.jobs = jobs
        self.restarts = 0
        self.unfinished: set[Future[Any]] = set()
        self.lifeline, self.held = get_context("spawn").Pipe(duplex=False)
        self.pool = self._start()

    def _start(self) -> ProcessPoolExecutor:
        # Forking is unsafe beside the threads of a progress bar or a server.
        return ProcessPoolExecutor(self.jobs, get_context("spawn"), _serve_parent, (self.lifeline,))

    def size(self) -> int:
        return self.jobs

    def submit(self, work: Callable[[range], Any], batch: range) -> Future[Any]:
        try:
            future = self.pool.submit(work, batch)
        except BrokenProcessPool as error:
            future = Future()
            future.set_exception(error)
        self.unfinished.add(future)
        future.add_done_callback(self.unfinished.discard)
        return future

    def ready(self, future: Future[Any]) -> bool:
        if not wait([future], PATIENCE).done:
            return False
        if isinstance(error := future.exception(), BrokenProcessPool):
            self.restarts += 1
            if self.restarts > _MOST_RESTARTS:
                raise WorkersLost("the worker processes keep dying; a script needs `if __name__ == '__main__':`")
            self.pool.shutdown()
            self.pool = self._start()
            raise error
        self.restarts = 0
        return True

    def close(self) -> None:
        if self.unfinished:
            self.held.close()
        self.pool.shutdown()
        self.held.close()
        self.lifeline.close()


def _serve_parent(lifeline: Any) -> None:
    """Ctrl+C is for the parent to handle. A worker ends at once when the parent lets go of the pipe, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        connection.wait([lifeline])
        os._exit(1)

    Thread(target=watch, daemon=True).start()
