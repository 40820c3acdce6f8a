"""How a route of the API is declared."""

from dataclasses import dataclass, field
from typing import Any, Literal

from highorbit.core.schema.record import Count
from highorbit.server.limits import REQUESTS, Rate

Access = Literal["host", "seat", "spectator", "public"]


@dataclass(frozen=True)
class Operation:
    """`name` is unique, and is that of the handler unless `handler` is given.

    A `body` or `reply` of `bytes` is a file, and None is no body at all.

    `access` says who may call it. A `spectator` has any token of the game `{id}`, and a `seat` that of the seat which
    the request names; the host is both, except for seats that were given away. Few `heavy` operations run at once.
    """

    method: str
    path: str
    name: str
    summary: str
    reply: Any
    body: Any = None
    query: dict[str, Any] = field(default_factory=dict)
    handler: str = ""
    access: Access = "host"
    rate: Rate = REQUESTS
    heavy: bool = False


GAME = "/api/games/{id}"
TABLE_QUERY = {"since": Count, "seat": str, "patches": bool}
