"""Shooting at an asteroid field, to raise blast markers along its edge."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE, length, overlaps
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Ban, Option, Ready
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.firing import roll_to_hit
from highorbit.gothic.formation import leads, unit_name
from highorbit.gothic.kept import Shelf, joined, shelves
from highorbit.gothic.leadership import leadership_test
from highorbit.gothic.news import News
from highorbit.gothic.phases.shooting import why_not_shoot
from highorbit.gothic.pieces import BLAST_RADIUS, Piece, Ship
from highorbit.gothic.schema.terrain import FireAtAsteroids
from highorbit.gothic.sights import OPENED_FIRE, Gun, sights_of
from highorbit.gothic.terrain.asteroids import RULE
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.terrain.region import Region
from highorbit.gothic.volleys import Volley, deciding_guns, volleys
from highorbit.gothic.words import count

_NO_GUNS: Final = Ban(RULE, "No guns bear on the nearest edge of that field.")


def field_numbered(battle: Battle, number: int) -> Region:
    for field in chart(battle).fields:
        if field.number == number and not field.side:
            return field
    raise Refused(RULE, f"Feature {number} is not an asteroid field.")


def aiming_mark(ship: Ship, field: Region) -> Piece:
    """A stand-in for the field, at its nearest point to the ship."""
    name = field.name if field.side else "field of asteroids"
    mark = Piece(f"asteroid-field-{field.number}", name, other_side(ship.side), 0.0)
    x, y = _outside(field, ship.x, ship.y, 4 * TOLERANCE)
    mark.place(x, y, 0.0)
    return mark


def volleys_at(battle: Battle, ship: Ship, field: Region) -> list[Volley]:
    """What the ship and its squadron would roll against the nearest point of the field, as if it were ordnance."""
    if not _in_range(ship, field):
        return []
    sights = sights_of(battle, ship)
    return [volley for volley in volleys(sights, sights.bearing(aiming_mark(ship, field))) if volley.dice]


def why_not_fire_at(battle: Battle, ship: Ship, field: Region) -> Ban | None:
    return _verdict(battle, ship, field)[0]


def _verdict(battle: Battle, ship: Ship, field: Region) -> tuple[Ban | None, list[Gun]]:
    """With the guns whose column shifts decide it."""
    ban = why_not_shoot(battle, ship)
    if ban is not None:
        return ban, []
    sights = sights_of(battle, ship)
    if sights.no_test is not None:
        return sights.no_test, []
    if ship.priority_test == "failed":
        return Ban(RULE, f"{ship.name} has failed its leadership test, so it cannot fire at an asteroid field."), []
    guns = sights.bearing(aiming_mark(ship, field)) if _in_range(ship, field) else []
    rolls, deciding = deciding_guns(sights, guns)
    return None if rolls else _NO_GUNS, deciding


def asteroid_options(battle: Battle, side: str) -> list[Option]:
    """Only a field that the enemy is about to pass is offered, since markers elsewhere fade unused."""
    options: list[Option] = []
    if battle.launching or not chart(battle).fields:
        return options
    enemies: list[Piece] = list(battle.fleet(other_side(side)))
    enemies.extend([marker for marker in battle.ordnance if marker.side != side])
    for field in chart(battle).fields:
        if not field.side and any(field.touches(enemy.x, enemy.y, 15.0) for enemy in enemies):
            options.extend(_shots_at(battle, side, field))
    return options


def _shots_at(battle: Battle, side: str, field: Region) -> list[Option]:
    kept = shelves(battle, side)
    if kept is None:
        return joined([_offer(battle, ship, field)[0] for ship in battle.fleet(side)])
    shelf = kept.get(field.number)
    if shelf is None:
        shelf = kept[field.number] = _Shots(battle, side, field)
    return shelf.options(battle)


def _offer(battle: Battle, ship: Ship, field: Region) -> tuple[list[Option], list[Gun]]:
    """With the guns whose column shifts decide it."""
    if ship.profile.scenery or not _in_range(ship, field) or not leads(battle, ship):
        return [], []
    ban, deciding = _verdict(battle, ship, field)
    return [Ready(FireAtAsteroids(ship.id, field.number))] if ban is None else [], deciding


class _Shots(Shelf):
    """Those at one field. They depend on the squadron, on hulks in the way, and if they are weak on blast markers."""

    def __init__(self, battle: Battle, side: str, field: Region) -> None:
        super().__init__(battle, side)
        self._field = field
        self._weak: dict[Ship, list[Gun]] = {}

    def hear(self, battle: Battle, news: News) -> None:
        self.stale.update(news.squadrons)
        if any(change.was.hulk or change.now.hulk for change in news.changes):
            self.stale.update(self.places)
        for ship, guns in self._weak.items():
            if any(news.may_shift(gun.ship, gun.aim) for gun in guns):
                self.stale.add(battle.ships.index(ship))

    def work_out(self, battle: Battle, ships: list[Ship]) -> list[list[Option]]:
        lists: list[list[Option]] = []
        for ship in ships:
            options, deciding = _offer(battle, ship, self._field)
            lists.append(options)
            if deciding:
                self._weak[ship] = deciding
            else:
                self._weak.pop(ship, None)
        return lists


def fire_at(battle: Battle, run: Run, ship: Ship, field: Region) -> None:
    forbid(why_not_fire_at(battle, ship, field))
    rake(battle, run, ship, field, True)


def rake(battle: Battle, run: Run, ship: Ship, field: Region, tested: bool) -> None:
    """Fires on the field's edge, if `tested` only after a leadership test."""
    fired = volleys_at(battle, ship, field)
    unit = sights_of(battle, ship).unit
    battle.acting_ship = ship.id
    passed = not tested or ship.priority_test == "passed" or leadership_test(battle, run, ship, [])
    for member in unit:
        member.has_fired = True
        if tested:
            member.priority_test = "passed" if passed else "failed"
        if len(unit) > 1 and OPENED_FIRE not in member.notes:
            member.note(OPENED_FIRE, len(battle.blast_markers))
    verdict = f"may fire at the {field.name}" if passed else "fails its leadership test, and holds its fire"
    if tested:
        run.tell("test", f"{unit_name(unit)} {verdict}.", ship.side, ship.id)
    if not passed:
        return
    for member in unit:
        if any(member in volley.ships for volley in fired):
            for module in battle.setting.modules:
                module.before_fire(battle, run, member, fired[0].victims[0].piece)
    sixes = 0
    for volley in fired:
        sixes += roll_to_hit(run, unit, volley).count(6)
    for _ in range(sixes):
        _mark_edge(battle, field, ship)
    run.tell("asteroids", f"The fire leaves {count(sixes, 'blast marker')} on the {field.name}.")


