"""Tells which ships have changed since a battle was last looked at, so that what is known of the rest can be kept."""

from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship


class Change:
    """The ship at that place in `battle.ships`, as it `was` and as it is `now`."""

    def __init__(self, place: int, was: Ship, now: Ship) -> None:
        self.place = place
        self.was = was
        self.now = now


class Watch:
    """It compares ships with copies of its own, so it works on any views, lent or not, and needs no rule's help."""

    def __init__(self) -> None:
        self._seen: list[Ship] = []

    def changes(self, battle: Battle) -> list[Change] | None:
        """Those since the last call. None at first, and if ships have joined, gone, or changed side or squadron."""
        ships, seen = battle.ships, self._seen
        if len(ships) != len(seen):
            self._seen = [ship.copy() for ship in ships]
            return None
        changes: list[Change] = []
        regrouped = False
        for place, ship in enumerate(ships):
            was = seen[place]
            if not self.same(ship, was):
                changes.append(Change(place, was, ship))
                seen[place] = ship.copy()
                regrouped = regrouped or ship.id != was.id or ship.side != was.side or ship.squadron != was.squadron
        return None if regrouped else changes

    def same(self, ship: Ship, was: Ship) -> bool:
        return ship.same_as(was)
