"""The nova cannon, the Armageddon gun and the Blackstone Fortress's charged shot."""

from typing import Final

from highorbit.bots.specialists.menu import Menu
from highorbit.bots.specialists.specialist import Specialist, between
from highorbit.core.dice import Dice
from highorbit.core.geometry import NEVER
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic import nova
from highorbit.gothic.battle import Battle, Survey, other_side
from highorbit.gothic.formation import members
from highorbit.gothic.modules.colossi import armageddon_gun as gun
from highorbit.gothic.modules.colossi import fortress_link
from highorbit.gothic.modules.colossi.counters import counter
from highorbit.gothic.modules.colossi.laying import best_heading, gun_worth, kills_planets, ruin_worth
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import GiveOrder
from highorbit.gothic.schema.templates import (
    ChargeFortress,
    FireArmageddonGun,
    FireFortress,
    FireNovaCannon,
    FortressOption,
    NovaCannonOption,
    Overcharge,
)
from highorbit.gothic.set_up_options import game_length
from highorbit.gothic.template import TEMPLATE_RADIUS, Beam
from highorbit.gothic.terrain.features import in_low_orbit, planet

# What a shot must be worth. The Armageddon gun costs an order to reload, and may burn out.
_NOVA_BAR: Final = 0.02
_GUN_BAR: Final = 0.9
# Three turns of a fortress's warp cannons do about this much.
_CHARGE_BAR: Final = 12.0
# By the dice of scatter.
_NOVA_WORTH: Final = [1.2, 0.9, 0.8]


