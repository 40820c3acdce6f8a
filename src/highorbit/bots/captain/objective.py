"""Where the scenario wants each ship to go, apart from towards the enemy."""

from typing import Final

from highorbit.bots.captain.errands import errand_of
from highorbit.core.geometry import length
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.formation import comrades
from highorbit.gothic.modules.colossi.fortress_link import FORTRESS
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.convoy import exit_edge
from highorbit.gothic.scenarios.exterminatus import EXTERMINATOR, firing_altitude
from highorbit.gothic.scenarios.invasion.objectives import quarry_for
from highorbit.gothic.scenarios.planetary_assault import DROP_ALTITUDE, drop_value
from highorbit.gothic.scenarios.star_fort_siege import BESIEGED
from highorbit.gothic.scenarios.the_bait import BAIT
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.terrain.features import in_gravity_well, in_low_orbit, planet

_SIEGES: Final = ("planetary-assault", "exterminatus")
_URGENT: Final = 0.14
_STEADY: Final = 0.04
_LOOK_AHEAD: Final = 12.0


class Goal:
    """Each centimetre beyond `slack` from the point costs `pull`, in hits.

    `zeal` scales the ship's interest in fighting. It may leave the table by `exit`, and in low orbit it wants to be
    under `ceiling`.
    """

    def __init__(self, x: float, y: float, pull: float, slack: float = 0.0, zeal: float = 1.0, exit: str = "") -> None:
        self.x = x
        self.y = y
        self.pull = pull
        self.slack = slack
        self.zeal = zeal
        self.exit = exit
        self.ceiling = 0.0

    def value(self, ghost: Ship) -> float:
        if self.ceiling:
            # Just under the ceiling and pointing up, it can hold out against the planet's pull for longest.
            if ghost.y > self.ceiling:
                return -0.15 * (ghost.y - self.ceiling)
            return 4.0 + 0.04 * ghost.y + ghost.uy
        dx, dy = self.x - ghost.x, self.y - ghost.y
        here, ahead = length(dx, dy), length(dx - ghost.ux * _LOOK_AHEAD, dy - ghost.uy * _LOOK_AHEAD)
        return -self.pull * max(0.0, (here + ahead) / 2 - self.slack)

    def leaving(self) -> float:
        """What going off by the exit is worth. Landing scores once, which is less than staying in range."""
        return 2.5 if self.ceiling else 20.0

    def is_far(self, ship: Ship) -> bool:
        return self.pull >= _URGENT and length(self.x - ship.x, self.y - ship.y) > self.slack + ship.profile.speed


def goal_of(view: Battle, ship: Ship) -> Goal | None:
    id, width, height = view.setting.scenario.id, view.setting.width, view.setting.height
    if in_low_orbit(ship):
        return _in_low_orbit(view, ship)
    errand = errand_of(view, ship) if id == "invasion" else None
    if errand is not None and errand.chase:
        return Goal(errand.x, errand.y, _STEADY, errand.slack)
    if errand is not None:
        return Goal(errand.x, errand.y, _URGENT, errand.slack, 0.5, errand.exit)
    if ship.side == "a" and (id == "blockade-run" or (id == "fast-assault" and ship.has("transport"))):
        return Goal(min(max(ship.x, 15.0), width - 15.0), height + 60.0, _URGENT, 0.0, 0.4, "north")
    if id == "convoy" and ship.side == "b" and ship.has("transport"):
        edge = exit_edge(view)
        x = width + 60.0 if edge == "east" else -60.0
        if abs(x - ship.x) > 110.0:
            return Goal(ship.x + (50.0 if edge == "east" else -50.0), _quiet_lane(view, ship), _URGENT, 0.0, 0.1, edge)
        return Goal(x, min(max(ship.y, 15.0), height - 15.0), _URGENT, 0.0, 0.1, edge)
    if ship.role == BAIT and view.turn <= 2:
        return Goal(width - 35.0, height / 2, _STEADY * 2, 10.0, 0.3)
    fort = view.setting.scenario.stronghold(view)
    if fort is not None:
        return Goal(fort.x, fort.y, 2 * _STEADY, min(ship.profile.reach, 30.0) if ship.side == "a" else 35.0)
    world = planet(view)
    if world is not None and _bides_its_time(view, ship, length(world.x - ship.x, world.y - ship.y) - world.radius):
        return None
    if world is not None and _has_business_below(view, ship):
        return Goal(world.x, world.y, _URGENT, world.radius, 0.3)
    if id == "convoy" or id == "fast-assault" or id in _SIEGES:
        prizes = [each for each in view.ships if is_prize(each) and not in_low_orbit(each)]
        if prizes:
            prize = min(prizes, key=lambda each: ship.range_to(each))
            return Goal(prize.x + prize.ux * 20.0, prize.y + prize.uy * 20.0, _STEADY, 20.0)
    for enemy in view.ships_of(other_side(ship.side)):
        if enemy.active and not enemy.profile.scenery and not in_low_orbit(enemy):
            return None
    return Goal(width / 2, height / 2, _STEADY, 25.0)


