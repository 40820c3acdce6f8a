import json
import os
import subprocess
import sys
from pathlib import Path

from tools.install import ROOT


def play_games(path):
    command = [sys.executable, Path(__file__).with_name("play_games.py")]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path}))


def test_both_builds_save_the_same_games(wheel):
    compiled, interpreted = play_games(""), play_games(str(ROOT / "src"))
    assert compiled["compiled"]
    assert not interpreted["compiled"]
    assert compiled["saves"]
    assert compiled["saves"].keys() == interpreted["saves"].keys()
    for game, save in compiled["saves"].items():
        # Piece by piece, so that a failure shows the first difference and not two whole saves.
        for fast, slow in zip(save.split('"event"'), interpreted["saves"][game].split('"event"'), strict=True):
            assert fast == slow, game
