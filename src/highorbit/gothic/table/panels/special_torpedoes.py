"""Special torpedoes. `table.launches` has the tool that launches them."""

from highorbit.gothic.battle import Battle
from highorbit.gothic.schema.table import Board
from highorbit.gothic.table.panels.panel import Panel
from highorbit.gothic.warheads import WARHEADS, in_magazine, title


class SpecialTorpedoesPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for ship in view.ships:
            warhead = in_magazine(ship)
            if warhead is not None and ship.hits:
                card = board.ships[ship.id]
                card.badges.append(title(warhead) + (": one salvo" if warhead.one_use else ""))
                card.special.append(f"{title(warhead)}: {warhead.effect}")
        for salvo in view.ordnance:
            if salvo.warhead:
                if not salvo.is_mine:
                    board.ordnance[salvo.id].kind = salvo.warhead
                board.ordnance[salvo.id].note = WARHEADS[salvo.warhead].effect
