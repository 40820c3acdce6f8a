"""A short list of legal commands, for an agent that cannot choose among every distance and angle."""

import msgspec

from highorbit.bots.random import RandomBot
from highorbit.bots.roster import make_bot
from highorbit.core.game import Game
from highorbit.core.schema.messages import Answer, Command, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.schema.commands import EndPhase

SAMPLES = 12


def menu(game: Game[Battle], seat: str, most: int, seed: int, advice: bool) -> list[Command]:
    """Every option gets one command before any gets a second. Ending the phase is never crowded out."""
    view, options, sampler = game.view(seat), game.options(seat), RandomBot(seed)
    found: dict[bytes, Command] = {}

    def offer(command: Command) -> None:
        found.setdefault(msgspec.json.encode(command), command)

    if advice:
        captain, question = make_bot("captain", seed), game.question
        offer(captain.decide(view, seat, options) if question is None else Answer(captain.answer(view, question)))
    if Ready(EndPhase()) in options:
        offer(EndPhase())
    if len(options) > most - len(found):
        options = sorted(options, key=lambda _: sampler.dice.below(1 << 20))
    for option in options + [option for option in options if not isinstance(option, Ready)] * (SAMPLES - 1):
        if len(found) == most:
            break
        offer(sampler.sample(view, option))
    return list(found.values())
