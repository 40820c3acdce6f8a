"""What the random-play test must know of each ruleset."""

import msgspec

from highorbit.bombardment import rules as bombardment
from highorbit.bombardment.schema.commands import FinishPhase, UseSystem
from highorbit.bombardment.table import board as siege_board
from highorbit.bombardment.table import controls as siege_controls
from highorbit.bombardment.table.previews import preview
from highorbit.bots.bombardment import roster as siege_bots
from highorbit.bots.roster import make_bot
from highorbit.core.documents import parse, plain
from highorbit.gothic import rules as gothic
from highorbit.gothic.positions import position_game, read_position, write_position
from highorbit.gothic.schema.commands import EndPhase, Special
from highorbit.gothic.table.board import board
from highorbit.gothic.table.controls import controls
from tests.snapshots import snapshot


class Gothic:
    rules = gothic.RULES
    new_game = staticmethod(gothic.new_game)
    make_bot = staticmethod(make_bot)
    board = staticmethod(board)
    end_phase = EndPhase()
    nonsense = Special("no-such-rule")
    words = ("lances", "batteries", "lock-on")

    def ships(self, state):
        return state.ships

    def loose_pieces(self, state):
        return state.ordnance

    def fates(self, state):
        return {(ship.id, ship.status, ship.crippled) for ship in state.ships}

    def controls(self, game, seat):
        return controls(game.view(seat), seat, game.question, game.waiting())

    def check_board(self, view):
        assert set(plain(board(view))["ships"]) == {ship.id for ship in view.ships}

    def check_position(self, state):
        def battle(state):
            """A position has no dice stream, and numbers its markers afresh."""
            blast_markers = [(marker.x, marker.y) for marker in state.blast_markers]
            return {**snapshot(state), "dice": None, "markers_made": None, "blast_markers": blast_markers}

        position = read_position(parse(write_position(state).encode()))
        assert battle(position_game(position, record=False).state) == battle(state)


class Bombardment:
    rules = bombardment.RULES
    new_game = staticmethod(bombardment.new_game)
    make_bot = staticmethod(siege_bots.make_bot)
    end_phase = FinishPhase()
    nonsense = UseSystem("no-such-piece", "beams", "")
    words = ("up", "down", "blast-off", "tunnelling", "missiles", "tractor", "pods", True)

    def board(self, view):
        return siege_board.board(view, "")

    def ships(self, state):
        return [piece for piece in state.pieces.values() if piece.kind == "ship"]

    def loose_pieces(self, state):
        return [piece for piece in state.pieces.values() if piece.kind != "ship"]

    def fates(self, state):
        return {(piece.id, piece.kind, piece.status, piece.level) for piece in state.pieces.values()}

    def controls(self, game, seat):
        view, captain = game.view(seat), self.make_bot("captain", 0)
        shown = siege_controls.controls(
            view, seat, game.question, game.result, lambda option: captain.decide(view, seat, [option])
        )
        for task in shown.tasks:
            assert preview(view, seat, task.command).ban is None or not task.advised
        return shown

    def check_board(self, view):
        assert set(msgspec.to_builtins(self.board(view))["pieces"]) == set(view.pieces)

    def check_position(self, state):
        """It has no positions, so this checks what opening a save does."""
        self.rules.check(state)


GOTHIC, BOMBARDMENT = Gothic(), Bombardment()


def subject_of(game):
    return GOTHIC if game.ruleset is GOTHIC.rules else BOMBARDMENT
