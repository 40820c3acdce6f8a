"""The bots by name."""

from collections.abc import Callable
from typing import Final

from highorbit.bombardment.siege import Siege
from highorbit.bots.bombardment.captain import Captain
from highorbit.bots.bombardment.random import RandomBot
from highorbit.core.bot import Bot
from highorbit.core.names import look_up

BOTS: Final[dict[str, Callable[[int], Bot[Siege]]]] = {"captain": Captain, "random": RandomBot}


def make_bot(name: str, seed: int) -> Bot[Siege]:
    return look_up(name, BOTS, "bot")(seed)
