"""Instinctive Behaviour: which instinct a ship or squadron has, and what that demands of its move."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE, heading_of, length, turn_between, within
from highorbit.core.schema.messages import Ban
from highorbit.core.track import straight
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.compulsion import Compulsion
from highorbit.gothic.gunnery import undamaged
from highorbit.gothic.helm import move_option, speed, trace, why_not_path
from highorbit.gothic.modules.tyranids.kinds import ESCORT_DRONE, HIVE_SHIP, INSTINCT
from highorbit.gothic.phases.flight_deck import bays
from highorbit.gothic.pieces import Ship
from highorbit.gothic.plotting import fitted, plot
from highorbit.gothic.profile import FRONT, REAR
from highorbit.gothic.schema.movement import Step
from highorbit.gothic.terrain.features import chart, in_low_orbit, planet
from highorbit.gothic.terrain.region import Region

RULE: Final = "Instinctive Behaviour"
_CHARGE_RANGE: Final = 15.0
_HUNT_RANGE: Final = 90.0


class Instinct:
    def __init__(self, id: str, order: str, effect: str) -> None:
        self.id = id
        self.order = order
        self.effect = effect


SHY: Final = Instinct("shy", "burn-retros", "Burn Retros, and turn away from the danger ahead")
CHARGE: Final = Instinct("charge", "", "move into contact with the nearest enemy, and board it")
HUNT: Final = Instinct("hunt", "all-ahead-full", "All Ahead Full towards the distant enemy")
WHEEL: Final = Instinct("wheel", "come-to-new-heading", "Come to New Heading, as the enemy is astern")
STRIKE: Final = Instinct("strike", "lock-on", "Lock On to the enemy ahead")
SPAWN: Final = Instinct("spawn", "reload-ordnance", "Reload Ordnance")
FEED: Final = Instinct("feed", "", "make for the planet")
DRIFT: Final = Instinct("drift", "", "swim straight ahead at half speed")
INSTINCTS: Final = {each.id: each for each in (SHY, CHARGE, HUNT, WHEEL, STRIKE, SPAWN, FEED, DRIFT)}


def instinct_of(battle: Battle, unit: list[Ship], hold_off: bool = False) -> Instinct:
    """The first that applies. A squadron sees the nearest enemy from the ship that is nearest to it."""
    if any(_danger_ahead(battle, ship) is not None for ship in unit):
        return SHY
    enemies = _enemies(battle, unit[0])
    if enemies:
        enemy = min(enemies, key=lambda other: min([each.range_to(other) for each in unit]))
        scout = min(unit, key=enemy.range_to)
        distance, arcs = scout.range_to(enemy), scout.arcs_to(enemy.x, enemy.y)
        if arcs & FRONT and distance < _CHARGE_RANGE - TOLERANCE and not hold_off:
            return CHARGE
        if arcs & FRONT and distance > _HUNT_RANGE + TOLERANCE:
            return HUNT
        if arcs & REAR and scout.profile.escort:
            return WHEEL
        if any(_bears_ahead(ship, other) for ship in unit for other in enemies):
            return STRIKE
    if any((ship.profile.tubes and not ship.loaded) or (bays(ship) and not ship.craft_loaded) for ship in unit):
        return SPAWN
    return DRIFT if planet(battle) is None else FEED


def may_hold_off(battle: Battle, unit: list[Ship]) -> bool:
    armed = any(gun.kind == "bio-plasma" for ship in unit for gun in ship.profile.guns)
    return armed and instinct_of(battle, unit) is CHARGE


def prey_of(battle: Battle, ship: Ship) -> Ship | None:
    enemies = _enemies(battle, ship)
    return min(enemies, key=ship.range_to) if enemies else None


class Urge(Compulsion):
    """The move must end within `reach` of the point."""

    def __init__(self, ship: Ship, demand: str, path: list[Step], x: float, y: float, reach: float) -> None:
        super().__init__(Ban(RULE, f"By instinct, {ship.name} must {demand}."), path)
        self.ship = ship
        self.x = x
        self.y = y
        self.reach = reach
        # The hive ship towards which an escort drone may move instead.
        self.hive: Ship | None = None

    def met_by(self, path: list[Step]) -> bool:
        ship, hive = self.ship, self.hive
        x, y, _ = trace(ship, path).end()
        if hive is not None and length(hive.x - x, hive.y - y) < ship.range_to(hive) - TOLERANCE:
            return True
        return within(self.x - x, self.y - y, self.reach)


def urge_of(battle: Battle, ship: Ship) -> Urge | None:
    """Nothing is demanded of a ship that cannot do it."""
    instinct = INSTINCTS.get(str(ship.notes.get(INSTINCT, "")))
    urge: Urge | None = None
    if instinct is SHY:
        urge = _turning_away(battle, ship)
    elif instinct is CHARGE:
        urge = _charging(battle, ship)
    elif instinct is FEED or instinct is DRIFT:
        urge = _wandering(battle, ship)
    if urge is None or not urge.met_by(urge.path) or why_not_path(battle, ship, urge.path) is not None:
        return None
    hives = [other for other in battle.fleet(ship.side) if other.has(HIVE_SHIP)]
    if (instinct is FEED or instinct is DRIFT) and hives and ship.has(ESCORT_DRONE):
        urge.hive = min(hives, key=ship.range_to)
        urge.ban = Ban(RULE, f"{urge.ban.reason[:-1]}, or else end nearer to {urge.hive.name}.")
    return urge


def _turning_away(battle: Battle, ship: Ship) -> Urge | None:
    region, option = _danger_ahead(battle, ship), move_option(battle, ship)
    if region is None or option.turns == 0:
        return None
    to_starboard = turn_between(ship.heading, heading_of(region.x - ship.x, region.y - ship.y)) > 0.0
    path = fitted(battle, ship, [Step(option.run_up), Step(turn=-option.turn if to_starboard else option.turn)])
    return _Shying(ship, path, region, speed(battle, ship))


class _Shying(Urge):
    """It must turn until a whole move would miss the danger, or else as far from it as it can."""

    def __init__(self, ship: Ship, path: list[Step], region: Region, reach: float) -> None:
        super().__init__(ship, f"turn away from the {region.name}", path, region.x, region.y, reach)
        self.region = region

    def met_by(self, path: list[Step]) -> bool:
        x, y, heading = trace(self.ship, path).end()
        if abs(turn_between(heading, self.ship.heading)) <= TOLERANCE:
            return False
        if abs(turn_between(heading, trace(self.ship, self.path).end()[2])) <= TOLERANCE:
            return True
        return self.region.contact(straight(x, y, heading, self.reach), self.ship.radius) == NEVER


def _charging(battle: Battle, ship: Ship) -> Urge | None:
    prey = prey_of(battle, ship)
    if prey is None:
        return None
    path = plot(battle, ship, prey.x, prey.y).path
    return Urge(ship, f"end its move touching {prey.name}", path, prey.x, prey.y, ship.radius + prey.radius)


def _wandering(battle: Battle, ship: Ship) -> Urge | None:
    world = planet(battle)
    if world is None:
        path = fitted(battle, ship, [Step(speed(battle, ship) / 2)])
        return _Drift(ship, path)
    if in_low_orbit(ship):
        return None
    reach = max(0.0, length(world.x - ship.x, world.y - ship.y) - 2 * TOLERANCE)
    return Urge(ship, "end nearer to the planet", plot(battle, ship, world.x, world.y).path, world.x, world.y, reach)


class _Drift(Urge):
    def __init__(self, ship: Ship, path: list[Step]) -> None:
        x, y, _ = trace(ship, path).end()
        super().__init__(ship, DRIFT.effect, path, x, y, 0.0)

    def met_by(self, path: list[Step]) -> bool:
        x, y, _ = trace(self.ship, path).end()
        turns_on_the_spot = within(self.x - x, self.y - y, 0.0) and any(step.turn for step in path)
        return not turns_on_the_spot and super().met_by(path)


def _danger_ahead(battle: Battle, ship: Ship) -> Region | None:
    """The first phenomenon that a full move straight ahead would enter."""
    found: Region | None = None
    first = NEVER
    for region in chart(battle).regions:
        if not region.solid and not region.touches(ship.x, ship.y, ship.radius):
            distance = region.contact(straight(ship.x, ship.y, ship.heading, speed(battle, ship)), ship.radius)
            if distance < first:
                found, first = region, distance
    return found


def _enemies(battle: Battle, ship: Ship) -> list[Ship]:
    return [other for other in battle.fleet(other_side(ship.side)) if in_low_orbit(other) == in_low_orbit(ship)]


def _bears_ahead(ship: Ship, enemy: Ship) -> bool:
    if not ship.arcs_to(enemy.x, enemy.y) & FRONT:
        return False
    distance = ship.range_to(enemy) - TOLERANCE
    return any(gun.arcs & FRONT and distance <= gun.range and undamaged(ship, gun) for gun in ship.profile.guns)