class TemplatesSpecialist(Specialist):
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        if isinstance(option, FortressOption):
            link = fortress_link.link_of(view, view.ship(option.ship))
            return FireFortress(option.ship, fortress_link.clear_heading(link, between(dice, 0.0, 360.0)))
        if not isinstance(option, NovaCannonOption):
            return None
        ship = view.ship(option.ship)
        cannon = nova.cannon_of(ship)
        assert cannon is not None
        x, y = option.at[0] + between(dice, -8.0, 8.0), option.at[1] + between(dice, -8.0, 8.0)
        x, y = nova.nearest_place(view, ship, cannon, x, y)
        return FireNovaCannon(ship.id, (x, y) if nova.why_not_place(view, ship, cannon, x, y) is None else option.at)

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        return self.first_from(view, seat, Menu(options), dice)

    def first_from(self, view: Battle, seat: str, menu: Menu, dice: Dice) -> Command | None:
        if view.phase == "movement":
            return _prepare(view, menu.options) if _has_colossi(view) else None
        if view.phase != "shooting":
            return None
        # A ship that is in the middle of firing loses the rest of its fire when another begins.
        firing = [ship.id for ship in members(view, view.ship(view.acting_ship))] if view.acting_ship else []
        special = menu.rare
        if not any(_is_template(option) for option in special):
            return None
        command = _shot(view, special, firing)
        if command is not None or (firing and any(option.ship in firing for option in menu.shots)):
            return command
        return _shot(view, special, None)

    def last(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        return _shot(view, options, None) if view.phase == "shooting" else None

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        return self.appraise_among(view, ghost, track, view.ships)

    def minds(self, view: Battle, ship: Ship, most: float) -> list[Ship]:
        return [other for other in view.ships if gun.CHARGE in other.notes] if _has_colossi(view) else []

    def appraise_among(self, view: Battle, ghost: Ship, track: Track, ships: list[Ship]) -> float:
        value = 0.0
        for weapon in ghost.profile.weapons:
            if weapon.kind == nova.NOVA_CANNON and nova.why_out_of_action(ghost, weapon) is None:
                value += _nova_prospects(view, ghost, weapon.arcs)
            elif weapon.kind == gun.ARMAGEDDON_GUN:
                value += _gun_prospects(view, ghost)
        for ship in ships:
            if ship.notes and ship.id != ghost.id and ship.active:
                value -= _overcharge_risk(view, ship, ghost)
        return value


def _is_template(option: Option) -> bool:
    if type(option) is Ready:
        return type(option.command) is FireArmageddonGun
    return type(option) is NovaCannonOption or type(option) is FortressOption


def _shot(view: Battle, options: list[Option], only: list[str] | None) -> Command | None:
    for option in options:
        if type(option) is FortressOption:
            link = fortress_link.link_of(view, view.ship(option.ship))
            return FireFortress(option.ship, best_heading(view, link)[0])
        if type(option) is NovaCannonOption and (only is None or option.ship in only):
            ship = view.ship(option.ship)
            cannon = nova.cannon_of(ship)
            with Survey(view):
                at = None if cannon is None else nova.best_place(view, ship, cannon)
                if at is not None and nova.worth(view, ship, at[0], at[1]) > _NOVA_BAR:
                    return FireNovaCannon(ship.id, at)
        command = option.command if type(option) is Ready else None
        if type(command) is FireArmageddonGun and (only is None or command.ship in only):
            ship = view.ship(command.ship)
            struck = gun.aim(view, ship).struck
            own_ships = any(each.piece.side == ship.side and isinstance(each.piece, Ship) for each in struck)
            if not own_ships and gun_worth(view, ship.side, struck) > _GUN_BAR and not _needed(view, ship):
                return command
    return None


def _has_colossi(view: Battle) -> bool:
    return view.setting.uses(gun.ARMAGEDDON_GUN) or view.setting.uses(fortress_link.FORTRESS)


def _needed(view: Battle, ship: Ship) -> bool:
    """An Exterminator that loses its gun loses the battle, and every reload risks that."""
    return kills_planets(view, ship.side)


def _prepare(view: Battle, options: list[Option]) -> Command | None:
    """Reloads or charges. A fortress takes its first option, to charge alone: two shots can destroy two ships."""
    for option in options:
        command = option.command if isinstance(option, Ready) else None
        if isinstance(command, GiveOrder):
            if command.order == "reload-ordnance" and gun.needs_reloading(view.ship(command.ship)):
                return command
        elif (isinstance(command, Overcharge) and _worth_overcharging(view, view.ship(command.ship))) or (
            isinstance(command, ChargeFortress) and _worth_charging(view, view.ship(command.ship))
        ):
            return command
    return None


def _has_time(view: Battle) -> bool:
    turns = game_length(view)
    return turns == 0 or view.turn + 2 <= turns


def _worth_overcharging(view: Battle, ship: Ship) -> bool:
    """Only what cannot step aside in three turns is worth it: the planet, or a great defence."""
    least, most = 1.5 * ship.profile.speed, 3.0 * ship.profile.speed
    if not _has_time(view) or not view.setting.surface(ship.x).holds(
        ship.x + ship.ux * least, ship.y + ship.uy * least
    ):
        return False
    ghost = ship.copy()
    for run in (least, (least + most) / 2, most):
        ghost.place(ship.x + ship.ux * run, ship.y + ship.uy * run, ship.heading)
        shot = gun.aim_overcharged(view, ghost)
        if shot.obstacle is not None and shot.obstacle.region is planet(view) and kills_planets(view, ship.side):
            return True
        fixed = [each for each in shot.struck if isinstance(each.piece, Ship) and each.piece.profile.speed == 0.0]
        if ruin_worth(ship.side, fixed) >= _CHARGE_BAR:
            return True
    return False


def _worth_charging(view: Battle, ship: Ship) -> bool:
    """For the planet, for a ship too big for the warp cannons, or while the enemy is still closing."""
    if not _has_time(view):
        return False
    if kills_planets(view, ship.side):
        # Any lower, and it would be falling while it charged.
        return in_low_orbit(ship) and ship.y > 45.0
    nearest = NEVER
    closing = False
    for enemy in view.fleet(other_side(ship.side)):
        distance = ship.range_to(enemy)
        nearest = min(nearest, distance)
        approach = ((ship.x - enemy.x) * enemy.ux + (ship.y - enemy.y) * enemy.uy) / max(1.0, distance)
        if enemy.hits >= 8 and distance - 1.5 * approach * enemy.profile.speed <= fortress_link.RANGE - 10.0:
            if enemy.hits >= _CHARGE_BAR and ship.hits > 12:
                return True
            closing = True
    return closing and nearest > ship.profile.reach + ship.profile.speed


def _nova_prospects(view: Battle, ghost: Ship, arcs: int) -> float:
    best = 0.0
    for enemy in view.ships_of(other_side(ghost.side)):
        if enemy.active:
            distance = ghost.range_to(enemy) - TEMPLATE_RADIUS
            if nova.MINIMUM_RANGE <= distance <= 150.0 and ghost.arcs_to(enemy.x, enemy.y) & arcs:
                best = max(best, _NOVA_WORTH[nova.scatter_dice(distance) - 1])
                if best == _NOVA_WORTH[0]:
                    break
    return best


def _gun_prospects(view: Battle, ghost: Ship) -> float:
    if counter(ghost, gun.CHARGE) == gun.FULL_CHARGE:
        shot = gun.aim_overcharged(view, ghost)
        world = shot.obstacle is not None and shot.obstacle.region is planet(view) and kills_planets(view, ghost.side)
        return ruin_worth(ghost.side, shot.struck) + (30.0 if world else 0.0)
    if gun.why_out_of_action(ghost) is not None or _needed(view, ghost):
        return 0.0
    return max(0.0, gun_worth(view, ghost.side, gun.aim(view, ghost).struck))


def _overcharge_risk(view: Battle, firer: Ship, ghost: Ship) -> float:
    """For ending a move in front of a gun that fires before the ship can move again."""
    if counter(firer, gun.CHARGE) != (gun.FULL_CHARGE if firer.side == ghost.side else gun.FULL_CHARGE - 1):
        return 0.0
    beam = Beam(firer.x, firer.y, firer.heading, gun.OVERCHARGE_RANGE + firer.profile.speed + TEMPLATE_RADIUS)
    return ghost.hits + 2.0 if beam.meets(ghost, ghost.radius + TEMPLATE_RADIUS) < NEVER else 0.0
