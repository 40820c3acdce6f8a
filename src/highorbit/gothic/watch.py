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
        # Each is replaced when its ship changes, and never changed.
        self.likenesses: list[Ship] = []
        # The register's `renewals` at the last look, and how many there were.
        self._renewals: list[int] | None = None
        self._count = 0

    def changes(self, battle: Battle, places: list[int] | None = None) -> list[Change] | None:
        """Those since the last call. None at first, and if ships have joined, gone, or changed side or squadron.

        A caller that knows the `places` of the only ships that can have changed spares it looking at the rest.
        """
        ships, seen, renewed = battle.ships, self.likenesses, self._renewed(battle)
        if len(ships) != len(seen):
            self.likenesses = [ship.copy() for ship in ships]
            return None
        if places is None:
            places = renewed
        changes: list[Change] = []
        for index in range(len(ships) if places is None else len(places)):
            place = index if places is None else places[index]
            ship, was = ships[place], seen[place]
            if not self.same(ship, was):
                changes.append(Change(place, was, ship))
                seen[place] = ship.copy()
        return None if any(_regrouped(change.was, change.now) for change in changes) else changes

    def same(self, ship: Ship, was: Ship) -> bool:
        return ship.same_as(was)

    def _renewed(self, battle: Battle) -> list[int] | None:
        """The places of the ships that have changed, if the battle's own watch has just looked, and had last time."""
        register, known, count = battle.registered(), self._renewals, self._count
        if register is None or register.likenesses is None or register.likenesses is self.likenesses:
            self._renewals = None
            return None
        self._renewals, self._count = register.renewals, len(register.renewals)
        return sorted(set(register.renewals[count:])) if known is register.renewals else None


def _regrouped(was: Ship, now: Ship) -> bool:
    return now.id != was.id or now.side != was.side or now.squadron != was.squadron
