"""Marks on a ship's card the skills and refits that serve once in a battle, when they have."""

from highorbit.gothic.battle import Battle
from highorbit.gothic.classes import EARNED
from highorbit.gothic.schema.table import Board
from highorbit.gothic.table.panels.panel import Panel


class RefitsPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for ship in view.ships:
            for option in ship.profile.fitted if ship.notes else []:
                rules = option.faction_special.get(ship.profile.data.faction, option.special)
                if option.group in EARNED and any(f"{rule}-spent" in ship.notes for rule in rules):
                    board.ships[ship.id].badges.append(f"{option.name}: used")
