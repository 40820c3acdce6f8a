import json
import re
import subprocess
import sys

import pytest

from highorbit.server.games import Games
from tests.server.seat import ok


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "example.com"},
        {"host": "127.0.0.1.example.com:8740"},
        {"host": "localhost:8740@example.com"},
        {"host": ""},
        {"origin": "http://example.com"},
        {"origin": "http://127.0.0.1:9999"},
        {"origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(client, headers):
    for response in (client.get("/", headers=headers), client.post("/api/games", json={}, headers=headers)):
        assert response.status_code == 403
        assert response.json()["message"].lower().startswith(next(iter(headers)))
    assert ok(client.get("/api/games")) == []


@pytest.mark.parametrize("host", ["127.0.0.1:8740", "localhost:5173", "LOCALHOST", "[::1]:8740"])
def test_the_servers_own_pages_are_answered(client, host):
    ok(client.get("/api/health", headers={"host": host, "origin": f"http://{host}"}))


@pytest.mark.parametrize("route", ["/api/games", "/api/games/import"])
def test_a_body_past_the_limit_is_refused(client, route):
    response = client.post(route, content=b" " * 10_000_001)
    assert response.status_code == 413
    assert "10 MB" in response.json()["message"]


@pytest.mark.parametrize("body", [b"{", b"[]", b'{"name": "\xff"}', b"[" * 100_000], ids=range(4))
def test_a_body_that_is_not_a_json_object_is_bad_input(client, body):
    assert client.post("/api/games", content=body).status_code == 400


@pytest.mark.parametrize("path", ["/api/nothing", "/docs", "/redoc"])
def test_an_unknown_path_is_a_problem(client, path):
    response = client.get(path)
    assert (response.status_code, response.json()) == (404, {"message": f"Not Found: GET {path}", "rule": ""})


def test_a_fault_is_logged_and_not_shown(start, monkeypatch, caplog):
    monkeypatch.setattr(Games, "health", lambda self: 1 / 0)
    response = start().get("/api/health")
    assert response.status_code == 500
    assert "division" not in response.json()["message"]
    assert "ZeroDivisionError" in caplog.text


def test_a_missing_table_says_how_to_build_it(client):
    assert "npm run build" in client.get("/").text


def test_the_table_is_served_compressed(start, tmp_path):
    page = "<p>High Orbit</p>" * 1000
    (tmp_path / "static").mkdir()
    (tmp_path / "static" / "index.html").write_text(page)
    client = start()
    response = client.get("/")
    assert (response.text, response.headers["content-encoding"]) == (page, "gzip")
    assert client.get("/api/nothing").json()["message"].startswith("Not Found")


def test_the_openapi_document_is_whole_and_is_the_one_printed(client):
    served = client.get("/api/openapi.json")
    printed = subprocess.run([sys.executable, "-m", "highorbit.server.openapi"], capture_output=True, check=True)
    assert json.loads(printed.stdout) == ok(served)
    schemas = served.json()["components"]["schemas"]
    assert set(re.findall(r"#/components/schemas/(\w+)", served.text)) == set(schemas)
    assert schemas["Problem"]["required"] == ["message", "rule"]
    assert schemas["NewGame"]["required"] == []
