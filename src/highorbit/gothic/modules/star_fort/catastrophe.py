"""The Ramilies Class Star Fort Catastrophic Damage Table."""

from typing import Final

from highorbit.core.geometry import heading_of, within
from highorbit.core.run import Run
from highorbit.core.track import straight
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.chapters.battlefield import hazard_of
from highorbit.gothic.damage import strike_around
from highorbit.gothic.gun_kinds import GUN_KINDS
from highorbit.gothic.markers import Marker
from highorbit.gothic.patrols import keep_station
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.terrain import Feature
from highorbit.gothic.terrain.features import add_feature, in_low_orbit
from highorbit.gothic.terrain.perils import lose_marker
from highorbit.gothic.terrain.region import Region
from highorbit.gothic.terrain.rifts import tear_open
from highorbit.gothic.terrain.sun import flare

# The note on a fort whose main structure survives.
WRECK: Final = "wreck"
_COLLAPSE_RADIUS: Final = 7.5
_MELTDOWN_LANCES: Final = 8
_IMPLOSION_LANCES: Final = 4
_PULL: Final = 15.0


def fort_catastrophe(battle: Battle, run: Run, fort: Ship) -> None:
    roll = run.total("catastrophe", 1)
    fort.status = "destroyed"
    if roll <= 2:
        fort.note(WRECK, True)
        _leave_field(battle, run, fort, fort.radius, "is wrecked. It blocks fire, and is flown through as asteroids")
    elif roll == 3:
        _leave_field(battle, run, fort, _COLLAPSE_RADIUS, "collapses into an asteroid field")
    elif roll <= 5:
        _melt_down(battle, run, fort)
    else:
        _implode(battle, run, fort)


def _leave_field(battle: Battle, run: Run, fort: Ship, radius: float, fate: str) -> None:
    add_feature(battle, Feature("asteroid-field", fort.at, radius=radius))
    run.tell("destroyed", f"{fort.name} {fate}.", target=fort.id, points=[fort.at])


def _melt_down(battle: Battle, run: Run, fort: Ship) -> None:
    radius = _burst(run, fort, "melts down")
    beyond = [ship for ship in battle.ships if ship.active and not in_low_orbit(ship) and not _near(fort, ship, radius)]
    strike_around(battle, run, fort, radius, _MELTDOWN_LANCES)
    for marker in _markers_near(battle, fort, radius):
        lose_marker(battle, run, marker, f"A {marker.name} is wiped out.")
    flare(battle, run, [(ship, fort.x, fort.y) for ship in beyond if ship.active])
    number = run.total("blast-markers", 2)
    blast.scatter(battle, fort.x, fort.y, number)
    run.tell("blast", f"{number} blast markers are all that is left of {fort.name}.", points=[fort.at])


def _implode(battle: Battle, run: Run, fort: Ship) -> None:
    radius = _burst(run, fort, "implodes into the warp")
    strike_around(battle, run, fort, radius, _IMPLOSION_LANCES)
    for marker in _markers_near(battle, fort, radius):
        if run.successes("hit", _IMPLOSION_LANCES, GUN_KINDS["lances"].ordnance_need):
            lose_marker(battle, run, marker, f"A {marker.name} is wiped out.")
        else:
            run.tell("test", f"A {marker.name} survives the implosion.", marker.side, marker.id)
    rift = tear_open(battle, run, fort)
    run.tell("warp", f"A warp rift opens where {fort.name} was, and drags everything in.", points=[fort.at])
    for ship in battle.ships:
        if ship.on_table and not in_low_orbit(ship):
            _draw_in(battle, run, ship, rift, 0.0 if ship.profile.stationary else _PULL)
            keep_station(battle, ship)
            if battle.acting_ship == ship.id and not ship.active:
                battle.acting_ship = ""
    for marker in battle.ordnance.copy():
        if not in_low_orbit(marker):
            _draw_in(battle, run, marker, rift, 0.0 if marker.patrol else _PULL)


def _draw_in(battle: Battle, run: Run, piece: Piece, rift: Region, pull: float) -> None:
    """Towards the rift's nearest point, on the heading that it had."""
    start = piece.at
    x, y = rift.nearest(piece.x, piece.y)
    track = straight(piece.x, piece.y, heading_of(x - piece.x, y - piece.y), pull)
    x, y, _ = track.pose(min(pull, battle.setting.table.exit(track), rift.contact(track, piece.radius)))
    piece.place(x, y, piece.heading)
    if pull:
        run.tell("drift", "", piece.side, piece.id, points=[start, piece.at])
    peril = hazard_of(battle, piece, straight(x, y, piece.heading, 0.0), rift)
    if peril is not None:
        peril.resolve(battle, run, piece)


def _burst(run: Run, fort: Ship, fate: str) -> int:
    radius = run.total("explosion", 4)
    text = f"{fort.name} {fate}, striking everything within {radius} cm."
    run.tell("explosion", text, target=fort.id, points=[fort.at], amount=radius)
    return radius


def _near(fort: Ship, piece: Piece, radius: int) -> bool:
    return within(piece.x - fort.x, piece.y - fort.y, radius + piece.radius)


def _markers_near(battle: Battle, fort: Ship, radius: int) -> list[Marker]:
    return [marker for marker in battle.ordnance if _near(fort, marker, radius)]
