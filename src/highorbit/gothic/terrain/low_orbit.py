"""Fighting in Low Orbit. A ship's `y` there is its height above the planet edge."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.geometry import TOLERANCE, clamp, direction, heading_of, within
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import destroy
from highorbit.gothic.orders import why_not_its_move
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.terrain import EnterLowOrbit
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.terrain.features import in_gravity_well, in_low_orbit, planet
from highorbit.gothic.words import figure

RULE: Final = "Fighting in Low Orbit"
ENTER: Final = "enter-low-orbit"
GRIP: Final = 45.0
# A shallow descent, from which a capital ship can level out.
ENTRY_HEADING: Final = 135.0
_ENTERED: Final = "entered-low-orbit"


def why_not_enter(battle: Battle, ship: Ship) -> Ban | None:
    if in_low_orbit(ship):
        return Ban(RULE, f"{ship.name} is in low orbit already.")
    if not in_gravity_well(battle, ship.x, ship.y, ship.radius):
        return Ban(RULE, "Only a ship within the planet's gravity well can enter low orbit.")
    if ship.has_moved:
        return Ban(RULE, "A ship enters low orbit at the start of its turn, before it moves.")
    if ship.profile.speed == 0.0:
        return Ban(RULE, f"{ship.name} cannot move.")
    return why_not_its_move(battle, ship) or battle.why_not_act(ship, "move") or battle.why_not_act(ship, ENTER)


def entry_point(battle: Battle) -> float:
    """The first free place along the top edge, which leaves room to descend eastwards."""
    for along in range(20, int(LOW_ORBIT.width) - 5, 8):
        x = LOW_ORBIT.left + along
        if not any(other.on_table and within(other.x - x, other.y - LOW_ORBIT.height, 7.0) for other in battle.ships):
            return float(along)
    return LOW_ORBIT.width / 2


def enter(battle: Battle, run: Run, ship: Ship, command: EnterLowOrbit) -> None:
    forbid(why_not_enter(battle, ship))
    along = entry_point(battle) if command.along is None else float(command.along)
    if not 0.0 <= along <= LOW_ORBIT.width:
        forbid(Ban(RULE, f"The low orbit table is {figure(LOW_ORBIT.width)} cm long."))
    heading = ENTRY_HEADING if command.heading is None else float(command.heading)
    _transfer(battle, ship, LOW_ORBIT.left + along, LOW_ORBIT.height - ship.radius, heading)
    ship.note(_ENTERED, True)
    run.tell("arrive", f"{ship.name} enters low orbit.", ship.side, ship.id, points=[ship.at])


def may_land(ship: Ship) -> bool:
    return ship.active and (ship.profile.escort or ship.has("transport") or ship.has("heavy-transport"))


def fate_at(ship: Ship, edge: str) -> str:
    """What would come of moving off that edge of the low orbit table, for a player who plots the move."""
    if edge == "south":
        return "It lands, and takes no more part." if may_land(ship) else "It cannot land, so it crashes."
    if _ENTERED in ship.notes:
        return "It entered low orbit this turn, so it stops at the edge."
    return "It leaves low orbit for the main table."


def leave(battle: Battle, run: Run, ship: Ship, edge: str) -> None:
    """The ship or hulk has reached an edge of the low orbit table."""
    world = planet(battle)
    if edge == "south" and may_land(ship):
        ship.status = "landed"
        run.tell("disengaged", f"{ship.name} lands on the planet.", ship.side, ship.id, ship.id, [ship.at])
    elif edge == "south" or world is None:
        destroy(battle, run, ship, f"{ship.name} crashes into the planet.")
    elif _ENTERED in ship.notes:
        run.tell("orbit", f"{ship.name} cannot leave low orbit in the turn that it entered.", ship.side, ship.id)
    else:
        table = battle.setting.table
        reach = world.radius + ship.radius
        inwards = heading_of(table.width / 2 - world.x, table.height / 2 - world.y)
        for index in range(24):
            bearing = inwards + 15.0 * ((index + 1) // 2) * (1.0 if index % 2 else -1.0)
            ux, uy = direction(bearing)
            x, y = clamp(world.x + ux * reach, 0.0, table.width), clamp(world.y + uy * reach, 0.0, table.height)
            _transfer(battle, ship, x, y, bearing)
            if not any(other is not ship and other.on_table and ship.touches(other) for other in battle.ships):
                break
        run.tell("arrive", f"{ship.name} climbs out of low orbit.", ship.side, ship.id, points=[ship.at])


def pull(battle: Battle, run: Run) -> None:
    """At the start of each player's turn, on both fleets. What cannot move stands on the ground or keeps station."""
    world = planet(battle)
    if world is None:
        return
    for ship in battle.ships:
        if _ENTERED in ship.notes:
            ship.note(_ENTERED, None)
        if ship.on_table and in_low_orbit(ship) and ship.y <= GRIP + TOLERANCE and ship.profile.speed > 0.0:
            start, height = ship.at, ship.y - world.pull
            _transfer(battle, ship, ship.x, max(0.0, height), ship.heading)
            text = f"The planet pulls {ship.name} down {figure(world.pull)} cm."
            run.tell("drift", text, ship.side, ship.id, points=[start, ship.at])
            if height < -TOLERANCE:
                destroy(battle, run, ship, f"{ship.name} crashes into the planet.")


def _transfer(battle: Battle, ship: Ship, x: float, y: float, heading: float) -> None:
    """Moves the ship, and its combat air patrol with it."""
    surface = battle.setting.surface(x)
    for marker in battle.ordnance:
        if marker.patrol != ship.id:
            continue
        if surface is not LOW_ORBIT and marker.carrier and battle.ship(marker.carrier).profile.stationary:
            # Craft from the ground have not the fuel to follow it up.
            marker.patrol = ""
        else:
            marker_x = clamp(marker.x + x - ship.x, surface.left, surface.left + surface.width)
            marker.place(marker_x, clamp(marker.y + y - ship.y, 0.0, surface.height), marker.heading)
    ship.place(x, y, heading)
