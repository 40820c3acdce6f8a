"""Which guns of a ship, or of a squadron firing together, bear on which enemies."""

from math import sqrt
from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.core.geometry import NEVER, TOLERANCE, within
from highorbit.core.schema.messages import Ban, Modifier
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members, squadron
from highorbit.gothic.gunnery import BLAST_SHIFT, column_shifts, firing_arc, guns_in, has_unfired_guns, why_no_line
from highorbit.gothic.lines import Line
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import Weapon

# A ship's note of how many blast markers there were when its squadron opened fire.
OPENED_FIRE: Final = "blast-markers-before-firing"


@mypyc_attr(acyclic=True)
class Gun:
    """A weapon laid on `aim`, which is the target or, if it cannot bear on that, another of the target's squadron."""

    def __init__(self, ship: Ship, weapon: Weapon, aim: Piece, arc: int) -> None:
        self.ship = ship
        self.weapon = weapon
        self.kind = weapon.kind
        self.aim = aim
        self.arc = arc


@mypyc_attr(acyclic=True)
class _Laying:
    """One ship's guns that bear along a line."""

    def __init__(self, line: Line, guns: list[Gun]) -> None:
        self.line = line
        self.guns = guns


class Sights:
    """It remembers what it has measured, so it serves only until the battle next changes."""

    def __init__(self, battle: Battle, unit: list[Ship]) -> None:
        self.battle = battle
        self.unit = unit
        self.ships = [ship for ship in unit if battle.why_not_act(ship, "shoot") is None]
        self.no_test: Ban | None = None
        for module in battle.setting.hooks.why_no_priority_test:
            self.no_test = self.no_test or module.why_no_priority_test(battle, unit[0])
        self.priority_test = "" if self.no_test is None else "failed"
        for ship in unit:
            self.priority_test = self.priority_test or ship.priority_test
        # For `priority`: the enemy ships (True) or markers (False) in range, by distance, and each gun's closest.
        self.ranked: dict[bool, list[Piece]] = {}
        self.owed: dict[tuple[str, int, bool], Piece | None] = {}
        self.distances: dict[str, float] = {}
        self._groups: dict[str, list[Piece]] = {}
        self._lines: dict[Ship, dict[Piece, Line]] = {}
        self._spread_over: list[Piece] | None = None
        self._spreads: dict[Ship, list[Line]] = {}
        self._scene: Battle | None = None
        # For the squadron and the kind of weapon that were last asked about, each ship's layings, nearest first.
        self._laid_on: list[Piece] | None = None
        self._laid_kind = ""
        self._layings: list[list[_Laying]] = []

    def group(self, target: Piece) -> list[Piece]:
        """The target with the ships in formation with it."""
        if not isinstance(target, Ship) or not target.squadron:
            return [target]
        known = self._groups.get(target.id)
        if known is not None:
            return known
        group: list[Piece] = list(members(self.battle, target))
        for member in group:
            self._groups[member.id] = group
        return group

    def distance(self, target: Piece) -> float:
        """Between the nearest ships of the two squadrons."""
        if len(self.unit) == 1 and not (isinstance(target, Ship) and target.squadron):
            return self.unit[0].range_to(target)
        known = self.distances.get(target.id)
        if known is not None:
            return known
        least, group = NEVER * NEVER, self.group(target)
        for piece in group:
            x, y = piece.x, piece.y
            for ship in self.unit:
                least = min(least, (x - ship.x) * (x - ship.x) + (y - ship.y) * (y - ship.y))
        least = sqrt(least)
        for piece in group:
            self.distances.setdefault(piece.id, least)
        return least

    def line(self, ship: Ship, target: Piece) -> Line:
        lines = self._lines.get(ship)
        if lines is None:
            lines = self._lines[ship] = {}
        line = lines.get(target)
        if line is None:
            line = lines[target] = Line(ship, target)
        return line

    def lines(self, ship: Ship, group: list[Piece]) -> list[Line]:
        """To each of a `group`."""
        if group is not self._spread_over:
            self._spread_over, self._spreads = group, {}
        lines = self._spreads.get(ship)
        if lines is None:
            lines = self._spreads[ship] = [self.line(ship, piece) for piece in group]
        return lines

    def clear(self, ship: Ship, target: Piece) -> bool:
        return self._is_clear(self.line(ship, target))

    def _is_clear(self, line: Line) -> bool:
        clear = line.clear
        if clear is None:
            clear = line.clear = why_no_line(self.battle, line.ship, line.aim) is None
        return clear

    def reaches(self, gun: Gun, target: Piece) -> bool:
        return _bears(gun, target) and self.clear(gun.ship, target)

    def reaches_along(self, gun: Gun, line: Line) -> bool:
        return _bears(gun, line.aim) and self._is_clear(line)

    def bearing(self, target: Piece, weapon: str = "all") -> list[Gun]:
        """The unfired guns, of one kind or "all", that can fire on the target or its squadron."""
        guns: list[Gun] = []
        group = self.group(target)
        if not any(piece is target for piece in group):
            group = [target, *group]
        if group is not self._laid_on or weapon != self._laid_kind:
            self._laid_on, self._laid_kind, self._layings = group, weapon, self._lay(group, weapon)
        if not self._layings:
            return guns
        fired = self.kinds_fired_at(target)
        for layings in self._layings:
            first = len(guns)
            for laying in layings:
                if laying.line.aim is target:
                    self._take(laying, fired, guns, first)
            for laying in layings:
                if len(guns) - first == len(laying.line.ship.profile.guns):
                    break
                if laying.line.aim is not target:
                    self._take(laying, fired, guns, first)
        return guns

    def _lay(self, group: list[Piece], weapon: str) -> list[list[_Laying]]:
        found: list[list[_Laying]] = []
        for ship in self.ships:
            if ship.spent and not has_unfired_guns(ship):
                continue
            layings: list[_Laying] = []
            for aim in group:
                distance = ship.range_to(aim)
                if distance > ship.profile.reach + TOLERANCE:
                    continue
                arc = firing_arc(ship, aim, weapon)
                able = guns_in(ship, aim, weapon, arc)
                if able:
                    place = len(layings)
                    while place and layings[place - 1].line.range > distance:
                        place -= 1
                    layings.insert(place, _Laying(self.line(ship, aim), [Gun(ship, each, aim, arc) for each in able]))
            if layings:
                found.append(layings)
        return found

    def _take(self, laying: _Laying, fired: list[str], guns: list[Gun], first: int) -> None:
        """Adds the laying's guns, unless they are among the ship's own, which begin at `first`."""
        taken = len(guns)
        for gun in laying.guns:
            if (fired and gun.kind in fired) or any(guns[index].weapon is gun.weapon for index in range(first, taken)):
                continue
            if not self._is_clear(laying.line):
                return
            guns.append(gun)

    def kinds_fired_at(self, target: Piece) -> list[str]:
        """One kind of weapon cannot be fired in parts at one squadron, even if the first part sank its mark."""
        if not any(len(ship.shots) > 0 for ship in self.unit):
            return []
        shots = [shot for ship in self.unit for shot in ship.shots]
        ids = [piece.id for piece in self.group(target)]
        if isinstance(target, Ship) and target.active:
            ids += [ship.id for ship in squadron(self.battle, target) if not ship.active]
        return [shot.weapon for shot in shots if shot.target in ids]

    def shifts(self, ship: Ship, target: Piece) -> list[Modifier]:
        """A squadron suffers none for the blast markers that its own fire has made in this phase."""
        return self.shifts_along(self.line(ship, target))

    def shifts_along(self, line: Line) -> list[Modifier]:
        shifts = line.shifts
        if shifts is None:
            shifts = line.shifts = column_shifts(self._before_own_fire(), line.ship, line.aim)
        return shifts

    def is_fouled(self, line: Line) -> bool:
        """Whether it has the shift for blast markers."""
        blast_shift = BLAST_SHIFT
        return any(shift is blast_shift for shift in self.shifts_along(line))

    def _before_own_fire(self) -> Battle:
        scene = self._scene
        if scene is None:
            scene = self.battle
            number = self.unit[0].notes.get(OPENED_FIRE)
            if isinstance(number, int) and number < len(scene.blast_markers):
                scene = scene.sharing_pieces(scene.dice)
                scene.blast_markers = scene.blast_markers[:number]
            self._scene = scene
        return scene


def _bears(gun: Gun, target: Piece) -> bool:
    ship, weapon = gun.ship, gun.weapon
    return ship.range_to(target) <= weapon.range + TOLERANCE and weapon.arcs & firing_arc(ship, target, "all") != 0


def in_reach(ships: list[Ship], target: Piece) -> bool:
    """Whether any of the ships has a gun of that range."""
    return any(ship.range_to(target) <= ship.profile.reach + TOLERANCE for ship in ships)


def span(ships: list[Ship]) -> float:
    """No gun of theirs reaches as far as this from the first."""
    most = 0.0
    for ship in ships:
        most = max(most, ships[0].range_to(ship) + ship.profile.reach)
    return most + 1.0


def in_reach_of(ships: list[Ship], pieces: list[Piece]) -> list[Piece]:
    x, y, most = ships[0].x, ships[0].y, span(ships)
    return [piece for piece in pieces if within(piece.x - x, piece.y - y, most) and in_reach(ships, piece)]


def sights_of(battle: Battle, ship: Ship) -> Sights:
    return Sights(battle, members(battle, ship))
