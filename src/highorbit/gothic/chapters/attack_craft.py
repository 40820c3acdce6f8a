"""Attack Craft: their commands, and their part in the phases other than the Ordnance Phase."""

from typing import ClassVar

from highorbit.core.geometry import TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.messages import Command, Option
from highorbit.core.track import Track
from highorbit.gothic.battle import Battle
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.hooks import Module
from highorbit.gothic.patrols import escort, muster_patrols, orphan, patrol_hazards
from highorbit.gothic.phases.flight_deck import craft_options, launch_craft
from highorbit.gothic.phases.ordnance import patrol_options, play_fly, play_patrol, play_release, run_salvoes
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.ordnance import Fly, LaunchCraft, Patrol, Release, RunSalvoes
from highorbit.gothic.turn import commanded, require_phase
from highorbit.gothic.turrets import stand_down
from highorbit.gothic.waves import craft_in_the_way


class AttackCraft(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("after_move", "damaged")

    def __init__(self) -> None:
        super().__init__("attack-craft", "Attack Craft", "")

    def options(self, battle: Battle, side: str) -> list[Option]:
        if battle.phase == "shooting":
            return craft_options(battle, side)
        return patrol_options(battle, side) if battle.phase == "movement" else []

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        if isinstance(command, Fly):
            play_fly(battle, run, side, command)
        elif isinstance(command, LaunchCraft):
            ship = commanded(battle, side, command.ship, "shooting")
            launch_craft(battle, run, ship, command)
            battle.confine(ship)
        elif isinstance(command, Release):
            play_release(battle, run, side, command)
        elif isinstance(command, Patrol):
            play_patrol(battle, run, side, command)
        elif isinstance(command, RunSalvoes):
            require_phase(battle, "ordnance")
            run_salvoes(battle, run, side)
        else:
            return False
        return True

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        if not battle.ordnance or not isinstance(piece, Ship) or track.length <= TOLERANCE:
            return []
        return patrol_hazards(battle, piece, track) + craft_in_the_way(battle, piece, track)

    def after_move(self, battle: Battle, run: Run, ship: Ship) -> None:
        escort(battle, ship)

    def damaged(self, battle: Battle, run: Run, ship: Ship, hits_before: int) -> None:
        if ship.hits == 0:
            orphan(battle, run, ship)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        stand_down(battle)
        muster_patrols(battle, run)
        for marker in battle.ordnance:
            marker.stopped = ()
            if battle.phase == "ordnance" and marker.side != battle.side:
                marker.outrun = False
