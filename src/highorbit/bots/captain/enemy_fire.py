"""`estimate.exposure` for the many places that one ship might move to, among many enemies that are alike."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.bots.captain.estimate import ENEMY_TURN, fire_on, one_arc, past
from highorbit.bots.captain.future import Future
from highorbit.core.geometry import TOLERANCE, length
from highorbit.gothic.gunnery import CLOSE_RANGE, LONG_RANGE, UNDER_WAY
from highorbit.gothic.pieces import Ship, arcs_holding
from highorbit.gothic.profile import Profile

# Four arcs to fire from, four aspects to fire at, and whether the target is under way.
_CASES: Final = 32


@mypyc_attr(acyclic=True)
class _Armament:
    """What one sort of enemy would do to the ship. It changes only at close and long range, and at the `ranges`."""

    def __init__(self, enemy: Ship) -> None:
        self._enemy = enemy
        self._ranges: list[float] = []
        for gun in enemy.profile.guns:
            if gun.range < enemy.profile.reach and gun.range != CLOSE_RANGE and gun.range != LONG_RANGE:
                self._ranges.append(gun.range)
        self._hits = [-1.0] * (_CASES * (len(self._ranges) + 3))

    def hits(self, arc: int, distance: float, ghost: Ship, aspect: int) -> float:
        case = _number(arc) * 8 + _number(aspect) * 2 + int(ghost.moved < UNDER_WAY - TOLERANCE)
        case += _CASES * (int(distance > CLOSE_RANGE) + int(distance > LONG_RANGE))
        for limit in self._ranges:
            if distance > limit:
                case += _CASES
        hits = self._hits[case]
        if hits < 0.0:
            hits = self._hits[case] = fire_on(self._enemy, arc, distance, ghost, aspect)
        return hits


@mypyc_attr(acyclic=True)
class _Threat:
    def __init__(self, future: Future, armament: _Armament) -> None:
        self.x = future.x
        self.y = future.y
        self.ux = future.ship.ux
        self.uy = future.ship.uy
        self.reach = future.reach
        self.armament = armament


class EnemyFire:
    """It serves for one ship, whose stand-ins differ only in where and how far they have moved."""

    def __init__(self, enemies: Sequence[Ship | Future]) -> None:
        self._threats: list[_Threat] = []
        by_class: dict[Profile, _Armament] = {}
        for enemy in enemies:
            future = enemy if isinstance(enemy, Future) else Future(None, enemy)
            usual = _is_at_full_strength(future.ship) and not future.order
            armament = by_class.get(future.ship.profile) if usual else None
            if armament is None:
                armament = _Armament(future.ghost())
                if usual:
                    by_class[future.ship.profile] = armament
            self._threats.append(_Threat(future, armament))

    def exposure(self, ghost: Ship) -> float:
        hits = 0.0
        for threat in self._threats:
            dx, dy = ghost.x - threat.x, ghost.y - threat.y
            distance = length(dx, dy) - ENEMY_TURN
            if distance <= threat.reach:
                arc, aspect = arcs_holding(dx, dy, threat.ux, threat.uy), ghost.arcs_to(threat.x, threat.y)
                hits += threat.armament.hits(one_arc(arc), distance, ghost, one_arc(aspect))
        return past(hits, ghost.shields)


def _number(arc: int) -> int:
    """From 0 to 3, as each arc is one of four bits."""
    return (arc >> 1) - (arc >> 3)


def _is_at_full_strength(ship: Ship) -> bool:
    if ship.criticals or ship.rolled or ship.weapon_losses or ship.notes or ship.quadrants:
        return False
    return not ship.crippled
