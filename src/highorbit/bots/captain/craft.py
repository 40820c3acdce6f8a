"""Launches and flies attack craft: intercepts what threatens the fleet, strikes with the rest, and screens."""

from typing import Final

from highorbit.core.geometry import NEVER, direction, first_contact, heading_of
from highorbit.core.schema.messages import Command
from highorbit.gothic.attack_runs import RAID_WORTH, expected_run
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.craft import CRAFT
from highorbit.gothic.dogfights import fresh
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.dark_eldar.impalers import IMPALERS
from highorbit.gothic.modules.mines.homing import danger_to
from highorbit.gothic.patrols import patrols
from highorbit.gothic.phases import flight_deck
from highorbit.gothic.phases.ordnance import flight, why_not_fly
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.routes import Route, find_route, in_own_lane
from highorbit.gothic.schema.ordnance import CraftOption, Fly, FlyOption, LaunchCraft
from highorbit.gothic.torpedoes import expected_hits
from highorbit.gothic.turrets import turret_dice
from highorbit.gothic.waves import Meeting, passes_for_a_friend, reach

# Craft launched further off than this spend too long in the open.
_LAUNCH_RANGE: Final = 85.0
_IMPALER_RANGE: Final = 45.0
_STRIKE_RANGE: Final = 20.0
_STAND_OFF: Final = 14.0
_MOST_ON_PATROL: Final = 2


def best_craft_launch(view: Battle, options: list[CraftOption]) -> LaunchCraft | None:
    """From the carrier nearest to the enemy first, since the fleet's room is shared."""
    best: LaunchCraft | None = None
    least = NEVER
    foes: list[Piece] = []
    for option in options:
        ship = view.ship(option.ship)
        if not foes or foes[0].side == ship.side:
            foes = [marker for marker in view.ordnance if marker.side != ship.side]
            foes.extend(view.fleet(other_side(ship.side)))
        distance = NEVER
        for foe in foes:
            distance = min(distance, ship.range_to(foe))
        # An Impaler has fuel for two moves at most.
        useful = _IMPALER_RANGE if ship.has(IMPALERS) else _LAUNCH_RANGE
        if distance < min(least, useful):
            command = _launch(view, ship, option)
            if command is not None:
                best, least = command, distance
    return best


def _launch(view: Battle, ship: Ship, option: CraftOption) -> LaunchCraft | None:
    enemies = view.fleet(other_side(ship.side))
    idle: list[Marker] = []
    if any(ship.range_to(enemy) <= _STRIKE_RANGE for enemy in enemies):
        # Craft that can strike at once are worth more than those that are far from any target.
        for wave in flight_deck.recallable(view, ship.side):
            if not wave.strikes or all(wave.range_to(enemy) > 2 * wave.speed for enemy in enemies):
                idle.append(wave)
    number = min(option.bays, option.room + sum([wave.strength for wave in idle]))
    if number * 2 < option.bays or number <= 0:
        return None
    mix = flight_deck.usual_mix(view, [ship], number)
    command = LaunchCraft(ship.id, mix, recall=flight_deck.to_recall(idle, len(mix) - option.room))
    return command if flight_deck.why_not_launch_craft(view, ship, command) is None else None


def next_flight(view: Battle, options: list[FlyOption]) -> Command | None:
    """Interceptors go first, as they may clear the way."""
    waves: list[tuple[Marker, float]] = []
    for option in options:
        wave = view.piece(option.marker)
        if isinstance(wave, Marker):
            waves.append((wave, option.reach))
    waves.sort(key=lambda pair: pair[0].strikes)
    for wave, distance in waves:
        command = _plan(view, wave, distance > 0.0)
        if command is not None and why_not_fly(view, wave, command) is None:
            return command
        if not wave.patrol:
            return Fly(wave.id)
    return None


def _plan(view: Battle, wave: Marker, mobile: bool) -> Fly | None:
    if not mobile:
        prey = [ship for ship in view.fleet(other_side(wave.side)) if wave.touches(ship)]
        return Fly(wave.id, target=prey[0].id) if prey and wave.strikes else None
    command = _intercept(view, wave)
    if command is not None or wave.patrol:
        return command
    part = flight(wave, [])
    if part.all_fighters and not part.strikes:
        return _screen(view, wave, part)
    return _strike(view, wave, part)


def threat(view: Battle, marker: Marker, side: str) -> float:
    """The hits that an enemy marker may soon do to that side's ships."""
    worst = 0.0
    if marker.is_craft:
        armed = [kind for kind in marker.craft if CRAFT[kind].strikes or CRAFT[kind].torpedoes]
        near = len(armed) > 0 and any(marker.range_to(ship) <= 3 * marker.speed for ship in view.fleet(side))
        return 0.5 * len(armed) if near else worst
    for ship in view.fleet(side):
        if marker.is_mine:
            if marker.range_to(ship) <= 3 * marker.speed:
                worst = max(worst, 0.2 + danger_to(view, ship))
        else:
            # A margin allows for the ship's own move.
            width = ship.radius + marker.radius + 4.0
            if first_contact(ship.x - marker.x, ship.y - marker.y, marker.ux, marker.uy, width) <= 2 * marker.speed:
                hits = expected_hits(view, marker, ship, ship.turrets, ship.profile.armour)
                worst = max(worst, hits * (0.2 if patrols(view, ship) else 1.0))
    return worst


