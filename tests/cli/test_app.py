import json
import os
import signal
import subprocess
import sys
import tomllib
from pathlib import Path
from queue import Queue

import httpx
import pytest

from highorbit import build_info
from highorbit.core import game

PROJECT = Path(__file__).parents[2] / "pyproject.toml"


def test_the_version_is_the_packages_and_says_how_it_was_built(cli):
    version = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]["version"]
    build = "interpreted" if game.__file__.endswith(".py") else "compiled"
    assert cli.text("--version") == f"highorbit {version} ({build})\n"


def test_starting_loads_nothing_heavy():
    code = "import sys, highorbit.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"fastapi", "sqlalchemy", "rich.table", "highorbit.gothic.rules"} & set(loaded)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("dance", "dance"),
        ("ships --colour", "--colour"),
        ("resolve", "POSITION"),
        ("serve --port 70000", "--port"),
        ("--port 1 ships", "--port"),
        ("odds x.toml --samples 0", "--samples"),
    ],
)
def test_a_usage_error_is_one_line(cli, line, named):
    assert named in cli.error(line)


def test_ships(cli):
    lunar = next(ship for ship in cli.json("ships") if ship["name"] == "Lunar")
    assert [lunar[key] for key in ("points", "hits", "shields", "turrets")] == [180, 8, 2, 2]
    assert lunar["faction"].lower().startswith("imperial")
    assert len(lunar["weapons"]) == 5
    assert "prow torpedoes 6, 30 cm" in cli.text("ships")


def test_scenarios(cli):
    assert {one["id"]: one["name"] for one in cli.json("scenarios")}["cruiser-clash"] == "Cruiser Clash"
    assert "cruiser-clash" in cli.text("scenarios")


def test_a_data_folder_that_is_a_file_is_named(cli):
    Path("notes").write_text("")
    assert "notes" in cli.error("serve --port 0 --data notes")


def test_without_a_command_the_browser_opens_at_the_table(cli, monkeypatch):
    opened = Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("uvicorn.Server.run", lambda self, sockets: None)
    said = cli.text("--port 0 --data games")
    url = opened.get(timeout=30)
    assert url.startswith("http://127.0.0.1:") and url in said


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_serve_answers_until_it_is_interrupted(tmp_path):
    command = [sys.executable, "-m", "highorbit", "serve", "--port", "0", "--data", tmp_path, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            health = httpx.get(f"{url}api/health", trust_env=False, timeout=60).json()
            server.send_signal(signal.SIGINT)
            assert server.communicate(timeout=60) == (b"", b"")
        finally:
            server.kill()
    assert (health["version"], server.returncode) == (build_info.VERSION, 0)
