"""Keeps other web sites away from the server, and everyone else away from a private one."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from highorbit.server.hosting import Hosting
from highorbit.server.replies import problem

_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")
_PROXIED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


class Guard:
    """A foreign Host is a name rebound to this machine, and a foreign Origin is another site's page."""

    def __init__(self, app: ASGIApp, hosting: Hosting) -> None:
        self.app = app
        self.hosting = hosting

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        reason = None if scope["type"] == "lifespan" else self._why_foreign(Headers(scope=scope))
        if reason is None:
            await self.app(scope, receive, send)
        else:
            await (problem(403, reason) if scope["type"] == "http" else WebSocketClose())(scope, receive, send)

    def _why_foreign(self, headers: Headers) -> str | None:
        host = headers.get("host", "").lower()
        own = [f"http://{host}"]
        if self.hosting.key:
            address = urlsplit(self.hosting.address.lower())
            own += [f"https://{host}", f"{address.scheme}://{address.netloc}"]
        elif not _LOOPBACK.fullmatch(host):
            return "Host: this server answers only to localhost and 127.0.0.1. See --host and --public-url."
        elif any(name in headers for name in _PROXIED):
            return "Forwarded: this server is private. Behind a proxy or a tunnel, start it with --public-url."
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in own:
            return "Origin: this server answers only its own pages."
        return None
