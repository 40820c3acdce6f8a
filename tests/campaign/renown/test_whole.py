"""Whole campaigns, and their saves."""

import json
from pathlib import Path

import pytest

from highorbit.campaign.engagement import fight, read_outcome
from highorbit.campaign.renown.bots import make_bot
from highorbit.campaign.renown.forces import engagement_of
from highorbit.campaign.renown.rules import RULES, new_campaign
from highorbit.campaign.renown.schema import Contender, Terms
from highorbit.campaign.renown.spoils import victory_points
from highorbit.cli.app import main
from highorbit.core.bot import drive
from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.record import VERSION
from tests.campaign.renown.helpers import duel
from tests.samples.test_saves import holds

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.mark.parametrize("factions", [("Tyranids", "Orks", "Space Marines"), ("Dark Eldar", "Chaos", "ork-waaagh")])
def test_random_play_keeps_every_state_sound(factions):
    game = new_campaign(Terms(tuple(map(Contender, factions)), turn_limit=3, estimated=True), record=False)
    bots = {seat: make_bot("random", 3) for seat in game.seats()}
    while drive(game, bots, 3):
        RULES.check(RULES.load(game.state, RULES.dump(game.state)))
    assert (game.state.turn, game.result.scores.keys()) == (3, {"a", "b", "c"})


def test_a_real_battle_gives_the_campaign_its_victory_points_and_sub_plots():
    game, first, second = duel(rules=("sub-plots",))
    game.state.change_ship(second, damage=4)
    engagement = engagement_of(game.state, game.state.game, {"a": (first,), "b": (second,)})
    engagement.options["turn-limit"] = "1"
    outcome = read_outcome(engagement, fight(engagement).state)
    assert sorted(award.kind for award in outcome.awards) == ["sub-plots"] * 2 + ["victory-points"] * 2
    assert victory_points(engagement, outcome, "a") >= 45


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_sample_opens_whole_and_plays_on(version):
    data = (SAMPLES / f"renown-v{version}.json").read_bytes()
    game = open_game(RULES, data)
    assert holds(RULES.dump(game.state), json.loads(data)["state"])
    assert all(not frame.commanders["b"].hideouts["base"].system for frame in _frames_with_a_base(game))
    assert not [played for played in game.commands("a") if played.seat == "b" and "hide" in played.command.values()]
    drive(game, {seat: make_bot("governor", 1) for seat in game.seats()})
    assert open_game(RULES, save_game(game)).result == game.result is not None


def _frames_with_a_base(game):
    frames = [state for _, state in game.replay("a")[1] if state.commanders["b"].hideouts]
    assert frames
    return frames


@pytest.mark.parametrize(
    ("field", "value"), [("paused", "z"), ("serial", 0), ("systems", {}), ("steps", {"a": [{"kind": "x"}], "b": []})]
)
def test_a_damaged_save_is_refused(field, value):
    document = json.loads((SAMPLES / "renown-v1.json").read_bytes())
    document["state"][field] = value
    with pytest.raises(BadInput):
        open_game(RULES, json.dumps(document).encode())


def test_the_command_plays_a_campaign_on_a_map_file(capsys):
    options = ["--players", "3", "--turns", "2", "--estimate", "--json", "--map", str(SAMPLES / "map-v1.toml")]
    with pytest.raises(SystemExit, match="0"):
        main(["campaign", "simulate", "renown", *options])
    summary = json.loads(capsys.readouterr().out)
    assert (summary["turns"], summary["battles"]) == (2, 2)
    assert summary["winner"] in ("", max(summary["renown"], key=summary["renown"].get))
