"""Battlefleet Gothic as a ruleset: hands each command to its phase."""

from typing import Any, Final

from highorbit.core.dice import Dice
from highorbit.core.documents import convert, plain
from highorbit.core.game import Game, start
from highorbit.core.ruleset import Ruleset
from highorbit.core.run import Run
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Command, Option, Ready, Result
from highorbit.gothic import records
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.leadership import roll_starting_leadership
from highorbit.gothic.muster import muster
from highorbit.gothic.orders import give_order, roll_extra_speed
from highorbit.gothic.phases.deployment import decide_first_turn, deploy, deploy_options, undeployed
from highorbit.gothic.phases.launching import launch, launch_option
from highorbit.gothic.phases.movement import move, move_options
from highorbit.gothic.phases.ordnance import contested, move_marker
from highorbit.gothic.phases.shooting import fire, fire_options
from highorbit.gothic.schema.commands import (
    AnyCommand,
    Deploy,
    EndPhase,
    Fire,
    GiveOrder,
    Launch,
    Move,
    MoveOrdnance,
    Special,
)
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.schema.state import BattleRecord, SettingRecord
from highorbit.gothic.sequence import check_victory, commanded, end_phase, require_phase, start_turn, why_not_end_phase

_END_PHASE: Final = Ready(EndPhase())


class Gothic(Ruleset[Battle]):
    def name(self) -> str:
        return "gothic"

    def seats(self, state: Battle) -> list[str]:
        return list(SIDES)

    def waiting(self, state: Battle) -> list[str]:
        return [state.acting_side] if state.result is None else []

    def options(self, state: Battle, seat: str) -> list[Option]:
        options = _phase_options(state, seat)
        for module in state.setting.modules:
            for _, command in module.commands(state, seat):
                options.append(Ready(command))
        if why_not_end_phase(state) is None:
            options.append(_END_PHASE)
        return options

    def begin(self, state: Battle, run: Run) -> None:
        for ship in state.ships:
            if ship.leadership == 0:
                roll_starting_leadership(run, ship)
            # A position may give the order and leave its dice to be rolled.
            unmoved = state.phase == "movement" and ship.side == state.side and not ship.has_moved
            if unmoved and ship.order == "all-ahead-full" and ship.extra_speed == 0:
                roll_extra_speed(state, run, ship)
        if state.phase == "deployment" and not state.zones:
            state.setting.scenario.set_up(state, run)

    def play(self, state: Battle, run: Run, seat: str, command: Command) -> None:
        if isinstance(command, Move):
            move(state, run, commanded(state, seat, command.ship, "movement"), command.path)
        elif isinstance(command, EndPhase):
            end_phase(state, run)
        elif isinstance(command, GiveOrder):
            give_order(state, run, commanded(state, seat, command.ship, "movement"), command.order)
        elif isinstance(command, Fire):
            ship = commanded(state, seat, command.ship, "shooting")
            fire(state, run, ship, state.piece(command.target), command.weapon, command.strength or 0)
        elif isinstance(command, Launch):
            launch(state, run, commanded(state, seat, command.ship, "shooting"), command)
        elif isinstance(command, MoveOrdnance):
            require_phase(state, "ordnance")
            move_marker(state, run, seat, command.marker)
        elif isinstance(command, Deploy):
            deploy(state, run, commanded(state, seat, command.ship, "deployment"), command)
            if not undeployed(state, state.acting_side):
                decide_first_turn(state, run)
                start_turn(state, run)
        elif isinstance(command, Special):
            _play_special(state, run, seat, command)
        else:
            raise Refused("The Turn", "That is not a command of this game.")
        check_victory(state, run)

    def result(self, state: Battle) -> Result | None:
        return state.result

    def dice(self, state: Battle) -> Dice:
        return state.dice

    def copy(self, state: Battle) -> Battle:
        return state.copy()

    def view(self, state: Battle, seat: str) -> Battle:
        view = state.copy()
        view.dice = Dice()
        return view

    def dump_setup(self, state: Battle) -> dict[str, Any]:
        return plain(records.setting_record(state.setting))

    def dump(self, state: Battle) -> dict[str, Any]:
        return plain(records.battle_record(state))

    def load_setup(self, setup: dict[str, Any]) -> Battle:
        return Battle(records.read_setting(convert(setup, SettingRecord, "setup")), Dice())

    def load(self, like: Battle, document: dict[str, Any]) -> Battle:
        return records.read_battle(like.setting, convert(document, BattleRecord, "state"))

    def check(self, state: Battle) -> None:
        records.check_battle(state)

    def read_command(self, document: dict[str, Any]) -> Command:
        schema: Any = AnyCommand
        command: Command = convert(document, schema)
        return command


RULES: Final = Gothic()


def new_game(setup: Setup, record: bool = True) -> Game[Battle]:
    """Raises BadInput if the fleets do not suit the scenario."""
    return start(RULES, muster(setup), record)


def _phase_options(battle: Battle, side: str) -> list[Option]:
    if battle.phase == "movement":
        return move_options(battle, side)
    if battle.phase == "shooting":
        options = fire_options(battle, side)
        for ship in battle.fleet(side):
            option = launch_option(battle, ship)
            if option is not None:
                options.append(option)
        return options
    if battle.phase == "ordnance":
        return [Ready(MoveOrdnance(marker.id)) for marker in contested(battle, side)]
    return deploy_options(battle, side) if battle.phase == "deployment" else []


def _play_special(battle: Battle, run: Run, side: str, command: Special) -> None:
    for module in battle.setting.modules:
        if module.id == command.rule:
            if all(offered != command for _, offered in module.commands(battle, side)):
                raise Refused(module.name, "The rule does not allow that now.")
            module.play(battle, run, side, command)
            return
    raise Refused("The Turn", f"The rule {command.rule!r} is not in this game.")
