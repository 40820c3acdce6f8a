"""What a salvo would gain in its first two moves, in hits."""

from typing import Final

from mypy_extensions import mypyc_attr

from highorbit.bots.captain.backdrop import has_known_rules
from highorbit.bots.captain.sea_room import SeaRoom
from highorbit.core.geometry import NEVER
from highorbit.core.track import straight
from highorbit.gothic.battle import Battle
from highorbit.gothic.hazard import special_hazards
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.patrols import patrols
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.torpedoes import expected_hits, may_attack, may_clash, run_of
from highorbit.gothic.turrets import thinned_spores, turret_dice
from highorbit.gothic.warheads import WARHEADS

_OWN_LOSSES: Final = 3.0
# No salvo needs more than a 6.
_NEEDS: Final = 7


@mypyc_attr(acyclic=True)
class _Defence:
    """A ship's turrets, alone or massed. The `hits` to expect, by strength and need, are shared with ships alike."""

    def __init__(self, dice: int, hits: list[float], screened: bool) -> None:
        self.dice = dice
        self.hits = hits
        self.screened = screened


class _Tally:
    """What salvoes of one sort do to ships."""

    def __init__(self, view: Battle) -> None:
        self._view = view
        self._alone: dict[Ship, _Defence] = {}
        self._massed: dict[Ship, _Defence] = {}
        self._hits: dict[tuple[int, int, int, float], list[float]] = {}

    def alone(self, ship: Ship) -> _Defence:
        defence = self._alone.get(ship)
        if defence is None:
            defence = self._alone[ship] = self._defence(ship, ship.turrets, False)
        return defence

    def massed(self, salvo: Marker, ship: Ship) -> _Defence:
        defence = self._massed.get(ship)
        # Which quadrant fires depends on where the salvo comes from.
        if defence is None or len(ship.quadrants) > 0:
            dice, screened = turret_dice(self._view, ship, salvo), len(patrols(self._view, ship)) > 0
            defence = self._massed[ship] = self._defence(ship, dice, screened)
        return defence

    def hits(self, salvo: Marker, ship: Ship, defence: _Defence, need: int, strength: int) -> float:
        known, case = defence.hits, strength * _NEEDS + min(need, _NEEDS - 1)
        if case >= len(known):
            known.extend([-1.0] * (case + 1 - len(known)))
        hits = known[case]
        if hits < 0.0:
            hits = known[case] = expected_hits(self._view, salvo, ship, defence.dice, need, strength)
        return hits

    def _defence(self, ship: Ship, dice: int, screened: bool) -> _Defence:
        likeness = (dice, ship.profile.slime, thinned_spores(self._view, ship), pierce_chance(ship))
        return _Defence(dice, self._hits.setdefault(likeness, []), screened)


class Tallies:
    """For one side's salvoes in one decision."""

    def __init__(self, view: Battle) -> None:
        self.view = view
        self._by_sort: dict[str, _Tally] = {}

    def of(self, salvo: Marker) -> _Tally:
        sort = f"{salvo.kind} {salvo.warhead} {salvo.carrier}" if salvo.warhead or salvo.carrier else salvo.kind
        tally = self._by_sort.get(sort)
        if tally is None:
            tally = _Tally(self.view)
            if has_known_rules(self.view):
                self._by_sort[sort] = tally
        return tally


@mypyc_attr(acyclic=True)
class _Contact:
    def __init__(self, piece: Piece, distance: float) -> None:
        self.piece = piece
        self.distance = distance


class Trial:
    """A salvo that has yet to move. It may be turned within one fire arc, and weighed again."""

    def __init__(self, salvo: Marker, tallies: Tallies) -> None:
        self.salvo = salvo
        self._view = tallies.view
        self._tally = tallies.of(salvo)
        self._stoppers: dict[Piece, bool] = {}

    def worth(self, sea_room: SeaRoom) -> float:
        salvo, tally = self.salvo, self._tally
        value, strength = 0.0, float(salvo.strength)
        lane = straight(salvo.x, salvo.y, salvo.heading, 2 * salvo.speed)
        doom = NEVER
        for hazard in special_hazards(self._view, salvo, lane):
            doom = min(doom, hazard.distance)
        for contact in self._contacts(sea_room):
            piece = contact.piece
            if contact.distance > doom:
                break
            hostile = piece.side != salvo.side
            if not isinstance(piece, Ship):
                return value + (0.15 * piece.strength if isinstance(piece, Marker) and hostile else -1.0)
            defence = tally.massed(salvo, piece)
            if defence.screened:
                return value + (0.3 if hostile else -1.0)
            if strength < 0.49:
                # It is spent, but what lies beyond may still count.
                continue
            need = piece.armour(piece.arcs_to(salvo.x, salvo.y))
            damage = tally.hits(salvo, piece, defence, need, int(strength + 0.5))
            if piece.active:
                value += min(damage, float(piece.hits)) if hostile else -_OWN_LOSSES * damage
            strength = max(0.0, strength - damage - piece.turrets * 0.5)
        left = int(strength + 0.5)
        if salvo.short_burn or left == 0:
            return value
        spares_friends = salvo.spares_friends
        share = 0.4 if spares_friends or (salvo.warhead != "" and WARHEADS[salvo.warhead].guided) else 0.25
        # The salvo runs again in the enemy's turn, before our own ships can get out of its way.
        for ship in sea_room.later:
            if not is_on_its_line(salvo, ship):
                continue
            if salvo.speed - ship.radius < lane.contact(ship.x, ship.y, ship.radius + salvo.radius) < doom:
                damage = tally.hits(salvo, ship, tally.alone(ship), ship.profile.armour, left)
                if ship.side != salvo.side:
                    value += share * damage
                elif not spares_friends:
                    value -= _OWN_LOSSES * damage
        return value

    def _contacts(self, sea_room: SeaRoom) -> list[_Contact]:
        """As `torpedoes.contacts`, but it asks only once whether each piece is in the salvo's way."""
        salvo = self.salvo
        track = run_of(salvo)
        met: list[_Contact] = []
        for piece in sea_room.pieces:
            if is_on_its_line(salvo, piece):
                distance = track.contact(piece.x, piece.y, piece.radius + salvo.radius)
                if distance < NEVER and self._stops_at(piece):
                    place = len(met)
                    while place and met[place - 1].distance > distance:
                        place -= 1
                    met.insert(place, _Contact(piece, distance))
        return met

    def _stops_at(self, piece: Piece) -> bool:
        stops = self._stoppers.get(piece)
        if stops is None:
            if isinstance(piece, Ship):
                stops = may_attack(self._view, self.salvo, piece)
            else:
                stops = isinstance(piece, Marker) and may_clash(self._view, self.salvo, piece)
            self._stoppers[piece] = stops
        return stops


def is_on_its_line(salvo: Marker, piece: Piece) -> bool:
    """A quick test that is never wrong when it says no."""
    return abs((piece.x - salvo.x) * salvo.uy - (piece.y - salvo.y) * salvo.ux) < piece.radius + salvo.radius + 0.1
