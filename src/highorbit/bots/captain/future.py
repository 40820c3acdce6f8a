"""Where an enemy is expected next."""

from mypy_extensions import mypyc_attr

from highorbit.gothic.battle import Battle
from highorbit.gothic.helm import speed
from highorbit.gothic.pieces import Ship
from highorbit.gothic.surface import is_low_orbit


@mypyc_attr(acyclic=True)
class Future:
    """The place after most of a move straight ahead. Few are near enough to need a copy of the whole ship.

    Without a `view`, the ship is where it is expected already.
    """

    def __init__(self, view: Battle | None, ship: Ship) -> None:
        distance = 0.0 if view is None else speed(view, ship) * 0.75
        self.x = ship.x + ship.ux * distance
        self.y = ship.y + ship.uy * distance
        self.reach = ship.profile.reach
        self.in_low_orbit = is_low_orbit(self.x)
        self.ship = ship
        self.order = ship.order if ship.braced else ""
        self._ghost: Ship | None = None
        if view is None:
            self.hold_still()

    def hold_still(self) -> None:
        """For a ship that is where it is expected already."""
        self.x, self.y, self._ghost = self.ship.x, self.ship.y, self.ship
        self.in_low_orbit, self.order = is_low_orbit(self.x), self.ship.order

    def ghost(self) -> Ship:
        ship, ghost = self.ship, self._ghost
        if ghost is None:
            ghost = self._ghost = ship.copy()
            ghost.place(self.x, self.y, ship.heading)
            ghost.order = self.order
        return ghost
