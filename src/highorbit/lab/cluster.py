"""Workers on a Dask cluster. Its scheduler runs again whatever a lost worker was doing."""

import re
from asyncio import run_coroutine_threadsafe
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from logging import CRITICAL
from time import monotonic
from typing import Any

from highorbit import build_info
from highorbit.core.schema.errors import BadInput
from highorbit.lab.workers import PATIENCE, WorkersLost

_ADDRESS = re.compile(r"(?:(?:tcp|tls)://)?(?:[\w.-]+|\[[0-9a-fA-F:]+\]):([0-9]{1,5})")
_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2.0


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise BadInput("cluster: it needs Dask; install High Orbit with its `cluster` extra") from None
        self.dask: Any = distributed
        self.address = address
        # Checked first, since a client that is given such an address takes a long time to give up.
        if not (parts := _ADDRESS.fullmatch(address)) or int(parts[1]) > 65535:
            raise BadInput(f"cluster: {address!r} is not a scheduler's address, such as tcp://127.0.0.1:8786")
        if address.startswith("tls:") and self.dask.Security().get_connection_args("client")["ssl_context"] is None:
            raise BadInput("cluster: a tls:// address needs the certificates in Dask's own configuration")
        try:
            self.client = self.dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except OSError as error:
            raise BadInput(f"cluster: no Dask scheduler answers at {address}: {error}") from None
        self.threads, self.counted = 1, -_RECOUNT_SECONDS

    def size(self) -> int:
        """Workers come and go. With none, the work waits for one."""
        if monotonic() - self.counted >= _RECOUNT_SECONDS:
            with self._connected():
                self.threads, self.counted = max(1, sum(self.client.nthreads().values())), monotonic()
        return self.threads

    def submit(self, work: Callable[[range], Any], batch: range) -> Future[Any]:
        """The result is fetched in the background. Dask's own timeout would start a slow fetch again for ever."""
        with self._connected():
            task = self.client.submit(_on_release, build_info.VERSION, work, batch, pure=False)
            return run_coroutine_threadsafe(self._fetch(task), self.client.loop.asyncio_loop)

    def ready(self, future: Future[Any]) -> bool:
        with self._connected():
            if not wait([future], PATIENCE).done:
                return False
            future.result()
            return True

    def close(self) -> None:
        # A client that has lost its scheduler logs tracebacks as it closes, which would bury the message.
        with self.dask.utils.silence_logging_cmgr(CRITICAL):
            self.client.close()

    async def _fetch(self, task: Any) -> Any:
        """This also covers a worker that dies with a finished result."""
        return await self.client.gather(task, asynchronous=True)

    @contextmanager
    def _connected(self) -> Iterator[None]:
        lost = WorkersLost(f"the Dask scheduler at {self.address} has gone")
        if self.client.status != "running":
            raise lost
        try:
            yield
        except self.dask.KilledWorker:
            raise WorkersLost("the cluster's workers keep dying on the same games") from None
        except Exception as error:
            # A client that is closing fails in many ways.
            if self.client.status != "running" or isinstance(error, (self.dask.CancelledError, OSError)):
                raise lost from None
            raise


def _on_release(release: str, work: Callable[[range], Any], batch: range) -> Any:
    if release != build_info.VERSION:
        raise BadInput(f"cluster: a worker has High Orbit {build_info.VERSION}, and this is {release}")
    return work(batch)
