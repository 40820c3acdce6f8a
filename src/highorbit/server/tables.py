"""What the API shows of a battle."""

from highorbit.bots.roster import BOTS, make_bot
from highorbit.core.bot import Bot
from highorbit.gothic.battle import Battle
from highorbit.gothic.rules import RULES
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from highorbit.gothic.table.panels.advantage_cards import hand
from highorbit.server.kinds import Heading, Kind
from highorbit.server.match import Match
from highorbit.server.playing import replayed
from highorbit.server.schema import Frame, Table


def table(match: Match[Battle], seat: str, since: int, patches: bool = True) -> Table:
    game = match.game
    since = min(since, len(game.events(seat)))
    view, waiting = game.view(seat), game.waiting()
    now = board(view)
    before, frames = now, [Frame(event, {}) for event in game.events(seat)[since:]]
    if frames and patches:
        before, frames = replayed(match, seat, since, board)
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
        return make_bot(name, seed)

    def stage(self, state: Battle) -> tuple[int, str]:
        return player_turn(state)

    def heading(self, view: Battle) -> Heading:
        now = board(view)
        return Heading(now.scenario, {side: card.name for side, card in now.sides.items()}, now.turn)

    def table(self, match: Match[Battle], seat: str, since: int, patches: bool = True) -> Table:
        return table(match, seat, since, patches)


BATTLE = BattleKind()
