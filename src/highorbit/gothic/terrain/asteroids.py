"""Asteroid fields: flying through them, and fighting inside them."""

from typing import Final

from highorbit.core.geometry import NEVER, within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import take_damage
from highorbit.gothic.formation import members, unit_name
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.helm import distances, helm_order
from highorbit.gothic.leadership import leadership_test, navigation_modifiers, pass_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.orders import offer_brace
from highorbit.gothic.pieces import BLAST_RADIUS, Piece, Ship
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.terrain.perils import lose_marker
from highorbit.gothic.terrain.region import Region
from highorbit.gothic.words import count, percent

RULE: Final = "Asteroid Fields"
RANGE_INSIDE: Final = 10.0
# The start of the notes that last one phase: who has rolled for which field, and what came of it.
TESTS: Final = "asteroids/"
_PASSED: Final = -1


class Navigation(Hazard):
    """A ship's base has touched a field."""

    def __init__(self, battle: Battle, distance: float, ship: Ship, field: Region) -> None:
        outcome = _outcome(battle, ship, field)
        name = field.name.capitalize()
        if outcome is None:
            failure = 1.0 - pass_chance(battle, ship, navigation_modifiers(battle, ship), _dice(ship))
            failure *= failure if ship.profile.escort else 1.0
            warning = f"{name}: {percent(failure)} to fail the leadership test and take D6 hits."
        elif outcome == _PASSED:
            failure, warning = 0.0, f"{name}: its squadron has found the way through."
        elif ship.profile.escort:
            failure = 1.0 if outcome else 0.0
            warning = f"{name}: its squadron failed the test, and has {count(outcome, 'hit')} still to take."
        else:
            failure, warning = 1.0, f"{name}: its squadron failed the test, so it takes D6 hits."
        super().__init__(distance, warning, failure * _expected(ship, ship.shields))
        self.field = field

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        assert isinstance(piece, Ship)
        ship, field = piece, self.field
        outcome = _outcome(battle, ship, field)
        if outcome is None:
            outcome = _navigate(battle, run, ship, field)
        if outcome == _PASSED or (outcome == 0 and ship.profile.escort):
            return 0.0
        most = distances(battle, ship, self.distance)[1]
        struck = f"{TESTS}shields/{ship.id}"
        down = _number(battle, struck) or 0
        shields = max(0, blast.shields_up(battle, ship) - down)
        expected = float(min(ship.hits, outcome - shields)) if ship.profile.escort else _expected(ship, shields)
        debris = "Mines" if field.side else "Asteroids"
        offer_brace(battle, run, ship, "(asteroids)", f"{debris} are about to strike {ship.name}.", expected)
        hits = outcome if ship.profile.escort else run.total("asteroid-damage", 1)
        stopped = min(hits, shields)
        battle.note(struck, down + stopped)
        text = f"{debris} strike {ship.name}: {count(hits, 'hit')}, of which its shields stop {stopped or 'none'}."
        run.tell("shields" if stopped else "asteroids", text, target=ship.id, amount=stopped)
        if stopped:
            for module in battle.setting.modules:
                module.shields_struck(battle, run, ship, shields - stopped)
        hits -= stopped
        if ship.profile.escort:
            # Hits that are left when an escort is destroyed wait for the next of its squadron.
            while hits and ship.active:
                hits -= 1
                take_damage(battle, run, ship, 1)
            battle.note(_outcome_key(battle, ship, field), hits)
        else:
            take_damage(battle, run, ship, hits)
        return max(0.0, ship.moved - most) if stopped else 0.0


class Gauntlet(Hazard):
    """Attack craft have flown into a field."""

    def __init__(self, distance: float, wave: Marker, field: Region) -> None:
        super().__init__(distance, f"{field.name.capitalize()}: it is destroyed on a roll of 6.", wave.strength / 6)
        self.field = field

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        assert isinstance(piece, Marker)
        return 0.0 if _dodges(battle, run, piece, self.field) else NEVER


