"""Random shots."""

from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.schema.shooting import Fire, FireOption


class ShootingSpecialist(Specialist):
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        return _fire(dice, option) if type(option) is FireOption else None


def _fire(dice: Dice, option: FireOption) -> Fire:
    way = dice.below(8)
    if way < 2 and option.batteries:
        return Fire(option.ship, option.target, "batteries", 1 + dice.below(option.batteries) if way else None)
    if way < 4 and option.lances:
        return Fire(option.ship, option.target, "lances", 1 + dice.below(option.lances) if way % 2 else None)
    if way == 4 and "bombardment-cannon" in option.others:
        return Fire(option.ship, option.target, first="bombardment-cannon")
    return Fire(option.ship, option.target, alone=way == 5)
