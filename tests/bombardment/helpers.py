"""Prepared positions for Planetary Bombardment."""

from msgspec.structs import replace

from highorbit.bombardment.figures import FIGURES
from highorbit.bombardment.rules import RULES, new_game
from highorbit.bombardment.schema.commands import FinishPhase
from highorbit.bombardment.schema.data import Beams, Design
from highorbit.bombardment.schema.state import Piece, SiegeSetup, Squads, Theatre
from highorbit.bombardment.siege import Siege
from highorbit.bots.bombardment.captain import Captain
from highorbit.core.bot import step
from highorbit.core.dice import Dice
from highorbit.core.game import Game
from highorbit.core.history import History

SURFACE, LOWER, UPPER, ORBIT = range(4)
HULK = Design("Hulk", "ship", size=20, hull=200, armour=0, aspect=3, drive=8, beams=Beams(2, 10, 48))


def unit(id, side="a", at=(10, 10), level=UPPER, troops=0, heavy=0, hidden=False, **design):
    """A piece with a design of its own."""
    design = replace(HULK, **design)
    piece = Piece(id, id, side, design.kind, id, "active", float(at[0]), float(at[1]), 90.0, level, design.hull)
    return replace(piece, shields=design.shields, troops=Squads(troops, heavy), hidden=hidden, uncounted=hidden), design


def battery(id, at, **fields):
    return unit(id, "b", at, SURFACE, kind="battery", drive=0, **fields)


def section(id, at, focus="industrial", troops=0, boarders=0, hull=500, hidden=True):
    piece = Piece(id, id, "b", "section", "", "active", float(at[0]), float(at[1]), hull=hull, focus=focus)
    return replace(piece, hidden=hidden, uncounted=hidden, troops=Squads(troops), boarders=Squads(boarders)), None


def party(id, side, at, troops, heavy=0):
    return Piece(id, id, side, "troops", "", "active", float(at[0]), float(at[1]), troops=Squads(troops, heavy)), None


def position(phase, *entries, side="a", mountains=(), alone=False, **dice):
    """Unless it is `alone`, a factory and a landed ship in a far corner keep the game from ending."""
    if not alone:
        entries += (section("far", (59, 39)), unit("spare", at=(59, 30), level=SURFACE, beams=None))
    designs = {piece.id: design for piece, design in entries if design}
    script = {purpose.replace("_", "-"): faces for purpose, faces in dice.items()}
    siege = Siege(Theatre(FIGURES.scales["full"], 60.0, 40.0, list(mountains), designs), Dice(1, "", script))
    siege.turn, siege.phase, siege.side = 1, phase, side
    siege.pieces = {piece.id: piece for piece, _ in entries}
    return Game(RULES, siege, History(RULES.dump(siege)))


def play(game, *commands):
    for command in commands:
        game.play(game.waiting()[0], command)
    return game.state.pieces


def skip_to(game, side, phase):
    play(game, FinishPhase())
    while (game.state.side, game.state.phase) != (side, phase):
        play(game, FinishPhase())
    return game.state.pieces


def rolls(game, purpose):
    return [roll for entry in game.entries() for roll in entry.event.rolls if roll.purpose == purpose]


def set_up_to(phase, scale="full", seed=0):
    game = new_game(SiegeSetup(scale, seed))
    while game.state.phase != phase:
        step(game, {"a": Captain(seed), "b": Captain(seed)})
    return game
