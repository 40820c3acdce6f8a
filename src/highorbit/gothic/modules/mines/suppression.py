"""Shooting at a minefield, which counts as ordnance, to blind it with blast markers."""

from highorbit.core.game import forbid
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.modules.mines.laying import MINEFIELDS
from highorbit.gothic.phases.shooting import why_not_shoot
from highorbit.gothic.pieces import Ship
from highorbit.gothic.priority import free_guns
from highorbit.gothic.sights import sights_of
from highorbit.gothic.terrain import asteroid_fire
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.terrain.region import Region


def minefield_numbered(battle: Battle, number: int) -> Region:
    for field in chart(battle).minefields:
        if field.number == number:
            return field
    raise Refused(MINEFIELDS, f"Feature {number} is not a minefield.")


def needs_test(battle: Battle, ship: Ship, field: Region) -> bool:
    """Whether other enemy ordnance is closer."""
    sights = sights_of(battle, ship)
    guns = sights.bearing(asteroid_fire.aiming_mark(ship, field))
    return len(free_guns(sights, guns)) < len(guns)


def why_not_suppress(battle: Battle, ship: Ship, field: Region) -> Ban | None:
    if field.side == ship.side:
        return Ban(MINEFIELDS, "A ship cannot fire on its own side's minefield.")
    ban = why_not_shoot(battle, ship) or sights_of(battle, ship).no_test
    if ban is not None:
        return ban
    if not asteroid_fire.volleys_at(battle, ship, field):
        return Ban(MINEFIELDS, "No guns bear on the nearest edge of that minefield.")
    if ship.priority_test == "failed" and needs_test(battle, ship, field):
        return Ban("Target Priority", f"{ship.name} failed its leadership test, and other ordnance is closer.")
    return None


def suppress(battle: Battle, run: Run, ship: Ship, field: Region) -> None:
    forbid(why_not_suppress(battle, ship, field))
    asteroid_fire.rake(battle, run, ship, field, needs_test(battle, ship, field))