def roll_for_lingering_craft(battle: Battle, run: Run) -> None:
    """Those that have stayed in a field through the Ordnance Phase roll as if they had moved."""
    for field in chart(battle).fields:
        for marker in battle.ordnance.copy():
            if marker.is_craft and field.touches(marker.x, marker.y, marker.radius):
                _dodges(battle, run, marker, field)


def forget_tests(battle: Battle) -> None:
    for key in [key for key in battle.notes if key.startswith(TESTS)]:
        battle.note(key, None)


def why_not_fire_inside(battle: Battle, ship: Ship, x: float, y: float) -> Ban | None:
    """For a ship whose stem is inside a field."""
    if not any(field.touches(x, y) for field in chart(battle).fields):
        return Ban(RULE, "A ship cannot shoot out of an asteroid field.")
    if ship.braced or ship.crippled:
        return Ban(RULE, f"A {'braced' if ship.braced else 'crippled'} ship cannot shoot inside an asteroid field.")
    if not within(x - ship.x, y - ship.y, RANGE_INSIDE):
        return Ban(RULE, "Inside an asteroid field, guns reach only 10 cm.")
    return None


def clear_blast_markers(battle: Battle, run: Run) -> None:
    """Each field loses D6 markers, oldest first. Those on a ship's base stay."""
    ships = [ship for ship in battle.ships if ship.on_table]
    for field in chart(battle).fields:
        loose = [
            marker
            for marker in battle.blast_markers
            if field.touches(marker.x, marker.y, BLAST_RADIUS)
            and not any(blast.touching(marker, ship) for ship in ships)
        ]
        if loose:
            gone = loose[: run.total("asteroid-blast-removal", 1)]
            battle.blast_markers = [marker for marker in battle.blast_markers if marker not in gone]
            run.tell("blast-removal", f"The {field.name} loses {count(len(gone), 'blast marker')}.")


def _navigate(battle: Battle, run: Run, ship: Ship, field: Region) -> int:
    """One test for the ship and its squadron. Escorts that fail it share one D6 of hits."""
    ships = members(battle, ship)
    passed = leadership_test(
        battle, run, ship, navigation_modifiers(battle, ship), _dice(ship), free_reroll=ship.profile.escort
    )
    outcome = _PASSED if passed else run.total("asteroid-damage", 1) if ship.profile.escort else 0
    for member in ships:
        battle.note(_tester_key(member, field), ship.id)
    battle.note(_outcome_key(battle, ship, field), outcome)
    verb = "navigates" if passed else "fails to navigate"
    run.tell("test", f"{unit_name(ships)} {verb} the {field.name}.", ship.side, ship.id)
    return outcome


def _dodges(battle: Battle, run: Run, wave: Marker, field: Region) -> bool:
    key = _tester_key(wave, field)
    if key in battle.notes:
        return True
    battle.note(key, wave.id)
    if run.successes("asteroid-craft", 1, 6):
        lose_marker(battle, run, wave, f"A {wave.name} is dashed to pieces in the {field.name}.")
        return False
    run.tell("test", f"A {wave.name} comes through the {field.name}.", wave.side, wave.id)
    return True


def _dice(ship: Ship) -> int:
    return 3 if helm_order(ship) == "all-ahead-full" else 2


def _expected(ship: Ship, shields: int) -> float:
    """The damage to expect from D6 hits."""
    damage = 0
    for hits in range(shields + 1, 7):
        damage += min(ship.hits, hits - shields)
    return damage / 6


def _tester_key(piece: Piece, field: Region) -> str:
    return f"{TESTS}tester/{field.number}/{piece.id}"


def _outcome_key(battle: Battle, ship: Ship, field: Region) -> str:
    return f"{TESTS}outcome/{field.number}/{battle.notes.get(_tester_key(ship, field), ship.id)}"


def _outcome(battle: Battle, ship: Ship, field: Region) -> int | None:
    """Of a test that the ship's squadron has already taken: passed, or the hits that escorts have still to take."""
    return _number(battle, _outcome_key(battle, ship, field))


def _number(battle: Battle, key: str) -> int | None:
    value = battle.notes.get(key)
    return max(_PASSED, min(100, value)) if isinstance(value, int) else None