def _intercept(view: Battle, wave: Marker) -> Fly | None:
    fighters = [kind for kind in fresh(wave) if CRAFT[kind].fighter]
    if not fighters:
        return None
    # Fighters that have other work leave it only for a real threat.
    top = 0.9 if wave.strikes or wave.patrol else 0.15
    best: Marker | None = None
    for marker in view.ordnance:
        if marker.side != wave.side and not marker.patrol and wave.range_to(marker) <= CRAFT[fighters[0]].speed + 4.0:
            value = threat(view, marker, wave.side)
            if marker.is_craft:
                value *= min(1.0, (len(fighters) + 1) / marker.strength) if not wave.patrol else 0.0
            if value > top:
                best, top = marker, value
    if best is None:
        return None
    going = fighters[: best.strength if best.is_craft else 1]
    route = _safe_route(view, flight(wave, going), best.x, best.y, best)
    return Fly(wave.id, route.path, going, best.id) if route is not None and route.arrives else None


def _screen(view: Battle, wave: Marker, part: Marker) -> Fly | None:
    """Onto the ship that is most worth guarding and has room."""
    enemies = view.fleet(other_side(wave.side))
    best: Ship | None = None
    top = -NEVER
    for ship in view.fleet(wave.side):
        journey = 2.0 * max(0.0, wave.range_to(ship) - reach(part))
        if ship.profile.points / 10 - journey <= top:
            continue
        front = NEVER if enemies else 0.0
        for enemy in enemies:
            front = min(front, ship.range_to(enemy))
        value = ship.profile.points / 10 - front / 3 - 15.0 * len(patrols(view, ship)) - journey
        if value > top:
            best, top = ship, value
    if best is None:
        return None
    going = list(part.craft[:_MOST_ON_PATROL])
    route = _safe_route(view, flight(wave, going), best.x, best.y, best)
    return None if route is None else Fly(wave.id, route.path, going, patrol=best.id if route.arrives else "")


def _strike(view: Battle, wave: Marker, part: Marker) -> Fly | None:
    enemies = [ship for ship in view.fleet(other_side(wave.side)) if wave.range_to(ship) < 400.0]
    enemies = [ship for ship in enemies if not passes_for_a_friend(view, ship)]
    enemies.sort(key=lambda ship: wave.range_to(ship))
    ranked = sorted(enemies[:5], key=lambda ship: -_worth(view, part, ship))
    for ship in ranked[:3]:
        gap = part.range_to(ship) - _STAND_OFF
        if part.strikes:
            route = _safe_route(view, part, ship.x, ship.y, ship)
        else:
            ux, uy = direction(heading_of(ship.x - part.x, ship.y - part.y))
            route = _safe_route(view, part, part.x + ux * gap, part.y + uy * gap, None)
        if route is not None:
            return Fly(wave.id, route.path, target=ship.id)
    return None


def _worth(view: Battle, wave: Marker, ship: Ship) -> float:
    """In points, less for each phase that it takes to get there."""
    craft = list(wave.craft[len(patrols(view, ship)) :])
    hits, raids = expected_run(craft, ship, turret_dice(view, ship, wave))
    hits += 0.5 * sum([CRAFT[kind].torpedoes for kind in craft])
    if ship.profile.fragile:
        value = ship.profile.points * (1.0 - 0.5 ** (raids + 1.5 * hits))
    else:
        value = min(hits + 0.6 * RAID_WORTH * raids, float(ship.hits)) * ship.profile.points / ship.profile.hits
        value *= (1.5 - 0.5 * ship.hits / ship.profile.hits) * (0.6 if ship.braced else 1.0)
    beyond = wave.range_to(ship) - ship.radius - wave.radius - reach(wave)
    return float((value + 0.1) * (1.0 if beyond <= 0.0 else 0.6 / (1.0 + beyond / wave.speed)))


def _safe_route(view: Battle, wave: Marker, x: float, y: float, target: Piece | None) -> Route | None:
    """One that meets nothing ruinous and does not end in the path of its own torpedoes."""
    route = find_route(view, wave, x, y, target)
    for veer in (25.0, -25.0, 60.0, -60.0, 0.0):
        if not any(_ruinous(wave, meeting) for meeting in route.met) and (
            route.arrives or not in_own_lane(view, wave, route)
        ):
            return route
        if veer:
            ux, uy = direction(heading_of(x - wave.x, y - wave.y) + veer)
            route = find_route(view, wave, wave.x + ux * reach(wave), wave.y + uy * reach(wave))
    return None


def _ruinous(wave: Marker, meeting: Meeting) -> bool:
    """Its own torpedoes, or a hazard that it could not survive."""
    if meeting.hazard is not None:
        return meeting.hazard.danger >= wave.strength
    return meeting.piece is not None and meeting.piece.side == wave.side
