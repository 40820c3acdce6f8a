"""What the server must know of a ruleset to store and run its games."""

from __future__ import annotations

from collections.abc import Collection, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeVar

from highorbit.core.bot import Bot
from highorbit.core.ruleset import Ruleset
from highorbit.core.schema.messages import Question

if TYPE_CHECKING:
    from highorbit.server.match import Match

S = TypeVar("S")
T = TypeVar("T")


@dataclass(frozen=True)
class Heading:
    """A game's line in the list of games. `fleets` names each seat's force."""

    scenario: str
    fleets: dict[str, str]
    turn: int


class Kind(Generic[S, T]):
    """Games with the state `S`, which a seat is sent as a `T`."""

    ruleset: Ruleset[S]
    bots: Collection[str]
    # The bot that is offered for a seat whose player has left.
    stand_in = "captain"
    # Whether its games start other games, which its links open too.
    has_children = False

    def make_bot(self, name: str, seed: int) -> Bot[S]:
        raise NotImplementedError

    def stage(self, state: S) -> Hashable:
        """With nobody playing, the bots go on until this changes, so that a spectator can follow."""
        raise NotImplementedError

    def absent_answer(self, state: S, question: Question) -> str | None:
        """The answer of a player who is away and has no standing order for this reaction. None waits for them."""
        return None

    def waits_in_secret(self, state: S) -> bool:
        """Whether only a seat itself may know that the game is waiting for it."""
        return False

    def heading(self, view: S) -> Heading:
        raise NotImplementedError

    def table(self, match: Match[S], seat: str, since: int, patches: bool = True) -> T:
        """What the seat sees, with its events from number `since` on."""
        raise NotImplementedError
