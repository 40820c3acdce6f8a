"""Commanding a star fort. Its guns and ordnance, and those aimed at it, need nothing special."""

from typing import Final

from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.gunnery import why_no_line
from highorbit.gothic.modules.star_fort.forts import STAR_FORT
from highorbit.gothic.modules.star_fort.garrison import chance_to_win
from highorbit.gothic.pieces import Ship
from highorbit.gothic.profile import FRONT
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.star_fort import SplitOrder, SplitOrderOption

_GOOD_ODDS: Final = 0.7


class StarFortSpecialist(Specialist):
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        if not isinstance(option, SplitOrderOption):
            return None
        some = [name for name in option.quadrants if dice.below(2)]
        return SplitOrder(option.ship, option.order, some or option.quadrants)

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        """No ship's order is worth as much as the fort's, so it checks before another can fail."""
        if not view.setting.uses(STAR_FORT):
            return None
        for option in options:
            if isinstance(option, SplitOrderOption):
                fort = view.ship(option.ship)
                wanted = [each.quadrant for each in fort.quadrants if _best_order(view, fort, each) == option.order]
                group = [name for name in option.quadrants if name in wanted]
                if group:
                    return SplitOrder(fort.id, option.order, group)
            command = option.command if isinstance(option, Ready) else None
            if isinstance(command, Special) and command.rule == STAR_FORT:
                fort, target = view.ship(command.ship), view.ship(command.target)
                if chance_to_win(view, fort, target) >= _GOOD_ODDS:
                    return command
        return None

    def answer(self, view: Battle, question: Question) -> str | None:
        # Rotating spreads the damage, and the captain never docks.
        return "clockwise" if question.kind == "rotation" else None


def _best_order(view: Battle, fort: Ship, quadrant: Ship) -> str:
    """Those with a target lock on, and the others reload."""
    for enemy in view.fleet(other_side(fort.side)):
        bears = quadrant.range_to(enemy) <= quadrant.profile.reach and quadrant.arcs_to(enemy.x, enemy.y) & FRONT
        if bears and why_no_line(view, fort, enemy) is None:
            return "lock-on"
    return "" if quadrant.craft_loaded and (fort.loaded or fort.suffers("basilica")) else "reload-ordnance"
