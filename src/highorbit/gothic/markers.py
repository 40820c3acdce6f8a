"""Ordnance markers, and their written form."""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING, Final

from msgspec import UNSET
from mypy_extensions import mypyc_attr

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.craft import CRAFT, described, in_order_of_loss, without
from highorbit.gothic.fields import fields_of, fill
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.mines import MinesFile
from highorbit.gothic.schema.ordnance import MarkerRecord
from highorbit.gothic.tables import read_data
from highorbit.gothic.warheads import WARHEADS

if TYPE_CHECKING:
    from highorbit.gothic.battle import Battle

SALVO_RADIUS: Final = 1.25
CRAFT_RADIUS: Final = 1.0
TORPEDOES: Final = "torpedoes"
BOARDING_TORPEDOES: Final = "boarding-torpedoes"
WAVE: Final = "wave"
MINE: Final = "mine"
_BOUGHT_STRENGTH: Final = 4
_BOUGHT_SPEED: Final = 15.0
_SPEEDS: Final = {TORPEDOES: 30.0, MINE: read_data("mines.toml", MinesFile).mine.speed}
_MARKER: Final = [name for name in MarkerRecord.__struct_fields__ if name not in ("at", "heading")]


@mypyc_attr(acyclic=True)
class Marker(Piece):
    """A salvo, or a wave of one or more squadrons. `MarkerRecord` stores these fields under the same names.

    A mine counts as a salvo of strength 1.
    """

    def __init__(self, id: str, side: str, kind: str, strength: int, speed: float) -> None:
        name = "boarding torpedo salvo" if kind == BOARDING_TORPEDOES else "torpedo salvo"
        super().__init__(id, MINE if kind == MINE else name, side, SALVO_RADIUS)
        self.kind = kind
        self.strength = strength
        self.speed = speed
        # The ship on whose base it waits until its first move, those that launched with it, and what that costs it.
        self.launcher = ""
        self.partners: tuple[str, ...] = ()
        self.lag = 0.0
        # The ship whose troops or special torpedoes it carries.
        self.carrier = ""
        self.attacked: tuple[str, ...] = ()
        self.attacked_last_turn: tuple[str, ...] = ()
        # A kind for each squadron, and for each of those that has used its save in this phase.
        self.craft: tuple[str, ...] = ()
        self.stopped: tuple[str, ...] = ()
        # The ship that it screens, and whether that ship's last move was longer than its own could be.
        self.patrol = ""
        self.outrun = False
        # A torpedo bomber's salvo lasts one phase.
        self.short_burn = False
        # The kind of special torpedo, and the ship that a mine hunts in place of the nearest.
        self.warhead = ""
        self.quarry = ""
        # What is added to its first move.
        self.boost = 0.0

    def copy(self) -> Marker:
        other = Marker(self.id, self.side, self.kind, self.strength, self.speed)
        other.follow(self)
        other.name = self.name
        other.radius = self.radius
        other.launcher = self.launcher
        other.partners = self.partners
        other.lag = self.lag
        other.carrier = self.carrier
        other.attacked = self.attacked
        other.attacked_last_turn = self.attacked_last_turn
        other.craft = self.craft
        other.stopped = self.stopped
        other.patrol = self.patrol
        other.outrun = self.outrun
        other.short_burn = self.short_burn
        other.warhead = self.warhead
        other.quarry = self.quarry
        other.boost = self.boost
        return other

    @property
    def is_craft(self) -> bool:
        return self.kind == WAVE

    @property
    def is_salvo(self) -> bool:
        return self.kind != WAVE

    @property
    def is_mine(self) -> bool:
        return self.kind == MINE

    @property
    def spares_friends(self) -> bool:
        return self.kind != TORPEDOES or (self.warhead != "" and WARHEADS[self.warhead].seeks)

    @property
    def has_fighters(self) -> bool:
        return len(self.craft) > 0 and CRAFT[self.craft[0]].fighter

    @property
    def all_fighters(self) -> bool:
        return len(self.craft) > 0 and CRAFT[self.craft[-1]].fighter

    @property
    def strikes(self) -> bool:
        """Whether it has craft that attack ships."""
        return any(CRAFT[kind].strikes for kind in self.craft)

    def arm(self, warhead: str) -> None:
        """Makes it a salvo of those special torpedoes."""
        self.warhead = warhead
        self.name = WARHEADS[warhead].name if self.is_mine else f"{WARHEADS[warhead].name} salvo"
        self.speed = WARHEADS[warhead].speed or self.speed

    def form(self, kinds: list[str]) -> None:
        """Makes it a wave of those squadrons: as slow as the slowest, and packed into a round footprint."""
        craft = in_order_of_loss(kinds)
        self.kind = WAVE
        self.craft = tuple(craft)
        self.strength = len(craft)
        if craft:
            self.speed = min([CRAFT[kind].speed for kind in craft])
            self.radius = CRAFT_RADIUS * sqrt(len(craft))
            self.name = f"wave of {described(craft)}" if len(craft) > 1 else f"squadron of {CRAFT[craft[0]].name}s"


