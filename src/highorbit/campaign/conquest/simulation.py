"""Bots play a whole campaign."""

from collections.abc import Callable
from time import perf_counter

from highorbit.campaign.conquest.schema import Contender
from highorbit.campaign.conquest.state import Campaign
from highorbit.core.bot import Bot, drive
from highorbit.core.game import Game
from highorbit.gothic.fleet_lists import fleet_lists


def stock_players(number: int, seed: int) -> tuple[Contender, ...]:
    """The factions in turn, from a start that the seed picks."""
    factions = list(dict.fromkeys(each.faction for each in fleet_lists()))
    return tuple(Contender(factions[(seed + index) % len(factions)]) for index in range(number))


def play_out(
    game: Game[Campaign], bots: dict[str, Bot[Campaign]], progress: Callable[[int], None] = lambda turns: None
) -> list[float]:
    """`progress` is told how many turns are over. Gives the seconds that each turn took, the muster first."""
    seconds: list[float] = []
    while game.result is None:
        turn, started = game.state.turn, perf_counter()
        while game.state.turn == turn and drive(game, bots, 1):
            pass
        seconds.append(perf_counter() - started)
        progress(turn)
    return seconds
