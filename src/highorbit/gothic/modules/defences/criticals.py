"""The Defences Critical Hits Table, and the fall of a defence that has lost its orbit."""

from typing import Final

from highorbit.core.geometry import TOLERANCE, length
from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import destroy
from highorbit.gothic.hooks import Module
from highorbit.gothic.patrols import keep_station
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.data import CriticalHit
from highorbit.gothic.tables import TABLES
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.terrain.region import Region

DEFENCE_CRITICALS: Final = "defence-criticals"
ORBIT_LOST: Final = "orbit"

_TABLE: Final[list[CriticalHit]] = TABLES.defence_criticals
# With nothing to fall towards, Orbit Lost cannot apply and becomes the next result.
_IN_DEEP_SPACE: Final = [_TABLE[10 - 2] if row.id == ORBIT_LOST else row for row in _TABLE]


class DefenceCriticals(Module):
    def __init__(self) -> None:
        summary = "Takes damage as a capital ship, but on the defences' critical hits table. Its hulk never drifts."
        super().__init__(DEFENCE_CRITICALS, "Large defence", summary)

    def critical_table(self, battle: Battle, ship: Ship, table: list[CriticalHit]) -> list[CriticalHit]:
        if not ship.has(DEFENCE_CRITICALS):
            return table
        return _TABLE if chart(battle).bodies else _IN_DEEP_SPACE

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "movement":
            for ship in battle.fleet(battle.side):
                body = falling_towards(battle, ship)
                if body is not None:
                    _fall(battle, run, ship, body)


def falling_towards(battle: Battle, ship: Ship) -> Region | None:
    """The planet or moon with the nearest surface, if the ship has lost its orbit."""
    if not ship.suffers(ORBIT_LOST) or not ship.has(DEFENCE_CRITICALS) or not chart(battle).bodies:
        return None
    return min(chart(battle).bodies, key=lambda body: altitude(ship, body))


def altitude(ship: Ship, body: Region) -> float:
    """Of its stem."""
    return max(0.0, length(body.x - ship.x, body.y - ship.y) - body.radius)


def _fall(battle: Battle, run: Run, ship: Ship, body: Region) -> None:
    start, height = ship.at, altitude(ship, body)
    drop = run.total("orbit-lost", 1)
    part = min(float(drop), height) / (height + body.radius)
    ship.place(ship.x + (body.x - ship.x) * part, ship.y + (body.y - ship.y) * part, ship.heading)
    keep_station(battle, ship)
    text = f"{ship.name} falls {drop} cm towards the {body.name}."
    run.tell("drift", text, ship.side, ship.id, points=[start, ship.at])
    if drop >= height - TOLERANCE:
        destroy(battle, run, ship, f"{ship.name} crashes into the {body.name}.")
