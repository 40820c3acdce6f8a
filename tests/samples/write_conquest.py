"""Writes the sample conquest campaign of the current format version: `python tests/samples/write_conquest.py`."""

from pathlib import Path

from highorbit.campaign.conquest.bots.governor import Governor
from highorbit.campaign.conquest.rules import new_campaign
from highorbit.campaign.conquest.schema import Contender, Terms
from highorbit.core.bot import drive
from highorbit.core.saves import save_game
from highorbit.core.schema.record import VERSION


def sample():
    """One that waits for a battle, with another already fought."""
    players = tuple(Contender(each) for each in ("Imperial", "Chaos", "Space Marines"))
    for seed in range(100):
        game = new_campaign(Terms(players, turn_limit=6, estimated=True, seed=seed))
        while drive(game, {seat: Governor(seed) for seat in game.seats()}, 1):
            if game.state.battles and not all(each.settled for each in game.state.engagements.values()):
                return save_game(game)
    raise SystemExit("No campaign reached such a moment.")


if __name__ == "__main__":
    data = sample()
    with (Path(__file__).parent / f"conquest-v{VERSION}.json").open("xb") as file:
        file.write(data)
