import os
import subprocess
import sys
from pathlib import Path

import pytest

POSITION = """
phase = "shooting"
commands = [{do = "fire", ship = "one", target = "two", weapon = "batteries"}]
ships = [
  {id = "one", class = "Murder", side = "a", at = [60, 60], heading = 0},
  {id = "two", class = "Lunar", side = "b", at = [80, 60], heading = 270},
]
dice = {hit = [6, 6, 6, 5, 5, 4, 1], critical = [1]}
"""


def write(old="", new=""):
    Path("duel.toml").write_text(POSITION.replace(old, new))


def test_resolve(cli):
    write()
    result = cli.json("resolve duel.toml")
    # Three sixes pierce the prow, and the shields stop two.
    assert (result["ships"]["two"]["hits"], len(result["blast_markers"])) == (7, 2)
    assert "hit (6+): 6 6 6 5 5 4 1" in cli.text("resolve duel.toml")


def test_odds_of_one_shot_are_exact(cli):
    write()
    odds = cli.json("odds duel.toml")
    assert (odds["exact"], odds["dice"]) == (True, 7)
    assert odds["damage"][5] == pytest.approx(6**-7)
    assert "7 dice" in cli.text("odds duel.toml")


def test_other_odds_are_sampled(cli):
    write('"batteries"}', '"batteries"}, {do = "end-phase"}')
    odds = cli.json("odds duel.toml --samples 20 --seed 4")
    assert (odds["exact"], odds["samples"], odds["stopped"]) == (False, 20, 0)
    assert odds["ships"]["one"] == {"hits_lost": [1.0], "states": {"active": 1.0}}
    assert odds == cli.json("odds duel.toml --samples 20 --seed 4")
    assert "20 samples" in cli.text("odds duel.toml --samples 20")


@pytest.mark.parametrize("command", ["resolve", "odds"])
@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("[80, 60]", '"here"', "ships[1].at"),
        ('"Lunar"', '"Lunarr"', "ships[1].class"),
        ("heading = 0", "heading = nan", "ships[0].heading"),
        ("heading = 0", 'heading = 0, "a\\nb\\u001b" = 1', "ships[0]"),
        ('weapon = "batteries"', 'weapon = "bolters"', "commands[0].weapon"),
        ("ships = [", "ships = [[", "TOML"),
        ("[80, 60]", "[170, 60]", "commands[0]"),
    ],
)
def test_a_bad_position_names_the_file_and_the_field(cli, command, old, new, named):
    write(old, new)
    message = cli.error(f"{command} duel.toml --json")
    assert "duel.toml" in message and named in message and "\x1b" not in message


@pytest.mark.parametrize("command", ["resolve", "odds"])
def test_a_file_that_cannot_be_used_is_named(cli, command):
    Path("huge.toml").write_bytes(b" " * 10_000_001)
    assert "huge.toml: the file is larger" in cli.error(f"{command} huge.toml")
    assert "gone.toml: cannot be read" in cli.error(f"{command} gone.toml")
    assert ".: cannot be read" in cli.error(f"{command} .")


@pytest.mark.parametrize("command", ["resolve", "odds"])
def test_a_ships_id_is_never_markup(cli, command):
    write('"two"', '"x[/bold]:smile:"')
    assert "x[/bold]:smile:" in cli.text(f"{command} duel.toml")


def test_output_survives_a_narrow_encoding(cli):
    write()
    command = [sys.executable, "-m", "highorbit", "odds", "duel.toml"]
    run = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"7 dice" in run.stdout
