import pytest

from highorbit.bots.roster import BOTS, make_bot
from highorbit.core.bot import drive
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.rules import new_game
from highorbit.gothic.schema.setup import Setup


def opening(name, seed):
    game = new_game(Setup("cruiser-clash", default_fleets("cruiser-clash")))
    drive(game, {"a": make_bot(name, seed), "b": make_bot(name.upper(), seed + 1)}, 100)
    return game.commands("")


@pytest.mark.parametrize("name", BOTS)
def test_a_bots_seed_decides_its_play(name):
    assert opening(name, 1) == opening(name, 1) != opening(name, 3)


def test_an_unknown_bot_gets_a_suggestion():
    with pytest.raises(BadInput, match="did you mean 'captain'"):
        make_bot("captian", 0)
