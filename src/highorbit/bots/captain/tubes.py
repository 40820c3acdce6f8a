"""Aims torpedoes at enemies in reach, or at where they are heading, and never across a friend."""

from typing import Final

from msgspec.structs import replace

from highorbit.bots.captain.kept_lanes import KeptLanes, Lane
from highorbit.bots.captain.sea_room import Fan, SeaRoom, open_sea
from highorbit.core.geometry import NEVER, clamp, heading_of, turn_between
from highorbit.core.track import straight
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.hazard import special_hazards
from highorbit.gothic.helm import speed
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.patrols import patrols
from highorbit.gothic.phases.launching import kind_launched, salvo_strength, salvoes, why_not_launch
from highorbit.gothic.phases.ordnance import released
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.ordnance import Launch, LaunchOption, MoveOrdnance, Release
from highorbit.gothic.surface import LOW_ORBIT
from highorbit.gothic.terrain.features import in_low_orbit, planet
from highorbit.gothic.torpedoes import contacts, may_attack, run_of
from highorbit.gothic.warheads import WARHEADS, has_barrage_bombs

_WORTH_LAUNCHING: Final = 0.2


def futures(view: Battle, ships: list[Ship]) -> list[Ship]:
    """Where the ships would be after most of a move straight ahead."""
    moved: list[Ship] = []
    for ship in ships:
        ghost = ship.copy()
        distance = speed(view, ship) * 0.75
        ghost.place(ship.x + ship.ux * distance, ship.y + ship.uy * distance, ship.heading)
        ghost.order = ship.order if ship.braced else ""
        moved.append(ghost)
    return moved


def salvo_value(ghost: Ship, enemies: list[Ship]) -> float:
    """Roughly what a launch from the ghost's position would do."""
    reach = ghost.profile.tubes[0].range
    arcs = 0
    for tubes in ghost.profile.tubes:
        arcs |= tubes.arcs
    best = 0.0
    for enemy in enemies:
        if not ghost.arcs_to(enemy.x, enemy.y) & ~arcs and ghost.range_to(enemy) <= reach + enemy.radius:
            need = enemy.armour(enemy.arcs_to(ghost.x, ghost.y))
            strength = max(0.0, salvo_strength(ghost) - enemy.turrets / 2)
            best = max(best, strength * (7 - need) / 6 * pierce_chance(enemy))
    return best


def best_launch(view: Battle, options: list[LaunchOption], kept: KeptLanes | None = None) -> Launch | None:
    if not options:
        return None
    best: Launch | None = None
    top = _WORTH_LAUNCHING
    side = view.ship(options[0].ship).side
    known = None if kept is None else kept.still_good(view, side)
    sea_room: SeaRoom | None = None
    for option in options:
        ship = view.ship(option.ship)
        bombs = _bombing_run(view, ship, option)
        if bombs is not None:
            return bombs
        lane = None if known is None else known.find(option)
        if lane is None:
            sea_room = sea_room or open_sea(view, side, futures(view, view.fleet(other_side(side))))
            lane = _best_lane(view, ship, option, sea_room, top if known is None else _WORTH_LAUNCHING)
            if known is not None:
                known.keep(view, lane)
        if lane.value > top:
            best, top = lane.command, lane.value
    # The lane may be offered again, and the caller may change its command.
    return None if best is None else replace(best)


def _best_lane(view: Battle, ship: Ship, option: LaunchOption, sea_room: SeaRoom, bar: float) -> Lane:
    best = Lane(option, None, bar)
    centre: float = option.centre
    spread: float = option.spread
    fan = Fan(ship, centre, spread, option.speed)
    near: SeaRoom | None = None
    for mark in fan.among(sea_room.marks, 2 * fan.speed):
        if ship.range_to(mark) > 2 * fan.speed:
            continue
        bearing = round(turn_between(ship.heading, heading_of(mark.x - ship.x, mark.y - ship.y)), 1)
        if abs(turn_between(centre, bearing)) > spread:
            continue
        near = near or sea_room.within(fan)
        for command in _ways(view, ship, option, bearing, mark):
            salvo = salvoes(view, ship, command)[0]
            value = _value(view, salvo, near if fan.holds(salvo) else sea_room)
            value = _with_warhead(salvo, mark, value) if salvo.warhead else value
            if value > best.value and why_not_launch(view, ship, command) is None:
                best = Lane(option, command, value)
    return best


def best_turn(view: Battle, salvo: Marker, limit: float) -> MoveOrdnance:
    """Steers a salvo at the nearest enemy that they can turn towards."""
    best, least = 0.0, NEVER
    for enemy in view.fleet(other_side(salvo.side)):
        if salvo.range_to(enemy) >= least:
            continue
        turn = round(turn_between(salvo.heading, heading_of(enemy.x - salvo.x, enemy.y - salvo.y)), 1)
        cost = salvo.range_to(enemy) + 2.0 * max(0.0, abs(turn) - limit)
        if cost < least and may_attack(view, salvo, enemy):
            best, least = clamp(turn, -limit, limit), cost
    if salvo.warhead and any(piece.side != salvo.side for _, piece in contacts(view, salvo, run_of(salvo))[:1]):
        # A guided salvo that is on target already need not risk being jammed.
        return MoveOrdnance(salvo.id)
    return MoveOrdnance(salvo.id, best)


