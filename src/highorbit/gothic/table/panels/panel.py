"""What a chapter of the rules can add to the table."""

from typing import Any

from highorbit.gothic.battle import Battle
from highorbit.gothic.schema.table import AnyAim, Board, Controls, Preview


class Panel:
    def draw(self, view: Battle, board: Board) -> None:
        """Adds overlays, notices and badges."""

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        """Adds what the seat can do in the ordinary course of a phase. Each of its ships has an entry already."""

    def offer_in_interruption(self, view: Battle, seat: str, controls: Controls) -> None:
        """Sets the prompt and adds the controls, if `view.interruption()` is this chapter's."""

    def preview(self, view: Battle, seat: str, aim: AnyAim) -> Preview | None:
        """None if the aim is not this chapter's. Raises Refused if that kind of thing cannot be done at all."""
        return None

    def annotate(self, view: Battle, aim: AnyAim, preview: Preview) -> None:
        """Adds to a preview, whichever chapter made it."""


def word(value: str | None) -> Any:
    """The engine keeps the words of the schema's closed lists as plain text."""
    return value
