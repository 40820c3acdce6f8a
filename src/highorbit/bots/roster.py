"""The bots by name."""

from collections.abc import Callable
from typing import Final

from highorbit.bots.captain.captain import Captain
from highorbit.bots.random import RandomBot
from highorbit.core.bot import Bot
from highorbit.core.names import look_up
from highorbit.gothic.battle import Battle

BOTS: Final = {
    "captain": "Brings its broadsides to bear, concentrates fire and uses its orders well.",
    "random": "Takes any legal action at random. Good for learning the controls.",
}
_MAKERS: Final[dict[str, Callable[[int], Bot[Battle]]]] = {"captain": Captain, "random": RandomBot}


def make_bot(name: str, seed: int) -> Bot[Battle]:
    """The seed is for the bot's own dice, which are never the game's."""
    return look_up(name, _MAKERS, "bot")(seed)