def _in_range(ship: Ship, field: Region) -> bool:
    return field.touches(ship.x, ship.y, ship.profile.reach) and not field.touches(ship.x, ship.y, 4 * TOLERANCE)


def _mark_edge(battle: Battle, field: Region, firer: Ship) -> None:
    """Facing the firer, or as little to one side as there is room for."""
    first_x, first_y = _outside(field, firer.x, firer.y, BLAST_RADIUS)
    near_x, near_y = field.nearest(first_x, first_y)
    for index in range(24):
        step = 2.0 * ((index + 1) // 2) * (1.0 if index % 2 else -1.0)
        x, y = _outside(field, first_x + (first_y - near_y) * step, first_y - (first_x - near_x) * step, BLAST_RADIUS)
        if not any(overlaps(marker.x - x, marker.y - y, 2 * BLAST_RADIUS) for marker in battle.blast_markers):
            blast.place(battle, x, y)
            return
    blast.place(battle, first_x, first_y)


def _outside(field: Region, x: float, y: float, gap: float) -> tuple[float, float]:
    """The point that far from the field's edge, on the way to (x, y)."""
    near_x, near_y = field.nearest(x, y)
    part = gap / max(TOLERANCE, length(x - near_x, y - near_y))
    return near_x + (x - near_x) * part, near_y + (y - near_y) * part
