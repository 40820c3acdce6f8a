"""The web application: the API's routes and the browser table."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec
from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.concurrency import run_in_threadpool
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from highorbit.core.documents import convert
from highorbit.core.schema.errors import BadInput
from highorbit.server import openapi
from highorbit.server.callers import CALLER, Caller
from highorbit.server.errors import Overtaken
from highorbit.server.gate import Gate
from highorbit.server.guard import Guard
from highorbit.server.hosting import Hosting
from highorbit.server.live import Live
from highorbit.server.matches import Matches
from highorbit.server.operations import Operation
from highorbit.server.pages import STATIC, add_pages
from highorbit.server.replies import failure, problem, reply
from highorbit.server.services import KINDS, SERVICES
from highorbit.server.storage import Store
from highorbit.server.webhook import Webhook

# How often a request is run when other servers keep writing its game first.
_TRIES = 4


def create_app(store: Store, static: Path = STATIC, hosting: Hosting | None = None) -> FastAPI:
    matches = Matches(store, KINDS, hosting)
    gate, live = Gate(matches), Live(matches)
    if matches.hosting.webhook:
        Webhook(matches)

    services = [(make(matches), operations) for make, operations in SERVICES]

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        live.start()
        with ExitStack() as stack:
            for service, _operations in services:
                if isinstance(service, AbstractContextManager):
                    stack.enter_context(service)
            yield
        live.stop()

    # FastAPI's own document knows nothing of msgspec, and its docs pages load from a CDN.
    app = FastAPI(openapi_url=None, exception_handlers={HTTPException: _http_problem}, lifespan=lifespan)
    for service, operations in services:
        for operation in operations:
            handler = getattr(service, operation.handler or operation.name)
            app.add_route(operation.path, _endpoint(gate, operation, handler), [operation.method])
    document = cache(openapi.document)
    app.add_route("/api/openapi.json", lambda _: reply(document()))
    app.router.add_websocket_route("/api/live", live.serve)
    app.router.add_websocket_route("/{other:path}", WebSocket.close)
    add_pages(app, static)
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=4)
    app.add_middleware(Guard, hosting=matches.hosting)
    return app


def _endpoint(
    gate: Gate, operation: Operation, handler: Callable[..., object]
) -> Callable[[Request], Awaitable[Response]]:
    def respond(request: Request, caller: Caller, body: bytes, tries: int = _TRIES) -> Response:
        gate.admit(operation, request, caller)
        arguments = _arguments(operation, request, body)
        gate.check_seat(operation, caller, arguments)
        caller.request = _request_digest(request, caller, body)
        # Each request runs in a copy of the context.
        CALLER.set(caller)
        try:
            with gate.working(operation):
                return reply(handler(**arguments))
        except Overtaken:
            if tries == 1:
                raise
        return respond(request, caller, body, tries - 1)

    async def endpoint(request: Request) -> Response:
        try:
            caller = gate.identify(operation, request)
            return await run_in_threadpool(respond, request, caller, await gate.body(request, caller))
        except ClientDisconnect:
            return problem(400, "The request was cut short.")
        except Exception as error:
            return failure(error)

    return endpoint


def _request_digest(request: Request, caller: Caller, body: bytes) -> str:
    """The same only for a retry: the same key, from the same sender, for the same thing."""
    key = request.headers.get("idempotency-key")
    if not key or request.method == "GET":
        return ""
    return blake2b(f"{key}\n{caller.token}\n{request.scope['path']}\n".encode() + body, digest_size=12).hexdigest()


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
