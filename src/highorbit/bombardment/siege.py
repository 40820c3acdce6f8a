"""The state of a bombardment, and the measurements that every rule makes."""

from __future__ import annotations

from typing import Final

from msgspec.structs import replace

from highorbit.bombardment.figures import CITY, LOWER
from highorbit.bombardment.schema.data import Design
from highorbit.bombardment.schema.state import Phase, Piece, Seat, Squads, Theatre
from highorbit.core.dice import Dice
from highorbit.core.geometry import TOLERANCE, length
from highorbit.core.schema.errors import Refused

NOBODY: Final = Squads(0, 0)
SETTING_UP: Final = ("city", "defences", "approach")
# The data sheets of the pieces that nobody designs.
_SECTION: Final = Design("City section", "battery", CITY.size, 1, CITY.armour, CITY.aspect)
_NOTHING: Final = Design("Nothing", "battery", 1, 1, 0, 0)


class Siege:
    def __init__(self, theatre: Theatre, dice: Dice) -> None:
        self.theatre = theatre
        self.dice = dice
        self.turn = 0
        self.phase: Phase = "city"
        self.side: Seat = "b"
        self.pieces: dict[str, Piece] = {}
        # The turn on which reinforcements last came.
        self.reinforced = 0
        # How many salvos and parties of troops there have been.
        self.made = 0

    def copy(self) -> Siege:
        return self.holding({id: replace(piece) for id, piece in self.pieces.items()}, self.dice.copy())

    def holding(self, pieces: dict[str, Piece], dice: Dice) -> Siege:
        """The same moment with other pieces."""
        other = Siege(self.theatre, dice)
        other.turn, other.phase, other.side = self.turn, self.phase, self.side
        other.reinforced, other.made, other.pieces = self.reinforced, self.made, pieces
        return other

    def design(self, piece: Piece) -> Design:
        if piece.design:
            return self.theatre.designs[piece.design]
        return _SECTION if piece.kind == "section" else _NOTHING

    def active(self) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.status == "active"]

    def of(self, side: str, kind: str) -> list[Piece]:
        """A side's pieces of one kind that are on the table."""
        return [p for p in self.pieces.values() if p.kind == kind and p.side == side and p.status == "active"]

    def sections(self) -> list[Piece]:
        return self.of("b", "section")

    def find(self, id: str, rule: str) -> Piece:
        """One refusal serves for every id that is not on the table, so that it gives no secret away."""
        piece = self.pieces.get(id)
        if piece is None or piece.status != "active":
            raise Refused(rule, f"There is nothing called {id!r} on the table.")
        return piece

    def own(self, id: str, rule: str) -> Piece:
        piece = self.find(id, rule)
        if piece.side != self.side:
            raise Refused(rule, f"{piece.name} is the enemy's.")
        return piece

    def add(self, piece: Piece) -> Piece:
        self.pieces[piece.id] = piece
        return piece

    def new_id(self, stem: str) -> str:
        self.made += 1
        return f"{stem}-{self.made}"

    def on_table(self, x: float, y: float) -> bool:
        return -TOLERANCE <= x <= self.theatre.width + TOLERANCE and -TOLERANCE <= y <= self.theatre.height + TOLERANCE

    def to_edge(self, x: float, y: float) -> float:
        return min(min(x, self.theatre.width - x), min(y, self.theatre.height - y))


def enemy_of(side: str) -> Seat:
    return "b" if side == "a" else "a"


def distance(one: Piece, other: Piece) -> float:
    """Across the table, from centre to centre."""
    return length(other.x - one.x, other.y - one.y)


def band(piece: Piece) -> int:
    """Weapons count the surface as part of the lower atmosphere."""
    return max(piece.level, LOWER)


def spot(piece: Piece) -> tuple[float, float]:
    return piece.x, piece.y


def size_of(squads: Squads) -> int:
    return squads.assault + squads.heavy


def joined(one: Squads, other: Squads) -> Squads:
    return Squads(one.assault + other.assault, one.heavy + other.heavy)


def without(squads: Squads, gone: Squads) -> Squads:
    return Squads(max(0, squads.assault - gone.assault), max(0, squads.heavy - gone.heavy))


def survivors(squads: Squads, killed: int) -> Squads:
    """Heavy squads are the last to die."""
    return without(squads, Squads(killed, max(0, killed - squads.assault)))
