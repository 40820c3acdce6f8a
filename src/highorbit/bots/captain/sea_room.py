"""The ships that torpedoes might meet, narrowed to those near one bank of tubes, and what a salvo would do to each."""

from __future__ import annotations

from typing import Final

from highorbit.bots.captain.backdrop import has_known_rules
from highorbit.bots.captain.scenes import narrowed
from highorbit.core.geometry import direction, turn_between, within
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.markers import SALVO_RADIUS, Marker
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.torpedoes import expected_hits
from highorbit.gothic.turrets import turret_dice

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


class Tally:
    """What salvoes of one sort do to ships. It remembers only where the rules are known to look at nothing else."""

    def __init__(self, view: Battle) -> None:
        self._view = view
        self._remembers = has_known_rules(view)
        self._dice: dict[Ship, int] = {}
        self._hits: dict[Ship, dict[int, float]] = {}

    def turret_dice(self, salvo: Marker, ship: Ship) -> int:
        dice = self._dice.get(ship)
        if dice is None:
            dice = turret_dice(self._view, ship, salvo)
            if self._remembers and not ship.quadrants:
                self._dice[ship] = dice
        return dice

    def hits(self, salvo: Marker, ship: Ship, turrets: int, need: int, strength: int) -> float:
        if not self._remembers:
            return expected_hits(self._view, salvo, ship, turrets, need, strength)
        known, key = self._hits.get(ship), (strength * 1024 + turrets) * 16 + need
        if known is None:
            known = self._hits[ship] = {}
        hits = known.get(key)
        if hits is None:
            hits = known[key] = expected_hits(self._view, salvo, ship, turrets, need, strength)
        return hits


class SeaRoom:
    """For one decision. A salvo's first move meets the pieces of `scene`, and its second the ships of `later`."""

    def __init__(
        self, scene: Battle, marks: list[Ship], later: list[Ship], view: Battle, tallies: dict[str, Tally]
    ) -> None:
        self.scene = scene
        self.marks = marks
        self.later = later
        self._view = view
        self._tallies = tallies

    def within(self, fan: Fan) -> SeaRoom:
        view, launcher = self._view, fan.ship
        scene, run = narrowed(view), fan.speed + launcher.profile.launch_boost
        # Its partners are looked up too.
        scene.ships = [
            ship
            for ship in view.ships
            if fan.may_meet(ship, run) or (launcher.squadron and ship.squadron == launcher.squadron)
        ]
        scene.ordnance = [marker for marker in view.ordnance if fan.may_meet(marker, run)]
        return SeaRoom(scene, self.marks, fan.among(self.later, 2 * fan.speed), view, self._tallies)

    def tally(self, salvo: Marker) -> Tally:
        sort = f"{salvo.kind} {salvo.warhead} {salvo.carrier}" if salvo.warhead or salvo.carrier else salvo.kind
        tally = self._tallies.get(sort)
        if tally is None:
            tally = self._tallies[sort] = Tally(self._view)
        return tally


def open_sea(view: Battle, side: str, coming: list[Ship]) -> SeaRoom:
    """All of it, for that side's salvoes. `coming` holds the enemy's ships where they are expected next."""
    return SeaRoom(view, view.fleet(other_side(side)) + coming, coming + view.fleet(side), view, {})
