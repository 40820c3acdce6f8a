"""The things on the table. Their tuples are replaced, never changed, so that copies can share them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.core.geometry import TOLERANCE, direction, length, normal, within
from highorbit.gothic.profile import FRONT, LEFT, QUADRANTS, REAR, RIGHT, Profile, Weapon, half
from highorbit.gothic.schema.shooting import Shot

BLAST_RADIUS: Final = 1.25
NO_NOTES: Final[dict[str, int | float | str | bool]] = {}


def noted(
    notes: dict[str, int | float | str | bool], key: str, value: int | float | str | bool | None
) -> dict[str, int | float | str | bool]:
    changed = dict(notes)
    if value is None:
        changed.pop(key, None)
    else:
        changed[key] = value
    return changed


def arcs_holding(dx: float, dy: float, ux: float, uy: float) -> int:
    """The arcs that hold the offset `d`, for something that faces along the unit vector `u`."""
    ahead = dx * ux + dy * uy
    right = dx * uy - dy * ux
    arcs = 0
    if ahead >= abs(right) - TOLERANCE:
        arcs |= FRONT
    if -ahead >= abs(right) - TOLERANCE:
        arcs |= REAR
    if right >= abs(ahead) - TOLERANCE:
        arcs |= RIGHT
    if -right >= abs(ahead) - TOLERANCE:
        arcs |= LEFT
    return arcs


@mypyc_attr(acyclic=True)
class BlastMarker:
    def __init__(self, id: str, x: float, y: float) -> None:
        self.id = id
        self.x = x
        self.y = y


@mypyc_attr(acyclic=True)
class Piece:
    """A ship or an ordnance marker. (`ux`, `uy`) is the unit vector along its heading."""

    def __init__(self, id: str, name: str, side: str, radius: float) -> None:
        self.id = id
        self.name = name
        self.side = side
        self.radius = radius
        self.x = 0.0
        self.y = 0.0
        self.heading = 0.0
        self.ux = 0.0
        self.uy = 1.0
        self.has_moved = False

    @property
    def at(self) -> tuple[float, float]:
        return self.x, self.y

    def place(self, x: float, y: float, heading: float) -> None:
        self.x = x
        self.y = y
        if heading != self.heading:
            self.heading = normal(heading)
            self.ux, self.uy = direction(self.heading)

    def follow(self, other: Piece) -> None:
        self.x = other.x
        self.y = other.y
        self.heading = other.heading
        self.ux = other.ux
        self.uy = other.uy
        self.has_moved = other.has_moved

    def range_to(self, other: Piece) -> float:
        return length(other.x - self.x, other.y - self.y)

    def touches(self, other: Piece) -> bool:
        return within(other.x - self.x, other.y - self.y, self.radius + other.radius)

    def arcs_to(self, x: float, y: float) -> int:
        """The arc that holds a point, or both arcs if it is on the line between two."""
        return arcs_holding(x - self.x, y - self.y, self.ux, self.uy)


@mypyc_attr(acyclic=True)
class Ship(Piece):
    """`schema.state.ShipRecord` stores each of these fields but `wake` under the same name.

    A station in `quadrants` moves, fires and scores as one ship. Each quadrant is a Ship too, with the station's id and
    base, which takes the damage and holds the orders. Only the station is in `battle.ships`.
    """

    def __init__(self, id: str, name: str, side: str, profile: Profile) -> None:
        super().__init__(id, name, side, profile.radius)
        self.profile = profile
        self.status = "active"
        self.hits = profile.hits
        self.leadership = 7
        self.criticals: tuple[str, ...] = ()
        self.loaded = True
        self.moved = profile.speed
        self.order = ""
        # The order that bracing replaced, which keeps its effect for this turn.
        self.replaced_order = ""
        # End Phases until the brace lapses.
        self.braced_turns = 0
        # The attacker against which a brace has just failed.
        self.failed_brace = ""
        # The attacker whose fire has already made this hulk roll for a catastrophe.
        self.shaken_by = ""
        self.extra_speed = 0
        self.has_fired = False
        self.priority_test = ""
        # Strength fired in this phase, by weapon; empty for none.
        self.spent: tuple[int, ...] = ()
        # The strength rolled in this phase, by weapon; 0 or empty for none.
        self.rolled: tuple[int, ...] = ()
        self.shots: tuple[Shot, ...] = ()
        self.squadron = ""
        # The part that the scenario gives it, such as the bait or an Exterminator.
        self.role = ""
        # The title of the commander aboard, who on the `flagship` is the fleet's, and the re-rolls that he has left.
        self.commander = ""
        self.flagship = False
        self.rerolls = 0
        self.craft_loaded = True
        self.left_by = ""
        # What special rules have added to the data sheet, and the strength lost for good, by weapon; empty for none.
        self.shield_change = 0
        self.turret_change = 0
        self.weapon_losses: tuple[int, ...] = ()
        self.notes: dict[str, int | float | str | bool] = NO_NOTES
        # Which quadrant this is, if it is one.
        self.quadrant = ""
        self.quadrants = _NO_QUADRANTS
        # Where it leaves its id when it is placed, if `Neighbours` are following it. A copy has none.
        self.wake: list[str] | None = None
        sheet = profile.quadrant
        if sheet is not None:
            self.quadrants = [Ship(id, f"{name} ({each} quadrant)", side, sheet) for each in QUADRANTS]
            for index, quadrant in enumerate(self.quadrants):
                quadrant.quadrant = QUADRANTS[index]
                quadrant.place(0.0, 0.0, 90.0 * index)

    def place(self, x: float, y: float, heading: float) -> None:
        super().place(x, y, heading)
        if self.wake is not None:
            self.wake.append(self.id)
        for index, quadrant in enumerate(self.quadrants):
            quadrant.place(x, y, normal(self.heading + 90.0 * index))

    def copy(self) -> Ship:
        other = Ship(self.id, self.name, self.side, self.profile)
        other.follow(self)
        other.status = self.status
        other.hits = self.hits
        other.leadership = self.leadership
        other.criticals = self.criticals
        other.loaded = self.loaded
        other.moved = self.moved
        other.order = self.order
        other.replaced_order = self.replaced_order
        other.braced_turns = self.braced_turns
        other.failed_brace = self.failed_brace
        other.shaken_by = self.shaken_by
        other.extra_speed = self.extra_speed
        other.has_fired = self.has_fired
        other.priority_test = self.priority_test
        other.spent = self.spent
        other.rolled = self.rolled
        other.shots = self.shots
        other.squadron = self.squadron
        other.role = self.role
        other.commander = self.commander
        other.flagship = self.flagship
        other.rerolls = self.rerolls
        other.craft_loaded = self.craft_loaded
        other.left_by = self.left_by
        other.shield_change = self.shield_change
        other.turret_change = self.turret_change
        other.weapon_losses = self.weapon_losses
        other.notes = self.notes
        other.quadrant = self.quadrant
        if self.quadrants:
            other.quadrants = [quadrant.copy() for quadrant in self.quadrants]
        return other

    def same_as(self, other: Ship) -> bool:
        """True only if nothing differs. A tuple, or notes, replaced by their equal count as different."""
        return (
            self.x == other.x
            and self.y == other.y
            and self.heading == other.heading
            and self.has_moved == other.has_moved
            and self.id == other.id
            and self.name == other.name
            and self.side == other.side
            and self.radius == other.radius
            and self.profile is other.profile
            and self.status == other.status
            and self.hits == other.hits
            and self.leadership == other.leadership
            and self.criticals is other.criticals
            and self.loaded == other.loaded
            and self.moved == other.moved
            and self.order == other.order
            and self.replaced_order == other.replaced_order
            and self.braced_turns == other.braced_turns
            and self.failed_brace == other.failed_brace
            and self.shaken_by == other.shaken_by
            and self.extra_speed == other.extra_speed
            and self.has_fired == other.has_fired
            and self.priority_test == other.priority_test
            and self.spent is other.spent
            and self.rolled is other.rolled
            and self.shots is other.shots
            and self.squadron == other.squadron
            and self.role == other.role
            and self.commander == other.commander
            and self.flagship == other.flagship
            and self.rerolls == other.rerolls
            and self.craft_loaded == other.craft_loaded
            and self.left_by == other.left_by
            and self.shield_change == other.shield_change
            and self.turret_change == other.turret_change
            and self.weapon_losses is other.weapon_losses
            and self.notes is other.notes
            and self.quadrant == other.quadrant
            and (self.quadrants is other.quadrants or self._same_quadrants(other))
        )

    def _same_quadrants(self, other: Ship) -> bool:
        theirs = other.quadrants
        return len(self.quadrants) == len(theirs) and all(
            quadrant.same_as(theirs[index]) for index, quadrant in enumerate(self.quadrants)
        )

    def facing(self, x: float, y: float) -> Ship:
        """What an attack from that point strikes: the ship, or its nearest quadrant. On the line, the weaker."""
        if not self.quadrants:
            return self
        facing = [quadrant for quadrant in self.quadrants if quadrant.arcs_to(x, y) & FRONT]
        return min([each for each in facing if each.active] or facing, key=lambda quadrant: quadrant.hits)

    def housing(self, weapon: Weapon) -> Ship:
        """The ship, or the quadrant, whose damage and orders govern the weapon."""
        return self if weapon.quadrant < 0 else self.quadrants[weapon.quadrant]

    def gather(self) -> None:
        """Sums up the quadrants. The weapons that are in none of them are under the orders of all."""
        if not self.quadrants:
            return
        self.hits = sum([quadrant.hits for quadrant in self.quadrants])
        self.braced_turns = max([quadrant.braced_turns for quadrant in self.quadrants])
        self.craft_loaded = any(quadrant.craft_loaded and quadrant.active for quadrant in self.quadrants)
        held = [order for each in self.quadrants for order in (each.order, each.replaced_order)]
        orders = [order for order in ("brace-for-impact", "lock-on", "reload-ordnance") if order in held] + ["", ""]
        self.order = orders[0]
        self.replaced_order = orders[1] if self.braced else ""

    def note(self, key: str, value: int | float | str | bool | None) -> None:
        """Remembers something for a module, or with None forgets it."""
        self.notes = noted(self.notes, key, value)

    def has(self, special_rule: str) -> bool:
        return special_rule in self.profile.special_set

    @property
    def active(self) -> bool:
        return self.status == "active"

    @property
    def hulk(self) -> bool:
        return self.hits == 0 and self.status != "destroyed"

    @property
    def on_table(self) -> bool:
        return self.active or self.hulk

    @property
    def crippled(self) -> bool:
        return self.hits > 0 and self.hits * 2 <= self.profile.hits and not self.profile.never_crippled

    @property
    def braced(self) -> bool:
        return self.order == "brace-for-impact"

    @property
    def saves(self) -> bool:
        """Whether it has the saving roll of a braced ship."""
        return self.braced or self.profile.regenerates

    @property
    def shields(self) -> int:
        """Shield strength, before blast markers."""
        if self.hits == 0 or self.suffers("shields"):
            return 0
        return self._powered(self.profile.shields, self.shield_change)

    @property
    def veiled(self) -> bool:
        """Whether it has holofields that work."""
        return self.profile.holofields != "" and self.hits > 0 and not self.suffers("holofields")

    @property
    def turrets(self) -> int:
        if self.hits == 0:
            return 0
        return self._powered(self.profile.turrets, self.turret_change)

    def _powered(self, strength: int, change: int) -> int:
        if self.profile.spores:
            return 0 if self.suffers("spore-cysts") or self.suffers("shields") else max(0, strength + change)
        strength = max(0, (half(strength) if self.crippled else strength) + change)
        return half(strength) if self.suffers("reactors") else strength

    def silenced(self, weapon: Weapon) -> bool:
        """Whether a critical hit keeps the weapon from firing."""
        hit = self.criticals
        return len(hit) > 0 and (
            (weapon.mount in hit and not weapon.integral) or weapon.system in hit or "weapons" in hit
        )

    def suffers(self, critical: str) -> bool:
        return len(self.criticals) > 0 and critical in self.criticals

    def armour(self, arcs: int) -> int:
        """Against an attack from those arcs; on the line, the attacker takes the weaker."""
        profile = self.profile
        if arcs == FRONT:
            return profile.prow_armour
        if arcs & REAR:
            return profile.rear_armour if arcs == REAR else min(profile.armour, profile.rear_armour)
        return min(profile.armour, profile.prow_armour) if arcs & FRONT else profile.armour


_NO_QUADRANTS: Final[list[Ship]] = []
