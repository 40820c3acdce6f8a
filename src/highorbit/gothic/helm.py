"""How far a ship may move and turn, and whether a path keeps to that. Nothing here changes the battle."""

from typing import Final

from highorbit.core.geometry import NEVER, TOLERANCE
from highorbit.core.schema.messages import Ban
from highorbit.core.track import Track
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.orders import ORDER_NAMES
from highorbit.gothic.pieces import Ship
from highorbit.gothic.sails import POINTS_OF_SAIL, point_of_sail, tacks, turned
from highorbit.gothic.schema.movement import MoveOption, Step
from highorbit.gothic.terrain.gravity import free_turn
from highorbit.gothic.words import figure

CRIPPLED_SLOWING: Final = 5.0
THRUSTERS_SLOWING: Final = 10.0
BLAST_SLOWING: Final = 5.0


def helm_order(ship: Ship) -> str:
    """The order that governs the ship's move, even if it has braced since."""
    return ship.replaced_order or ship.order


def speed(battle: Battle, ship: Ship) -> float:
    """Cruising speed after damage. Under sail, it is that for the ship's present heading."""
    value = ship.profile.speed
    if ship.profile.sails:
        value += ship.profile.sails[point_of_sail(battle, ship)] - max(ship.profile.sails)
    if ship.crippled:
        value -= CRIPPLED_SLOWING
    if ship.suffers("thrusters"):
        value -= THRUSTERS_SLOWING
    for module in battle.setting.hooks.speed:
        value = module.speed(battle, ship, value)
    return max(0.0, value)


def distances(battle: Battle, ship: Ship, blast_at: float) -> tuple[float, float]:
    """The least and the most that the ship may move, if it meets a blast marker after `blast_at` cm."""
    order = helm_order(ship)
    most = speed(battle, ship) + (ship.extra_speed if order == "all-ahead-full" else 0)
    if blast_at < most and all(
        module.slowed_by_blast_markers(battle, ship) for module in battle.setting.hooks.slowed_by_blast_markers
    ):
        # A marker in the last 5 cm stops the ship where it touches.
        most = max(most - BLAST_SLOWING, blast_at)
    if order == "all-ahead-full":
        return most, most
    half_speed = min(ship.profile.speed / 2, most)
    if order == "burn-retros":
        return 0.0, half_speed
    least = 0.0 if ship.profile.sails else half_speed
    for module in battle.setting.hooks.least_move:
        least = module.least_move(battle, ship, least)
    return min(least, most), most


def blast_cost(battle: Battle, ship: Ship, blast_at: float) -> float:
    """What blast markers take off the most that the ship may move. On Burn Retros that is often nothing."""
    return distances(battle, ship, NEVER)[1] - distances(battle, ship, blast_at)[1] if blast_at < NEVER else 0.0


def swerves(battle: Battle, ship: Ship) -> bool:
    return ship.order != "" and any(module.swerves(battle, ship) for module in battle.setting.hooks.swerves)


def why_no_turn(battle: Battle, ship: Ship) -> Ban | None:
    order = helm_order(ship)
    if ship.suffers("engine-room"):
        return Ban("Critical Hits", "A ship with a damaged engine room or wounded vents cannot turn.")
    if (order == "all-ahead-full" or order == "lock-on") and not swerves(battle, ship):
        return Ban(ORDER_NAMES[order], f"A ship on {ORDER_NAMES[order]} cannot turn.")
    return None if turn_limit(battle, ship) else Ban("Turning", f"{ship.name} cannot turn now.")


def turns_allowed(battle: Battle, ship: Ship) -> int:
    if why_no_turn(battle, ship) is not None:
        return 0
    return 2 if helm_order(ship) == "come-to-new-heading" else 1


def turn_limit(battle: Battle, ship: Ship) -> float:
    degrees = ship.profile.turn
    for module in battle.setting.hooks.turn_limit:
        degrees = module.turn_limit(battle, ship, degrees)
    return degrees


def late_turn(battle: Battle, ship: Ship, at_end: bool) -> float:
    """How far a ship under sail may turn once it has set off."""
    degrees = 0.0
    for module in battle.setting.modules:
        degrees = max(degrees, module.late_turn(battle, ship, at_end))
    return degrees


def run_up(battle: Battle, ship: Ship) -> float:
    distance = 0.0 if helm_order(ship) == "burn-retros" or ship.profile.sails else ship.profile.run_up
    for module in battle.setting.hooks.run_up:
        distance = module.run_up(battle, ship, distance)
    return distance


def move_option(battle: Battle, ship: Ship) -> MoveOption:
    blast_at = blast_here(battle, ship)
    least, most = distances(battle, ship, blast_at)
    turns, limit, sail = turns_allowed(battle, ship), turn_limit(battle, ship), len(ship.profile.sails) > 0
    if sail and turns:
        for turn in tacks(battle, ship, limit):
            most = max(most, distances(battle, turned(ship, turn), blast_at)[1])
    return MoveOption(ship.id, least, most, turns, limit, run_up(battle, ship), sail, swerves(battle, ship))


def as_trimmed(ship: Ship, path: list[Step]) -> Ship:
    """The ship whose speed governs that path: itself, or under sail a stand-in that has made the opening turn."""
    if not ship.profile.sails:
        return ship
    opening = 0.0
    for step in path:
        if step.ahead:
            break
        opening += 0.0 if step.free else step.turn
    return turned(ship, opening)


def trace(ship: Ship, path: list[Step]) -> Track:
    track = Track(ship.x, ship.y, ship.heading)
    for step in path:
        ahead, turn = step.ahead, step.turn
        if ahead:
            track.ahead(ahead)
        if turn:
            track.turn(turn)
    return track


