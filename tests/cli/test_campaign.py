from pathlib import Path

import pytest

from highorbit.campaign.conquest.rules import RULES
from highorbit.core.saves import open_game

COMMAND = "campaign simulate Conquest"


def test_bots_play_a_campaign_with_real_battles(cli):
    Path("small.toml").write_text("starting_points = 550\n")
    summary = cli.json(
        f"{COMMAND} --faction imperial --faction chaos --seed 1 --turns 6 --figures small.toml --save c.json"
    )
    state = open_game(RULES, Path("c.json").read_bytes()).state
    assert (summary["turns"], summary["battles"], summary["winner"]) == (state.turn, state.battles, state.result.winner)
    assert state.battles > 0
    assert (state.terms.estimated, state.figures.starting_points) == (False, 550)
    assert "must be a new file" in cli.error(f"{COMMAND} --save c.json")


@pytest.mark.parametrize("scope", ["system", "Inter-Segmental", "galaxy"])
def test_every_scope_finishes(cli, scope):
    assert "2 turns and" in cli.text(f"{COMMAND} --players 2 --scope {scope} --turns 2 --estimate")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--players 9", "--players"),
        ("--scope moon", "--scope: unknown scope"),
        ("--bots governer", "--bots: unknown bot 'governer'; did you mean 'governor'?"),
        ("--faction squats", "--faction: unknown faction"),
        ("--figures none.toml", "none.toml: cannot be read"),
    ],
)
def test_bad_input_names_its_flag(cli, arguments, message):
    assert message in cli.error(f"{COMMAND} {arguments}")
