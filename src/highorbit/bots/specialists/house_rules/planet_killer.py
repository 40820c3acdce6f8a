"""Firing the heavy shot, and keeping out of its way."""

from typing import Final

from highorbit.bots.specialists.specialist import Specialist
from highorbit.bots.specialists.templates import TemplatesSpecialist
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.modules.colossi import armageddon_gun as gun
from highorbit.gothic.modules.colossi.laying import gun_worth
from highorbit.gothic.modules.house_rules import planet_killer as heavy
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import FRONT
from highorbit.gothic.schema.house_rules import FireHeavyShot
from highorbit.gothic.schema.templates import FireArmageddonGun
from highorbit.gothic.set_up_options import game_length

_TEMPLATES: Final = TemplatesSpecialist()
# What a heavy shot must add, in hits, to be worth a second reload.
_HEAVY_BAR: Final = 0.7


class HeavyShotSpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        """Takes the place of the ordinary shot, at the moment when that would be fired."""
        for option in options:
            command = option.command if isinstance(option, Ready) else None
            if isinstance(command, FireHeavyShot):
                bar = 0.0 if view.turn == game_length(view) else _HEAVY_BAR
                due = _TEMPLATES.first(view, seat, options, dice) == FireArmageddonGun(command.ship)
                if due and _heavy_gain(view, view.ship(command.ship)) > bar:
                    return command
        return None

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        return _near_heavy_shots(view, ghost)


def _heavy_gain(view: Battle, ship: Ship) -> float:
    """The hits that a heavy shot adds to an ordinary one."""
    gain = 0.0
    for each in gun.aim(view, ship).struck:
        target = each.piece
        if isinstance(target, Ship) and target.active and heavy.is_heavy(each):
            worth = min(heavy.heavy_damage(view, target, each) + 0.4, target.hits * 2.0)
            gain += (-2.0 * worth if target.side == ship.side else worth) - gun_worth(view, ship.side, [each])
    return gain


def _near_heavy_shots(view: Battle, ghost: Ship) -> float:
    if heavy.has_heavy_shot(ghost) and gun.why_out_of_action(ghost) is None:
        return max(0.0, _heavy_gain(view, ghost))
    for enemy in view.fleet(other_side(ghost.side)):
        armed = heavy.has_heavy_shot(enemy) and gun.why_out_of_action(enemy) is None
        if armed and enemy.range_to(ghost) <= heavy.HEAVY_RANGE + enemy.profile.speed:
            return -1.0 if enemy.arcs_to(ghost.x, ghost.y) & FRONT else 0.0
    return 0.0
