"""The house rules: when to use each, and where to steer because of it. All their options are ready to play."""

from typing import Final

from highorbit.bots.specialists.specialist import Specialist
from highorbit.bots.specialists.templates import TemplatesSpecialist
from highorbit.core.dice import Dice
from highorbit.core.geometry import NEVER, length
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.chapters.boarding import alongside, boarders_of
from highorbit.gothic.modules.colossi import armageddon_gun as gun
from highorbit.gothic.modules.colossi.laying import gun_worth, kills_planets
from highorbit.gothic.modules.house_rules import boarding_to_capture as capture
from highorbit.gothic.modules.house_rules import links
from highorbit.gothic.modules.house_rules import logistic_support as supplies
from highorbit.gothic.modules.house_rules import planet_killer as heavy
from highorbit.gothic.modules.house_rules import repair_parties as parties
from highorbit.gothic.modules.house_rules.link_beam import caught
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import FRONT
from highorbit.gothic.schema.boarding import DeclareBoarding, Disengage
from highorbit.gothic.schema.house_rules import FireHeavyShot, FireLink, LinkFortresses, SendRepairParty
from highorbit.gothic.schema.templates import FireArmageddonGun
from highorbit.gothic.set_up_options import game_length

_TEMPLATES: Final = TemplatesSpecialist()
# The points that one hit on a cruiser is worth.
_HIT: Final = 22.0
# What a boarding action must gain in prizes, in hits, to be worth a ship's broadside.
_PRIZE_BAR: Final = 1.5
# What a heavy shot must add, in hits, to be worth a second reload.
_HEAVY_BAR: Final = 0.7
# Fortresses open a battle by linking if the enemy is still this far off.
_DISTANT: Final = 35.0
_SAFE_DISTANCE: Final = 75.0


class HouseRulesSpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        if not view.setting.rules:
            return None
        for option in options:
            if isinstance(option, Ready) and _wanted(view, option.command):
                return option.command
        return _heavier(view, seat, options, dice)

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        value = 0.0
        for rule in view.setting.rules:
            if rule == links.BLACKSTONE_LINK:
                value += _near_links(view, ghost, track)
            elif rule == parties.REPAIR_PARTIES:
                value += _lending_a_hand(view, ghost)
            elif rule == capture.BOARDING_TO_CAPTURE:
                value += _near_prizes(view, ghost)
            elif rule == heavy.PLANET_KILLER:
                value += _near_heavy_shots(view, ghost)
            elif rule == supplies.LOGISTIC_SUPPORT and _carries_supplies(view, ghost):
                value += _keeping_clear(view, ghost)
        return value


def _wanted(view: Battle, command: Command) -> bool:
    if isinstance(command, FireLink):
        # A ship that is in the middle of firing would lose the rest of its fire, but this is asked before any does.
        return True
    if isinstance(command, LinkFortresses):
        return _worth_linking(view, [view.ship(id) for id in [command.ship, *command.partners]])
    if isinstance(command, SendRepairParty):
        ship, target = view.ship(command.ship), view.ship(command.target)
        can_spare_orders = (ship.loaded and ship.craft_loaded) or _nearest(view, ship) > 60.0
        return target.suffers("fire") or (can_spare_orders and not parties.senders_to(view, target))
    if isinstance(command, DeclareBoarding) and capture.BOARDING_TO_CAPTURE in view.setting.rules:
        return _prize_gain(view, view.ship(command.ship), view.ship(command.target)) > _PRIZE_BAR
    # A prize is worth most once it is safely away.
    return isinstance(command, Disengage) and capture.is_captured(view.ship(command.ship))


def _nearest(view: Battle, ship: Ship) -> float:
    return min([ship.range_to(enemy) for enemy in view.fleet(other_side(ship.side))], default=NEVER)


def _worth_linking(view: Battle, link: list[Ship]) -> bool:
    """A link gives up more shots than it gains, so it is for the opening, or for when nothing is in range."""
    ship, turns = link[0], game_length(view)
    if 0 < turns < view.turn + len(link) - 1 or kills_planets(view, ship.side):
        return False
    if any(piece.side == ship.side for piece in caught(view, link)):
        return False
    nearest = min([_nearest(view, each) for each in link])
    return nearest > (_DISTANT if view.turn == 1 else ship.profile.reach + ship.profile.speed)


