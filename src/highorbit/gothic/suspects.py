"""The only ships that the latest command can have changed, so that the rest need not be looked at."""

from typing import Final

# The hooks that may change the battle during a confined command. One that is not vouched for may change any ship.
EVENTS: Final = frozenset(
    [
        "after_move",
        "attacked",
        "before_fire",
        "before_move",
        "brace_checked",
        "critical_suffered",
        "damaged",
        "order_checked",
        "order_given",
        "passes_unrolled",
        "replaces_explosion",
        "rerolls_test",
        "shields_struck",
        "takes_catastrophe",
        "takes_critical",
    ]
)


class Suspects:
    """Every ship is one, unless a single command has been played and has said that it was `confined` to the `ids`."""

    def __init__(self) -> None:
        self.ids: list[str] = []
        self.commands = 0
        self.confined = False

    def take(self, unvouched: set[str]) -> list[str] | None:
        """Their ids, or None for all. It then starts afresh."""
        ids, known = self.ids, self.commands == 1 and self.confined and EVENTS.isdisjoint(unvouched)
        self.ids, self.commands, self.confined = [], 0, False
        return ids if known else None
