import json
import os
import shlex
import signal
from pathlib import Path

import pytest

from highorbit.cli import lab, main
from highorbit.core.saves import open_game
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.rules import RULES

SMALL = "cruiser-clash --points 185 --option turn-limit=3"


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(lab, "gettempdir", lambda: str(folder))
    return folder


def test_a_match_is_shown_written_and_replayed(cli, temporary):
    text = cli.text(f"lab match {SMALL} --games 2 --report r.json --report r.html --report r.csv")
    assert "Survives" in text and "of 2 games" in text and not os.listdir(temporary)
    report = cli.json("lab report r.json")
    assert report == json.loads(Path("r.json").read_text()) and "<svg" in Path("r.html").read_text("utf-8")
    cli.text("lab replay r.json 1 --save game.json")
    assert list(open_game(RULES, Path("game.json").read_bytes()).result.scores.values()) == report["games"][1]["scores"]
    assert "already exists" in cli.error("lab replay r.json 0 --save game.json")


def test_each_kind_of_change_reaches_the_job(cli):
    Path("lone.toml").write_text('ships = [{class = "Gothic"}]')
    flags = "--with-rule Repair-Parties --with-card B=stoke-the-furnaces --with-points b=+40 --with-fleet a=lone.toml"
    line = f"lab compare skirmish --points 200 --option turn-limit=1 --games 1 {flags} --with-option turn-limit=2"
    report = cli.json(f"{line} --checkpoint c.json")
    change = report["job"]["change"]
    assert (change["rules"], change["cards"]) == (["repair-parties"], {"b": ["stoke-the-furnaces"]})
    assert [game["turns"] for game in report["games"]] == [1, 2]
    assert report["arms"][1]["ships"][0]["ship_class"] == "Gothic"
    assert 0 < report["arms"][1]["points"][1] - report["arms"][0]["points"][1] <= 40
    assert "With the change" in cli.text("lab report c.json")


def test_a_lone_fleet_is_the_one_to_be_matched(cli):
    Path("lone.toml").write_text('ships = [{class = "Gothic"}]')
    text = cli.text("lab even skirmish --fleet lone.toml --buys chaos --steps 3 --games 1 --option turn-limit=1")
    assert "Imperial fleet and Chaos fleet" in text and "90 points" in text and "360 points" in text


def test_the_odds_of_a_position_are_reported_and_go_on_from_a_checkpoint(cli):
    Path("shot.toml").write_text("""phase = "shooting"
        ships = [
          {id = "one", class = "Gothic", side = "a", at = [60, 60]},
          {id = "two", class = "Murder", side = "b", at = [80, 60], criticals = ["shields"]},
        ]
        commands = [{do = "fire", ship = "one", target = "two"}]""")
    line = "lab odds shot.toml --checkpoint c.json --report r.json --report r.html"
    # Only one roll of four lances in 16 misses altogether.
    assert "93.8%" in cli.text(f"{line} --samples 5")
    assert cli.json(f"{line} --samples 12") == cli.json("lab odds shot.toml --samples 12")
    assert json.loads(Path("r.json").read_text())["played"] == 12 and "<svg" in Path("r.html").read_text("utf-8")
    assert "another job" in cli.error(f"{line} --seed 1")
    assert "not a checkpoint" in cli.error("lab odds shot.toml --checkpoint r.json")
    assert "of 1 game," in cli.text("lab odds shot.toml --samples 1 --play-on battle")


def test_ctrl_c_keeps_the_games_and_says_how_to_go_on(cli, capsys, monkeypatch):
    real = lab.run
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
        patch.setattr(lab, "run", lambda job, **how: real(job, **how, on_game=lambda _: signal.raise_signal(2)))
        main([*f"lab match {SMALL} --games 3".split(), "--checkpoint", "my job.json", "--report", "r.json"])
    out, err = capsys.readouterr()
    assert stop.value.code == 130 and "1 of 3" in out
    with pytest.raises(SystemExit, match="0"):
        main(shlex.split(err.partition("with: highorbit ")[2]))
    capsys.readouterr()
    assert json.loads(Path("r.json").read_text()) == cli.json(f"lab match {SMALL} --games 3")


def test_a_fault_in_the_middle_of_a_job_keeps_its_games(cli, monkeypatch):
    def fail(_):
        raise BadInput("cluster: a worker has another release")

    real = lab.run
    monkeypatch.setattr(lab, "run", lambda job, **how: real(job, **how, on_game=fail))
    file = cli.error(f"lab match {SMALL} --games 3").partition("lab resume ")[2].strip()
    assert cli.json(f"lab report {file}")["played"] == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (f"match {SMALL} --report r.pdf", ".html, .csv or .json"),
        (f"match {SMALL} --report nowhere/r.csv", "no such folder"),
        (f"match {SMALL} --report c.json --checkpoint c.json", "would replace"),
        (f"match {SMALL} --checkpoint nowhere/c.json", "cannot be written"),
        pytest.param(f"match {SMALL} --report {'x' * 300}.csv", "cannot be written", id="long-report"),
        pytest.param(f"match {SMALL} --checkpoint {'x' * 300}", "cannot be written", id="long-checkpoint"),
        ("match planetary-bombardment", "highorbit simulate"),
        (f"compare {SMALL}", "name the change"),
        (f"compare {SMALL} --with-points c=5", "--with-points: "),
        (f"compare {SMALL} --with-points a=lots", "not a whole number"),
        (f"compare {SMALL} --with-points a=99999", "--with-points: "),
        (f"compare {SMALL} --with-card a=ace", "--with-card: "),
        (f"compare {SMALL} --with-option turn-limit=0", "--with-option turn-limit: "),
        ("even skirmish --low 900 --high 300", "--high: "),
        ("even skirmish --buys squats", "--buys: "),
        ("resume missing.json", "missing.json: cannot be read"),
    ],
)
def test_bad_input_is_refused_before_any_game(cli, temporary, line, message):
    assert message in cli.error(f"lab {line}")
    assert not os.listdir(temporary)
