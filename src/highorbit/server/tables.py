"""What the API shows of a battle."""

from highorbit.bots.roster import BOTS, make_live_bot
from highorbit.core.bot import Bot
from highorbit.core.schema.messages import Question
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.rules import RULES
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from highorbit.gothic.table.panels.advantage_cards import hand
from highorbit.server.frames import replayed
from highorbit.server.kinds import Heading, Kind
from highorbit.server.match import Match
from highorbit.server.schema import Frame, Table

# The expected damage at which a player who is away braces.
WORTH_BRACING = 1.5


def table(match: Match[Battle], seat: str, since: int, patches: bool = True) -> Table:
    game = match.game
    events = game.events(seat)
    since = min(since, len(events))
    view, waiting = game.view(seat), game.waiting()
    now = board(view)
    before, frames = now, [Frame(event, {}) for event in events[since:]]
    if frames and patches:
        before, frames = replayed(match, seat, since, board, now)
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


def player_turn(battle: Battle) -> tuple[int, str]:
    """All of deployment counts as one, though the sides alternate in it."""
    return (0, "") if battle.phase == "deployment" else (battle.turn, battle.side)


class BattleKind(Kind[Battle, Table]):
    ruleset = RULES
    bots = BOTS

    def make_bot(self, name: str, seed: int) -> Bot[Battle]:
        return make_live_bot(name, seed)

    def stage(self, state: Battle) -> tuple[int, str]:
        return player_turn(state)

    def absent_answer(self, state: Battle, question: Question) -> str | None:
        if state.phase == "deployment":
            return None
        return question.default if question.kind == "brace" and question.stake < WORTH_BRACING else question.advice

    def heading(self, view: Battle) -> Heading:
        return Heading(view.setting.scenario.name, {side: view.fleet_name(side) for side in SIDES}, view.turn)

    def table(self, match: Match[Battle], seat: str, since: int, patches: bool = True) -> Table:
        return table(match, seat, since, patches)


BATTLE = BattleKind()
