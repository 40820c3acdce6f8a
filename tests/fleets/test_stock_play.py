"""Bots play with every class and option, so that no data sheet can break the rules that read it."""

import pytest

from highorbit.bots.captain.captain import Captain
from highorbit.bots.random import RandomBot
from highorbit.core.saves import open_game, save_game
from highorbit.fleets.generate import stock_fleet
from highorbit.gothic.classes import ship_classes
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from tests.gothic.helpers import a, b, play, ship


def play_on(game, bots, last_turn):
    while game.result is None and game.state.turn <= last_turn:
        seat = game.waiting()[0]
        view, question = game.view(seat), game.question
        if question is None:
            game.play(seat, bots[seat].decide(view, seat, game.options(seat)))
        else:
            game.play(seat, RULES.read_command({"do": "answer", "choice": bots[seat].answer(view, question)}))
    return game


@pytest.mark.parametrize("data", ship_classes(), ids=lambda data: data.name)
def test_each_class_and_variant_fights_a_turn(data):
    variants = [[], *([*option.requires, option.id] for option in data.options)]
    for seed, options in enumerate(variants):
        marked = ship("b2", "Murder", (60, 72), options=["chaos-lord", "mark-of-slaanesh"])
        ground = "ground-unit" in data.special
        ships = [a(data.name, (1060, 0) if ground else (60, 60), options=options), b(at=(95, 75)), marked]
        terrain = {"features": [{"kind": "planet", "size": "small", "at": [20, 20]}] if ground else []}
        game = play("movement", ships, dice={}, seed=seed, terrain=terrain)
        assert controls(game.view("a"), "a", None, ["a"]).prompt
        play_on(game, {"a": (Captain, RandomBot)[(seed + len(data.name)) % 2](seed), "b": Captain(seed)}, 1)
        assert game.state.turn == 2
        assert board(game.view("a")).ships["a"].ship_class == data.name


@pytest.mark.parametrize("faction", ["Imperial", "Space Marines"])
def test_stock_fleets_fight_and_their_game_can_be_saved(faction):
    fleets = {"a": stock_fleet(faction, 700, 1), "b": stock_fleet("Chaos", 700, 1)}
    game = play_on(new_game(Setup("skirmish", fleets, seed=1)), {"a": Captain(1), "b": Captain(2)}, 4)
    assert any(one.hits < one.profile.hits for one in game.state.ships)
    assert RULES.dump(open_game(RULES, save_game(game)).state) == RULES.dump(game.state)
