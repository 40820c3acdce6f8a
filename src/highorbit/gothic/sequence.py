"""The turn sequence, and the end of the battle."""

from typing import Final

from highorbit.core.game import forbid
from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Result
from highorbit.gothic.battle import SIDES, Battle, other_side, with_quadrants
from highorbit.gothic.phases.deployment import decide_first_turn, still_to_deploy
from highorbit.gothic.phases.end import finish_turn
from highorbit.gothic.phases.movement import finish_movement, start_movement, why_not_end_movement
from highorbit.gothic.phases.ordnance import finish_ordnance, move_the_rest, unmoved
from highorbit.gothic.phases.second_move import finish_second_move, start_second_move
from highorbit.gothic.phases.shooting import finish_shooting
from highorbit.gothic.set_up_options import game_length
from highorbit.gothic.turn import PHASE_NAMES

_NEXT: Final = {"movement": "shooting", "shooting": "ordnance", "ordnance": "end"}
_DEPLOYING: Final = Ban("Set-up", "Every ship must be deployed first.")


def go_on_deploying(battle: Battle, run: Run) -> None:
    """Hands the set-up to whichever side has something left to do, or begins the battle."""
    for side in (battle.acting_side, other_side(battle.acting_side)):
        if still_to_deploy(battle, side):
            battle.acting_side = side
            return
    decide_first_turn(battle, run)
    start_turn(battle, run)


def why_not_end_phase(battle: Battle) -> Ban | None:
    if battle.phase == "deployment":
        return _DEPLOYING
    for module in battle.setting.hooks.why_not_end_phase:
        ban = module.why_not_end_phase(battle)
        if ban is not None:
            return ban
    return why_not_end_movement(battle) if battle.moving else None


def end_phase(battle: Battle, run: Run) -> None:
    forbid(why_not_end_phase(battle))
    for module in battle.setting.modules:
        module.before_end_of_phase(battle, run)
    if battle.phase == "movement":
        finish_movement(battle, run)
    elif battle.phase == "shooting":
        finish_shooting(battle)
    elif battle.phase == "ordnance":
        move_the_rest(battle, run, battle.acting_side)
        if unmoved(battle, other_side(battle.acting_side)) and not battle.second_move:
            battle.acting_side = other_side(battle.acting_side)
            return
        if battle.second_move:
            finish_second_move(battle)
        elif start_second_move(battle, run):
            return
        finish_ordnance(battle)
    else:
        finish_turn(battle, run)
    for module in battle.setting.modules:
        module.end_of_phase(battle, run)
    if check_victory(battle, run):
        return
    if battle.phase != "end":
        _start_phase(battle, run, _NEXT[battle.phase])
    elif battle.side != battle.first_side and 0 < game_length(battle) <= battle.turn:
        _end_battle(battle, run, f"All {game_length(battle)} turns have been played.")
    else:
        battle.side = other_side(battle.side)
        if battle.side == battle.first_side:
            battle.turn += 1
        start_turn(battle, run)


def start_turn(battle: Battle, run: Run) -> None:
    battle.phase = "movement"
    start_movement(battle)
    run.tell("turn", f"Turn {battle.turn}: {battle.fleet_name(battle.side)}", battle.side, amount=battle.turn)
    _start_phase(battle, run, "movement")


def check_victory(battle: Battle, run: Run) -> bool:
    """Ends the battle if the scenario says so, and says whether it is over."""
    if battle.result is None:
        reason = battle.setting.scenario.why_over(battle)
        if reason is not None:
            _end_battle(battle, run, reason)
    return battle.result is not None


def score(battle: Battle, side: str) -> int:
    return sum([line.points for line in battle.setting.scenario.score(battle, side)])


def _start_phase(battle: Battle, run: Run, phase: str) -> None:
    battle.phase = phase
    battle.acting_side = battle.side
    battle.acting_ship = ""
    for ship in with_quadrants(battle.ships):
        ship.failed_brace = ""
    run.tell("phase", PHASE_NAMES[phase], battle.side)
    for module in battle.setting.modules:
        module.start_of_phase(battle, run)


def _end_battle(battle: Battle, run: Run, reason: str) -> None:
    for module in battle.setting.modules:
        module.end_of_battle(battle, run)
    _declare_result(battle, run, reason)
    for module in battle.setting.modules:
        module.after_result(battle, run)


def _declare_result(battle: Battle, run: Run, reason: str) -> None:
    scores = {side: score(battle, side) for side in SIDES}
    awards = [award for module in battle.setting.modules for award in module.awards(battle)]
    named = battle.setting.scenario.verdict(battle)
    if named is not None:
        battle.result = Result(named[0], scores, reason, named[1], awards)
        run.tell("result", f"{reason} {named[1]}: the day belongs to {battle.fleet_name(named[0])}.", named[0])
        return
    high, low = max(scores.values()), min(scores.values())
    winner = "" if high == low else "a" if scores["a"] == high else "b"
    battle.result = Result(winner, scores, reason, "", awards)
    verdict = f"{battle.fleet_name(winner)} wins by {high} to {low}" if winner else f"It is a draw at {high} each"
    run.tell("result", f"{reason} {verdict}.", winner)
