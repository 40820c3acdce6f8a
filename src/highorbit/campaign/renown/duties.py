"""How a kind of step is described: the question, its answers, and what an answer does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeVar

from highorbit.campaign.renown.state import Campaign
from highorbit.core.run import Run

T = TypeVar("T")

# The choice that declines, or finishes.
NONE: Final = "none"


class Pick(NamedTuple):
    choice: str
    label: str
    reason: str
    system: str = ""
    ship: str = ""


@dataclass(frozen=True)
class Act:
    """A step being taken."""

    state: Campaign
    run: Run
    seat: str
    subject: str = ""
    choice: str = ""

    @property
    def name(self) -> str:
        return self.state.names[self.seat]

    def tell(self, kind: str, text: str, about: str = "", secret: bool = False) -> None:
        self.run.tell(kind, text, self.seat, about, audience=[self.seat] if secret else None)

    def roll_on(self, purpose: str, table: list[T], allowed: Callable[[T], object], dice: int = 1) -> T | None:
        """A result that is not allowed is rolled again. None if no result is."""
        fits = {index: allowed(row) for index, row in enumerate(table)}
        while any(fits.values()):
            index = self.run.total(purpose, dice) - dice
            if fits[index]:
                return table[index]
        return None


class Duty(NamedTuple):
    """A step without `picks` needs no decision. One with a single pick takes it, and one with none is skipped.

    `picks` is given the state, the seat and the step's subject. A `secret` choice is known only to its seat.
    """

    do: Callable[[Act], None]
    title: str = ""
    picks: Callable[[Campaign, str, str], list[Pick]] | None = None
    secret: bool = False
