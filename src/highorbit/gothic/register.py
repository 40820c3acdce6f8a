"""A battle's ships by side and by squadron, so that finding a few does not mean looking at all."""

from highorbit.gothic.pieces import Ship


class Register:
    """It notices a ship that is added and a list that is replaced. Any other regrouping must `forget` it."""

    def __init__(self) -> None:
        self.sides: dict[str, list[Ship]] = {}
        self.squadrons: dict[str, list[Ship]] = {}
        self.ids: set[str] = set()
        self._ships: list[Ship] | None = None
        self._count = 0

    def read(self, ships: list[Ship]) -> None:
        if ships is self._ships and len(ships) == self._count:
            return
        self._ships, self._count = ships, len(ships)
        self.sides, self.squadrons, self.ids = {}, by_squadron(ships), {ship.id for ship in ships}
        for ship in ships:
            self.sides.setdefault(ship.side, []).append(ship)

    def forget(self) -> None:
        self._ships = None


def by_squadron(ships: list[Ship]) -> dict[str, list[Ship]]:
    """Two sides' squadrons of one name are listed together."""
    squadrons: dict[str, list[Ship]] = {}
    for ship in ships:
        if ship.squadron:
            squadrons.setdefault(ship.squadron, []).append(ship)
    return squadrons
