"""Writes the sample renown campaign of the current format version: `python tests/samples/write_renown.py`."""

from pathlib import Path

from highorbit.campaign.renown.bots import Governor
from highorbit.campaign.renown.rules import new_campaign
from highorbit.campaign.renown.schema import Contender, Terms
from highorbit.core.bot import drive
from highorbit.core.saves import save_game
from highorbit.core.schema.record import VERSION


def sample():
    """One that waits for its second battle."""
    game = new_campaign(Terms((Contender("Imperial"), Contender("Eldar")), turn_limit=3, estimated=True, seed=1))
    while game.state.turn < 2 or game.state.phase != "battle":
        drive(game, {seat: Governor(1) for seat in game.seats()}, 1)
    return save_game(game)


if __name__ == "__main__":
    data = sample()
    with (Path(__file__).parent / f"renown-v{VERSION}.json").open("xb") as file:
        file.write(data)
