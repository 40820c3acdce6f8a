"""The Orks: they close to the range of their heavy gunz, and ram with whatever is built for it."""

from typing import Final

from highorbit.bots.specialists.boarding import ram_gain
from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.geometry import NEVER
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.chapters.ramming import in_the_way
from highorbit.gothic.formation import members
from highorbit.gothic.gunnery import CLOSE_RANGE
from highorbit.gothic.helm import speed
from highorbit.gothic.modules.orks.crews import ORKS, PICK_OF_THE_CREWS
from highorbit.gothic.modules.orks.klaws import KLAWS
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import GiveOrder, Special
from highorbit.gothic.set_up_options import game_length

# Five times in six, 2D6 give at least this much.
_LIKELY_EXTRA: Final = 5.0
# What the rams must promise, in hits, to be worth the squadron's halved fire.
_WORTH_RAMMING: Final = 0.6
# In hits, for each centimetre that a ship ends short of its heavy gunz' range.
_EAGERNESS: Final = 0.04
_KLAW_HITS: Final = 1.0
# The least damage that an escort and a capital ship brace against. Ork guns are too few to be halved lightly.
_ESCORT_STAKE: Final = 0.9
_CAPITAL_STAKE: Final = 2.5


class OrksSpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        if view.phase != "movement" and view.phase != "deployment":
            return None
        if not view.setting.uses(PICK_OF_THE_CREWS) and not any(ship.profile.ram_dice for ship in view.ships):
            return None
        swaps: list[Special] = []
        for option in options:
            command = option.command if isinstance(option, Ready) else None
            if isinstance(command, Special) and command.rule == PICK_OF_THE_CREWS:
                swaps.append(command)
            elif isinstance(command, GiveOrder) and command.order == "all-ahead-full":
                ship = view.ship(command.ship)
                if ship.profile.data.ram_dice and _rams_are_worth(view, ship) > _WORTH_RAMMING:
                    return command
        return max(swaps, key=lambda swap: view.ship(swap.target).leadership) if swaps else None

    def answer(self, view: Battle, question: Question) -> str | None:
        if question.kind != "brace" or view.turn == game_length(view):
            return None
        ship = view.ship(question.subject)
        least = _ESCORT_STAKE if ship.profile.escort else _CAPITAL_STAKE
        return "no" if ship.has(ORKS) and not ship.crippled and question.stake < least else None

    def appraise(self, view: Battle, ghost: Ship, track: Track) -> float:
        if not ghost.has(ORKS) or ghost.crippled:
            return 0.0
        nearest, value = NEVER, 0.0
        for enemy in view.ships:
            if enemy.side != ghost.side and enemy.active:
                nearest = min(nearest, ghost.range_to(enemy))
                if ghost.has(KLAWS) and track.contact(enemy.x, enemy.y, ghost.radius + enemy.radius) < NEVER:
                    value = _KLAW_HITS
        # Beyond the length of a table there is nothing to close on.
        return value - _EAGERNESS * min(max(0.0, nearest - CLOSE_RANGE), 120.0)


def _rams_are_worth(view: Battle, ship: Ship) -> float:
    total = 0.0
    for member in members(view, ship):
        victims = in_the_way(view, member, speed(view, member) + _LIKELY_EXTRA)
        total += max([0.0, *[ram_gain(view, member, victim) for victim in victims]])
    return total
