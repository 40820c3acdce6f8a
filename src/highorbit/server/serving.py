"""Runs the application on a port."""

import gc
import os
import socket
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn

from highorbit.core.schema.errors import BadInput
from highorbit.server import limits
from highorbit.server.app import create_app
from highorbit.server.database import DATA_FOLDER, postgresql_url
from highorbit.server.errors import StorageFault
from highorbit.server.hosting import Hosting, host_key
from highorbit.server.storage import Store

HOST = "127.0.0.1"
DEFAULT_PORT = 8740


@dataclass(frozen=True)
class Settings:
    port: int | None = None
    data: Path | None = None
    host: str = HOST
    public_url: str = ""
    database: str = ""
    webhook: str = ""
    most_games: int | None = None

    @property
    def folder(self) -> Path:
        return self.data or DATA_FOLDER


def open_store(settings: Settings) -> Store:
    try:
        return Store(postgresql_url(settings.database) if settings.database else settings.folder, settings.folder)
    except StorageFault as fault:
        raise BadInput(str(fault)) from None


def serve(settings: Settings, announce: Callable[[str, str, Hosting], None]) -> None:
    """Serves until interrupted. `announce` gets the address and the database's name once connections are accepted."""
    public_url, webhook = _web_address(settings.public_url, "--public-url"), _web_address(settings.webhook, "--webhook")
    if urlsplit(public_url).path.strip("/"):
        raise BadInput("--public-url: High Orbit needs a host name of its own, without a path")
    with closing(open_store(settings)) as store, listen(settings.port, settings.host) as listener:
        bound, port = listener.getsockname()[:2]
        everywhere = ip_address(bound).is_unspecified
        url = f"http://{HOST if everywhere else f'[{bound}]' if ':' in bound else bound}:{port}"
        address = public_url.rstrip("/") or (f"http://{socket.gethostname()}:{port}" if everywhere else url)
        private = bound in (HOST, "::1") and not public_url
        key = "" if private else host_key(settings.folder)
        hosting = Hosting(key, address, webhook, settings.most_games or limits.MOST_GAMES)
        app = create_app(store, hosting=hosting)
        config = uvicorn.Config(
            app, log_level="warning", access_log=False, ws_max_size=limits.SOCKET_BYTES, ws_per_message_deflate=False
        )
        announce(f"{url}/", store.name, hosting)
        # Open games are millions of objects without cycles, and each full collection stops the server to visit them.
        gc.set_threshold(50_000, 20, 100)
        uvicorn.Server(config).run([listener])


def listen(port: int | None, host: str = HOST) -> socket.socket:
    """Without a `port`, the default one or, if that is taken on a private server, any that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    address = (host.strip().strip("[]"), DEFAULT_PORT if port is None else port)
    try:
        listener = socket.create_server(address, family=family, dualstack_ipv6=address[0] == "::")
    except (OSError, TypeError, ValueError) as error:
        if port is None and host == HOST:
            return listen(0)
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "no such host"
        where = f"--port: cannot listen on {port}" if host == HOST else f"--host: cannot listen on {host}:{address[1]}"
        raise BadInput(f"{where}: {reason}") from None
    # Connections inherit this. Without it each small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _web_address(text: str, option: str) -> str:
    text = text.strip()
    try:
        parts = urlsplit(text)
        if not text or (parts.scheme in ("http", "https") and parts.hostname):
            return text
    except ValueError:
        pass
    raise BadInput(f"{option}: expected an address that starts with https:// or http://")
