"""Blowing up a ship that is as good as lost, where the blast can only hurt the enemy."""

from typing import Final

from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.modules.house_rules.boarding_to_capture import BOARDING_TO_CAPTURE
from highorbit.gothic.modules.house_rules.self_destruct import SELF_DESTRUCT
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import Special

_USUAL_BLAST: Final = 11.0
_WIDEST_BLAST: Final = 20.0


class SelfDestructSpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        for command in [option.command for option in options if isinstance(option, Ready)]:
            if isinstance(command, Special) and command.rule == SELF_DESTRUCT and _lost(view, view.ship(command.ship)):
                return command
        return None


def _lost(view: Battle, ship: Ship) -> bool:
    """One enemy alongside is enough where it could take the ship as a prize."""
    if 4 * ship.hits > ship.profile.hits:
        return False
    if any(friend is not ship and ship.range_to(friend) <= _WIDEST_BLAST for friend in view.fleet(ship.side)):
        return False
    near = [enemy for enemy in view.fleet(other_side(ship.side)) if ship.range_to(enemy) <= _USUAL_BLAST]
    return len([enemy for enemy in near if not enemy.profile.escort]) >= (
        1 if BOARDING_TO_CAPTURE in view.setting.rules else 2
    )
