"""The bots by name."""

from collections.abc import Callable
from typing import Final

from highorbit.bots.admiral.admiral import Admiral
from highorbit.bots.admiral.budget import LIVE_NODES, LIVE_SECONDS
from highorbit.bots.captain.captain import Captain
from highorbit.bots.ensign import Ensign
from highorbit.bots.random import RandomBot
from highorbit.core.bot import Bot
from highorbit.core.names import look_up
from highorbit.gothic.battle import Battle

BOTS: Final = {
    "ensign": "Sails and shoots soundly, but never locks on, reloads or braces.",
    "captain": "Brings its broadsides to bear, concentrates fire and uses its orders well.",
    "admiral": "Plans its whole fleet's turn against your likely reply. Thinks for a few seconds.",
    "random": "Takes any legal action at random. Good for learning the controls.",
}
LEVELS: Final = {"ensign": "easy", "captain": "normal", "admiral": "hard"}
_MAKERS: Final[dict[str, Callable[[int], Bot[Battle]]]] = {
    "ensign": Ensign,
    "captain": Captain,
    "admiral": Admiral,
    "random": RandomBot,
}


def make_bot(name: str, seed: int) -> Bot[Battle]:
    """The seed is for the bot's own dice, which are never the game's."""
    return look_up(name, _MAKERS, "bot")(seed)


def make_live_bot(name: str, seed: int) -> Bot[Battle]:
    """For a game that a person is waiting on. The admiral searches deeper, but stops at its deadline."""
    return Admiral(seed, LIVE_NODES, LIVE_SECONDS) if name == "admiral" else make_bot(name, seed)
