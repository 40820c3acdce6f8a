"""The one place that decides whether a request may run, from what its operation declares."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore
from typing import Any

from starlette.requests import Request

from highorbit.core.documents import MAX_BYTES
from highorbit.server import limits
from highorbit.server.callers import Caller, digest
from highorbit.server.errors import Forbidden, NotFound, TooLarge, TooMany, Unknown
from highorbit.server.matches import Matches
from highorbit.server.operations import Operation

_ID = re.compile(r"[\w-]{1,80}", re.ASCII)


class Gate:
    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        self.throttle = limits.Throttle()
        self._work = BoundedSemaphore(limits.MOST_WORK)

    def identify(self, operation: Operation, request: Request) -> Caller:
        """Makes the refusals that need neither the body nor the database."""
        token = request.headers.get("authorization", "").rpartition(" ")[2]
        caller = Caller(self.matches.hosting.is_host(request.headers.get("x-host-key", "")), digest(token))
        if not caller.host and operation.access == "host":
            raise (Forbidden if token else Unknown)("Only the host may do that. It needs the host's key.")
        if not (caller.host or token or operation.access == "public"):
            raise Unknown("This game is private. Open the invitation link that you were sent.")
        if not all(_ID.fullmatch(value) for value in request.path_params.values()):
            raise NotFound
        return caller

    async def body(self, request: Request, caller: Caller) -> bytes:
        most = MAX_BYTES if caller.host else limits.GUEST_BYTES
        declared = request.headers.get("content-length", "0")
        body = bytearray()
        if int(declared) <= most:
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    break
            else:
                return bytes(body)
        raise TooLarge(f"The file or request is larger than the limit of {most / 1_000_000:g} MB.")

    def admit(self, operation: Operation, request: Request, caller: Caller) -> None:
        """Lets in those who may know of the game. An unproven token is counted against the address that sent it."""
        admitted = True
        sender = "host" if caller.host else request.client.host if request.client else ""
        try:
            if operation.access in ("seat", "spectator"):
                caller.head = self.matches.store.head(request.path_params["id"])
                admitted = caller.admitted(caller.head.tokens())
                if admitted:
                    sender = f"{caller.head.summary.id} {'host' if caller.host else caller.token}"
        finally:
            if self.matches.hosting.key:
                self.throttle.spend(sender, operation.rate)
        if not admitted:
            raise Unknown("This link does not open the game. The host may have replaced it with a new one.")

    def check_seat(self, operation: Operation, caller: Caller, arguments: dict[str, Any]) -> None:
        """A request that names a `seat`, in its body or its query, must hold it."""
        seat = getattr(arguments.get("body"), "seat", None) or arguments.get("seat")
        if caller.head is None or not (seat or operation.access == "seat"):
            return
        if (seat or "") not in caller.seats([seat or ""], caller.head.tokens()):
            raise Forbidden(f"seat: {seat!r} is not yours to play.")

    @contextmanager
    def working(self, operation: Operation) -> Iterator[None]:
        if operation.heavy and not self._work.acquire(blocking=False):
            raise TooMany(f"The server is busy: the limit is {limits.MOST_WORK} long computations at once.")
        try:
            yield
        finally:
            if operation.heavy:
                self._work.release()
