"""A ship or squadron as the search sees it: one point, with its guns tabled against each enemy."""

from __future__ import annotations

from math import sqrt
from typing import Final

from highorbit.bots.admiral.worth import CRUISER_HIT as CRUISER_HIT
from highorbit.bots.admiral.worth import PRIZE as PRIZE
from highorbit.bots.admiral.worth import Milestones
from highorbit.bots.admiral.worth import hit_worth as hit_worth
from highorbit.bots.captain.estimate import expected_hits
from highorbit.core.geometry import NEVER, direction
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.helm import speed
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.leadership import pass_chance
from highorbit.gothic.orders import halves_guns
from highorbit.gothic.phases.flight_deck import capacity
from highorbit.gothic.phases.launching import salvo_strength
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import FRONT, RIGHT
from highorbit.gothic.terrain.features import chart, first_obstacle, in_low_orbit

LOCKED_ON: Final = 1.55
HALVED: Final = 0.55
# Next turn's Lock On may fail its check.
_MAY_LOCK_ON: Final = 1.45
_BAND: Final = 15.0
# The hits that a launch bay gains when its craft strike before anything can intercept them.
_POINT_BLANK_BAY: Final = 0.2
# How far a squadron's ships lie from its middle.
_SPREAD: Final = 2.5
# What is left of a broadside after the column shift, and the roll for lances.
_IN_LOW_ORBIT: Final = 0.6


class Pose:
    """`fire` scales what the guns do from there."""

    def __init__(self, x: float, y: float, ux: float, uy: float, fire: float) -> None:
        self.x = x
        self.y = y
        self.ux = ux
        self.uy = uy
        self.fire = fire


def pose_of(ship: Ship) -> Pose:
    fire = LOCKED_ON if ship.order == "lock-on" else HALVED if halves_guns(ship) else 1.0
    return Pose(ship.x, ship.y, ship.ux, ship.uy, fire)