def has_no_front(ship: Ship) -> bool:
    """Whether it moves and fires alike in every direction."""
    return ship.has(FORTRESS)


def is_prize(ship: Ship) -> bool:
    """Whether the battle turns on this ship."""
    return ship.active and (ship.role == EXTERMINATOR or ship.role == BESIEGED or ship.has("transport"))


def is_raiding(view: Battle, side: str) -> bool:
    """Raiders cannot win a stand-up fight. They keep their distance, and go for what dies quickly."""
    return side == "a" and view.setting.scenario.id == "the-raiders"


def bounty(view: Battle, target: Ship) -> float:
    return 2.0 if target.side == "b" and target.profile.escort and is_raiding(view, "a") else 1.0


def stays_to_the_end(view: Battle, ship: Ship) -> bool:
    """Whether leaving would give up the objective, however badly the fight is going."""
    id = view.setting.scenario.id
    if id == "blockade-run":
        return ship.side == "a" and not ship.crippled
    return id in ("convoy", "invasion", "star-fort-siege", "fast-assault") or id in _SIEGES


def wants_low_orbit(view: Battle, ship: Ship) -> bool:
    """A squadron goes down together."""
    ready = all(
        in_low_orbit(each) or in_gravity_well(view, each.x, each.y, each.radius) for each in comrades(view, ship)
    )
    return ready and (any(in_low_orbit(each) for each in comrades(view, ship)) or _has_business_below(view, ship))


def anyone_below(view: Battle) -> bool:
    return any(in_low_orbit(ship) for ship in view.ships)


def _bides_its_time(view: Battle, ship: Ship, distance: float) -> bool:
    """A fortress is too slow to run past the defenders, but it outranges them, so it fights from afar first."""
    if not has_no_front(ship) or ship.role != EXTERMINATOR or distance < 4 * ship.profile.speed:
        return False
    near = [enemy for enemy in view.fleet(other_side(ship.side)) if ship.range_to(enemy) < 1.5 * ship.profile.reach]
    return sum([enemy.hits for enemy in near]) > ship.hits


def _quiet_lane(view: Battle, ship: Ship) -> float:
    """The line across the table that keeps farthest from contact markers and raiders, without a long detour."""
    threats = [marker.at[1] for marker in view.staging.contacts] + [enemy.y for enemy in view.fleet("a")]
    lanes = [view.setting.height * part for part in (0.1, 0.5, 0.9)]
    return min(lanes, key=lambda y: sum([max(0.0, 45.0 - abs(y - each)) for each in threats], abs(y - ship.y)))


def assaults(view: Battle, ship: Ship) -> bool:
    if view.setting.scenario.id == "invasion":
        errand = errand_of(view, ship)
        return errand is not None and errand.deed == "assault"
    if ship.side != "a":
        return False
    if view.setting.scenario.id != "planetary-assault":
        return ship.role == EXTERMINATOR
    if drop_value(ship) == 0:
        return False
    if drop_value(ship) > 1 or ship.has("transport") or in_low_orbit(ship):
        return True
    # Warships fight while the transports can do the job.
    troops = sum([drop_value(each) for each in view.fleet("a") if each.has("transport")])
    return troops < 6 or all(enemy.profile.stationary for enemy in view.fleet("b"))


def _has_business_below(view: Battle, ship: Ship) -> bool:
    if assaults(view, ship):
        return True
    if not anyone_below(view):
        return False
    enemies = view.fleet(other_side(ship.side))
    below = [enemy for enemy in enemies if in_low_orbit(enemy)]
    if not below or ship.has("transport"):
        return False
    if view.setting.scenario.id in _SIEGES and ship.side == "b":
        return True
    if view.setting.scenario.id == "invasion":
        errand = errand_of(view, ship)
        return errand is not None and any(quarry_for(enemy) == errand.deed for enemy in below)
    return len(below) == len(enemies)


def _in_low_orbit(view: Battle, ship: Ship) -> Goal | None:
    if assaults(view, ship):
        goal = Goal(ship.x, 0.0, 0.0, 0.0, 0.2, "south" if ship.has("transport") else "")
        goal.ceiling = firing_altitude(ship) if ship.role == EXTERMINATOR else DROP_ALTITUDE
        return goal
    below = any(in_low_orbit(enemy) for enemy in view.fleet(other_side(ship.side)))
    if below and (view.setting.scenario.id != "invasion" or _has_business_below(view, ship)):
        return None
    return Goal(ship.x, LOW_ORBIT.height + 30.0, _STEADY * 2, 0.0, 1.0, "north")
