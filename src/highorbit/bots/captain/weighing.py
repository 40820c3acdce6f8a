"""What one shot would do. Nothing here holds a piece of the view, so all of it can be kept."""

from mypy_extensions import mypyc_attr

from highorbit.bots.captain.lines_of_fire import DrawnLines, lines_of
from highorbit.core.geometry import NEVER
from highorbit.gothic.battle import Battle
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.profile import QUADRANTS
from highorbit.gothic.schema.shooting import FireOption
from highorbit.gothic.sights import Sights
from highorbit.gothic.volleys import Volley, volleys


@mypyc_attr(acyclic=True)
class Unit:
    """A ship, or a squadron in formation. `able` are those that might shoot when its shots were weighed."""

    def __init__(self, ships: list[Ship]) -> None:
        self.ids = [ship.id for ship in ships]
        self.able = self.ids
        self.side = ships[0].side
        # The options that it was last offered, and the place among them of the first for each target.
        self.options: list[FireOption] = []
        self.targets: dict[str, int] = {}
        gunnery = total = 0
        for ship in ships:
            for gun in ship.profile.guns:
                kind = gun.gun_kind
                assert kind is not None
                total += gun.strength * kind.worth
                gunnery += gun.strength * kind.worth if kind.gunnery else 0
        self.battery_share = gunnery / max(1, total)


@mypyc_attr(acyclic=True)
class Shot:
    """`victim`, or that `quadrant` of it, would be hit first, and `spare` others in its squadron could be.

    `marker` is the target's id, if that is ordnance.
    """

    def __init__(self, sights: Sights, target: Piece, drawn: DrawnLines) -> None:
        fired: list[Volley] = volleys(sights, sights.bearing(target))
        victim = fired[0].victims[0].piece
        self.hits: float = sum([volley.expected_hits() * _unsaved(volley) for volley in fired], 0.0)
        self.victim = victim.id
        self.quadrant = QUADRANTS.index(victim.quadrant) if isinstance(victim, Ship) and victim.quadrant else -1
        self.spare = len(fired[0].victims) - 1
        self.shielded = not all(volley.gun.ignores_shields for volley in fired)
        # For `guns`: the most that it can be worth at a ship, if that has been worked out.
        self.ceiling = NEVER
        self.marker = "" if isinstance(target, Ship) else target.id
        self._x = target.x
        self._y = target.y
        self._radius = target.radius
        firers = [ship for volley in fired if volley.gun.gunnery for ship in volley.ships]
        lines = [lines_of(sights, ship, target, drawn) for ship in firers]
        # The garbage collector passes over a tuple of such things, but not a list.
        self._lines = tuple([each for each in lines if each.may_shift()])

    def stands(self, view: Battle, markers: dict[str, Marker]) -> bool:
        """Whether it is unchanged by any new blast markers, and by its target if that is one of the `markers`."""
        if self.marker:
            marker = markers[self.marker]
            if marker.x != self._x or marker.y != self._y or marker.radius != self._radius:
                return False
        return all(lines.are_clear(view) for lines in self._lines)


def _unsaved(volley: Volley) -> float:
    victim = volley.victims[0].piece
    return pierce_chance(victim) if volley.gun.deflectable and isinstance(victim, Ship) else 1.0
