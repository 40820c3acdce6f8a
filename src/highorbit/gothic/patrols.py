"""Combat Air Patrol. A squadron on patrol sits on its ship's base, and meets whatever touches that base."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE, clamp, direction
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.core.track import Track
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.dogfights import clash, survives_blast
from highorbit.gothic.hazard import Hazard, special_hazards
from highorbit.gothic.markers import Marker, peel_off
from highorbit.gothic.pieces import Piece, Ship

CAP: Final = "Combat Air Patrol"
_STATIONS: Final = [60.0, -60.0, 120.0, -120.0, 180.0, 0.0, 90.0, -90.0]


def patrols(battle: Battle, ship: Ship) -> list[Marker]:
    return [marker for marker in battle.ordnance if marker.patrol == ship.id]


def why_not_patrol(wave: Marker, ship: Ship) -> Ban | None:
    if not wave.all_fighters:
        return Ban(CAP, "Only fighters can go on patrol, so they must first split from the other craft.")
    if ship.side != wave.side or not ship.active:
        return Ban(CAP, "Fighters patrol only around a friendly ship that is in the battle.")
    return None


def go_on_patrol(battle: Battle, run: Run, wave: Marker, ship: Ship) -> None:
    """Squadrons on patrol are not a wave, so it breaks up."""
    text = f"A {wave.name} goes on patrol around {ship.name}."
    wave.patrol = ship.id
    while wave.strength > 1:
        peel_off(battle, wave, [wave.craft[-1]])
    keep_station(battle, ship)
    run.tell("patrol", text, wave.side, wave.id, ship.id)


def keep_station(battle: Battle, ship: Ship) -> None:
    surface = battle.setting.surface(ship.x)
    for number, fighter in enumerate(patrols(battle, ship)):
        ux, uy = direction(ship.heading + _STATIONS[number % len(_STATIONS)])
        x = clamp(ship.x + ux * ship.radius, surface.left, surface.left + surface.width)
        fighter.place(x, clamp(ship.y + uy * ship.radius, 0.0, surface.height), ship.heading)


def escort(battle: Battle, ship: Ship) -> None:
    """The ship has moved, and its patrol with it."""
    keep_station(battle, ship)
    for fighter in patrols(battle, ship):
        fighter.outrun = ship.moved > fighter.speed + TOLERANCE


def screen(battle: Battle, run: Run, ship: Ship, attacker: Marker) -> bool:
    """The ship's patrol meets a marker, one squadron at a time. Says whether any of the marker is left."""
    guards = patrols(battle, ship)
    if any(not guard.touches(ship) for guard in guards):
        keep_station(battle, ship)
    guards.sort(key=lambda guard: len(guard.stopped))
    for guard in guards:
        if attacker in battle.ordnance:
            clash(battle, run, attacker, guard)
    return attacker in battle.ordnance


def orphan(battle: Battle, run: Run, ship: Ship) -> None:
    """The ship is destroyed. Each squadron of its patrol rolls for the wreckage, and is then free."""
    for fighter in patrols(battle, ship):
        if not fighter.touches(ship):
            keep_station(battle, ship)
        fighter.patrol = ""
        fighter.outrun = False
        survives_blast(battle, run, fighter)


def muster_patrols(battle: Battle, run: Run) -> None:
    """Catches up with ships that have been moved or removed by some other rule."""
    for id in dict.fromkeys([marker.patrol for marker in battle.ordnance if marker.patrol]):
        ship = battle.ship(id)
        if ship.hits == 0:
            orphan(battle, run, ship)
        elif not ship.active:
            battle.ordnance = [marker for marker in battle.ordnance if marker.patrol != id]
            run.tell("ordnance-lost", f"The patrol of {ship.name} leaves with it.", ship.side, ship.id)
        elif any(not fighter.touches(ship) for fighter in patrols(battle, ship)):
            escort(battle, ship)


def patrol_hazards(battle: Battle, ship: Ship, track: Track) -> list[Hazard]:
    """What the ship's move would drag its patrol through. Each squadron rolls for itself."""
    guards = patrols(battle, ship)
    met: list[Hazard] = []
    debris = blast.first_on(battle, track, ship.radius) if guards else NEVER
    for fighter in guards:
        if debris < NEVER:
            met.append(_Dragged(debris, fighter, None))
        for hazard in special_hazards(battle, fighter, track):
            met.append(_Dragged(hazard.distance, fighter, hazard))
    return met


class _Dragged(Hazard):
    def __init__(self, distance: float, fighter: Marker, hazard: Hazard | None) -> None:
        super().__init__(distance, "Its patrol may be lost on the way.", 0.03)
        self.fighter = fighter
        self.hazard = hazard

    def resolve(self, battle: Battle, run: Run, piece: Piece) -> float:
        if self.fighter in battle.ordnance and self.fighter.patrol and isinstance(piece, Ship):
            keep_station(battle, piece)
            if self.hazard is None:
                survives_blast(battle, run, self.fighter)
            else:
                self.hazard.resolve(battle, run, self.fighter)
        return 0.0
