"""The order of play."""

from highorbit.bombardment.arrivals import leave_interspace, orbit_satellites, reinforce
from highorbit.bombardment.fighting import resolve_assaults
from highorbit.bombardment.figures import ATTACKER, SIDE_NAMES
from highorbit.bombardment.firing import fly_missiles
from highorbit.bombardment.flight import hold_still
from highorbit.bombardment.harm import release
from highorbit.bombardment.schema.state import Phase, Seat
from highorbit.bombardment.siege import NOBODY, Siege
from highorbit.bombardment.victory import attack_spent, industry_destroyed, result
from highorbit.core.run import Run


def end_phase(siege: Siege, run: Run) -> None:
    phase = siege.phase
    if phase == "city":
        siege.phase = "defences"
    elif phase == "defences":
        siege.phase, siege.side = "approach", "a"
    elif phase == "approach":
        _begin_turn(siege, run, "a")
    elif phase == "movement":
        hold_still(siege, run)
        for ship in siege.of(siege.side, "ship"):
            release(siege, ship)
        _begin_phase(siege, run, "fire")
    elif phase == "fire":
        fly_missiles(siege, run)
        if not industry_destroyed(siege):
            _begin_phase(siege, run, "assault")
    else:
        resolve_assaults(siege, run)
        if industry_destroyed(siege) or (siege.side != ATTACKER and siege.turn >= siege.theatre.scale.turns):
            _finish(siege, run)
        else:
            _begin_turn(siege, run, "b" if siege.side == ATTACKER else "a")


def check_for_the_end(siege: Siege, run: Run) -> None:
    if siege.phase != "over" and (industry_destroyed(siege) or attack_spent(siege)):
        _finish(siege, run)


def _finish(siege: Siege, run: Run) -> None:
    siege.phase = "over"
    run.tell("result", result(siege).reason, reveals=True)


def _begin_turn(siege: Siege, run: Run, side: Seat) -> None:
    siege.side, siege.phase = side, "movement"
    if side == ATTACKER:
        siege.turn += 1
    for piece in siege.pieces.values():
        piece.arrived = NOBODY
        if piece.side == side and piece.kind != "missiles":
            piece.used, piece.dark, piece.shields = (), False, siege.design(piece).shields
    run.tell("turn", f"Turn {siege.turn}: {SIDE_NAMES[side]}", side)
    _begin_phase(siege, run, "movement")
    if side == ATTACKER:
        leave_interspace(siege, run)
    else:
        orbit_satellites(siege, run)
        reinforce(siege, run)


def _begin_phase(siege: Siege, run: Run, phase: Phase) -> None:
    siege.phase = phase
    run.tell("phase", phase.title(), siege.side)
