"""The API's replies as HTTP responses."""

import logging
from dataclasses import dataclass
from urllib.parse import quote

import msgspec
from starlette.responses import Response

from highorbit.core.schema.errors import BadInput, Refused
from highorbit.server.errors import Failure, StorageFault
from highorbit.server.schema import Problem

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}
_NO_STORAGE = "The server's database failed, or its disk is full, so nothing was changed. Its terminal has the details."


@dataclass(frozen=True)
class Download:
    file_name: str
    content: bytes


def reply(value: object, status: int = 200) -> Response:
    if value is None:
        return Response(status_code=204)
    if isinstance(value, Download):
        disposition = f"attachment; filename*=UTF-8''{quote(value.file_name, safe='')}"
        headers = _HEADERS | {"Content-Disposition": disposition}
        return Response(value.content, status, headers, "application/octet-stream")
    return Response(msgspec.json.encode(value), status, _HEADERS, "application/json")


def problem(status: int, message: str, rule: str = "") -> Response:
    return reply(Problem(message, rule), status)


def failure(error: Exception) -> Response:
    if isinstance(error, BadInput):
        return problem(400, str(error))
    if isinstance(error, Refused):
        return problem(422, error.reason, error.rule)
    if isinstance(error, StorageFault):
        # Its message says where the database is, which is no business of a guest's.
        logging.getLogger("highorbit").error("%s", error)
        return problem(error.status, _NO_STORAGE)
    if isinstance(error, Failure):
        return problem(error.status, str(error))
    logging.getLogger("highorbit").error("A request failed", exc_info=error)
    return problem(500, "High Orbit met a fault of its own, and nothing was changed. Its terminal has the details.")
