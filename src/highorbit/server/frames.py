"""How each event changed the drawing of a game. Drawing is most of a command's cost, so little is done twice."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from highorbit.core.changes import difference
from highorbit.core.documents import plain
from highorbit.server.match import Match
from highorbit.server.schema import Frame

S = TypeVar("S")
B = TypeVar("B", bound=Struct)


def replayed(match: Match[S], seat: str, since: int, draw: Callable[[S], B], now: B) -> tuple[B, list[Frame]]:
    """The drawing after the seat's first `since` events, and how each later event changed it, up to `now`."""
    events = match.game.events(seat)
    last, drawn = match.drawn.get(seat, (None, now))
    match.drawn[seat] = events[-1], now
    held = since > 0 and events[since - 1] is last
    if held and since == len(events) - 1:
        return drawn, [Frame(events[-1], _patch(drawn, now))]
    shown, later = match.game.replay(seat, since)
    before = previous = drawn if held else draw(shown)
    frames = []
    for event, view in later:
        current = now if view is later[-1][1] else previous if view is shown else draw(view)
        frames.append(Frame(event, _patch(previous, current)))
        shown, previous = view, current
    return before, frames


def _patch(before: Struct, after: Struct) -> dict[str, Any]:
    old, new = asdict(before), asdict(after)
    return difference(plain(_unlike(old, new)), plain(_unlike(new, old)))


def _unlike(parts: dict[str, Any], others: dict[str, Any]) -> dict[str, Any]:
    """Comparing is far quicker than encoding, and most pieces have not changed."""
    return {
        key: _unlike(part, others[key]) if isinstance(part, dict) and isinstance(others.get(key), dict) else part
        for key, part in parts.items()
        if key not in others or part != others[key]
    }
