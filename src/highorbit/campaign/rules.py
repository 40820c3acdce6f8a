"""What every campaign's ruleset does in the same way."""

from typing import Any, Protocol, Self, TypeVar

from highorbit.core.dice import Dice
from highorbit.core.documents import convert, plain
from highorbit.core.ruleset import Ruleset
from highorbit.core.schema.messages import Command, Result


class _State(Protocol):
    seats: list[str]
    dice: Dice
    result: Result | None

    @property
    def charter(self) -> Any: ...

    def copy(self) -> Self: ...


C = TypeVar("C", bound=_State)


class _Records(Protocol[C]):
    def write_campaign(self, state: C) -> dict[str, Any]: ...

    def read_charter(self, document: dict[str, Any]) -> C: ...

    def read_campaign(self, like: C, document: dict[str, Any]) -> C: ...

    def check_campaign(self, state: C) -> None: ...


class CampaignRules(Ruleset[C]):
    """`records` is the module that writes and reads the state, and `commands` the union of its commands."""

    def __init__(self, name: str, records: _Records[C], commands: Any) -> None:
        self._name = name
        self._records = records
        self._commands = commands

    def name(self) -> str:
        return self._name

    def seats(self, state: C) -> list[str]:
        return state.seats

    def result(self, state: C) -> Result | None:
        return state.result

    def dice(self, state: C) -> Dice:
        return state.dice

    def copy(self, state: C) -> C:
        return state.copy()

    def dump_setup(self, state: C) -> dict[str, Any]:
        return plain(state.charter)

    def dump(self, state: C) -> dict[str, Any]:
        return self._records.write_campaign(state)

    def load_setup(self, setup: dict[str, Any]) -> C:
        return self._records.read_charter(setup)

    def load(self, like: C, document: dict[str, Any]) -> C:
        return self._records.read_campaign(like, document)

    def check(self, state: C) -> None:
        self._records.check_campaign(state)

    def read_command(self, document: dict[str, Any]) -> Command:
        command: Command = convert(document, self._commands)
        return command
