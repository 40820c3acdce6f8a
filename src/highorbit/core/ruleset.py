"""What a game must supply to run on the core."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, TypeVar

from mypy_extensions import mypyc_attr

from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Result

if TYPE_CHECKING:
    from highorbit.core.run import Run

S = TypeVar("S")


@mypyc_attr(allow_interpreted_subclasses=True)
class Ruleset(Generic[S]):
    """The rules of one game over its state `S`. It keeps no state of its own."""

    def name(self) -> str:
        raise NotImplementedError

    def seats(self, state: S) -> list[str]:
        raise NotImplementedError

    def waiting(self, state: S) -> list[str]:
        """The seats that have options."""
        raise NotImplementedError

    def options(self, state: S, seat: str) -> list[Option]:
        raise NotImplementedError

    def begin(self, state: S, run: Run) -> None:
        """Whatever happens before the first command. Questions get their default."""
        raise NotImplementedError

    def play(self, state: S, run: Run, seat: str, command: Command) -> None:
        """Raises Refused before any die is rolled, or applies the command."""
        raise NotImplementedError

    def audience(self, state: S, seat: str, command: Command) -> list[str] | None:
        """Who may know of a command; None is everyone."""
        return None

    def result(self, state: S) -> Result | None:
        raise NotImplementedError

    def dice(self, state: S) -> Dice:
        raise NotImplementedError

    def copy(self, state: S) -> S:
        raise NotImplementedError

    def view(self, state: S, seat: str) -> S:
        """A copy with only what the seat may know, and so without the dice stream."""
        raise NotImplementedError

    def working_copy(self, state: S) -> S:
        """A copy on which many commands will be played in place."""
        return self.copy(state)

    def lend(self, state: S, seat: str) -> S:
        """A view for one who only reads it, and only until the state next changes. It may share the state's parts."""
        return self.view(state, seat)

    def dump_setup(self, state: S) -> dict[str, Any]:
        """The part of the state that no command changes, as JSON data."""
        raise NotImplementedError

    def dump(self, state: S) -> dict[str, Any]:
        """The rest of the state, as JSON data without nulls."""
        raise NotImplementedError

    def load_setup(self, setup: dict[str, Any]) -> S:
        """An empty state with that set-up."""
        raise NotImplementedError

    def load(self, like: S, document: dict[str, Any]) -> S:
        """The dumped state, with the set-up of `like`."""
        raise NotImplementedError

    def check(self, state: S) -> None:
        """Raises BadInput if play could not go on from a loaded state."""

    def read_command(self, document: dict[str, Any]) -> Command:
        raise NotImplementedError