def best_release(view: Battle, wave: Marker) -> Release | None:
    best: Release | None = None
    top = 0.3
    sea_room = open_sea(view, wave.side, [])
    for enemy in view.fleet(other_side(wave.side)):
        command = Release(wave.id, round(heading_of(enemy.x - wave.x, enemy.y - wave.y), 1))
        value = _value(view, released(wave, command), sea_room)
        if value > top:
            best, top = command, value
    return best


def _with_warhead(salvo: Marker, mark: Ship, value: float) -> float:
    """What a special salvo is worth, given the `value` of ordinary hits. An only salvo waits for a good shot."""
    warhead = WARHEADS[salvo.warhead]
    if warhead.bombards:
        return value - mark.shields - 0.1
    if warhead.burns or warhead.implodes:
        return value * 1.6 if value >= 1.0 and not mark.profile.escort else 0.0
    return value * 1.2


def _bombing_run(view: Battle, ship: Ship, option: LaunchOption) -> Launch | None:
    """Barrage bombs that would reach the planet within two moves, in a battle where that counts."""
    world = planet(view)
    if world is None or not view.terrain.low_orbit or ship.side != "a" or not has_barrage_bombs(ship):
        return None
    low = in_low_orbit(ship)
    wanted = turn_between(
        ship.heading + option.centre, 180.0 if low else heading_of(world.x - ship.x, world.y - ship.y)
    )
    command = Launch(ship.id, option.centre + clamp(wanted, -option.spread, option.spread), special=True)
    salvo = salvoes(view, ship, command)[0]
    lane = straight(salvo.x, salvo.y, salvo.heading, 2 * salvo.speed)
    impact = world.edge_contact(lane, salvo.radius)
    if low and lane.end()[1] < 0.0:
        impact = LOW_ORBIT.exit(lane)
    if impact == NEVER or any(far < impact and piece.side == ship.side for far, piece in contacts(view, salvo, lane)):
        return None
    return command if why_not_launch(view, ship, command) is None else None


def _ways(view: Battle, ship: Ship, option: LaunchOption, bearing: float, mark: Ship) -> list[Launch]:
    """Boarding torpedoes are for a target that is too far off for a straight run to be likely to find it."""
    ways = [Launch(ship.id, bearing)]
    if option.warhead:
        ways.append(Launch(ship.id, bearing, special=True))
    if option.partners:
        ways.append(Launch(ship.id, bearing, combine=option.partners))
    far = ship.range_to(mark) > option.speed + mark.radius
    if option.boarding and (far or kind_launched(view, ship)):
        ways.append(Launch(ship.id, bearing, kind="boarding-torpedoes"))
    return ways


def _value(view: Battle, salvo: Marker, sea_room: SeaRoom) -> float:
    value, strength = 0.0, float(salvo.strength)
    lane = straight(salvo.x, salvo.y, salvo.heading, 2 * salvo.speed)
    doom = NEVER
    for hazard in special_hazards(view, salvo, lane):
        doom = min(doom, hazard.distance)
    tally = sea_room.tally(salvo)
    for distance, piece in contacts(sea_room.scene, salvo, run_of(salvo)):
        if distance > doom:
            break
        if not isinstance(piece, Ship):
            return value + (0.15 * piece.strength if isinstance(piece, Marker) and piece.side != salvo.side else -1.0)
        if patrols(view, piece):
            return value + (0.3 if piece.side != salvo.side else -1.0)
        need = piece.armour(piece.arcs_to(salvo.x, salvo.y))
        damage = tally.hits(salvo, piece, tally.turret_dice(salvo, piece), need, int(strength + 0.5))
        if piece.active:
            value += min(damage, float(piece.hits)) if piece.side != salvo.side else -3.0 * damage
        strength = max(0.0, strength - damage - piece.turrets / 2)
    if salvo.short_burn:
        return value
    steers = salvo.spares_friends or (salvo.warhead != "" and WARHEADS[salvo.warhead].guided)
    # The salvo runs again in the enemy's turn, before our own ships can get out of its way.
    for ship in sea_room.later:
        if abs((ship.x - salvo.x) * salvo.uy - (ship.y - salvo.y) * salvo.ux) > ship.radius + salvo.radius + 0.1:
            continue
        distance = lane.contact(ship.x, ship.y, ship.radius + salvo.radius)
        if salvo.speed - ship.radius < distance < doom:
            damage = tally.hits(salvo, ship, ship.turrets, ship.profile.armour, int(strength + 0.5))
            if ship.side != salvo.side:
                value += (0.4 if steers else 0.25) * damage
            elif not salvo.spares_friends:
                value -= 3.0 * damage
    return value
