"""What counts towards each kind of objective, apart from assault points."""

from typing import Final

from highorbit.core.geometry import within
from highorbit.core.run import Run
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.ground import EDGES, interior, nearest
from highorbit.gothic.modules.defences.kinds import is_stationary
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.forces import half_transports
from highorbit.gothic.scenarios.invasion.decks import MISSION_RULES
from highorbit.gothic.scenarios.invasion.missions import (
    Mission,
    advance,
    credit,
    dock,
    missions,
    number_noted,
    unfinished,
)
from highorbit.gothic.scenarios.victory import ESCAPED
from highorbit.gothic.schema.deployment import Circle, Contact, Ground
from highorbit.gothic.terrain.features import in_gravity_well, in_low_orbit

BERTHED: Final = "berthed"
_OPPOSITE: Final = {"north": "south", "south": "north", "east": "west", "west": "east"}
# Beacons keep this far from the table's edges, and twice as far from their card and from each other.
_BEACON_MARGIN: Final = 20.0


def lay_out_objective(battle: Battle, run: Run, mission: Mission, marker: Contact) -> None:
    """Settles the places that a card needs, as it is turned over."""
    if mission.deed == "break-through":
        battle.note(f"{mission.slot}-exit", _OPPOSITE[marker.edge or _nearest_edge(battle, marker)])
    elif mission.deed == "beacons":
        area = interior(battle, _BEACON_MARGIN)
        places = [marker.at]
        for number in range(mission.card.steps[1]):
            x = area.left + (area.right - area.left) * run.dice.below(101) / 100
            y = area.bottom + (area.top - area.bottom) * run.dice.below(101) / 100
            away = tuple([Circle(at, 2 * _BEACON_MARGIN) for at in places])
            places.append(nearest(battle, Ground("", (area,), (x, y), away=away, clear=True), x, y))
            battle.note(f"{mission.slot}-x{number}", places[-1][0])
            battle.note(f"{mission.slot}-y{number}", places[-1][1])


def exit_of(battle: Battle, mission: Mission) -> str:
    edge = battle.notes.get(f"{mission.slot}-exit")
    return edge if isinstance(edge, str) and edge in EDGES else "north"


def beacons(battle: Battle, mission: Mission) -> dict[int, tuple[float, float]]:
    """Those that have yet to be reached, by number."""
    slot = mission.slot
    return {
        number: (number_noted(battle, f"{slot}-x{number}"), number_noted(battle, f"{slot}-y{number}"))
        for number in range(mission.card.steps[1])
        if f"{slot}-x{number}" in battle.notes
    }


def quarter_of(battle: Battle, x: float, y: float) -> int:
    return int(x > battle.setting.width / 2) + 2 * int(y > battle.setting.height / 2)


def unsurveyed(battle: Battle, mission: Mission) -> list[int]:
    return [quarter for quarter in range(4) if f"{mission.slot}-quarter{quarter}" not in battle.notes]


def at_dock(battle: Battle, ship: Ship) -> bool:
    berth = dock(battle)
    return berth is not None and within(berth.x - ship.x, berth.y - ship.y, MISSION_RULES.reach)


def on_station(battle: Battle, ship: Ship, deed: str) -> bool:
    there = at_dock(battle, ship) if deed == "guard-dock" else in_gravity_well(battle, ship.x, ship.y, ship.radius)
    enemies = battle.fleet(other_side(ship.side)) if there else []
    return there and not any(within(enemy.x - ship.x, enemy.y - ship.y, MISSION_RULES.clear) for enemy in enemies)


def quarry_for(ship: Ship) -> str:
    """The deed that harming the ship counts as."""
    if is_stationary(ship.profile):
        return ""
    if ship.has("transport"):
        return "hunt-transports"
    return "hunt-escorts" if ship.profile.escort else "hunt-capital-ships"


def moved(battle: Battle, run: Run, ship: Ship) -> None:
    """One move does one thing, even where it ends beside two objectives."""
    if in_low_orbit(ship):
        return
    if ship.has("transport") and at_dock(battle, ship) and unfinished(battle, ship.side, "deliver"):
        ship.status = "landed"
        ship.note(BERTHED, True)
        run.tell("landed", f"{ship.name} berths at the dock.", ship.side, ship.id, ship.id, [ship.at])
        credit(battle, run, ship.side, "deliver", half_transports(ship) / 2)
        return
    for mission in unfinished(battle, ship.side, "beacons"):
        for number, at in beacons(battle, mission).items():
            if within(at[0] - ship.x, at[1] - ship.y, MISSION_RULES.reach):
                battle.note(f"{mission.slot}-x{number}", None)
                battle.note(f"{mission.slot}-y{number}", None)
                run.tell("mission", f"{ship.name} reaches a distress beacon.", ship.side, ship.id, points=[at])
                advance(battle, run, mission, 1.0)
                return
    for mission in unfinished(battle, ship.side, "survey"):
        quarter = quarter_of(battle, ship.x, ship.y)
        if mission.brought(ship) and quarter in unsurveyed(battle, mission):
            battle.note(f"{mission.slot}-quarter{quarter}", True)
            advance(battle, run, mission, 1.0)


def left_table(battle: Battle, run: Run, ship: Ship, edge: str) -> None:
    for mission in unfinished(battle, ship.side, "break-through"):
        if ship.active and mission.brought(ship) and edge == exit_of(battle, mission):
            ship.note(ESCAPED, True)
            advance(battle, run, mission, 1.0)


def harmed(battle: Battle, run: Run, ship: Ship, hits_before: int) -> None:
    deed, hunter = quarry_for(ship), other_side(ship.side)
    if deed == "hunt-capital-ships":
        crippled = ship.hits * 2 <= ship.profile.hits < hits_before * 2
        credit(battle, run, hunter, deed, float(int(crippled) + int(ship.hits == 0)))
    elif deed and ship.hits == 0:
        credit(battle, run, hunter, deed, half_transports(ship) / 2 or 1.0)


def ended_turn(battle: Battle, run: Run, side: str) -> None:
    for mission in missions(battle, side):
        if mission.deed in ("guard-dock", "blockade") and mission.wanted > 0.0:
            ships = [ship for ship in battle.fleet(side) if mission.brought(ship)]
            if any(on_station(battle, ship, mission.deed) for ship in ships):
                advance(battle, run, mission, 1.0)


def _nearest_edge(battle: Battle, marker: Contact) -> str:
    return battle.setting.table.nearest_edge(marker.at[0], marker.at[1])
