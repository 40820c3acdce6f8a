"""Everything that has happened in a game, from which any earlier state can be read without the rules."""

from typing import Any, Final

import msgspec

from highorbit.core.changes import patched
from highorbit.core.schema.messages import Ban, Event
from highorbit.core.schema.record import Entry, Played

_STRIDE: Final = 16


class Heard:
    """The events that a seat may know of among the first `read` entries, and their places there."""

    def __init__(self) -> None:
        self.read = 0
        self.events: list[Event] = []
        self.places: list[int] = []


class History:
    """Reading the recent past costs no more in a long game than in a short one."""

    def __init__(self, opening: dict[str, Any]) -> None:
        self.opening = opening
        self.latest = opening
        self.commands: list[Played] = []
        self.entries: list[Entry] = []
        # How many commands and entries are still as they were when last stored.
        self.stored_commands = 0
        self.stored_entries = 0
        # The state at every stride. They share their unchanged parts.
        self._milestones = [opening]
        self._heard: dict[str, Heard] = {}

    def extend(self, entries: list[Entry]) -> None:
        for entry in entries:
            self.latest = patched(self.latest, entry.changes)
            self.entries.append(entry)
            if len(self.entries) % _STRIDE == 0:
                self._milestones.append(self.latest)

    def document(self, entries: int) -> dict[str, Any]:
        """The state after that many entries."""
        stride = entries // _STRIDE
        return after(self._milestones[stride], self.entries[stride * _STRIDE : entries])

    def heard(self, seat: str) -> Heard:
        heard = self._heard.setdefault(seat, Heard())
        for index in range(heard.read, len(self.entries)):
            event = self.entries[index].event
            if event.audience is None or seat in event.audience:
                heard.events.append(addressed(event, seat))
                heard.places.append(index)
        heard.read = len(self.entries)
        return heard

    def cut(self, command: int) -> None:
        """Forgets a command and all that followed it."""
        del self.entries[self.commands[command].first_entry :]
        del self.commands[command:]
        del self._milestones[len(self.entries) // _STRIDE + 1 :]
        self._heard = {}
        self.latest = self.document(len(self.entries))
        self.stored_commands = min(self.stored_commands, len(self.commands))
        self.stored_entries = min(self.stored_entries, len(self.entries))


def addressed(event: Event, seat: str) -> Event:
    """Who else heard it may be a secret, as when one of them is a spy."""
    shared = event.audience is not None and len(event.audience) > 1
    return msgspec.structs.replace(event, audience=[seat]) if shared else event


def after(document: dict[str, Any], entries: list[Entry]) -> dict[str, Any]:
    for entry in entries:
        document = patched(document, entry.changes)
    return document


def last_choice(commands: list[Played], seat: str) -> int:
    """The index of the last command that the seat chose to give, or -1."""
    for index in range(len(commands) - 1, -1, -1):
        if commands[index].seat == seat and not commands[index].forced:
            return index
    return -1


def irreversible(entries: list[Entry]) -> Ban | None:
    for entry in entries:
        # A slip in typing real dice can be put right.
        if not all(roll.typed for roll in entry.event.rolls):
            return Ban("Undo", "Dice have been rolled, and a roll cannot be taken back.")
        if entry.event.reveals:
            return Ban("Undo", "A secret has been revealed, and cannot be hidden again.")
    return None
