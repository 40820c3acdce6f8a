"""Moves a squadron: `steering` plans for one ship, and the others keep station on it."""

from typing import Final

from highorbit.bots.captain.steering import Situation, best_plan, manoeuvre_in, next_manoeuvre
from highorbit.core.geometry import NEVER
from highorbit.core.schema.messages import Command
from highorbit.gothic.battle import Battle, Survey, among
from highorbit.gothic.formation import comrades, members, squadron
from highorbit.gothic.helm import trace
from highorbit.gothic.phases.movement import hazards
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import GiveOrder
from highorbit.gothic.schema.movement import Move, MoveOption
from highorbit.gothic.schema.squadrons import MoveSquadron
from highorbit.gothic.station_keeping import close_up, keep_station, pace_setter

# The danger, in hits, that a ship will run beyond its leader's for the sake of its place.
_LOYALTY: Final = 0.3
_OFF_TABLE: Final = 50.0
# An order too slight for one ship can be worth a check for several.
_ORDER_COST: Final = 0.15


def manoeuvre(view: Battle, options: list[MoveOption], ready: list[Command]) -> Command | None:
    """Lone ships check for their orders first, then capital squadrons, then escorts. Stragglers follow their body."""
    if not options:
        return None
    ships = [view.ship(option.ship) for option in options]
    with Survey(view):
        lone = _lone(view, options, ships)
        return next_manoeuvre(view, lone, ready) if lone else _squadron_manoeuvre(view, options, ships, ready)


def _squadron_manoeuvre(view: Battle, options: list[MoveOption], ships: list[Ship], ready: list[Command]) -> Command:
    first = _first_to_move(view, ships)
    unit = [ship for ship in members(view, first) if among(ship, ships)]
    # The middle of the squadron stands for it best, where its ships are alike.
    leader = pace_setter(view, sorted(unit, key=lambda ship: sum([ship.range_to(other) for other in unit], 0.0)))
    body = [ship for ship in comrades(view, first) if ship.has_moved]
    situation = Situation(view, leader.side)
    order, id = GiveOrder, leader.id
    ready = [command for command in ready if type(command) is order and command.ship == id]
    own = [option for index, option in enumerate(options) if ships[index] is leader]
    values: dict[str, float] = {}
    command = manoeuvre_in(situation, own, [] if body else ready, values)
    if not isinstance(command, Move):
        return command
    reload = GiveOrder(leader.id, "reload-ordnance")
    if reload in ready and any(not ship.craft_loaded or (ship.profile.tubes and not ship.loaded) for ship in unit):
        return reload
    lock_on = GiveOrder(leader.id, "lock-on")
    pinned = len(leader.profile.sails) > 0
    if not body and not pinned and lock_on in ready and _gain(situation, leader, values) * len(unit) > _ORDER_COST:
        return lock_on
    bearable = _danger(view, command) + _LOYALTY
    moves = keep_station(view, unit, close_up(view, leader, body) if body else command)
    for index, ship in enumerate(unit):
        if _danger(view, moves[index]) > bearable:
            moves[index] = Move(ship.id, best_plan(situation, ship, "").path)
    return moves[0] if len(moves) == 1 else MoveSquadron(moves)


def _lone(view: Battle, options: list[MoveOption], ships: list[Ship]) -> list[MoveOption]:
    lone: list[MoveOption] = []
    for index, ship in enumerate(ships):
        paired = _are_comrades(ship, ships[index - 1]) or _are_comrades(ship, ships[(index + 1) % len(ships)])
        if not paired and len(comrades(view, ship)) == 1:
            lone.append(options[index])
    return lone


def _are_comrades(ship: Ship, other: Ship) -> bool:
    """Of two that can move. It is never wrong when it says yes, as a ship that has fallen out has a note of it."""
    return (
        ship is not other
        and ship.squadron != ""
        and ship.squadron == other.squadron
        and not (ship.notes or other.notes)
    )


def _first_to_move(view: Battle, ships: list[Ship]) -> Ship:
    first, most = ships[0], 0
    company: list[Ship] = []
    for ship in [ship for ship in ships if not ship.profile.escort] or ships:
        if not company or ship.squadron != company[0].squadron:
            company = squadron(view, ship)
        size = len(members(view, ship)) if len(company) > most else 0
        if size > most:
            first, most = ship, size
    return first


def _gain(situation: Situation, ship: Ship, values: dict[str, float]) -> float:
    """Of locking on."""
    return (values["lock-on"] if "lock-on" in values else best_plan(situation, ship, "lock-on").value) - values[""]


def _danger(view: Battle, move: Move) -> float:
    ship: Ship = view.ship(move.ship)
    track = trace(ship, move.path)
    danger = _OFF_TABLE if view.setting.surface(ship.x).exit(track) < NEVER else 0.0
    for hazard in hazards(view, ship, track):
        danger += hazard.danger
    return danger