def _near_links(view: Battle, ghost: Ship, track: Track) -> float:
    value = 0.0
    for link in links.all_links(view):
        if any(ship.id == ghost.id for ship in link):
            moved = [ghost if ship.id == ghost.id else ship for ship in link]
            if not links.holds_together(moved) or any(piece.side == ghost.side for piece in caught(view, moved)):
                value -= links.strength(link) / 2
        elif link[0].side != ghost.side and not ghost.profile.escort and links.meets_beam(link, ghost, track) < NEVER:
            # Breaking the link spares the fleet its shot, and a battered ship has less to lose than the beam deals.
            value += links.strength(link) / 2 + max(0.0, links.disruption_lances(link) / 2 - ghost.hits)
    return value


def _lending_a_hand(view: Battle, ghost: Ship) -> float:
    if parties.why_not_spare(view, ghost) is not None:
        return 0.0
    return 0.5 if any(friend.has_moved for friend in parties.stricken_near(view, ghost)) else 0.0


def _prize_gain(view: Battle, ship: Ship, target: Ship) -> float:
    if ship.role or capture.is_captured(ship) or ship.has("transport"):
        return 0.0
    attackers = [ship, *[other for other in boarders_of(view, target) if other.id != ship.id]]
    return capture.capture_chance(view, attackers, target) * 1.5 * target.profile.points / _HIT


def _near_prizes(view: Battle, ghost: Ship) -> float:
    if capture.is_captured(ghost):
        return _keeping_clear(view, ghost)
    value = max([_prize_gain(view, ghost, target) for target in alongside(view, ghost)], default=0.0)
    if ghost.crippled:
        # Few of the enemies that are close enough can in fact come alongside.
        near = [each for each in view.fleet(other_side(ghost.side)) if ghost.range_to(each) <= each.profile.speed]
        value -= 0.25 * max([_prize_gain(view, enemy, ghost) for enemy in near], default=0.0)
    return value


def _carries_supplies(view: Battle, ship: Ship) -> bool:
    return supplies.value_of(ship) > 0 and view.setting.scenario.id not in supplies.CARGO_SCENARIOS


def _keeping_clear(view: Battle, ghost: Ship) -> float:
    x, y = ghost.x + ghost.ux * 10.0, ghost.y + ghost.uy * 10.0
    gaps = [length(enemy.x - x, enemy.y - y) for enemy in view.fleet(other_side(ghost.side))]
    return 0.12 * min([_SAFE_DISTANCE, *gaps])


def _heavy_gain(view: Battle, ship: Ship) -> float:
    """The hits that a heavy shot adds to an ordinary one."""
    gain = 0.0
    for each in gun.aim(view, ship).struck:
        target = each.piece
        if isinstance(target, Ship) and target.active and heavy.is_heavy(each):
            worth = min(heavy.heavy_damage(view, target, each) + 0.4, target.hits * 2.0)
            gain += (-2.0 * worth if target.side == ship.side else worth) - gun_worth(view, ship.side, [each])
    return gain


def _heavier(view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
    """Takes the place of the ordinary shot, at the moment when that would be fired."""
    for option in options:
        command = option.command if isinstance(option, Ready) else None
        if isinstance(command, FireHeavyShot):
            bar = 0.0 if view.turn == game_length(view) else _HEAVY_BAR
            due = _TEMPLATES.first(view, seat, options, dice) == FireArmageddonGun(command.ship)
            if due and _heavy_gain(view, view.ship(command.ship)) > bar:
                return command
    return None


def _near_heavy_shots(view: Battle, ghost: Ship) -> float:
    if heavy.has_heavy_shot(ghost) and gun.why_out_of_action(ghost) is None:
        return max(0.0, _heavy_gain(view, ghost))
    for enemy in view.fleet(other_side(ghost.side)):
        armed = heavy.has_heavy_shot(enemy) and gun.why_out_of_action(enemy) is None
        if armed and enemy.range_to(ghost) <= heavy.HEAVY_RANGE + enemy.profile.speed:
            return -1.0 if enemy.arcs_to(ghost.x, ghost.y) & FRONT else 0.0
    return 0.0