class Force:
    def __init__(self, view: Battle, ships: list[Ship], index: int) -> None:
        self.ships = ships
        self.index = index
        self.lead = min(ships, key=lambda ship: sum([ship.range_to(other) for other in ships], 0.0))
        self.pose = pose_of(self.lead)
        self.spread = _SPREAD if len(ships) > 1 else 0.0
        self.tubes = any(ship.profile.tubes and (ship.profile.stationary or not in_low_orbit(ship)) for ship in ships)
        self.armed = self.tubes and any(ship.loaded and ship.profile.tubes for ship in ships)
        self.reach: float = max([max(ship.profile.reach, 30.0 if ship.profile.tubes else 0.0) for ship in ships])
        self.speed = speed(view, self.lead)
        self.braced = self.lead.braced
        self.worth = hit_worth(view, self.lead) * (0.6 if self.braced else 1.0)
        self.hits = float(sum([ship.hits for ship in ships]))
        whole = self.lead.quadrants[0] if self.lead.quadrants else self.lead
        self.shields = float(whole.shields)
        self.shields_now = self.shields if self.lead.quadrants else float(blast.shields_up(view, whole))
        self.picks_target = pass_chance(view, self.lead, [])
        self.second_broadside = _second_broadside(ships)
        self._milestones = Milestones(view, self.lead)
        self._view = view
        self._cover = len(chart(view).obstacles) > 0 and not in_low_orbit(self.lead)
        self._plain = [_without_orders(ship) for ship in ships]
        self._table: dict[int, float] = {}
        self._moves = _coarse_moves(self.lead, self.speed)

    def damage(self, hits: float, shields: float) -> float:
        """What that many hits, on average, are worth. The square root allows for the luck of the dice."""
        if hits <= 0.0:
            return 0.0
        over = hits - shields
        through = (over + sqrt(over * over + 0.33 * hits * min(1.0, shields))) / 2
        if self.lead.profile.fragile and self.hits > 1.0:
            # Each ship after the first has shields of its own.
            through *= (1.0 + through / (1.0 + shields)) / (1.0 + through)
        most = self.hits + (0.0 if self.lead.profile.fragile else 1.0)
        worth = self.worth * through * most / sqrt(through * through * 0.6 + most * most)
        return worth + self._milestones.reached(through * (0.5 if self.braced else 0.8))

    def is_screened(self, at: Pose, there: Pose) -> bool:
        """Whether a planet or an asteroid field lies between."""
        return self._cover and first_obstacle(self._view, at.x, at.y, there.x, there.y)[0] < NEVER

    def hits_on(self, at: Pose, target: Force, there: Pose, tubes: bool) -> float:
        """The hits to expect, before shields and before `at.fire`."""
        dx, dy = there.x - at.x, there.y - at.y
        distance = sqrt(dx * dx + dy * dy) + self.spread - target.spread
        if distance > self.reach:
            return 0.0
        ahead, right = dx * at.ux + dy * at.uy, dx * at.uy - dy * at.ux
        arc = (1 if right > -ahead else 2) if right > ahead else (0 if right > -ahead else 3)
        ahead, right = dx * there.ux + dy * there.uy, dx * there.uy - dy * there.ux
        aspect = (3 if right > -ahead else 0) if right > ahead else (2 if right > -ahead else 1)
        band = int(distance / _BAND)
        key = ((target.index * 16 + band) * 4 + arc) * 8 + aspect * 2 + (1 if tubes else 0)
        hits = self._table.get(key, -1.0)
        if hits < 0.0:
            hits = self._work_out(1 << arc, (band + 0.5) * _BAND, target._plain[0], 1 << aspect, tubes)
            self._table[key] = hits
        return hits

    def next_poses(self, at: Pose, braced: bool) -> list[Pose]:
        """A few of the places that one move could take it to from there."""
        poses: list[Pose] = []
        for ahead, right, cos, sin in self._moves:
            fire = HALVED if braced else _MAY_LOCK_ON if cos == 1.0 else 1.0
            x, y = at.x + at.ux * ahead + at.uy * right, at.y + at.uy * ahead - at.ux * right
            poses.append(Pose(x, y, at.ux * cos + at.uy * sin, at.uy * cos - at.ux * sin, fire))
        return poses

    def _work_out(self, arc: int, distance: float, target: Ship, aspect: int, tubes: bool) -> float:
        hits, salvo = 0.0, 0
        for ship in self._plain:
            hits += expected_hits(ship, arc, distance, target, aspect, _IN_LOW_ORBIT if in_low_orbit(ship) else 1.0)
            if distance < 2 * _BAND:
                hits += _POINT_BLANK_BAY * capacity([ship]) * (1.0 if distance < _BAND else 0.6)
            if tubes and arc == FRONT and distance < 30.0 and ship.profile.tubes:
                salvo += salvo_strength(ship)
        return hits + salvo_hits(salvo, target, aspect)


def salvo_hits(strength: int, target: Ship, aspect: int) -> float:
    return max(0.0, strength - target.turrets / 2) * (7 - target.armour(aspect)) / 6 * pierce_chance(target)


def _second_broadside(ships: list[Ship]) -> float:
    """The share of a broadside that is left when the guns that cover several arcs have fired into another."""
    fixed = total = 0
    for ship in ships:
        for gun in ship.profile.guns:
            if gun.arcs & RIGHT and gun.gun_kind is not None:
                total += gun.strength * gun.gun_kind.worth
                fixed += gun.strength * gun.gun_kind.worth if gun.arcs == RIGHT else 0
    return fixed / max(1, total)


def _without_orders(ship: Ship) -> Ship:
    plain = ship.copy()
    plain.order = ""
    plain.craft_loaded = True
    plain.moved = ship.profile.speed
    return plain


def _coarse_moves(ship: Ship, most: float) -> list[tuple[float, float, float, float]]:
    """Each is a distance ahead and to starboard, and the cosine and sine of the turn."""
    if most <= 0.0:
        return [(0.0, 0.0, 1.0, 0.0)]
    least, run_up = min(most, ship.profile.speed / 2), ship.profile.run_up
    moves = [(least, 0.0, 1.0, 0.0), (most, 0.0, 1.0, 0.0)]
    if run_up <= most and not ship.suffers("engine-room"):
        turn = min(90.0, ship.profile.turn)
        for angle in (turn, -turn):
            sin, cos = direction(angle)
            moves.append((run_up + (most - run_up) * cos, (most - run_up) * sin, cos, sin))
            moves.append((max(least, run_up), 0.0, cos, sin))
    return moves
