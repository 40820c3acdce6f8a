"""Whose turn and which phase it is: the first thing checked of any command."""

from typing import Final

from highorbit.core.schema.errors import Refused
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship

PHASE_NAMES: Final = {
    "deployment": "set-up",
    "movement": "Movement Phase",
    "shooting": "Shooting Phase",
    "ordnance": "Ordnance Phase",
    "end": "End Phase",
}


def require_phase(battle: Battle, phase: str) -> None:
    if battle.phase != phase:
        now = PHASE_NAMES[battle.phase]
        raise Refused("Turn Sequence", f"That belongs in the {PHASE_NAMES[phase]}, and this is the {now}.")


def commanded(battle: Battle, side: str, id: str, phase: str) -> Ship:
    """The ship of that id, if the side may command it in this phase."""
    require_phase(battle, phase)
    ship = battle.ship(id)
    if ship.side != side:
        raise Refused("The Turn", f"{ship.name} belongs to the other side, and it is not that side's turn.")
    if not ship.active and phase != "deployment":
        raise Refused("Catastrophic Damage" if ship.hits == 0 else "The Turn", f"{ship.name} is out of the battle.")
    return ship


def at_the_helm(battle: Battle, side: str, id: str) -> Ship:
    """The same, for what a ship does in any of its moves."""
    return commanded(battle, side, id, "ordnance" if battle.second_move else "movement")
