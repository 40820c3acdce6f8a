"""What is kept about the people at a game, beside the game itself."""

from dataclasses import dataclass, field
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from highorbit.server.schema import GameSummary

SPECTATOR = ""


class Takeback(Struct):
    """A seat's wish to undo, made at its `version`. The seats in `awaited` have yet to agree."""

    seat: str
    version: int
    awaited: list[str]


class Company(Struct, omit_defaults=True):
    # The hash of each invited seat's token, and of the spectators'.
    tokens: dict[str, str] = {}
    # In a game with a parent, the parent's seat that plays each seat.
    played_by: dict[str, str] = {}
    # Seats whose reactions are left open while they are away.
    waited_for: list[str] = []
    # When each seat last acted, in seconds since 1970.
    acted: dict[str, float] = {}
    takeback: Takeback | None = None
    undos: int = 0
    messages: int = 0
    # Whether the dice's secret has been in a file while the game ran.
    dice_known: bool = False
    # Digests of the latest requests that changed the game.
    requests: list[str] = []
    # Copied from the game at each write, so that telling listeners need not open it.
    versions: dict[str, int] = {}
    reacting: str = ""
    waits_in_secret: bool = False


class Message(Struct):
    """A line of chat. One without a `seat` is the referee's."""

    number: int
    seat: str
    text: str
    at: datetime


@dataclass(frozen=True)
class Head:
    """All of a stored game but its journal. `revision` counts the writes, so that none can overwrite another."""

    summary: GameSummary
    revision: int
    bot_seed: int
    company: Company
    parent: str | None = None
    parent_tokens: dict[str, str] = field(default_factory=dict)

    def tokens(self) -> dict[str, list[str]]:
        return tokens_of(self.company, self.parent_tokens)

    def summary_for(self, seats: list[str]) -> GameSummary:
        """As someone who holds those seats may see it."""
        waiting = [seat for seat in self.summary.waiting if seat in seats or not self.company.waits_in_secret]
        return replace(self.summary, waiting=waiting)


def tokens_of(company: Company, parent_tokens: dict[str, str]) -> dict[str, list[str]]:
    """The hashes that open each seat. A campaign's seats carry over to their battles."""
    tokens = {seat: [token] for seat, token in company.tokens.items()}
    for seat, owner in company.played_by.items():
        if owner in parent_tokens:
            tokens.setdefault(seat, []).append(parent_tokens[owner])
    return tokens
