"""The choices that only the Eldar and their dark kin have. `captain.sailing` steers ships under sail."""

from typing import Final

from highorbit.bots.specialists.specialist import Specialist
from highorbit.core.dice import Dice
from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.criticals import lasting
from highorbit.gothic.modules.dark_eldar.leeches import LEECH
from highorbit.gothic.modules.defences.crews import range_to_enemy
from highorbit.gothic.modules.eldar.haven import HAVEN
from highorbit.gothic.schema.commands import Special

# Beyond this, no enemy can punish a turn spent in dock.
_SAFE_RANGE: Final = 60.0


class EldarSpecialist(Specialist):
    def first(self, view: Battle, seat: str, options: list[Option], dice: Dice) -> Command | None:
        if not view.setting.uses(HAVEN):
            return None
        for option in options:
            command = option.command if isinstance(option, Ready) else None
            if isinstance(command, Special) and command.rule == HAVEN:
                ship = view.ship(command.ship)
                if any(row.repairable for row in lasting(view, ship)) and range_to_enemy(view, ship) > _SAFE_RANGE:
                    return command
        return None

    def answer(self, view: Battle, question: Question) -> str | None:
        if question.kind != "leeches":
            return None
        # Slowing is worth more than damage only against a ship that is running for the edge.
        runners = view.setting.scenario.id == "blockade-run" and question.seat == "b"
        fresh = [ship for ship in view.fleet(other_side(question.seat)) if ship.hits > 1 and not ship.suffers(LEECH)]
        return "leeches" if runners and fresh else "ordinary"
