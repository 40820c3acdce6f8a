"""What has happened in a battle since its options were last listed, and which ships it may concern."""

from highorbit.core.geometry import NEVER, crosses, within
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import SET_OFF
from highorbit.gothic.pieces import BLAST_RADIUS, BlastMarker, Piece, Ship
from highorbit.gothic.suspects import Suspects
from highorbit.gothic.terrain import asteroids
from highorbit.gothic.watch import Change, Watch


class Spot:
    """A place where something has changed, which may concern any base that comes within `reach` of it."""

    def __init__(self, x: float, y: float, reach: float) -> None:
        self.x = x
        self.y = y
        self.reach = reach

    def concerns(self, piece: Piece) -> bool:
        return within(piece.x - self.x, piece.y - self.y, self.reach + piece.radius)


class News:
    """`ships` are those that count as changed, by place in `battle.ships`, and `squadrons` adds their squadrons."""

    def __init__(self, changes: list[Change], blasts: list[BlastMarker]) -> None:
        self.changes = changes
        self.blasts = blasts
        self.ships = [change.place for change in changes]
        self.squadrons: list[int] = []
        self.spots = [Spot(marker.x, marker.y, blast.REACH) for marker in blasts]
        for change in changes:
            was, now = change.was, change.now
            self.spots.append(Spot(now.x, now.y, max(was.radius, now.radius)))
            if was.x != now.x or was.y != now.y:
                self.spots.append(Spot(was.x, was.y, was.radius))
        self._neighbours: list[int] | None = None

    def may_shift(self, ship: Ship, aim: Piece) -> bool:
        """False if blast markers hinder fire along that line no more and no less than they did."""
        if any(spot.concerns(ship) or spot.concerns(aim) for spot in self.spots):
            return True
        x, y = ship.x, ship.y
        return any(crosses(each.x - x, each.y - y, aim.x - x, aim.y - y, BLAST_RADIUS) for each in self.blasts)

    def neighbours(self, battle: Battle, places: list[int]) -> list[int]:
        """Those of a side's places whose ships the spots concern. It is only ever asked about one side."""
        found = self._neighbours
        if found is None:
            found = self._neighbours = _concerned(battle.ships, places, self.spots) if self.spots else []
        return found


def _concerned(ships: list[Ship], places: list[int], spots: list[Spot]) -> list[int]:
    left, right, bottom, top = NEVER, -NEVER, NEVER, -NEVER
    for spot in spots:
        reach = spot.reach + 1.0
        left, right = min(left, spot.x - reach), max(right, spot.x + reach)
        bottom, top = min(bottom, spot.y - reach), max(top, spot.y + reach)
    found: list[int] = []
    for place in places:
        ship = ships[place]
        x, y, radius = ship.x, ship.y, ship.radius
        inside = x + radius >= left and x - radius <= right and y + radius >= bottom and y - radius <= top
        if inside and any(spot.concerns(ship) for spot in spots):
            found.append(place)
    return found


class Lookout:
    """It finds the news by comparing. A rule need not report what it changes, though the commonest do."""

    def __init__(self, battle: Battle) -> None:
        self.suspects = Suspects()
        self._watch = Watch()
        self._then = battle.sharing_pieces(battle.dice)
        self._hooks = battle.setting.hooks
        self._ships: list[Ship] = []
        self._blasts: list[BlastMarker] = []
        self._renewals: list[int] = []
        self._places: dict[str, int] = {}
        self._squadrons: dict[str, list[int]] = {}

    def news(self, battle: Battle, unsettled: set[str]) -> News | None:
        """None if anything may be different. The ships of the `unsettled` ids count as changed."""
        changes, blasts = self._changes(battle), self._new_blasts(battle)
        then, hooks = self._then, self._hooks
        self._then, self._hooks = battle.sharing_pieces(battle.dice), battle.setting.hooks
        if changes is None or blasts is None or hooks is not self._hooks or not _same_moment(then, battle):
            return None
        news = News(changes, blasts)
        ids = _handed_over(then, battle)
        if unsettled:
            ids.extend(unsettled)
        news.ships.extend(self._places_of(ids))
        news.squadrons = self._with_squadrons(news.ships)
        return news

    def _changes(self, battle: Battle) -> list[Change] | None:
        """None if the ships are not those that it knew. Either way, it brings the register up to date."""
        ids = self.suspects.take(battle.setting.hooks.unvouched)
        places: list[int] | None = None
        if ids is not None and self._ships == battle.ships:
            places = self._with_squadrons(self._places_of(ids))
        changes = self._watch.changes(battle, places)
        if changes is None or (places is None and self._ships != battle.ships):
            self._index(battle)
            changes = None
        else:
            self._renewals.extend([change.place for change in changes])
        register = battle.registered()
        if register is not None:
            register.likenesses, register.renewals = self._watch.likenesses, self._renewals
        return changes

    def _places_of(self, ids: list[str]) -> list[int]:
        return [self._places[id] for id in ids if id in self._places]

    def _with_squadrons(self, places: list[int]) -> list[int]:
        """A place may be listed more than once."""
        found: list[int] = []
        last = ""
        for place in places:
            name = self._watch.likenesses[place].squadron
            if not name:
                found.append(place)
            elif name != last:
                found.extend(self._squadrons[name])
                last = name
        return found

    def _index(self, battle: Battle) -> None:
        self._ships, self._places, self._squadrons = battle.ships.copy(), {}, {}
        self._renewals = []
        for place, ship in enumerate(battle.ships):
            self._places[ship.id] = place
            if ship.squadron:
                self._squadrons.setdefault(ship.squadron, []).append(place)

    def _new_blasts(self, battle: Battle) -> list[BlastMarker] | None:
        """None if any has gone."""
        seen, markers = self._blasts, battle.blast_markers
        if markers[: len(seen)] != seen:
            self._blasts = markers.copy()
            return None
        added = markers[len(seen) :]
        seen.extend(added)
        return added


def _same_moment(then: Battle, now: Battle) -> bool:
    """Apart from the pieces, which of them is acting, and whether launching has begun."""
    return (
        then.phase == now.phase
        and then.turn == now.turn
        and then.side == now.side
        and then.first_side == now.first_side
        and then.acting_side == now.acting_side
        and then.orders_failed == now.orders_failed
        and then.zones is now.zones
        and then.staging is now.staging
        and then.terrain is now.terrain
        and (then.notes is now.notes or all(_is_passing(key) for key, _ in then.notes.items() ^ now.notes.items()))
    )


def _is_passing(key: str) -> bool:
    """Whether the note changes from move to move, and bears on no ship's options but as `_handed_over` finds."""
    return key == SET_OFF or key.startswith(asteroids.TESTS)


def _handed_over(then: Battle, now: Battle) -> list[str]:
    """The ids of the ships that have begun or ceased to act, or to be under way."""
    ids = [] if then.acting_ship == now.acting_ship else [then.acting_ship, now.acting_ship]
    if then.notes is not now.notes:
        before, after = str(then.notes.get(SET_OFF, "")), str(now.notes.get(SET_OFF, ""))
        if before != after:
            ids += before.split("\n") + after.split("\n")
    return ids
