"""What a nova cannon's shell might gain or lose from each piece near its mark."""

from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.core.geometry import length
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.scatter import band_of, bounds
from highorbit.gothic.template import HOLE_RADIUS, TEMPLATE_RADIUS, expected_damage, pieces

_OWN_LOSSES: Final = 2.0
_ROUNDING: Final = 1e-9
# The side of the squares by which places are grouped, in centimetres.
_SQUARE: Final = 8.0


@mypyc_attr(acyclic=True)
class Stake:
    """What a piece adds to the worth of a shot by that side."""

    def __init__(self, battle: Battle, piece: Piece, side: str) -> None:
        self.reach = piece.radius + TEMPLATE_RADIUS
        self.weight = -_OWN_LOSSES if piece.side == side else 1.0
        self._is_ship = isinstance(piece, Ship)
        self._hole_hits = 0.0
        self._edge_hits = 0.0
        self._most = 0.0
        self._unsaved = 0.0
        self._shields = 0.0
        if isinstance(piece, Ship) and not piece.hulk:
            self._hole_hits = expected_damage(battle, piece, True)
            self._edge_hits = expected_damage(battle, piece, False)
            self._most = piece.hits + 1.0
            self._unsaved = 0.5 if piece.braced else 1.0
            self._shields = float(min(2, blast.shields_up(battle, piece)))

    def worth(self, chance: float, hole: float) -> float:
        """Its size grows with both chances, which `ceilings` relies on."""
        if not self._is_ship:
            return self.weight * (0.6 * chance)
        damage = hole * self._hole_hits + (chance - hole) * self._edge_hits
        return self.weight * (min(damage, chance * self._most) * self._unsaved + 0.2 * chance * self._shields)


@mypyc_attr(acyclic=True)
class _Reckoner:
    """A stake, with the chances that flatter the shot: too high for an enemy, and too low for a friend."""

    def __init__(self, stake: Stake, piece: Piece, side: str, dice: int) -> None:
        self.stake = stake
        self.x = piece.x
        self.y = piece.y
        self.limit = 6.0 * dice + self.stake.reach + 0.01
        self.touched = bounds(self.stake.reach, piece.side != side)[dice - 1]
        self.holed = bounds(piece.radius + HOLE_RADIUS, piece.side != side)[dice - 1]


def ceilings(battle: Battle, side: str, fires: float, spots: list[tuple[float, float, int]]) -> list[float]:
    """A little more than the worth of each place, which is given with its dice of scatter."""
    squares: dict[int, list[int]] = {}
    for index, (x, y, dice) in enumerate(spots):
        squares.setdefault((int(x / _SQUARE) * 4096 + int(y / _SQUARE)) * 4 + dice, []).append(index)
    found = [0.0] * len(spots)
    everything = [piece for piece in pieces(battle) if not (isinstance(piece, Ship) and piece.hulk)]
    stakes: list[Stake | None] = [None] * len(everything)
    known: list[_Reckoner | None] = [None] * (3 * len(everything))
    for indices in squares.values():
        x, y, dice = spots[indices[0]]
        spread = 0.0
        for index in indices:
            spread = max(spread, length(spots[index][0] - x, spots[index][1] - y))
        near: list[_Reckoner] = []
        for place, piece in enumerate(everything):
            dx, dy, limit = piece.x - x, piece.y - y, spread + 6.0 * dice + piece.radius + TEMPLATE_RADIUS + 0.01
            if dx * dx + dy * dy <= limit * limit:
                reckoner = known[3 * place + dice - 1]
                if reckoner is None:
                    stake = stakes[place] = stakes[place] or Stake(battle, piece, side)
                    reckoner = known[3 * place + dice - 1] = _Reckoner(stake, piece, side, dice)
                near.append(reckoner)
        for index in indices:
            found[index] = _ceiling(near, fires, spots[index][0], spots[index][1])
    return found


def _ceiling(near: list[_Reckoner], fires: float, x: float, y: float) -> float:
    total = _ROUNDING
    for each in near:
        distance = length(each.x - x, each.y - y)
        if distance <= each.limit:
            band = band_of(distance)
            total += each.stake.worth(fires * each.touched.at(band), fires * each.holed.at(band))
    return total
