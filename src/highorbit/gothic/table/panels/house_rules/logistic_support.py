"""How each fleet's supplies stand."""

from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.modules.house_rules import logistic_support as supplies
from highorbit.gothic.schema.table import Board, Notice
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.words import count


class SupplyPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for side in SIDES if supplies.LOGISTIC_SUPPORT in view.setting.rules else ():
            ships = supplies.supplying(view, side)
            for ship in ships:
                board.ships[ship.id].badges.append(f"Transport value {supplies.value_of(ship)}")
            if supplies.cut_off(view, side):
                text = "The fleet commander has -1 leadership, and every ship rolls one die fewer for repairs."
                board.notices.append(Notice("Supplies lost", text, side))
                for ship in view.fleet(side):
                    if ship.flagship:
                        board.ships[ship.id].badges.append("Supplies lost: -1 leadership")
            elif ships:
                text = f"{count(len(ships), 'transport')} left, of value {sum(map(supplies.value_of, ships))}."
                board.notices.append(Notice("Supplies", text, side))