def blast_on(battle: Battle, ship: Ship, track: Track) -> float:
    """Where the ship first counts as moving through blast markers, or NEVER."""
    return 0.0 if blast.in_contact(battle, ship) else blast_ahead(battle, ship, track)


def blast_ahead(battle: Battle, ship: Ship, track: Track) -> float:
    """The same for a ship that is known to start clear of them."""
    first = blast.first_on(battle, track, ship.radius, ship)
    for other in _shedding_spores(battle, ship):
        first = min(first, track.contact(other.x, other.y, other.radius + ship.radius))
    return first


def blast_here(battle: Battle, ship: Ship) -> float:
    """As `blast_on`, for a ship that stays where it is."""
    spores = any(other.touches(ship) for other in _shedding_spores(battle, ship))
    return 0.0 if spores or blast.in_contact(battle, ship) else NEVER


def may_be_slowed(battle: Battle, ship: Ship) -> bool:
    return blast.anywhere(battle) or len(_shedding_spores(battle, ship)) > 0


def _shedding_spores(battle: Battle, ship: Ship) -> list[Ship]:
    """Touching an enemy's spores is like moving through blast markers."""
    if not battle.setting.has_spores:
        return []
    return [
        other
        for other in battle.ships
        if other.profile.spores and other.side != ship.side and other.active and other.turrets > 0
    ]


def free_turn_after(battle: Battle, ship: Ship, path: list[Step]) -> tuple[float, float]:
    """The limits, to port and to starboard, of a free turn that follows those steps."""
    x, y, heading = trace(ship, path).end()
    return free_turn(battle, ship, x, y, heading, not path)


def why_not_path(battle: Battle, ship: Ship, path: list[Step]) -> Ban | None:
    turns, straight_run = 0, 0.0
    for index, step in enumerate(path):
        if step.ahead < 0.0 or (step.ahead and step.turn):
            return Ban("Basic Moves", "Each step of a path is either a distance ahead or a turn.")
        straight_run += step.ahead
        if step.turn and step.free:
            ban = _why_not_free_turn(battle, ship, path, index)
            if ban is not None:
                return ban
        elif step.turn:
            turns += 1
            ban = _why_not_turn(battle, ship, step.turn, turns, straight_run, path[index:])
            if ban is not None:
                return ban
            straight_run = 0.0
    track = trace(ship, path)
    blast_at = blast_on(battle, ship, track)
    ship = as_trimmed(ship, path)
    least, most = distances(battle, ship, blast_at)
    if least - TOLERANCE <= track.length <= most + TOLERANCE:
        return None
    order, plotted = helm_order(ship), figure(track.length)
    slowed = " with the blast markers in its way" if blast_cost(battle, ship, blast_at) > TOLERANCE else ""
    if order == "all-ahead-full":
        return Ban("All Ahead Full", f"{ship.name} must move its full {figure(most)} cm{slowed}, not {plotted}.")
    if track.length < least:
        return Ban("Minimum Move Distance", f"{ship.name} must move at least {figure(least)} cm, not {plotted}.")
    if ship.profile.sails:
        slowed += f" and the sun {POINTS_OF_SAIL[point_of_sail(battle, ship)]}" if slowed else ""
        slowed = slowed or f" with the sun {POINTS_OF_SAIL[point_of_sail(battle, ship)]}"
        return Ban("Solar Sails", f"{ship.name} can move at most {figure(most)} cm{slowed}, not {plotted}.")
    rule = "Burn Retros" if order == "burn-retros" else "Blast Markers" if slowed else "Move Distance"
    return Ban(rule, f"{ship.name} can move at most {figure(most)} cm{slowed}, not {plotted}.")


def _why_not_free_turn(battle: Battle, ship: Ship, path: list[Step], index: int) -> Ban | None:
    if 0 < index < len(path) - 1:
        return Ban("Gravity Wells", "A free turn comes only at the very start or the very end of a move.")
    port, starboard = free_turn_after(battle, ship, path[:index])
    if port - TOLERANCE <= path[index].turn <= starboard + TOLERANCE:
        return None
    return Ban(
        "Gravity Wells", "A free turn is made inside a gravity well, by up to 45° and no further than its centre."
    )


def _why_not_turn(
    battle: Battle, ship: Ship, angle: float, number: int, straight_run: float, rest: list[Step]
) -> Ban | None:
    if number > turns_allowed(battle, ship):
        allowed = "twice" if turns_allowed(battle, ship) == 2 else "once"
        return why_no_turn(battle, ship) or Ban("Turning", f"{ship.name} can turn only {allowed} in this move.")
    if not abs(angle) <= turn_limit(battle, ship) + TOLERANCE:
        return Ban("Turning", f"{ship.name} can turn by at most {figure(turn_limit(battle, ship))}°.")
    if ship.profile.sails and straight_run > 0.0:
        late = late_turn(battle, ship, not any(step.ahead for step in rest))
        if not late:
            return Ban("Solar Sails", f"{ship.name} turns only before it moves.")
        if abs(angle) > late + TOLERANCE:
            return Ban("Solar Sails", f"{ship.name} can turn by at most {figure(late)}° at that point of its move.")
    if swerves(battle, ship) and abs(straight_run - run_up(battle, ship)) > TOLERANCE:
        return Ban("Turning", f"{ship.name} can change course only after exactly {figure(run_up(battle, ship))} cm.")
    if straight_run < run_up(battle, ship) - TOLERANCE:
        return Ban("Turning", f"A {ship.profile.type} must move {figure(run_up(battle, ship))} cm before each turn.")
    return None
