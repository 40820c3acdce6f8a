"""How a server is offered to others."""

import os
import secrets
from dataclasses import dataclass, field
from hmac import compare_digest
from pathlib import Path

from highorbit.core.schema.errors import BadInput
from highorbit.server.callers import digest
from highorbit.server.limits import MOST_GAMES

KEY_FILE = "host.key"
KEY_VARIABLE = "HIGHORBIT_HOST_KEY"
SHORTEST_KEY = 20


@dataclass(frozen=True)
class Hosting:
    """Without a `key` the server is private: it answers only this machine, where everyone is the host.

    `address` is where others reach it, for links.
    """

    key: str = field(default="", repr=False)
    address: str = ""
    webhook: str = field(default="", repr=False)
    most_games: int = MOST_GAMES

    def is_host(self, key: str) -> bool:
        return not self.key or compare_digest(digest(key), digest(self.key))


def host_key(folder: Path) -> str:
    """From the environment, or else from a file that only its owner can read, made on first use."""
    source, key = KEY_VARIABLE, os.environ.get(KEY_VARIABLE, "").strip()
    if not key:
        path = folder / KEY_FILE
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)
                path.write_text(secrets.token_urlsafe(32) + "\n", encoding="utf-8")
            source, key = str(path), path.read_text(encoding="utf-8-sig", errors="replace").strip()
        except OSError as error:
            raise BadInput(f"{path}: {error.strerror}") from None
    if len(key) < SHORTEST_KEY or not (key.isascii() and key.isprintable()):
        raise BadInput(f"{source}: the host's key needs at least {SHORTEST_KEY} characters, all ASCII")
    return key
