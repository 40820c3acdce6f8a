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
from highorbit.gothic.battle import SIDES, Battle, Survey
from highorbit.gothic.hooks import Module
from highorbit.gothic.kept import FEWEST_SHIPS, Kept
from highorbit.gothic.kept_shots import kept_fire_options
from highorbit.gothic.leadership import roll_starting_leadership
from highorbit.gothic.muster import muster
from highorbit.gothic.orders import give_order, roll_extra_speed
from highorbit.gothic.phases.deployment import as_unit, deploy, deploy_options
from highorbit.gothic.phases.launching import launch, launch_options
from highorbit.gothic.phases.movement import move, move_options
from highorbit.gothic.phases.ordnance import ordnance_options, play_move_ordnance
from highorbit.gothic.phases.shooting import play_fire
from highorbit.gothic.register import Register
from highorbit.gothic.schema.any_command import AnyCommand
from highorbit.gothic.schema.commands import EndPhase, GiveOrder, Special
from highorbit.gothic.schema.deployment import Deploy, DeployUnit
from highorbit.gothic.schema.movement import Move
from highorbit.gothic.schema.ordnance import Launch, MoveOrdnance
from highorbit.gothic.schema.setup import Setup
from highorbit.gothic.schema.shooting import Fire
from highorbit.gothic.schema.state import BattleRecord, SettingRecord
from highorbit.gothic.sequence import check_victory, end_phase, go_on_deploying, why_not_end_phase
from highorbit.gothic.set_up_options import check_options
from highorbit.gothic.turn import at_the_helm, commanded

_END_PHASE: Final = Ready(EndPhase())


class Gothic(Ruleset[Battle]):
    def name(self) -> str:
        return "gothic"

    def seats(self, state: Battle) -> list[str]:
        return list(SIDES)

    def waiting(self, state: Battle) -> list[str]:
        if state.result is not None:
            return []
        module = state.interruption()
        return [state.acting_side if module is None else module.interrupts(state)]

    def options(self, state: Battle, seat: str) -> list[Option]:
        with Survey(state, listing=True):
            return _options(state, seat)

    def begin(self, state: Battle, run: Run) -> None:
        fresh = state.phase == "deployment" and not state.zones and not state.staging.calls
        if fresh:
            state.setting.scenario.gather(state, run)
            for module in state.setting.modules:
                module.fleets_chosen(state, run)
        for ship in state.ships:
            if ship.leadership == 0:
                roll_starting_leadership(state, run, ship)
            # A position may give the order and leave its dice to be rolled.
            unmoved = state.phase == "movement" and ship.side == state.side and not ship.has_moved
            if unmoved and ship.order == "all-ahead-full" and ship.extra_speed == 0:
                roll_extra_speed(state, run, ship)
        if fresh:
            state.setting.scenario.set_up(state, run)
            for module in state.setting.modules:
                module.begin(state, run)
            go_on_deploying(state, run)
        else:
            for module in state.setting.modules:
                module.resume(state, run)

    def play(self, state: Battle, run: Run, seat: str, command: Command) -> None:
        state.begin_command()
        interruption = state.interruption()
        if interruption is not None:
            if not _play_module(state, run, interruption, seat, command):
                raise Refused(interruption.name, "Another step must be taken first.")
        elif not _play_phase(state, run, seat, command):
            for module in state.setting.modules:
                if _play_module(state, run, module, seat, command):
                    break
            else:
                raise Refused("The Turn", "No rule of this game allows that command.")
        if state.phase == "deployment" and state.interruption() is None:
            go_on_deploying(state, run)
        check_victory(state, run)

    def audience(self, state: Battle, seat: str, command: Command) -> list[str] | None:
        return [seat] if state.setting.scenario.is_secret(command) else None

    def result(self, state: Battle) -> Result | None:
        return state.result

    def dice(self, state: Battle) -> Dice:
        return state.dice

    def copy(self, state: Battle) -> Battle:
        return state.copy()

    def view(self, state: Battle, seat: str) -> Battle:
        view = state.copy()
        view.dice = Dice()
        return _concealed(view, seat)

    def working_copy(self, state: Battle) -> Battle:
        battle = state.copy()
        battle.register = Register()
        battle.kept = Kept(battle) if len(battle.ships) >= FEWEST_SHIPS else None
        return battle

    def lend(self, state: Battle, seat: str) -> Battle:
        if "conceal" in state.setting.hooks.unvouched:
            return self.view(state, seat)
        return _concealed(state.sharing_pieces(Dice()), seat)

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
    battle = muster(setup)
    check_options(battle)
    battle.setting.scenario.check_forces(battle)
    return start(RULES, battle, record)


def _concealed(view: Battle, seat: str) -> Battle:
    if view.notes:
        view.notes = {key: value for key, value in view.notes.items() if key[1:2] != ":" or key[0] == seat}
    for module in view.setting.hooks.conceal:
        module.conceal(view, seat)
    return view


def _options(battle: Battle, side: str) -> list[Option]:
    interruption = battle.interruption()
    if interruption is not None:
        return _module_options(battle, interruption, side)
    options = _phase_options(battle, side)
    for module in battle.setting.hooks.offering:
        options.extend(_module_options(battle, module, side))
    if why_not_end_phase(battle) is None:
        options.append(_END_PHASE)
    return options


def _phase_options(battle: Battle, side: str) -> list[Option]:
    if battle.moving:
        return move_options(battle, side)
    if battle.phase == "shooting":
        options = kept_fire_options(battle, side)
        options.extend(launch_options(battle, side))
        return options
    if battle.phase == "ordnance":
        return ordnance_options(battle, side)
    return deploy_options(battle, side) if battle.phase == "deployment" else []


def _play_phase(battle: Battle, run: Run, side: str, command: Command) -> bool:
    """False if the command is not one of the phases' own."""
    if isinstance(command, Move):
        ship = at_the_helm(battle, side, command.ship)
        if move(battle, run, ship, command.path):
            battle.confine(ship)
    elif isinstance(command, EndPhase):
        end_phase(battle, run)
    elif isinstance(command, GiveOrder):
        ship = commanded(battle, side, command.ship, "movement")
        give_order(battle, run, ship, command.order)
        battle.confine(ship)
    elif isinstance(command, Fire):
        play_fire(battle, run, side, command)
        battle.confine(battle.ship(command.ship))
    elif isinstance(command, Launch):
        ship = commanded(battle, side, command.ship, "shooting")
        launch(battle, run, ship, command)
        battle.confine(ship)
    elif isinstance(command, MoveOrdnance):
        play_move_ordnance(battle, run, side, command)
    elif isinstance(command, Deploy):
        deploy(battle, run, side, as_unit(battle, side, command))
    elif isinstance(command, DeployUnit):
        deploy(battle, run, side, command)
    else:
        return False
    return True


def _module_options(battle: Battle, module: Module, side: str) -> list[Option]:
    options = module.options(battle, side)
    for _, command in module.commands(battle, side):
        options.append(Ready(command))
    return options


def _play_module(battle: Battle, run: Run, module: Module, side: str, command: Command) -> bool:
    if not isinstance(command, Special):
        return module.handle(battle, run, side, command)
    if command.rule != module.id:
        return False
    if all(offered != command for _, offered in module.commands(battle, side)):
        raise Refused(module.name, "The rule does not allow that now.")
    module.play(battle, run, side, command)
    return True
