from pathlib import Path

import pytest

SIMULATE = "simulate Planetary-Bombardment --games 2"


def test_it_is_listed_and_simulated(cli):
    assert "planetary-bombardment" in [card["id"] for card in cli.json("scenarios")]
    report = cli.json(f"{SIMULATE} --option size=short")
    assert (sum(report["wins"]) + report["draws"], report["unfinished"]) == (2, 0)
    assert cli.json(f"{SIMULATE} --points 5000")["points"] == report["points"]


def test_a_forces_file_replaces_a_force(cli):
    Path("lone.toml").write_text('attackers = ["Scout"]')
    assert cli.json(f"{SIMULATE} --fleet lone.toml")["wins"] == [0, 2]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--points 700", "5000 or 10000"),
        ("--rule x", "--rule"),
        ("--option size=vast", "--option"),
        ("--fleet no", "no:"),
    ],
)
def test_what_it_does_not_take_is_refused(cli, flags, message):
    assert message in cli.error(f"{SIMULATE} {flags}")
