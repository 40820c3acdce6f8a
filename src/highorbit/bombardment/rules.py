"""Planetary Bombardment as a ruleset on the core."""

from typing import Any, Final

from highorbit.bombardment import victory
from highorbit.bombardment.aiming import has_target, ready_systems
from highorbit.bombardment.courses import reach
from highorbit.bombardment.figures import ATTACKER, DEFENDER, TITLE
from highorbit.bombardment.firing import use
from highorbit.bombardment.flight import fly, unmoved
from highorbit.bombardment.hiding import view_of
from highorbit.bombardment.muster import muster
from highorbit.bombardment.schema.commands import (
    Arrange,
    ArrangeOption,
    FinishPhase,
    FlyOption,
    FlyShip,
    SendOption,
    SendSquads,
    SiegeCommand,
    SystemOption,
    UseSystem,
    WaitOption,
)
from highorbit.bombardment.schema.state import SiegeRecord, SiegeSetup, Theatre
from highorbit.bombardment.sequence import check_for_the_end, end_phase
from highorbit.bombardment.setting_up import arrange, faults, spare_troops, to_place
from highorbit.bombardment.siege import SETTING_UP, Siege, size_of
from highorbit.bombardment.troops import MEANS, send, sendable, squads_of
from highorbit.core.dice import Dice, restore_dice
from highorbit.core.documents import convert, plain
from highorbit.core.game import Game, forbid, start
from highorbit.core.ruleset import Ruleset
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Command, Option, Ready, Result


class Bombardment(Ruleset[Siege]):
    def name(self) -> str:
        return "bombardment"

    def seats(self, state: Siege) -> list[str]:
        return [ATTACKER, DEFENDER]

    def waiting(self, state: Siege) -> list[str]:
        return [] if state.phase == "over" else [state.side]

    def options(self, state: Siege, seat: str) -> list[Option]:
        if state.phase in SETTING_UP:
            return [ArrangeOption([piece.id for piece in to_place(state)], spare_troops(state))]
        options = _phase_options(state)
        if seat == DEFENDER and state.phase != "movement" and not options:
            hiding = [p for p in state.active() if (p.uncounted if state.phase == "assault" else p.hidden)]
            if any(state.phase == "assault" or piece.kind != "section" for piece in hiding):
                options.append(WaitOption())
        options.append(Ready(FinishPhase()))
        return options

    def begin(self, state: Siege, run: Run) -> None:
        run.tell("notice", f"{TITLE}, over {state.theatre.scale.turns} turns.")

    def play(self, state: Siege, run: Run, seat: str, command: Command) -> None:
        phase = state.phase
        if phase in SETTING_UP:
            if not isinstance(command, Arrange):
                raise Refused("Setting Up", "The pieces must be placed first.")
            for _, ban in faults(state, command.postings):
                forbid(ban)
            arrange(state, run, command.postings)
            end_phase(state, run)
        elif isinstance(command, FinishPhase):
            end_phase(state, run)
        elif isinstance(command, FlyShip) and phase == "movement":
            fly(state, run, command)
        elif isinstance(command, UseSystem) and phase == "fire":
            use(state, run, command)
        elif isinstance(command, SendSquads) and phase == "assault":
            send(state, run, command)
        else:
            raise Refused("The Turn", f"That cannot be done in the {phase} phase.")
        check_for_the_end(state, run)

    def audience(self, state: Siege, seat: str, command: Command) -> list[str] | None:
        secret = isinstance(command, Arrange) or (seat == DEFENDER and isinstance(command, SendSquads))
        return [seat] if secret else None

    def result(self, state: Siege) -> Result | None:
        return victory.result(state) if state.phase == "over" else None

    def dice(self, state: Siege) -> Dice:
        return state.dice

    def copy(self, state: Siege) -> Siege:
        return state.copy()

    def view(self, state: Siege, seat: str) -> Siege:
        return view_of(state, seat)

    def dump_setup(self, state: Siege) -> dict[str, Any]:
        return plain(state.theatre)

    def dump(self, state: Siege) -> dict[str, Any]:
        dice = state.dice.record()
        return plain(SiegeRecord(state.turn, state.phase, state.side, state.pieces, state.reinforced, state.made, dice))

    def load_setup(self, setup: dict[str, Any]) -> Siege:
        return Siege(convert(setup, Theatre, "setup"), Dice())

    def load(self, like: Siege, document: dict[str, Any]) -> Siege:
        record = convert(document, SiegeRecord, "state")
        state = Siege(like.theatre, restore_dice(record.dice))
        state.turn, state.phase, state.side = record.turn, record.phase, record.side
        state.pieces, state.reinforced, state.made = record.pieces, record.reinforced, record.made
        return state

    def check(self, state: Siege) -> None:
        pieces, designs = state.pieces, state.theatre.designs
        for id, piece in pieces.items():
            designed = piece.kind in ("ship", "satellite", "battery", "missiles")
            salvo = piece.kind == "missiles"
            for field, sound in [
                ("id", piece.id == id),
                ("design", piece.design in designs if designed else not piece.design),
                ("held_by", not piece.held_by or piece.held_by in pieces),
                ("target", not salvo or piece.target in pieces),
                ("kind", not salvo or piece.design not in designs or designs[piece.design].missiles is not None),
            ]:
                if not sound:
                    raise BadInput(f"state.pieces.{id}.{field}: it does not fit the rest of the game")

    def read_command(self, document: dict[str, Any]) -> Command:
        schema: Any = SiegeCommand
        command: Command = convert(document, schema)
        return command


RULES: Final = Bombardment()


def new_game(setup: SiegeSetup, record: bool = True) -> Game[Siege]:
    """Raises BadInput if the forces are not legal."""
    return start(RULES, muster(setup), record)


def _phase_options(siege: Siege) -> list[Option]:
    if siege.phase == "movement":
        return [FlyOption(ship.id, reach(siege, ship)) for ship in unmoved(siege)]
    options: list[Option] = []
    active = siege.active()
    if siege.phase == "fire":
        enemies = [piece for piece in active if piece.side != siege.side]
        ships = [piece for piece in active if piece.kind == "ship"]
        for piece in active:
            if piece.side == siege.side:
                for system in ready_systems(siege, piece):
                    if has_target(siege, piece, system, ships if system == "tractor" else enemies):
                        options.append(SystemOption(piece.id, system))
        return options
    for piece in active:
        if size_of(squads_of(piece, siege.side)):
            for by in MEANS:
                squads = sendable(siege, piece, by)
                if squads:
                    options.append(SendOption(piece.id, by, squads))
    return options
