"""Keeps the options to fire between commands.

Within a Shooting Phase nothing moves, and enemies only grow fewer, so most of what has been sighted stays true.
"""

from highorbit.core.geometry import crosses, within
from highorbit.core.schema.messages import Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members, squadron
from highorbit.gothic.kept import Shelf, shelves
from highorbit.gothic.markers import Marker
from highorbit.gothic.news import News
from highorbit.gothic.phases.shooting import fire_options, ready_to_fire, targets
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import LARGE_BASE
from highorbit.gothic.prospects import Prospect
from highorbit.gothic.sights import Sights, in_reach_of, span
from highorbit.gothic.watch import Change


def kept_fire_options(battle: Battle, side: str) -> list[Option]:
    """The same as `fire_options`."""
    if battle.launching:
        return []
    kept = shelves(battle, side)
    if kept is None:
        return fire_options(battle, side)
    shelf = kept.get("fire")
    if shelf is None:
        shelf = kept["fire"] = _Shots(battle, side)
    return shelf.options(battle)


class _Outlook:
    """A unit's prospects, one for each enemy in reach."""

    def __init__(self, battle: Battle, unit: list[Ship], ready: list[Ship], enemies: list[Piece]) -> None:
        self.unit = unit
        self.ready = ready
        self.span = span(unit)
        sights = Sights(battle, unit)
        self.prospects = [Prospect(sights, ready, target) for target in in_reach_of(ready, enemies)]
        self.owed = sights.owed
        self._distances = sights.distances
        self._delicate = [prospect for prospect in self.prospects if prospect.deciding]
        self._widest = LARGE_BASE
        for prospect in self.prospects:
            self._widest = max(self._widest, prospect.target.radius)
        # The prospects that must be worked out again, and whether a gun may owe its fire to another enemy.
        self.doubted: set[Prospect] = set()
        self.priority_changed = False
        # Those of which only the columns may have changed.
        self.shifted: set[Prospect] = set()

    def covers(self, piece: Piece) -> bool:
        return within(piece.x - self.unit[0].x, piece.y - self.unit[0].y, self.span + piece.radius)

    def doubt_targets(self, changed: list[Piece], thinned: list[Piece]) -> None:
        """The `thinned` are those of the changed enemies that have gone, or whose squadron has lost a ship."""
        if not any(self.covers(piece) for piece in changed):
            return
        for prospect in self._delicate:
            if _one_of(prospect.target, changed):
                self.shifted.add(prospect)
        if not thinned:
            return
        for prospect in self.prospects:
            if _one_of(prospect.target, thinned):
                self.doubted.add(prospect)
        for piece in thinned:
            self._distances.pop(piece.id, None)
        for key, closest in list(self.owed.items()):
            if closest is not None and _one_of(closest, thinned):
                self._forget_closest(key)

    def doubt_lines(self, hulk: Ship) -> None:
        for prospect in self.prospects:
            if any(_lies_between(hulk.x, hulk.y, hulk.radius, gun.ship, gun.aim) for gun in prospect.guns):
                self.doubted.add(prospect)
        for key, closest in list(self.owed.items()):
            if closest is not None and any(
                _lies_between(hulk.x, hulk.y, hulk.radius, own, closest) for own in self.unit
            ):
                self._forget_closest(key)

    def doubt_shifts(self, news: News, gone: list[Ship]) -> None:
        """A ship that has `gone` no longer shares its blast markers with the bases that it overlapped."""
        first = self.unit[0]
        # A gun's aim, and so all of its line of fire, lies within the span.
        reach = self.span + self._widest
        if not any(within(spot.x - first.x, spot.y - first.y, reach + spot.reach) for spot in news.spots):
            return
        for prospect in self._delicate:
            if any(news.may_shift(gun.ship, gun.aim) for gun in prospect.unshifted) or any(
                ship.touches(gun.ship) or ship.touches(gun.aim) for ship in gone for gun in prospect.deciding
            ):
                self.shifted.add(prospect)

    def revise(self, battle: Battle) -> None:
        sights = Sights(battle, self.unit)
        sights.owed, sights.distances = self.owed, self._distances
        revised: list[Prospect] = []
        for prospect in self.prospects:
            target = prospect.target
            if self._stands(sights, prospect):
                revised.append(prospect)
            elif target.on_table if isinstance(target, Ship) else any(each is target for each in battle.ordnance):
                revised.append(Prospect(sights, self.ready, target))
        self.prospects, self.doubted, self.shifted, self.priority_changed = revised, set(), set(), False
        self._delicate = [prospect for prospect in revised if prospect.deciding]

    def _stands(self, sights: Sights, prospect: Prospect) -> bool:
        if prospect in self.doubted or (self.priority_changed and prospect.is_freer(sights)):
            return False
        return prospect not in self.shifted or prospect.outlasts_shifts(sights)

    def _forget_closest(self, key: tuple[str, int, bool]) -> None:
        del self.owed[key]
        self.priority_changed = True


