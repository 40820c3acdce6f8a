"""Runs the application on a loopback port."""

import os
import socket
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import uvicorn
from platformdirs import user_data_path

from highorbit.core.schema.errors import BadInput
from highorbit.server.app import create_app
from highorbit.server.errors import StorageFault
from highorbit.server.storage import Store

HOST = "127.0.0.1"
DEFAULT_PORT = 8740


def serve(port: int | None, data: Path | None, announce: Callable[[str, Path], None]) -> None:
    """Serves until interrupted. `announce` gets the address and the database's path once connections are accepted."""
    try:
        store = Store(data or user_data_path("highorbit", appauthor=False))
    except StorageFault as fault:
        raise BadInput(str(fault)) from None
    with closing(store), listen(port) as listener:
        server = uvicorn.Server(uvicorn.Config(create_app(store), log_level="warning", access_log=False))
        announce(f"http://{HOST}:{listener.getsockname()[1]}/", store.path)
        server.run([listener])


def listen(port: int | None) -> socket.socket:
    """Without a `port`, the default one or, if that is taken, any that is free."""
    try:
        listener = socket.create_server((HOST, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        raise BadInput(f"--port: cannot listen on {port}: {os.strerror(error.errno or 0)}") from None
    # Connections inherit this. Without it each small reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
