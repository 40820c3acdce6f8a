"""What the API shows of a bombardment."""

from functools import partial

from highorbit.bombardment.figures import SIDE_NAMES, TITLE
from highorbit.bombardment.rules import RULES
from highorbit.bombardment.schema.table import DesignSheet
from highorbit.bombardment.siege import Siege
from highorbit.bombardment.table.board import board, sheet
from highorbit.bombardment.table.controls import controls
from highorbit.bots.bombardment.roster import BOTS, make_bot
from highorbit.core.bot import Bot
from highorbit.core.schema.messages import Question
from highorbit.server.bombardment.schema import SiegeTable
from highorbit.server.frames import replayed
from highorbit.server.kinds import Heading, Kind
from highorbit.server.match import Match
from highorbit.server.schema import Frame

DEPUTY = "captain"


def sheets(siege: Siege) -> dict[str, DesignSheet]:
    return {id: sheet(design) for id, design in siege.theatre.designs.items()}


class SiegeKind(Kind[Siege, SiegeTable]):
    ruleset = RULES
    bots = BOTS

    def make_bot(self, name: str, seed: int) -> Bot[Siege]:
        return make_bot(name, seed)

    def stage(self, state: Siege) -> tuple[int, str]:
        return state.turn, state.side

    def absent_answer(self, state: Siege, question: Question) -> str | None:
        return question.advice

    def heading(self, view: Siege) -> Heading:
        return Heading(TITLE, SIDE_NAMES, view.turn)

    def table(self, match: Match[Siege], seat: str, since: int, patches: bool = True) -> SiegeTable:
        game, draw = match.game, partial(board, seat=seat)
        view, events, question = game.view(seat), game.events(seat), game.question
        since, now = min(since, len(events)), draw(view)
        before, frames = now, [Frame(event, {}) for event in events[since:]]
        if frames and patches:
            before, frames = replayed(match, seat, since, draw, now)
        deputy = match.bot(DEPUTY, seat)
        return SiegeTable(
            id=match.id,
            name=match.name,
            players=match.players,
            seat=seat,
            version=game.version(seat),
            running=match.running(),
            since=since,
            before=before,
            frames=frames,
            board=now,
            designs=sheets(view),
            controls=controls(view, seat, question, game.result, lambda option: deputy.decide(view, seat, [option])),
            question=question if question is not None and question.seat == seat else None,
            undo_ban=game.why_not_undo(seat),
            result=game.result,
        )


SIEGE = SiegeKind()
