"""Sub-plots. The rule's advice settles their nominations; this plays to the objectives that need a deed."""

from typing import Final

from highorbit.bots.specialists.specialist import Specialist, between
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.boarding_action import margins
from highorbit.gothic.modules.sub_plots.hazards import nearest_place
from highorbit.gothic.modules.sub_plots.plot import is_capital, subject
from highorbit.gothic.modules.sub_plots.rule import plot_of
from highorbit.gothic.schema.boarding import DeclareBoarding, Teleport
from highorbit.gothic.schema.terrain import FeatureOption, PlaceFeature

_GUARDED: Final = ("experimental-ship", "desperate-mission")
# The expected damage at which a ship that must not be crippled braces.
_WORTH_BRACING: Final = 0.8


class SubPlotsSpecialist(Specialist):
    def sample(self, view: Battle, option: Option, dice: Dice) -> Command | None:
        if not isinstance(option, FeatureOption):
            return None
        x, y = between(dice, 0.0, view.setting.width), between(dice, 0.0, view.setting.height)
        return _placed(view, option.side, x, y)

    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        if isinstance(options[0], FeatureOption):
            # Cover is of most use where the fleets will meet.
            return _placed(view, seat, view.setting.width / 2, view.setting.height / 2)
        plot = plot_of(view, seat)
        if plot is None or plot.id not in ("secret-intelligence", "enemy-plans") or plot.achieved(view, seat):
            return None
        wanted = subject(view, seat)
        for command in [option.command for option in options if isinstance(option, Ready)]:
            if isinstance(command, Teleport) and view.ship(command.target) is wanted:
                return command
            if isinstance(command, DeclareBoarding):
                ship, target = view.ship(command.ship), view.ship(command.target)
                useful = is_capital(target) if wanted is None else target is wanted
                if useful and not ship.role and sum(margins(view, [ship], target)) >= 0:
                    return command
        return None

    def answer(self, view: Battle, question: Question) -> str | None:
        plot = plot_of(view, question.seat)
        if plot is None or plot.id not in _GUARDED or question.kind != "brace":
            return None
        ship = subject(view, question.seat)
        guarded = ship is not None and ship.id == question.subject and not ship.crippled
        return "yes" if guarded and question.stake >= _WORTH_BRACING else None


def _placed(view: Battle, side: str, x: float, y: float) -> Command | None:
    feature = nearest_place(view, side, x, y)
    return None if feature is None else PlaceFeature(feature.at)
