"""Each side's sub-plot and how it stands."""

from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.modules.sub_plots.plot import RULE
from highorbit.gothic.modules.sub_plots.rule import outcome, plot_of
from highorbit.gothic.schema.table import Board, Notice
from highorbit.gothic.table.panels.panel import Panel


class SubPlotsPanel(Panel):
    def draw(self, view: Battle, board: Board) -> None:
        for side in SIDES if RULE in view.setting.rules else ():
            plot = plot_of(view, side)
            if plot is None:
                continue
            ending = outcome(view, side)
            words = [plot.effect, plot.objective, plot.progress(view, side), ending and f"{ending}."]
            board.notices.append(Notice(f"Sub-plot: {plot.name}", " ".join(filter(None, words)), side))
            for ship in view.ships:
                if badge := plot.badge(view, side, ship):
                    board.ships[ship.id].badges.append(badge)
