"""Keeps other web sites away from a server on loopback."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from highorbit.server.replies import problem

_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")


class LoopbackOnly:
    """A foreign Host is a name rebound to this machine, and a foreign Origin is another site's page."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reason = None if scope["type"] == "lifespan" else _why_foreign(Headers(scope=scope))
        await (self.app if reason is None else problem(403, reason))(scope, receive, send)


def _why_foreign(headers: Headers) -> str | None:
    host = headers.get("host", "").lower()
    if not _LOOPBACK.fullmatch(host):
        return "Host: this server answers only to localhost and 127.0.0.1."
    origin = headers.get("origin")
    if origin is not None and origin.lower() != f"http://{host}":
        return "Origin: this server answers only its own pages."
    return None
