"""What the API shows of a match."""

from datetime import UTC, datetime

from highorbit.core.changes import difference
from highorbit.core.documents import plain
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from highorbit.server.match import Match
from highorbit.server.schema import Frame, GameSummary, Table


def table(match: Match, seat: str, since: int) -> Table:
    game = match.game
    since = min(since, len(game.events(seat)))
    first, later = game.replay(seat, since)
    before = board(first)
    frames = []
    previous = plain(before)
    for event, view in later:
        current = plain(board(view))
        frames.append(Frame(event, difference(previous, current)))
        previous = current
    view, waiting = game.view(seat), game.waiting()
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
        board=board(view),
        controls=controls(view, seat, game.question, waiting),
        question=question,
        standing_orders=game.standing_orders.get(seat, {}),
        undo_ban=game.why_not_undo(seat),
        result=game.result,
    )


def summary(match: Match) -> GameSummary:
    now = board(match.game.view(""))
    fleets = {side: card.name for side, card in now.sides.items()}
    return GameSummary(
        match.id, match.name, now.scenario, match.players, fleets, now.turn, match.game.result, datetime.now(UTC)
    )
