"""The report of each turn, from the events that a seat has heard."""

from typing import Final

from highorbit.campaign.schema import TurnReport
from highorbit.core.schema.messages import Event

# A campaign opens each turn with an event of this kind, whose `amount` is the turn's number.
TURN: Final = "turn"
# The writing and cancelling of orders, which the report leaves out.
ORDER: Final = "order"


def turn_reports(events: list[Event]) -> list[TurnReport]:
    """From `game.events(seat)`. What comes before the first turn is turn 0."""
    reports = [TurnReport(0, [])]
    for event in events:
        if event.kind == TURN:
            reports.append(TurnReport(int(event.amount), []))
        elif event.text and event.kind != ORDER:
            reports[-1].events.append(event)
    return reports
