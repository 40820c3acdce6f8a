"""The hooks for mines and minefields. They belong to no ship, so the module is in every battle."""

from typing import ClassVar

from highorbit.core.geometry import TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Command, Option, Ready
from highorbit.core.track import Track
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.formation import units
from highorbit.gothic.hazard import Hazard
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import Marker
from highorbit.gothic.modules.mines import homing, suppression, trackers
from highorbit.gothic.modules.mines.laying import BOUGHT, MINEFIELDS, ORBITAL_MINE
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.mines import ActivateMine, ActivateMineOption, FireAtMinefield
from highorbit.gothic.schema.table import ScoreLine
from highorbit.gothic.terrain.asteroid_fire import aiming_mark
from highorbit.gothic.terrain.features import chart
from highorbit.gothic.turn import commanded
from highorbit.gothic.words import count


class Mines(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("other_ordnance",)

    def __init__(self) -> None:
        super().__init__("mines", MINEFIELDS, "")

    def check(self, battle: Battle) -> None:
        fields = [f"{trackers.WAKING}{field.number}" for field in chart(battle).minefields]
        for key, value in battle.notes.items():
            if key.startswith(BOUGHT) and value not in SIDES:
                raise BadInput(f"notes.{key}: it names the side that bought the mine, a or b")
            if key.startswith(trackers.WAKING):
                if key not in fields or battle.phase != "ordnance":
                    raise BadInput(f"notes.{key}: only a minefield wakes mines, and only in the Ordnance Phase")
                if not isinstance(value, int) or not 0 < value <= len(battle.ships):
                    raise BadInput(f"notes.{key}: a minefield wakes from one mine up to one for each ship")

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        if battle.phase == "ordnance":
            for field in chart(battle).minefields:
                if field.side == battle.side:
                    trackers.detect(battle, run, field)

    def interrupts(self, battle: Battle) -> str:
        field = trackers.next_to_wake(battle) if battle.phase == "ordnance" else None
        return "" if field is None else field.side

    def options(self, battle: Battle, side: str) -> list[Option]:
        options: list[Option] = []
        if not chart(battle).minefields:
            return options
        field = trackers.next_to_wake(battle)
        if field is not None:
            targets = [ship.id for ship in trackers.intruders(battle, field)]
            options.append(ActivateMineOption(field.number, trackers.waking(battle, field), targets))
        elif battle.phase == "shooting":
            for each in chart(battle).minefields:
                for unit in units(battle, side):
                    able = [ship for ship in unit if suppression.why_not_suppress(battle, ship, each) is None]
                    options.extend([Ready(FireAtMinefield(ship.id, each.number)) for ship in able[:1]])
        return options

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if self.interrupts(battle) != side:
            return []
        return [
            ("Send them all at the nearest enemy", Special(self.id, "activate-all")),
            ("Leave the rest dormant", Special(self.id, "leave-dormant")),
        ]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        for field in chart(battle).minefields:
            while command.action == "activate-all" and trackers.waking(battle, field) > 0:
                trackers.activate(battle, run, field, trackers.usual_activation(battle, field))
            battle.note(f"{trackers.WAKING}{field.number}", None)

    def handle(self, battle: Battle, run: Run, side: str, command: Command) -> bool:
        field = trackers.next_to_wake(battle)
        if field is not None and isinstance(command, ActivateMine):
            trackers.activate(battle, run, field, command)
        elif field is None and isinstance(command, FireAtMinefield):
            ship = commanded(battle, side, command.ship, "shooting")
            suppression.suppress(battle, run, ship, suppression.minefield_numbered(battle, command.field))
        else:
            return False
        return True

    def other_ordnance(self, battle: Battle, ship: Ship) -> list[Piece]:
        fields = [field for field in chart(battle).minefields if field.side != ship.side]
        return [aiming_mark(ship, field) for field in fields if not field.touches(ship.x, ship.y)]

    def hazards(self, battle: Battle, piece: Piece, track: Track) -> list[Hazard]:
        if not battle.ordnance or not isinstance(piece, Ship) or track.length <= TOLERANCE:
            return []
        return homing.mines_in_the_way(battle, piece, track)

    def set_course(self, battle: Battle, salvo: Marker) -> None:
        if salvo.is_mine:
            homing.home(battle, salvo)

    def replaces_attack(self, battle: Battle, run: Run, salvo: Marker, ship: Ship, under_way: bool) -> bool:
        if not salvo.is_mine or salvo.warhead:
            return False
        homing.detonate(battle, run, salvo, ship, under_way)
        return True

    def other_losses(self, battle: Battle, side: str) -> list[ScoreLine]:
        lost = 0
        for key, owner in battle.notes.items():
            if key.startswith(BOUGHT) and owner == side and battle.find(key[len(BOUGHT) :]) is None:
                lost += 1
        return [ScoreLine("", f"{count(lost, 'orbital mine')} destroyed", lost * ORBITAL_MINE.points)] if lost else []
