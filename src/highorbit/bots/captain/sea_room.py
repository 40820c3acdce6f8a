"""The pieces that torpedoes might meet, narrowed to those near one bank of tubes, and then to those near one lane."""

from __future__ import annotations

from typing import Final

from highorbit.core.geometry import direction, turn_between, within
from highorbit.gothic.battle import Battle
from highorbit.gothic.markers import SALVO_RADIUS, Marker
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.template import pieces

# Degrees.
_SECTOR: Final = 8.0
# Up to this many pieces are quicker to look through than to sort into sectors.
_FEW: Final = 30
# In degrees and in centimetres, for bearings that are rounded and bases that only just touch.
_SLACK: Final = 0.2


class Fan:
    """The lanes of a ship's salvoes, which have that `speed`, within `spread` of the bearing `centre`."""

    def __init__(self, ship: Ship, centre: float, spread: float, speed: float) -> None:
        self.ship = ship
        self.speed = speed
        self._heading = ship.heading + centre
        self._spread = min(180.0, spread + _SLACK)
        self._ux, self._uy = direction(self._heading)
        self._sine, self._cosine = direction(self._spread)

    def holds(self, salvo: Marker) -> bool:
        """A special rule may load something faster, for instance."""
        ship = self.ship
        return (
            salvo.x == ship.x
            and salvo.y == ship.y
            and salvo.speed <= self.speed
            and salvo.boost - salvo.lag <= ship.profile.launch_boost
            and salvo.radius <= SALVO_RADIUS
            and abs(turn_between(self._heading, salvo.heading)) <= self._spread
        )

    def may_meet(self, piece: Piece, run: float) -> bool:
        dx, dy, reach = piece.x - self.ship.x, piece.y - self.ship.y, piece.radius + SALVO_RADIUS + _SLACK
        ahead, aside = dx * self._ux + dy * self._uy, abs(dx * self._uy - dy * self._ux)
        return aside * self._cosine - ahead * self._sine <= reach and within(dx, dy, run + reach)

    def among(self, ships: list[Ship], run: float) -> list[Ship]:
        return [ship for ship in ships if self.may_meet(ship, run)]


class SeaRoom:
    """A salvo's first move may meet the `pieces`, and its second the ships of `later`."""

    def __init__(self, pieces: list[Piece], later: list[Ship]) -> None:
        self.pieces = pieces
        self.later = later

    def within(self, fan: Fan) -> SeaRoom:
        run = fan.speed + fan.ship.profile.launch_boost
        return SeaRoom(
            [piece for piece in self.pieces if fan.may_meet(piece, run)], fan.among(self.later, 2 * fan.speed)
        )


class Sectors:
    """The sea room of one fan, in narrower fans that are drawn when they are first wanted."""

    def __init__(self, sea_room: SeaRoom, fan: Fan) -> None:
        self._open = sea_room
        self._fan = fan
        self._near = sea_room.within(fan)
        self._sectors: dict[int, SeaRoom] = {}

    def room_for(self, salvo: Marker) -> SeaRoom:
        fan, near = self._fan, self._near
        if not fan.holds(salvo):
            return self._open
        if len(near.pieces) + len(near.later) <= _FEW:
            return near
        number = int(salvo.heading / _SECTOR)
        sector = self._sectors.get(number)
        if sector is None:
            centre = (number + 0.5) * _SECTOR - fan.ship.heading
            sector = self._sectors[number] = near.within(Fan(fan.ship, centre, _SECTOR / 2, fan.speed))
        return sector


def open_sea(view: Battle, side: str, coming: list[Ship]) -> SeaRoom:
    """All of it, for that side's salvoes. `coming` holds the enemy's ships where they are expected next."""
    return SeaRoom(pieces(view), coming + view.fleet(side))
