"""Sends bombers and assault boats against what the fleet most wants destroyed. The captain flies the fighters."""

from typing import Final

from highorbit.bots.admiral.worth import loss
from highorbit.core.schema.messages import Command
from highorbit.gothic.attack_runs import RAID_WORTH, expected_run
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.craft import CRAFT
from highorbit.gothic.markers import Marker
from highorbit.gothic.patrols import patrols
from highorbit.gothic.phases.ordnance import flight, why_not_fly
from highorbit.gothic.pieces import Ship
from highorbit.gothic.routes import find_route, in_own_lane
from highorbit.gothic.schema.ordnance import Fly
from highorbit.gothic.terrain.features import in_low_orbit
from highorbit.gothic.turrets import turret_dice
from highorbit.gothic.waves import passes_for_a_friend, reach

# Two squadrons get past an escort's turrets, and more would be wasted on it.
_PAIR: Final = 2


class _Strike:
    def __init__(self, target: Ship, craft: list[str], value: float, in_reach: bool) -> None:
        self.target = target
        self.craft = craft
        self.value = value
        self.in_reach = in_reach


def redirected(view: Battle, command: Command, spared: list[str]) -> Command:
    """The captain's command, unless it sends a whole wave at a ship and there is a better use for it."""
    if not isinstance(command, Fly) or command.craft or not command.path:
        return command
    wave = view.piece(command.marker)
    if (
        not isinstance(wave, Marker)
        or not wave.strikes
        or wave.stopped
        or not isinstance(view.find(command.target), Ship)
    ):
        return command
    for strike in sorted(_strikes(view, wave, spared), key=lambda each: -each.value)[:3]:
        if strike.target.id == command.target and not strike.craft:
            break
        part = flight(wave, strike.craft)
        route = find_route(view, part, strike.target.x, strike.target.y, strike.target)
        clear = all(met.hazard is None and (met.piece is None or met.piece is strike.target) for met in route.met)
        better = Fly(wave.id, route.path, strike.craft, strike.target.id)
        safe = route.arrives or not (strike.in_reach or in_own_lane(view, part, route))
        if clear and safe and why_not_fly(view, wave, better) is None:
            return better
    return command


def _strikes(view: Battle, wave: Marker, spared: list[str]) -> list[_Strike]:
    enemies = [
        ship
        for ship in view.fleet(other_side(wave.side))
        if in_low_orbit(ship) == in_low_orbit(wave) and ship.id not in spared and not passes_for_a_friend(view, ship)
    ]
    pair = [kind for kind in wave.craft if CRAFT[kind].strikes][-_PAIR:]
    small = [ship for ship in enemies if ship.profile.fragile and _beyond(flight(wave, pair), ship) <= 0.0]
    strikes: list[_Strike] = []
    for ship in enemies:
        beyond = _beyond(wave, ship)
        later = 1.0 if beyond <= 0.0 else 0.6 / (1.0 + beyond / wave.speed)
        strikes.append(_Strike(ship, [], later * _run_worth(view, wave, ship), beyond <= 0.0))
        if ship in small and wave.strength > len(pair):
            # What is left of the wave can find another target.
            rest = (wave.strength - len(pair)) / len(pair) * (0.8 if len(small) > 1 else 0.4)
            strikes.append(_Strike(ship, pair, _run_worth(view, flight(wave, pair), ship) * (1.0 + rest), True))
    return strikes


def _beyond(wave: Marker, ship: Ship) -> float:
    return wave.range_to(ship) - ship.radius - wave.radius - reach(wave)


def _run_worth(view: Battle, wave: Marker, ship: Ship) -> float:
    hits, raids = expected_run(list(wave.craft[len(patrols(view, ship)) :]), ship, turret_dice(view, ship, wave))
    damage = hits + raids * (0.7 if ship.profile.fragile else 0.6 * RAID_WORTH)
    return 0.01 + loss(view, ship, damage * (0.5 if ship.braced else 0.9))
