"""Campaign refits. Those that ask a question give their own advice."""

from typing import Final

from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.geometry import length
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.modules.refits.distortion import D_CHARGE, wake
from highorbit.gothic.schema.commands import Special

# The charge covers this much in two Ordnance Phases.
_CHARGE_REACH: Final = 20.0


class RefitsSpecialist(Specialist):
    def last(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        for option in options if view.phase == "shooting" and view.setting.uses(D_CHARGE) else []:
            command = option.command if isinstance(option, Ready) else None
            if isinstance(command, Special) and command.rule == D_CHARGE:
                x, y = wake(view.ship(command.ship))
                if any(length(each.x - x, each.y - y) <= _CHARGE_REACH for each in view.fleet(other_side(seat))):
                    return command
        return None
