"""The campaign's bots by name."""

from collections.abc import Callable
from typing import Final

from highorbit.campaign.conquest.bots.governor import Governor
from highorbit.campaign.conquest.bots.random import RandomGovernor
from highorbit.campaign.conquest.state import Campaign
from highorbit.core.bot import Bot
from highorbit.core.names import look_up

BOTS: Final = {
    "governor": "Expands, builds, defends and invades.",
    "random": "Gives any legal order at random.",
}
_MAKERS: Final[dict[str, Callable[[int], Bot[Campaign]]]] = {"governor": Governor, "random": RandomGovernor}


def make_bot(name: str, seed: int) -> Bot[Campaign]:
    return look_up(name, _MAKERS, "bot")(seed)
