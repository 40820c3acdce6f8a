"""Ordnance that a hive ship brings with it, and assault boats that go down to a planet."""

from typing import Final

from highorbit.core.geometry import TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.craft import CRAFT
from highorbit.gothic.markers import BOARDING_TORPEDOES, Marker, bought_marker
from highorbit.gothic.modules.tyranids.kinds import TYRANIDS
from highorbit.gothic.phases.ordnance import why_grounded
from highorbit.gothic.pieces import Ship
from highorbit.gothic.terrain.features import in_low_orbit, planet
from highorbit.gothic.waves import reach

_RULE: Final = "Planetary Assault"
_RELEASED: Final = "broods-released"


def release(battle: Battle, run: Run, ship: Ship) -> None:
    """Each salvo is a marker, and each kind of craft a wave."""
    bought: dict[str, int] = {}
    for option in ship.profile.fitted:
        for kind, number in option.markers.items():
            if kind == BOARDING_TORPEDOES or kind in CRAFT:
                bought[kind] = bought.get(kind, 0) + number
    if not bought or _RELEASED in ship.notes:
        return
    ship.note(_RELEASED, True)
    for kind, number in bought.items():
        salvoes = number if kind == BOARDING_TORPEDOES else 1
        for index in range(salvoes):
            marker = bought_marker(ship.side, kind, number)
            marker.id, marker.carrier = battle.new_id("brood"), ship.id
            # Abreast, since salvoes that touch would set each other off.
            aside = 3.0 * (index - (salvoes - 1) / 2)
            marker.place(ship.x + ship.uy * aside, ship.y - ship.ux * aside, ship.heading)
            battle.ordnance.append(marker)
            text = f"A {marker.name} swims out from {ship.name}."
            run.tell("launch", text, ship.side, ship.id, marker.id, [ship.at], marker.strength)


def is_brood(battle: Battle, marker: Marker) -> bool:
    return marker.carrier != "" and battle.ship(marker.carrier).has(TYRANIDS)


def boats(wave: Marker) -> int:
    return len([kind for kind in wave.craft if CRAFT[kind].boat])


def invades(battle: Battle, wave: Marker) -> bool:
    assault = battle.setting.scenario.id == "planetary-assault" and wave.side == "a"
    return assault and boats(wave) > 0 and is_brood(battle, wave)


def why_not_land(battle: Battle, wave: Marker) -> Ban | None:
    world = planet(battle)
    if world is None or not invades(battle, wave):
        return Ban(_RULE, "Only the assault boats of an invading hive fleet go down to the planet.")
    gap = (wave.y if in_low_orbit(wave) else world.gap(wave.x, wave.y)) - wave.radius
    ban = why_grounded(battle, wave)
    return ban or (None if gap <= reach(wave) + TOLERANCE else Ban(_RULE, "The planet is out of their reach."))


def land(battle: Battle, run: Run, wave: Marker) -> None:
    battle.ordnance.remove(wave)
    run.tell("ordnance-lost", f"A {wave.name} goes down to the planet.", wave.side, wave.id)
    battle.setting.scenario.bombarded(battle, run, battle.ship(wave.carrier), boats(wave))
