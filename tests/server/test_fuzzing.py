"""Schemathesis sends every route what its schema allows and what it does not. None may meet a fault.

`HIGHORBIT_FUZZ` is the number of requests for each route.
"""

import json
import os
from contextlib import closing

import pytest
import schemathesis
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode

from highorbit.server import openapi
from highorbit.server.app import create_app
from highorbit.server.services import OPERATIONS
from highorbit.server.storage import Store
from tests.server.seat import DUEL, ok
from tests.server.test_access import STARTS

EXAMPLES = int(os.environ.get("HIGHORBIT_FUZZ", "3"))


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzzing")
    with closing(Store(folder)) as store, TestClient(create_app(store, folder), base_url="http://127.0.0.1") as client:
        starts = {"games": ("/api/games/import", DUEL.format(phase="movement")), **STARTS}
        games = {kind: ok(client.post(route, content=content))["id"] for kind, (route, content) in starts.items()}
        yield schemathesis.openapi.from_dict(openapi.document()), client, games


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.name)
def test_no_request_is_a_server_error(target, operation):
    schema, client, games = target
    route = schema[operation.path][operation.method]
    game = games.get(operation.path.split("/")[2])

    @settings(
        max_examples=EXAMPLES,
        deadline=None,
        derandomize=True,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(route.as_strategy(GenerationMode.POSITIVE) | route.as_strategy(GenerationMode.NEGATIVE))
    def send(case):
        # A made-up id or seat would be turned away before it reached the rules.
        if game and operation.method != "DELETE" and "{id}" in operation.path:
            case.path_parameters = {"id": game}
        if isinstance(case.body, dict) and isinstance(case.body.get("seat"), str):
            case.body |= {"seat": "a"} | (
                {"version": None} if case.body.get("version") and "agree" not in case.body else {}
            )
        sent = case.as_transport_kwargs(base_url="http://127.0.0.1")
        content = sent.get("data") if "json" not in sent else json.dumps(sent["json"])
        response = client.request(sent["method"], sent["url"], params=sent.get("params"), content=content)
        assert response.status_code < 500, response.text

    send()
