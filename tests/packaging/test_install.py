"""Each way of installing gives a whole product, in an empty environment outside the checkout."""

import importlib
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import zipfile
from importlib.machinery import ExtensionFileLoader
from urllib.parse import urljoin

import httpx

from tools.compile_engine import engine_files
from tools.install import ROOT, SCRIPTS, source_files

PACKAGE = ROOT / "src" / "highorbit"


def run(*command, cwd, **variables):
    result = subprocess.run(command, cwd=cwd, env=os.environ | variables, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def install(requirement, folder, **variables):
    """The `highorbit` command of a new environment."""
    run(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=folder)
    run(
        sys.executable, "-m", "pip", "--python", "venv", "install", "--no-compile", requirement, cwd=folder, **variables
    )
    return folder / "venv" / SCRIPTS.name / "highorbit"


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def wait_for(server, client):
    for _ in range(600):
        assert server.poll() is None, "the server stopped"
        try:
            return client.get("/api/health").raise_for_status()
        except httpx.ConnectError:
            time.sleep(0.1)
    raise AssertionError("the server did not start")


def assert_serves_the_table(highorbit, folder):
    port = free_port()
    server = subprocess.Popen([highorbit, "serve", "--port", str(port), "--data", "games"], cwd=folder)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as client:
            wait_for(server, client)
            page = client.get("/").raise_for_status().text
            assets = re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', page)
            assert any(asset.endswith(".js") for asset in assets)
            for asset in assets:
                assert "//" not in asset, "the table must load nothing from elsewhere"
                kind = client.get(urljoin("/", asset)).raise_for_status().headers["content-type"]
                assert ("javascript" if asset.endswith(".js") else "css") in kind
            assert client.get("/api/games").raise_for_status().json() == []
    finally:
        server.terminate()
        server.wait()


def assert_works(highorbit, folder, engine):
    assert engine in run(highorbit, "--version", cwd=folder)
    battle = run(highorbit, "simulate", "cruiser-clash", "--games", "1", "--jobs", "1", "--json", cwd=folder)
    assert json.loads(battle)["unfinished"] == 0
    assert_serves_the_table(highorbit, folder)


def test_these_tests_run_against_the_compiled_engine(wheel):
    names = [".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts) for file in engine_files(PACKAGE)]
    assert "highorbit.core.game" in names
    for name in names:
        module = importlib.import_module(name.removesuffix(".__init__"))
        assert isinstance(module.__spec__.loader, ExtensionFileLoader), name


def test_the_wheel_holds_every_source_and_data_file(wheel):
    with zipfile.ZipFile(wheel) as archive:
        held = set(archive.namelist())
    wanted = {file.relative_to(PACKAGE.parent).as_posix() for file in source_files(PACKAGE)}
    assert wanted | {"highorbit/py.typed", "highorbit/server/static/index.html"} <= held


def test_the_build_leaves_no_extension_among_the_sources(wheel):
    assert [file for file in PACKAGE.rglob("*") if file.suffix in (".so", ".pyd", ".c")] == []


def test_the_wheel_installs(wheel, tmp_path):
    assert_works(install(wheel, tmp_path), tmp_path, "compiled")


def test_a_git_repository_of_the_sdist_installs_without_compiling(wheel, tmp_path):
    # One build covers both the sdist and git, and leaving out the compiler keeps it short.
    run(sys.executable, "-m", "hatchling", "build", "--target", "sdist", "--directory", tmp_path, cwd=ROOT)
    shutil.unpack_archive(next(tmp_path.glob("*.tar.gz")), tmp_path / "sdist")
    (repository,) = (tmp_path / "sdist").iterdir()
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message", "Add the sources"]):
        run(*git, *step, cwd=repository)
    highorbit = install(f"git+{repository.as_uri()}", tmp_path, HIGHORBIT_COMPILE="0")
    assert_works(highorbit, tmp_path, "interpreted")


def test_run_py_passes_its_arguments_on_without_installing_again(wheel, tmp_path):
    command = [sys.executable, ROOT / "run.py", "scenarios", "--json"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert result.stderr == ""
    assert "cruiser-clash" in [scenario["id"] for scenario in json.loads(result.stdout)]
