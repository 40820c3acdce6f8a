"""The example package, built and found through its entry point. Under `run.py check` it meets the compiled engine."""

import json
import os
import subprocess
import sys

import pytest

from tools.install import ROOT

EXAMPLE = ROOT / "examples/jury-rig"
POSITION = """
phase = "end"
rules = ["jury-rig"]
ships = [
  {id = "agrippa", class = "Lunar", side = "a", at = [60, 60], damage = 2},
  {id = "unclean", class = "Murder", side = "b", at = [160, 60]},
]
commands = [{do = "special", rule = "jury-rig", action = "patch", ship = "agrippa"}]
dice = {jury-rig = [3]}
"""


@pytest.fixture(scope="module")
def highorbit(tmp_path_factory):
    """Runs the command with the example's wheel on the path, which is as good as installing it."""
    folder = tmp_path_factory.mktemp("example")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=EXAMPLE, check=True)
    path = os.pathsep.join(filter(None, [str(next(folder.glob("*.whl"))), os.environ.get("PYTHONPATH")]))

    def run(*arguments):
        command = [sys.executable, "-m", "highorbit", *arguments, "--json"]
        return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path}))

    return run


def test_its_command_is_played(highorbit, tmp_path):
    (tmp_path / "position.toml").write_text(POSITION, "utf-8")
    assert highorbit("resolve", tmp_path / "position.toml")["ships"]["agrippa"]["hits"] == 8 - 2 + 1


def test_bots_finish_a_game_with_it(highorbit):
    arguments = ["--rule", "jury-rig", "--games", "1", "--jobs", "1", "--bots", "random,captain", "--points", "200"]
    report = highorbit("simulate", "cruiser-clash", *arguments)
    assert (report["games"], report["unfinished"]) == (1, 0)


def test_the_manual_shows_it_as_it_is():
    assert (EXAMPLE / "jury_rig.py").read_text("utf-8") in (ROOT / "docs/writing-rules.md").read_text("utf-8")
