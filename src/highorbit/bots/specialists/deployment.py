"""Setting up."""

from highorbit.bots.specialists.specialist import Specialist, between
from highorbit.core.dice import Dice
from highorbit.core.geometry import clamp
from highorbit.core.schema.messages import Command, Option
from highorbit.gothic.battle import Battle
from highorbit.gothic.schema.deployment import Deploy, DeployOption


class DeploymentSpecialist(Specialist):
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        if not isinstance(option, DeployOption):
            return None
        zone = option.zone
        return Deploy(option.ship, (between(dice, zone.left, zone.right), between(dice, zone.bottom, zone.top)))

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        option = options[0]
        return _deploy(dice, view, option) if isinstance(option, DeployOption) else None


def _deploy(dice: Dice, view: Battle, option: DeployOption) -> Deploy:
    """Line abreast at the front of the zone, close enough to share targets and too far apart to share blasts."""
    zone = option.zone
    ship = view.ship(option.ship)
    friends = view.fleet(ship.side)
    front, back = (zone.top, zone.bottom) if zone.heading == 0.0 else (zone.bottom, zone.top)
    middle = friends[0].x if friends else (zone.left + zone.right) / 2 + dice.below(31) - 15
    for place in range(60):
        file = place % 9
        x = clamp(middle + 9.0 * ((file + 1) // 2) * (1 if file % 2 else -1), zone.left, zone.right)
        y = front + (back - front) * min(1.0, place // 9 * 0.3)
        if all(abs(friend.x - x) + abs(friend.y - y) > 8.0 for friend in friends):
            break
    return Deploy(ship.id, (x, y))
