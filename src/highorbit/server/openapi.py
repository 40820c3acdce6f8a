"""The API's OpenAPI document. `python -m highorbit.server.openapi` prints it."""

import json
from typing import Any

import msgspec

from highorbit import build_info
from highorbit.server.operations import Operation
from highorbit.server.room_schema import Hello, News
from highorbit.server.schema import Problem
from highorbit.server.services import OPERATIONS

_REF = "#/components/schemas/{name}"
_PROBLEMS = (
    "400 bad input, 401 no valid token or key, 403 not the caller's to do, 404 no such game, 409 stale version, "
    "413 body too large, 422 refused by the rules, 429 too many, 500 or 503 a fault of the server"
)
_SCHEMES = {
    "token": {"type": "http", "scheme": "bearer"},
    "hostKey": {"type": "apiKey", "in": "header", "name": "X-Host-Key"},
}
_SECURITY: dict[str, list[dict[str, list[str]]]] = {"public": [], "host": [{"hostKey": []}]}


def document() -> dict[str, Any]:
    bodies = [operation.body for operation in OPERATIONS if _is_json(operation.body)]
    bodies.append(Hello)
    replies = [Problem, News, *(operation.reply for operation in OPERATIONS if _is_json(operation.reply))]
    _, components = msgspec.json.schema_components(bodies + replies, ref_template=_REF)
    _, requested = msgspec.json.schema_components(bodies, ref_template=_REF)
    for name, schema in components.items():
        # A reply spells out its defaults. Only what a client can also send keeps optional fields.
        if name not in requested and "properties" in schema:
            schema["required"] = list(schema["properties"])
    paths: dict[str, dict[str, Any]] = {}
    for operation in OPERATIONS:
        paths.setdefault(operation.path, {})[operation.method.lower()] = _describe(operation)
    return {
        "openapi": "3.1.0",
        "info": {"title": "High Orbit", "version": build_info.VERSION},
        "paths": paths,
        "x-websockets": {"/api/live": {"receives": _schema(Hello), "sends": _schema(News)}},
        "components": {"schemas": components, "securitySchemes": _SCHEMES},
    }


def _describe(operation: Operation) -> dict[str, Any]:
    parameters: list[dict[str, Any]] = [
        {"name": name, "in": "query", "schema": _schema(kind)} for name, kind in operation.query.items()
    ]
    if "{id}" in operation.path:
        parameters.insert(0, {"name": "id", "in": "path", "required": True, "schema": _schema(str)})
    success: dict[str, Any] = {"204": {"description": "Done"}}
    if operation.reply is not None:
        success = {"200": {"description": "Done", "content": _content(operation.reply)}}
    description: dict[str, Any] = {
        "operationId": operation.name,
        "summary": operation.summary,
        "parameters": parameters,
        "security": _SECURITY.get(operation.access, [{"token": []}, {"hostKey": []}]),
        "responses": {**success, "default": {"description": _PROBLEMS, "content": _content(Problem)}},
    }
    if operation.body is not None:
        description["requestBody"] = {"required": True, "content": _content(operation.body)}
    return description


def _content(kind: Any) -> dict[str, Any]:
    if kind is bytes:
        return {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    return {"application/json": {"schema": _schema(kind)}}


def _schema(kind: Any) -> dict[str, Any]:
    return msgspec.json.schema_components([kind], ref_template=_REF)[0][0]


def _is_json(kind: Any) -> bool:
    return kind is not None and kind is not bytes


if __name__ == "__main__":
    print(json.dumps(document(), indent=2))
