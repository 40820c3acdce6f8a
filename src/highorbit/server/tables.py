"""What the API shows of a match."""

from datetime import UTC, datetime

from highorbit.core.changes import difference
from highorbit.core.documents import plain
from highorbit.gothic.schema.table import Board
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from highorbit.gothic.table.panels.advantage_cards import hand
from highorbit.server.match import Match
from highorbit.server.schema import Frame, GameSummary, Table


def table(match: Match, seat: str, since: int, patches: bool = True) -> Table:
    game = match.game
    since = min(since, len(game.events(seat)))
    view, waiting = game.view(seat), game.waiting()
    now = board(view)
    before, frames = now, [Frame(event, {}) for event in game.events(seat)[since:]]
    if frames and patches:
        before, frames = _replay(match, seat, since)
    question = game.question if game.question is not None and game.question.seat == seat else None
    return Table(
        id=match.id,
        name=match.name,
        players=match.players,
        seat=seat,
        version=game.version(seat),
        waiting=waiting,
        running=match.running(),
        since=since,
        before=before,
        frames=frames,
        board=now,
        controls=controls(view, seat, game.question, waiting),
        hand=hand(view, seat, question, waiting),
        question=question,
        standing_orders=game.standing_orders.get(seat, {}),
        undo_ban=game.why_not_undo(seat),
        result=game.result,
    )


def _replay(match: Match, seat: str, since: int) -> tuple[Board, list[Frame]]:
    shown, later = match.game.replay(seat, since)
    before = board(shown)
    frames = []
    previous = plain(before)
    for event, view in later:
        current = previous if view is shown else plain(board(view))
        frames.append(Frame(event, difference(previous, current)))
        shown, previous = view, current
    return before, frames


def summary(match: Match) -> GameSummary:
    now = board(match.game.view(""))
    fleets = {side: card.name for side, card in now.sides.items()}
    return GameSummary(
        match.id, match.name, now.scenario, match.players, fleets, now.turn, match.game.result, datetime.now(UTC)
    )