class _Shots(Shelf):
    """A unit's options are in the place of its first ship."""

    def __init__(self, battle: Battle, side: str) -> None:
        super().__init__(battle, side)
        self._outlooks: dict[Ship, _Outlook] = {}
        self._places = {battle.ships[place]: place for place in self.places}
        self._markers = self._enemy_markers(battle)

    def hear(self, battle: Battle, news: News) -> None:
        lost = self._lost_markers(battle)
        if lost is None or not all(self._is_mere_harm(change) for change in news.changes):
            self._outlooks = {}
            self.stale.update(self.places)
            return
        changed, thinned = lost.copy(), lost.copy()
        for place in news.squadrons:
            ship = battle.ships[place]
            if ship.side == self.side:
                self._outlooks.pop(ship, None)
                self.stale.add(place)
            else:
                changed.append(ship)
        for change in news.changes:
            if change.was.status != change.now.status:
                thinned.extend(squadron(battle, change.now))
        if battle.setting.hooks.always_a_target:
            thinned = changed
        raised = [change.now for change in news.changes if change.now.hulk and not change.was.hulk]
        cleared = [change.now for change in news.changes if change.was.hulk and not change.now.hulk]
        gone = [change.now for change in news.changes if change.was.on_table != change.now.on_table]
        for first, outlook in list(self._outlooks.items()):
            if any(outlook.covers(hulk) for hulk in cleared):
                del self._outlooks[first]
                self.stale.add(self._places[first])
                continue
            outlook.doubt_targets(changed, thinned)
            if news.blasts or gone:
                outlook.doubt_shifts(news, gone)
            for hulk in raised:
                outlook.doubt_lines(hulk)
            if outlook.doubted or outlook.shifted or outlook.priority_changed:
                self.stale.add(self._places[first])

    def work_out(self, battle: Battle, ships: list[Ship]) -> list[list[Option]]:
        # Most commands only revise what has been sighted.
        enemies = [] if all(ship in self._outlooks for ship in ships) else targets(battle, self.side)
        lists: list[list[Option]] = []
        for ship in ships:
            options: list[Option] = []
            outlook = self._outlook(battle, ship, enemies)
            if outlook is not None:
                for prospect in outlook.prospects:
                    options.extend(prospect.options)
            lists.append(options)
        return lists

    def _outlook(self, battle: Battle, ship: Ship, enemies: list[Piece]) -> _Outlook | None:
        outlook = self._outlooks.get(ship)
        if outlook is not None:
            outlook.revise(battle)
            return outlook
        unit = members(battle, ship)
        if next((member for member in unit if not member.profile.scenery), None) is not ship:
            return None
        ready = ready_to_fire(battle, unit)
        if ready:
            outlook = self._outlooks[ship] = _Outlook(battle, unit, ready, enemies)
        return outlook

    def _is_mere_harm(self, change: Change) -> bool:
        """Whether the change brings no new target into reach, nor any nearer."""
        was, now = change.was, change.now
        if was.x != now.x or was.y != now.y or was.profile is not now.profile or (now.on_table and not was.on_table):
            return False
        return now.side == self.side or (
            was.notes is now.notes and not now.quadrants and (was.active or not now.active)
        )

    def _enemy_markers(self, battle: Battle) -> list[tuple[Marker, float, float, float]]:
        return [(marker, marker.x, marker.y, marker.radius) for marker in battle.ordnance if marker.side != self.side]

    def _lost_markers(self, battle: Battle) -> list[Piece] | None:
        """None if any is new, or not as it was."""
        before, now = self._markers, self._enemy_markers(battle)
        self._markers = now
        lost: list[Piece] = []
        found = 0
        for index in range(len(before)):
            if found < len(now) and before[index] == now[found]:
                found += 1
            else:
                lost.append(before[index][0])
        return lost if found == len(now) else None


def _one_of(piece: Piece, pieces: list[Piece]) -> bool:
    return any(other is piece for other in pieces)


def _lies_between(x: float, y: float, radius: float, ship: Ship, aim: Piece) -> bool:
    return crosses(x - ship.x, y - ship.y, aim.x - ship.x, aim.y - ship.y, radius)
