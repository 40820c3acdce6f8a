"""Boarding a fort, and being boarded by one."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Choice, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.boarding_action import margins
from highorbit.gothic.chapters.boarding import BOARDING, GRAPPLED, alongside, grappled, why_not_boarded
from highorbit.gothic.modules.star_fort.forts import RULE, standing
from highorbit.gothic.pieces import Ship
from highorbit.gothic.words import listed, percent

# The fort's note of how many quadrants it has committed.
COMMITTED: Final = "boarding-quadrants"
_TOO_FEW: Final = Ban(RULE, "Only a space hulk has the troops to board a star fort.")


def why_not_storm(battle: Battle, fort: Ship, boarder: Ship) -> Ban | None:
    if not any(module.carries_an_army(battle, boarder) for module in battle.setting.modules):
        return _TOO_FEW
    quadrant = battle.struck(fort, boarder)
    return None if quadrant.active else Ban(RULE, f"{quadrant.name} is wreckage.")


def boardable(battle: Battle, fort: Ship) -> list[Ship]:
    if battle.phase != "end" or fort.side != battle.side or BOARDING in fort.notes or grappled(battle, fort):
        return []
    return [enemy for enemy in alongside(battle, fort) if why_not_boarded(battle, enemy, fort) is None]


def committed(battle: Battle, fort: Ship) -> list[Ship]:
    """The quadrants that board, the nearest to their target first."""
    target, number = battle.find(str(fort.notes.get(BOARDING, ""))) or fort, fort.notes.get(COMMITTED)
    nearest = sorted(standing(fort), key=lambda each: each.ux * (fort.x - target.x) + each.uy * (fort.y - target.y))
    return nearest[: max(1, number)] if isinstance(number, int) else nearest


def chance_to_win(battle: Battle, fort: Ship, target: Ship) -> float:
    outcomes = margins(battle, [fort], target)
    return len([margin for margin in outcomes if margin > 0]) / len(outcomes)


def declare_boarding(battle: Battle, run: Run, fort: Ship, target: Ship) -> None:
    """The action is fought with any others, as the turn ends."""
    fort.note(BOARDING, target.id)
    fort.note(GRAPPLED, None)
    choices: list[Choice] = []
    advice, best = "1", -1.0
    for number in range(1, len(standing(fort)) + 1):
        fort.note(COMMITTED, number)
        names, chance = listed([each.quadrant for each in committed(battle, fort)]), chance_to_win(battle, fort, target)
        choices.append(Choice(str(number), f"{names.capitalize()} ({percent(chance)} to win)"))
        if chance > best:
            advice, best = str(number), chance
    text = f"Which quadrants of {fort.name} board {target.name}? Each that does risks damage and a critical hit."
    fort.note(COMMITTED, int(run.ask(Question(fort.side, "quadrant", fort.id, text, choices, choices[-1].id, advice))))
    run.tell("order", f"{fort.name} prepares to board {target.name}.", fort.side, fort.id, target.id)
