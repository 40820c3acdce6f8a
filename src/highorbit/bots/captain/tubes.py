"""Aims torpedoes at enemies in reach, or at where they are heading, and never across a friend."""

from typing import Final

from msgspec.structs import replace

from highorbit.bots.captain.future import Future
from highorbit.bots.captain.kept_lanes import KeptLanes, Lane
from highorbit.bots.captain.salvo_worth import Tallies, Trial
from highorbit.bots.captain.sea_room import Fan, Sectors, open_sea
from highorbit.bots.captain.ways import Way, ways_to_launch
from highorbit.core.ceilings import first_best
from highorbit.core.geometry import NEVER, clamp, heading_of, tenths, turn_between
from highorbit.core.track import straight
from highorbit.gothic.battle import Battle, Survey, other_side
from highorbit.gothic.holofields import pierce_chance
from highorbit.gothic.markers import Marker
from highorbit.gothic.phases.launching import salvo_strength, salvoes, why_not_launch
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
    return [Future(view, ship).ghost() for ship in ships]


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
    aimer: _Aimer | None = None
    for option in options:
        ship = view.ship(option.ship)
        bombs = _bombing_run(view, ship, option)
        if bombs is not None:
            return bombs
        lane = None if known is None else known.find(option)
        if lane is None:
            aimer = aimer or _Aimer(view, side)
            with Survey(view):
                lane = aimer.best_lane(ship, option, top if known is None else _WORTH_LAUNCHING)
            if known is not None:
                known.keep(view, lane)
        if lane.value > top:
            best, top = lane.command, lane.value
    # The lane may be offered again, and the caller may change its command.
    return None if best is None else replace(best)


class _Aim:
    def __init__(self, way: Way, bearing: float, value: float) -> None:
        self.way = way
        self.bearing = bearing
        self.value = value


class _Aimer:
    """For one decision. It tries a lane at each enemy, and at where each is heading."""

    def __init__(self, view: Battle, side: str) -> None:
        enemies = view.fleet(other_side(side))
        coming = futures(view, enemies)
        self._view = view
        self._marks = enemies + coming
        self._sea_room = open_sea(view, side, coming)
        self._tallies = Tallies(view)

    def best_lane(self, ship: Ship, option: LaunchOption, bar: float) -> Lane:
        aims = self._aims(ship, option, bar)

        def value_of(index: int) -> float:
            aim = aims[index]
            return aim.value if why_not_launch(self._view, ship, aim.way.command(aim.bearing)) is None else -NEVER

        best = first_best([aim.value for aim in aims], value_of, bar) if aims else -1
        if best < 0:
            return Lane(option, None, bar)
        return Lane(option, aims[best].way.command(aims[best].bearing), aims[best].value)

    def _aims(self, ship: Ship, option: LaunchOption, bar: float) -> list[_Aim]:
        """Those that are worth more than the bar, legal or not."""
        aims: list[_Aim] = []
        centre: float = option.centre
        spread: float = option.spread
        fan = Fan(ship, centre, spread, option.speed)
        sectors: Sectors | None = None
        ways: list[Way] = []
        for mark in fan.among(self._marks, 2 * fan.speed):
            distance = ship.range_to(mark)
            bearing = tenths(turn_between(ship.heading, heading_of(mark.x - ship.x, mark.y - ship.y)))
            if distance > 2 * fan.speed or abs(turn_between(centre, bearing)) > spread:
                continue
            if sectors is None:
                sectors, ways = Sectors(self._sea_room, fan), ways_to_launch(self._view, ship, option, self._tallies)
            for way in ways:
                if (way.only_far and distance <= fan.speed + mark.radius) or bearing in way.tried:
                    continue
                trial = way.trial(bearing)
                value = trial.worth(sectors.room_for(trial.salvo))
                if trial.salvo.warhead:
                    value = _with_warhead(trial.salvo, mark, value)
                else:
                    way.tried.add(bearing)
                if value > bar:
                    aims.append(_Aim(way, bearing, value))
        return aims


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
    sea_room, tallies = open_sea(view, wave.side, []), Tallies(view)
    for enemy in view.fleet(other_side(wave.side)):
        command = Release(wave.id, round(heading_of(enemy.x - wave.x, enemy.y - wave.y), 1))
        value = Trial(released(wave, command), tallies).worth(sea_room)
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