def make_salvo(battle: Battle, side: str, x: float, y: float, heading: float, strength: int, speed: float) -> Marker:
    """Puts a new salvo in play."""
    salvo = Marker(battle.new_id("salvo"), side, TORPEDOES, strength, float(speed))
    salvo.place(x, y, heading)
    battle.ordnance.append(salvo)
    return salvo


def make_wave(battle: Battle, side: str, x: float, y: float, kinds: list[str]) -> Marker:
    """Puts a new wave in play, with a squadron for each entry of `kinds`."""
    wave = Marker(battle.new_id("wave"), side, WAVE, 0, 0.0)
    wave.form(kinds)
    wave.place(x, y, 0.0)
    battle.ordnance.append(wave)
    return wave


def bought_marker(side: str, kind: str, number: int = 1) -> Marker:
    """Ordnance that no ship launched, as yet without an id: a salvo of boarding torpedoes, or a wave of that many."""
    marker = Marker("", side, BOARDING_TORPEDOES, _BOUGHT_STRENGTH, _BOUGHT_SPEED)
    if kind != BOARDING_TORPEDOES:
        marker.form([kind] * number)
    return marker


def peel_off(battle: Battle, wave: Marker, kinds: list[str]) -> Marker:
    """Makes some of a wave's squadrons a marker of their own, which has used no saves."""
    part = wave.copy()
    part.id = battle.new_id("wave")
    part.form(kinds)
    part.stopped = ()
    wave.form(without(wave.craft, kinds))
    battle.ordnance.append(part)
    return part


def marker_record(marker: Marker) -> MarkerRecord:
    return MarkerRecord(at=marker.at, heading=marker.heading, **fields_of(marker, _MARKER))


def read_marker(record: MarkerRecord) -> Marker:
    marker = Marker(record.id, record.side, record.kind, 1, _SPEEDS.get(record.kind, _SPEEDS[TORPEDOES]))
    fill(marker, record, _MARKER)
    marker.place(record.at[0], record.at[1], record.heading)
    where = f"ordnance[{record.id}]"
    if record.kind not in CRAFT and record.kind not in (TORPEDOES, BOARDING_TORPEDOES, MINE, WAVE):
        kinds = ", ".join([TORPEDOES, BOARDING_TORPEDOES, MINE, WAVE, *CRAFT])
        raise BadInput(f"{where}.kind: {record.kind!r} is not one of {kinds}")
    craft: list[str] = list(record.craft) or ([record.kind] * marker.strength if record.kind in CRAFT else [])
    for kind in craft:
        if kind not in CRAFT:
            raise BadInput(f"{where}.craft: {kind!r} is not one of {', '.join(CRAFT)}")
    if len(craft) > 200:
        raise BadInput(f"{where}.strength: a wave has at most 200 squadrons")
    if craft:
        marker.form(craft)
    elif record.kind == WAVE:
        raise BadInput(f"{where}.craft: a wave needs at least one squadron")
    elif marker.is_mine and marker.strength != 1:
        raise BadInput(f"{where}.strength: each mine is a marker of its own")
    elif record.strength is UNSET and not marker.is_mine:
        raise BadInput(f"{where}.strength: a salvo needs one")
    if record.warhead:
        if record.warhead not in WARHEADS or marker.kind != (MINE if WARHEADS[record.warhead].mine else TORPEDOES):
            raise BadInput(f"{where}.warhead: only torpedoes have one, and it is one of {', '.join(WARHEADS)}")
        marker.arm(record.warhead)
    return marker


def check_marker(battle: Battle, marker: Marker) -> None:
    where = f"ordnance[{marker.id}]"
    named = [("launcher", marker.launcher), ("carrier", marker.carrier), ("patrol", marker.patrol)]
    named.append(("quarry", marker.quarry))
    for field, id in [pair for pair in named if pair[1]] + [("partners", id) for id in marker.partners]:
        if not isinstance(battle.find(id), Ship):
            raise BadInput(f"{where}.{field}: there is no ship {id!r}")
    carrier = battle.ship(marker.carrier).profile if marker.carrier else None
    if marker.warhead and (carrier is None or marker.warhead not in list(carrier.options) + carrier.special):
        raise BadInput(f"{where}.carrier: special torpedoes name a ship that has {marker.warhead!r} as an option")
    if marker.is_craft and not battle.setting.surface(marker.x).holds(marker.x, marker.y):
        raise BadInput(f"{where}.at: it is off the table")
    if len(without(marker.craft, list(marker.stopped))) != len(marker.craft) - len(marker.stopped):
        raise BadInput(f"{where}.stopped: it lists craft that the wave does not have")
    if marker.patrol and not (marker.all_fighters and marker.strength == 1):
        raise BadInput(f"{where}.patrol: a marker on patrol is a single squadron of fighters")
    if marker.patrol and battle.ship(marker.patrol).side != marker.side:
        raise BadInput(f"{where}.patrol: {marker.patrol!r} is an enemy ship")
