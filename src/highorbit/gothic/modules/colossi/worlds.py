"""Killing planets: by an Armageddon overcharge from high orbit, or by a fortress's charged shot from low orbit."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import destroy
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.terrain import Feature
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.template import TEMPLATE_RADIUS, Beam
from highorbit.gothic.terrain.features import change_terrain, chart, in_low_orbit, planet
from highorbit.gothic.terrain.region import Region
from highorbit.gothic.words import count

# The battle's note that the planet has been killed, for a scenario to read.
PLANET_DESTROYED: Final = "planet-destroyed"
KILL_NEED: Final = 2
# With a feature's number, the battle's note of how many more player turns begin before it breaks up.
_DOOMED: Final = "doomed-"


def reaches_surface(battle: Battle, beam: Beam) -> bool:
    """Whether the beam is in low orbit, and its template gets to the planet edge."""
    if battle.setting.surface(beam.x) is not LOW_ORBIT or beam.uy >= 0.0:
        return False
    distance = max(0.0, (TEMPLATE_RADIUS - beam.y) / beam.uy)
    return distance <= beam.length and LOW_ORBIT.holds(beam.point(distance)[0], 0.0)


def scorch(battle: Battle, run: Run, ship: Ship) -> None:
    if run.successes("exterminatus", 1, KILL_NEED):
        battle.note(PLANET_DESTROYED, True)
        run.tell("test", "The shot strikes the planet, and ends all life on it.", ship.side, ship.id)
    else:
        run.tell("test", "The shot strikes the planet, which survives.", ship.side, ship.id)


def doom(battle: Battle, run: Run, ship: Ship, body: Region) -> None:
    if turns_left(battle, body):
        return
    if not run.successes("exterminatus", 1, KILL_NEED):
        run.tell("test", f"The shot strikes the {body.name}, which survives.", ship.side, ship.id)
        return
    turns = (run.total("break-up", 1) + 1) // 2
    battle.note(f"{_DOOMED}{body.number}", 2 * turns)
    if body is planet(battle):
        battle.note(PLANET_DESTROYED, True)
    run.tell("test", f"The shot cracks the {body.name}, which breaks up in {count(turns, 'turn')}.", ship.side, ship.id)


def turns_left(battle: Battle, body: Region) -> int:
    """Player turns, or 0 if it is not doomed."""
    value = battle.notes.get(f"{_DOOMED}{body.number}", 0)
    return int(value) if isinstance(value, int) else 0


def crumble(battle: Battle, run: Run) -> None:
    """A player's turn has begun."""
    for body in chart(battle).bodies:
        left = turns_left(battle, body)
        if left:
            battle.note(f"{_DOOMED}{body.number}", left - 1 if left > 1 else None)
        if left == 1:
            _break_up(battle, run, body)


def check_doomed(battle: Battle) -> None:
    known = [f"{_DOOMED}{body.number}" for body in chart(battle).bodies]
    for key, value in battle.notes.items():
        if key.startswith(_DOOMED) and not (key in known and isinstance(value, int) and 1 <= value <= 6):
            raise BadInput(f"notes.{key}: it needs the number of a planet or moon, and from 1 to 6 player turns")


def _break_up(battle: Battle, run: Run, body: Region) -> None:
    length, width = run.total("field-size", 2), run.total("field-size", 2)
    features = list(battle.terrain.features)
    features[body.number - 1] = Feature("asteroid-field", (body.x, body.y), float(length), float(width))
    below = body is planet(battle)
    change_terrain(battle, features=tuple(features), low_orbit=battle.terrain.low_orbit and not below)
    text = f"The {body.name} breaks up into an asteroid field, {length} by {width} cm."
    run.tell("explosion", text, points=[(body.x, body.y)], amount=body.radius)
    if below:
        battle.ordnance = [marker for marker in battle.ordnance if not in_low_orbit(marker)]
        for ship in battle.ships:
            if ship.on_table and in_low_orbit(ship):
                destroy(battle, run, ship, f"{ship.name} is lost with the planet.")
