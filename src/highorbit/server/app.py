"""The web application: the API's routes and the browser table."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import msgspec
from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from highorbit.core.documents import MAX_BYTES, convert
from highorbit.core.schema.errors import BadInput
from highorbit.server import openapi
from highorbit.server.errors import TooLarge
from highorbit.server.guard import LoopbackOnly
from highorbit.server.matches import Matches
from highorbit.server.operations import Operation
from highorbit.server.pages import STATIC, add_pages
from highorbit.server.replies import failure, problem, reply
from highorbit.server.services import KINDS, SERVICES
from highorbit.server.storage import Store


def create_app(store: Store, static: Path = STATIC) -> FastAPI:
    # FastAPI's own document knows nothing of msgspec, and its docs pages load from a CDN.
    app = FastAPI(openapi_url=None, exception_handlers={HTTPException: _http_problem})
    matches = Matches(store, KINDS)
    for make, operations in SERVICES:
        service = make(matches)
        for operation in operations:
            handler = getattr(service, operation.handler or operation.name)
            app.add_route(operation.path, _endpoint(operation, handler), [operation.method])
    app.add_route("/api/openapi.json", lambda _: reply(openapi.document()))
    add_pages(app, static)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    app.add_middleware(LoopbackOnly)
    return app


def _endpoint(operation: Operation, handler: Callable[..., object]) -> Callable[[Request], Awaitable[Response]]:
    def respond(request: Request, body: bytes) -> Response:
        return reply(handler(**_arguments(operation, request, body)))

    async def endpoint(request: Request) -> Response:
        try:
            return await run_in_threadpool(respond, request, await _body(request))
        except ClientDisconnect:
            return problem(400, "The request was cut short.")
        except Exception as error:
            return failure(error)

    return endpoint


async def _body(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BYTES:
            raise TooLarge(f"The file or request is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    return bytes(body)


def _arguments(operation: Operation, request: Request, body: bytes) -> dict[str, Any]:
    arguments = dict(request.path_params)
    for name, kind in operation.query.items():
        if name in request.query_params:
            try:
                arguments[name] = msgspec.convert(request.query_params[name], kind, strict=False)
            except msgspec.ValidationError as error:
                raise BadInput(f"{name}: {error}") from None
    if operation.body is bytes:
        arguments["body"] = body
    elif operation.body is not None:
        try:
            document = msgspec.json.decode(body or b"{}")
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            raise BadInput(f"the request is not valid JSON: {error}") from None
        arguments["body"] = convert(document, operation.body)
    return arguments


async def _http_problem(request: Request, error: Any) -> Response:
    return problem(error.status_code, f"{error.detail}: {request.method} {request.url.path}")
