"""How a route of the API is declared."""

from dataclasses import dataclass, field
from typing import Any

from highorbit.core.schema.record import Count


@dataclass(frozen=True)
class Operation:
    """`name` is unique, and is that of the handler unless `handler` is given.

    A `body` or `reply` of `bytes` is a file, and None is no body at all.
    """

    method: str
    path: str
    name: str
    summary: str
    reply: Any
    body: Any = None
    query: dict[str, Any] = field(default_factory=dict)
    handler: str = ""


GAME = "/api/games/{id}"
TABLE_QUERY = {"since": Count, "seat": str, "patches": bool}
