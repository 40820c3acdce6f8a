"""Prizes, their captors, and the chance of taking one."""

from highorbit.gothic.battle import Battle
from highorbit.gothic.chapters.boarding import boarders_of
from highorbit.gothic.modules.colossi.counters import counter
from highorbit.gothic.modules.house_rules import boarding_to_capture as capture
from highorbit.gothic.schema.boarding import DeclareBoarding
from highorbit.gothic.schema.table import Board, Controls
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.words import percent


class CapturePanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        if capture.BOARDING_TO_CAPTURE not in view.setting.rules:
            return
        for ship in view.ships:
            badges = board.ships[ship.id].badges
            if capture.FIRST_SIDE in ship.notes:
                badges.append("Prize" if capture.is_captured(ship) else "Recaptured")
            if lost := counter(ship, capture.CREW_AWAY):
                badges.append(f"Manning a prize: -{lost} leadership")
        # A prize does not change whose navy a side is.
        for ship in reversed(view.ships):
            board.sides[capture.first_side(ship)].faction = ship.profile.data.faction

    def offer(self, view: Battle, seat: str, controls: Controls) -> None:
        if capture.BOARDING_TO_CAPTURE not in view.setting.rules:
            return
        for entry in controls.ships.values():
            for action in entry.actions:
                if isinstance(action.command, DeclareBoarding):
                    ship, target = view.ship(action.command.ship), view.ship(action.command.target)
                    attackers = [ship, *[other for other in boarders_of(view, target) if other is not ship]]
                    action.detail += f" {percent(capture.capture_chance(view, attackers, target))} to capture it."
