"""Launching and moving ordnance."""

from highorbit.bots.captain.tubes import best_launch
from highorbit.bots.specialists.specialist import Specialist, between
from highorbit.core.dice import Dice
from highorbit.core.geometry import first_contact
from highorbit.core.schema.messages import Command, Option
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.phases.launching import SMALLEST_PART, why_not_launch
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.ordnance import Launch, LaunchOption, Spread
from highorbit.gothic.torpedoes import expected_damage, may_attack


class OrdnanceSpecialist(Specialist):
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        return _launch(dice, view, option) if isinstance(option, LaunchOption) else None

    def last(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        return best_launch(view, [option for option in options if isinstance(option, LaunchOption)])

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        risk = 0.0
        for salvo in view.ordnance:
            if first_contact(
                ghost.x - salvo.x, ghost.y - salvo.y, salvo.ux, salvo.uy, ghost.radius + salvo.radius
            ) <= salvo.speed and may_attack(view, salvo, ghost):
                risk += 1.3 * expected_damage(salvo.strength, ghost.turrets, ghost.profile.armour)
        return -risk


def _launch(dice: Dice, view: Battle, option: LaunchOption) -> Launch:
    low, high = option.centre - option.spread, option.centre + option.spread
    command = Launch(option.ship, between(dice, low, high))
    if option.may_split and dice.below(2):
        part = SMALLEST_PART + dice.below(option.strength - 2 * SMALLEST_PART + 1)
        command.split = Spread(between(dice, low, high), part)
    if why_not_launch(view, view.ship(option.ship), command) is None:
        return command
    return Launch(option.ship, option.clear)
