"""Everything that has happened in a game, from which any earlier state can be read without the rules."""

from typing import Any

from highorbit.core.changes import patched
from highorbit.core.schema.messages import Ban
from highorbit.core.schema.record import Entry, Played


class History:
    def __init__(self, opening: dict[str, Any]) -> None:
        self.opening = opening
        self.latest = opening
        self.commands: list[Played] = []
        self.entries: list[Entry] = []

    def extend(self, entries: list[Entry]) -> None:
        self.entries.extend(entries)
        self.latest = after(self.latest, entries)

    def cut(self, command: int) -> None:
        """Forgets a command and all that followed it."""
        del self.entries[self.commands[command].first_entry :]
        del self.commands[command:]
        self.latest = after(self.opening, self.entries)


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
