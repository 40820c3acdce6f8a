"""Working planetary defences, and keeping out of their way. Their guns and ordnance need nothing special."""

from typing import Final

from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.geometry import NEVER, length
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.helm import trace
from highorbit.gothic.modules.defences.crews import empty_installations, range_to_enemy
from highorbit.gothic.modules.defences.fire_ships import FIRE_SHIP, chance_to_catch, in_danger, run_in
from highorbit.gothic.modules.defences.kinds import SYSTEM_BOUND
from highorbit.gothic.phases.movement import why_not_move
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.commands import GiveOrder
from highorbit.gothic.schema.fire_ships import Detonate
from highorbit.gothic.set_up_options import game_length
from highorbit.gothic.terrain.features import in_low_orbit, planet

# A salvo at this range is worth more than the orders that a failed check would deny the fleet.
_POINT_BLANK: Final = 32.0
# In hits: two fires on a capital ship, and the blasts that are worth a fire ship in safety and under the guns.
_FIRES: Final = 2.5
_GOOD_BLAST: Final = 1.5
_LAST_CHANCE: Final = 0.6
# How far beyond the gravity well the planet's own vessels go to meet the enemy.
_TETHER: Final = 10.0


class DefencesSpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        return _reload(view, seat, options, _POINT_BLANK) or _detonation(view, options)

    def last(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        return _reload(view, seat, options, NEVER)

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        return self.appraise_among(view, ghost, track, view.ships)

    def minds(self, view: Battle, ship: Ship, most: float) -> list[Ship]:
        return [
            other
            for other in view.ships_of(other_side(ship.side))
            if other.profile.stationary or len(other.profile.guns) == 0
        ]

    def appraise_among(self, view: Battle, ghost: Ship, track: Track, ships: list[Ship]) -> float:
        value = _keeping_guard(view, ghost) if ghost.has(SYSTEM_BOUND) else 0.0
        for enemy in ships:
            if enemy.side == ghost.side or not enemy.active:
                continue
            if enemy.profile.stationary:
                value -= _torpedo_risk(enemy, ghost)
            elif not enemy.profile.guns and enemy.has(FIRE_SHIP):
                # It may well be shot before it can run in.
                value -= 0.04 * max(0.0, min(15.0, enemy.profile.speed + 12.0 - ghost.range_to(enemy)))
        return value


def _reload(view: Battle, seat: str, options: list[Option], within: float) -> Command | None:
    if view.phase != "movement":
        return None
    for ship in empty_installations(view, seat):
        command = GiveOrder(ship.id, "reload-ordnance")
        if range_to_enemy(view, ship) <= within and Ready(command) in options:
            return command
    return None


def _detonation(view: Battle, options: list[Option]) -> Command | None:
    if not view.setting.uses(FIRE_SHIP):
        return None
    best: Command | None = None
    top = 0.0
    for option in options:
        command = option.command if isinstance(option, Ready) else None
        if not isinstance(command, Detonate):
            continue
        ship = view.ship(command.ship)
        enemies = [enemy for enemy in view.fleet(other_side(ship.side)) if ship.range_to(enemy) <= 40.0]
        ways = [command]
        if why_not_move(view, ship) is None:
            ways += [Detonate(ship.id, run_in(view, ship, enemy.x, enemy.y)) for enemy in enemies]
        doomed = view.turn == game_length(view) or any(ship.range_to(foe) <= foe.profile.reach for foe in enemies)
        for way in ways:
            track = trace(ship, way.path)
            x, y, _ = track.end()
            gain = _blast_worth(view, ship, x, y) - (_LAST_CHANCE if doomed else _GOOD_BLAST)
            if gain > top and view.setting.surface(ship.x).exit(track) >= NEVER:
                best, top = way, gain
    return best


def _blast_worth(view: Battle, ship: Ship, x: float, y: float) -> float:
    total = 0.0
    for piece in in_danger(view, ship, x, y):
        total += chance_to_catch(x, y, piece) * _loss(piece) * (-1.2 if piece.side == ship.side else 1.0)
    return total


def _loss(piece: Piece) -> float:
    """In cruiser hits, of about 22 points each."""
    if not isinstance(piece, Ship):
        return 0.4
    loss = max(1.0, piece.profile.points / 22.0) if piece.profile.fragile else _FIRES
    return loss * (0.6 if piece.braced else 1.0)


def _torpedo_risk(launcher: Ship, ghost: Ship) -> float:
    """A launcher needs no luck with its move to bring its tubes to bear."""
    if not launcher.profile.tubes or not launcher.loaded:
        return 0.0
    tubes = launcher.profile.tubes[0]
    in_reach = (
        launcher.range_to(ghost) <= tubes.range + ghost.radius and launcher.arcs_to(ghost.x, ghost.y) & tubes.arcs
    )
    return 0.05 * tubes.strength if in_reach else 0.0


def _keeping_guard(view: Battle, ghost: Ship) -> float:
    """Too slow to chase anything, it waits under the guns of the platforms."""
    world = planet(view)
    if world is None or in_low_orbit(ghost):
        return 0.0
    # Outside the well it cannot stop, and it takes several moves to come about.
    x, y = ghost.x + ghost.ux * ghost.profile.speed, ghost.y + ghost.uy * ghost.profile.speed
    return -0.06 * max(0.0, length(x - world.x, y - world.y) - world.radius - world.well - _TETHER)
