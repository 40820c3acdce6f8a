"""What has been found out about one ship's line of fire to one piece."""

from mypy_extensions import mypyc_attr

from highorbit.core.schema.messages import Modifier
from highorbit.gothic.pieces import Piece, Ship


@mypyc_attr(acyclic=True)
class Solution:
    """How one ship's guns of one kind see one target. `column` is after the `shifts`."""

    def __init__(self, need: int, name: str, column: int, shifts: list[Modifier]) -> None:
        self.need = need
        self.name = name
        self.column = column
        self.shifts = shifts


@mypyc_attr(acyclic=True)
class Line:
    """Each None is yet to be asked for. The `solution` is for ordinary weapons batteries."""

    def __init__(self, ship: Ship, aim: Piece) -> None:
        self.ship = ship
        self.aim = aim
        self.range = ship.range_to(aim)
        self.clear: bool | None = None
        self.shifts: list[Modifier] | None = None
        self.solution: Solution | None = None
