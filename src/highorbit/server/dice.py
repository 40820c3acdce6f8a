"""The dice panel: the commitment, the secret once a game is over, and each side's luck."""

from typing import Any

from msgspec import Struct

from highorbit.core.game import Game
from highorbit.lab.audit import Luck, commitment, luck
from highorbit.server.match import SPECTATOR, Match
from highorbit.server.matches import Matches
from highorbit.server.operations import GAME, Operation


class DiceReport(Struct):
    """`commitment` is the SHA-256 of `secret`, and is empty for an open seed. `luck` counts public rolls only."""

    commitment: str
    secret: str
    real_dice: bool
    names: dict[str, str]
    luck: dict[str, Luck]


OPERATIONS = [
    Operation(
        "GET", f"{GAME}/dice", "get_dice", "The dice's commitment and each side's luck", DiceReport, access="spectator"
    )
]


class DicePanel:
    def __init__(self, matches: Matches) -> None:
        self.matches = matches

    def get_dice(self, id: str) -> DiceReport:
        match: Match[Any]
        with self.matches.reading(id) as match:
            game: Game[Any] = match.game
            dice = game.ruleset.dice(game.state)
            secret = "" if game.result is None else dice.secret
            fallen = luck(game.events(SPECTATOR), game.seats())
            return DiceReport(commitment(dice), secret, bool(dice.typed_by), match.summary().fleets, fallen)
